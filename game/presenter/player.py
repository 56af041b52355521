"""As much of `request.player` as a screen shows."""

from datetime import date
from typing import Protocol

from game.preferences import Preferences
from game.progress.records import Records


class Player(Protocol):
    @property
    def preferences(self) -> Preferences: ...

    @property
    def records(self) -> Records: ...

    @property
    def today(self) -> date: ...
