"""Controls for the preferences, made from their table."""

from typing import Any

from django import template

from game.preferences import TABLE, TILE_SETS
from game.presenter.faces import sprite_of

register = template.Library()


@register.inclusion_tag("game/preferences/controls.html", takes_context=True)
def preference_controls(context: template.Context, section: str) -> dict[str, Any]:
    words = context["preferences"].words
    rows = [(name, row, words[name]) for name, row in TABLE.items() if row.section == section]
    return {"rows": rows, "focus": context.get("focus")}


@register.simple_tag
def sprites() -> dict[str, str]:
    return {name: sprite_of(name) for name in TILE_SETS}
