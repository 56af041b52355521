"""Controls for the preferences, made from their table."""

from typing import Any

from django import template
from django.urls import reverse

from game.preferences import PREFERENCES
from game.presenter.faces import sprite_of

register = template.Library()


@register.inclusion_tag("game/preferences/controls.html", takes_context=True)
def preference_controls(context: template.Context, which: str) -> dict[str, Any]:
    """One preference by its name, or a whole section."""
    words = context["preferences"].words
    rows = [
        (name, row, words[name])
        for name, row in PREFERENCES.items()
        if which in (name, row.section)
    ]
    return {"rows": rows, "focus": context.get("focus")}


@register.simple_tag
def preferences_for_script(tile_set: str) -> dict[str, Any]:
    return {
        "sprite": sprite_of(tile_set),
        "otherSets": reverse("game:faces"),
        "brings": {name: row.brings for name, row in PREFERENCES.items() if row.brings},
    }


register.filter(sprite_of)
