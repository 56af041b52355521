"""Small values as the player reads them."""

from django.utils.translation import gettext_lazy as _

from game.engine.deal import Difficulty

DIFFICULTY_NAMES = {
    Difficulty.EASY: _("Easy"),
    Difficulty.NORMAL: _("Normal"),
    Difficulty.HARD: _("Hard"),
    Difficulty.LOGIC: _("Logic"),
}
DIFFICULTY_NOTES = {
    Difficulty.EASY: _("Nearly any pair will do."),
    Difficulty.NORMAL: _("Some care, and some luck."),
    Difficulty.HARD: _("Full of traps. Plan ahead."),
    Difficulty.LOGIC: _("Takes thought, but never a guess."),
}


def duration(seconds: int | None) -> str:
    if seconds is None:
        return "–"
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
