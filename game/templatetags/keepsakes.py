"""A keepsake's picture. The words beside it name it."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game.presenter.keepsakes import Keepsake

register = template.Library()


@register.simple_tag
def keepsake(shown: Keepsake, left: int = 0) -> SafeString:
    """It is only an outline while any level or day is left to win."""
    return format_html(
        '<span class="keepsake{}" aria-hidden="true"><svg><use href="{}"/></svg></span>',
        " unearned" if left else "",
        shown.picture,
    )
