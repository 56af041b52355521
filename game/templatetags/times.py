"""Times as `m:ss` or `h:mm:ss`."""

from django import template

from game.presenter.labels import duration

register = template.Library()
register.filter(duration)
