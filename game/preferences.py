"""Every preference, declared once. The form, the cookie, the menu and the scripts follow this.

A page carries each as `<html data-NAME="VALUE">`, for its style sheets and scripts.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, get_type_hints

from django.utils.translation import gettext_lazy as _

from game.catalogue import DEFAULT_SLUG
from game.engine.deal import Difficulty

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text


class Row(NamedTuple):
    label: "Text"
    choices: Mapping[str, "Text"] = {}
    """None for a switch."""
    section: str = "look"
    """The part of Settings that offers it."""
    note: "Text" = ""
    needs: str = ""
    """`scripts` or a `keyboard`. Without that it is not offered."""
    brings: Mapping[str, str] = {}
    """While this switch is on, others are set so. Off, they return to the player's own choices."""

    @property
    def values(self) -> dict[str, Any]:
        """By the word that a form sends for each."""
        return {word: word for word in self.choices} or {"true": True, "false": False}


# Each has its faces in game/static/game/faces/NAME.svg.
TILE_SETS = {
    "traditional": _("Traditional"),
    "plain": _("Large plain faces"),
    "pictures": _("Pictures"),
    "papercuts": _("Paper cuts"),
    "ceramics": _("Ceramics"),
}
_THEMES = {"system": _("System"), "light": _("Light"), "dark": _("Dark")}
_TABLES = {"green": _("Green"), "blue": _("Blue"), "wine": _("Wine red"), "wood": _("Wood")}
_STANDS = {"auto": _("Fit the screen"), "wide": _("Wide"), "upright": _("Upright")}
_BIGGER = Row(
    _("Bigger and clearer"),
    section="first",
    note=_("Plain faces, strong shading, large text, and the layouts with large tiles first."),
    brings={"tiles": "plain", "shade": "true"},
)
_STAND = Row(
    _("Wide or upright"),
    _STANDS,
    section="play",
    note=_("Wide and upright are different puzzles, even with the same deal number."),
)
_NUDGE = Row(_("Light up Hint after a minute with no move"), section="play", needs="scripts")


class Preferences(NamedTuple):
    """The table: name, label and choices, default."""

    shade: Annotated[bool, Row(_("Shade blocked tiles"), section="play")] = True
    hide_clock: Annotated[bool, Row(_("Hide the clock"), section="play")] = False
    sound: Annotated[bool, Row(_("Sound"), section="play", needs="scripts")] = False
    shortcuts: Annotated[bool, Row(_("Keyboard shortcuts"), section="keys", needs="keyboard")] = (
        True
    )
    warn: Annotated[bool, Row(_("Warn me when a move loses"), section="play")] = False
    theme: Annotated[str, Row(_("Theme"), _THEMES)] = "system"
    layout: str = DEFAULT_SLUG
    difficulty: Difficulty = Difficulty.NORMAL
    """This and the layout are the last ones dealt from Home."""
    tiles: Annotated[str, Row(_("Tiles"), TILE_SETS)] = "traditional"
    table: Annotated[str, Row(_("Table"), _TABLES)] = "green"
    bigger: Annotated[bool, _BIGGER] = False
    pairs: Annotated[bool, Row(_("Show free pairs"), section="play")] = False
    stand: Annotated[str, _STAND] = "auto"
    copies: Annotated[bool, Row(_("Mark copies of the selected tile"), section="play")] = False
    nudge: Annotated[bool, _NUDGE] = True
    own_tiles: str = "traditional"
    own_shade: bool = True
    """The player's own last choices, which Bigger and clearer overrules."""

    @property
    def words(self) -> dict[str, str]:
        """Each that a menu offers, as a form would send it."""
        return {name: str(getattr(self, name)).lower() for name in PREFERENCES}

    @property
    def own_words(self) -> dict[str, str]:
        return {name: str(getattr(self, name)).lower() for name in OWN_CHOICES}

    def choosing(self, name: str, word: str) -> "Preferences":
        """common/preferences.js does the same, ahead of the server."""
        changes = {name: PREFERENCES[name].values[word]}
        if f"own_{name}" in OWN_CHOICES:
            changes[f"own_{name}"] = changes[name]
        for other, brought in PREFERENCES[name].brings.items():
            own = getattr(self, f"own_{other}")
            changes[other] = PREFERENCES[other].values[brought] if changes[name] else own
        return self._replace(**changes)


PREFERENCES: dict[str, Row] = {
    name: hint.__metadata__[0]
    for name, hint in get_type_hints(Preferences, include_extras=True).items()
    if hasattr(hint, "__metadata__")
}
OWN_CHOICES = {
    f"own_{name}": PREFERENCES[name] for row in PREFERENCES.values() for name in row.brings
}
