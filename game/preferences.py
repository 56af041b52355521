"""The choices of the pause menu, and the last ones made on a start page."""

from typing import NamedTuple

from game.catalogue import DEFAULT_SLUG
from game.engine.deal import Difficulty

THEMES = ("system", "light", "dark")
SWITCHES = ("shade", "plain", "hide_clock", "sound", "shortcuts", "warn")


class Preferences(NamedTuple):
    shade: bool = True
    plain: bool = False
    hide_clock: bool = False
    sound: bool = False
    shortcuts: bool = True
    warn: bool = False
    theme: str = "system"
    layout: str = DEFAULT_SLUG
    difficulty: Difficulty = Difficulty.NORMAL
