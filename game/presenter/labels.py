"""Small values as the player reads them."""

from django.utils.translation import gettext_lazy as _

from game.catalogue import Entry
from game.engine.deal import Difficulty
from game.engine.logic.expert import LEAST_TILES

DIFFICULTY_NAMES = {
    Difficulty.EASY: _("Easy"),
    Difficulty.NORMAL: _("Normal"),
    Difficulty.HARD: _("Hard"),
    Difficulty.LOGIC: _("Logic"),
    Difficulty.EXPERT: _("Expert"),
}
_NOTES = {
    Difficulty.EASY: _("Nearly any pair will do."),
    Difficulty.NORMAL: _("Some care, and some luck."),
    Difficulty.HARD: _("Full of traps. Plan ahead."),
    Difficulty.LOGIC: _("Takes thought, but never a guess."),
    Difficulty.EXPERT: _("Deeper reasoning, and still no guessing."),
}
_NO_HARDER_THAN_NORMAL = ("sprout", "stilt-house")


def difficulty_note(difficulty: Difficulty, entry: Entry) -> str:
    if difficulty is Difficulty.HARD and entry.slug in _NO_HARDER_THAN_NORMAL:
        return str(_("This layout is too small to be harder than Normal."))
    if difficulty is Difficulty.EXPERT and entry.tile_count < LEAST_TILES:
        return str(_("This layout has too little room for an Expert deal."))
    return str(_NOTES[difficulty])


def duration(seconds: int | None) -> str:
    if seconds is None:
        return "–"
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
