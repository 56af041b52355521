"""Controls for the preferences, made from their table."""

from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import format_html

from game.preferences import PREFERENCES
from game.presenter.faces import sprite_of

register = template.Library()


@register.inclusion_tag("game/preferences/controls.html", takes_context=True)
def preference_controls(
    context: template.Context, which: str, form: str = "preferences"
) -> dict[str, Any]:
    """One preference by its name, or a whole section. In another form, its fields go along."""
    words = context["preferences"].words
    rows = [
        (name, row, words[name])
        for name, row in PREFERENCES.items()
        if which in (name, row.section)
    ]
    sends = format_html(
        'form="{}" formaction="{}" data-preference', form, reverse("game:preferences")
    )
    return {"sends": sends, "rows": rows, "focus": context.get("focus")}


@register.simple_tag
def preferences_for_script(tile_set: str) -> dict[str, Any]:
    return {
        "sprite": sprite_of(tile_set),
        "otherSets": reverse("game:faces"),
        "brings": {name: row.brings for name, row in PREFERENCES.items() if row.brings},
    }


register.filter(sprite_of)


@register.filter
def gold_for(gold: str, door: str) -> str:
    """Of Home's doors, one has the gold button."""
    return "gold" if gold == door else ""
