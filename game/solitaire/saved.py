"""A saved game: its play, what the records know of it, and what the screen last showed."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from game.catalogue import Entry
from game.engine.clock import Clock
from game.engine.coach import Plan
from game.engine.deal import Difficulty
from game.engine.layout import Pair
from game.engine.play import Game, is_pair
from game.games import Games
from game.solitaire.messages import Notice
from game.solitaire.results import MOST_STARS, Result


class Mode(StrEnum):
    JOURNEY = auto()
    DAILY = auto()
    FREE = auto()


class Assistance(NamedTuple):
    """Neither Undo nor Restart clears these."""

    hints: int = 0
    coached: bool = False
    solution_shown: bool = False
    earlier_hints: int = 0
    """Those of the hints that were given in another try at this deal."""

    @property
    def was_used(self) -> bool:
        return any(self)

    @property
    def own_hints(self) -> int:
        return self.hints - self.earlier_hints


class Counted(NamedTuple):
    """What the records have taken in. All tries at one deal count as one game."""

    play: bool = False
    win: bool = False


class Screen(NamedTuple):
    """It lasts until the next move."""

    hint: Pair | None = None
    selected: int | None = None
    """Only with scripts off. A script keeps its selection to itself."""
    plan: Plan = ()
    playing_solution: bool = False
    said: Notice | None = None
    """The dealer's or the coach's answer to the last action, for a retry or a reload."""
    new_best: bool = False
    sets_completed: int = 0
    """By this win: its month; or its chapter, then its land, then the journey."""


class SavedGame(NamedTuple):
    entry: Entry
    game: Game
    clock: Clock = Clock()
    level: int = 0
    day: date | None = None
    challenge: Result | None = None
    """A friend's result on this deal."""
    assistance: Assistance = Assistance()
    counted: Counted = Counted()
    screen: Screen = Screen()
    went_back: bool = False
    """By Undo, Rewind or Restart. It costs no star."""

    @property
    def mode(self) -> Mode:
        return Mode.JOURNEY if self.level else Mode.DAILY if self.day else Mode.FREE

    @property
    def deal(self) -> tuple[str, Difficulty, int]:
        """The same for every try at the same tiles."""
        return self.entry.slug, self.game.difficulty, self.game.number

    @property
    def is_begun(self) -> bool:
        """Since the deal or the last Restart."""
        return self.clock.started or bool(self.game.history or self.game.undone)

    @property
    def is_in_progress(self) -> bool:
        return self.is_begun and not self.game.is_won

    @property
    def pairs_taken(self) -> int:
        return sum(map(is_pair, self.game.history))

    @property
    def stars(self) -> int:
        """For clearing it; with no shuffle; and with no hint or coach either."""
        if not self.game.is_won or self.assistance.solution_shown:
            return 0
        return 1 if self.game.shuffles else 2 if self.assistance.was_used else 3

    @property
    def is_flawless(self) -> bool:
        return (
            self.game.difficulty.needs_no_guess and self.stars == MOST_STARS and not self.went_back
        )

    @property
    def result(self) -> Result:
        return Result(self.clock.seconds, self.assistance.hints, self.game.shuffles, self.stars)

    def moved(self, game: Game, plan: Plan = ()) -> "SavedGame":
        went_back = (
            self.went_back or bool(game.undone) or len(game.history) < len(self.game.history)
        )
        went_back = went_back and game.difficulty.needs_no_guess  # Elsewhere it would waste room.
        return self._replace(game=game, screen=Screen(plan=plan), went_back=went_back)

    def played_on(self, ms: int) -> "SavedGame":
        """With time that its page had not yet sent."""
        clock = self.clock.advanced(self.clock.read_at_ms, ms)
        return self if self.game.is_won else self._replace(clock=clock)

    def showing(self, **changes: object) -> "SavedGame":
        return self._replace(screen=self.screen._replace(**changes))  # type: ignore[arg-type]

    def coached(self) -> "SavedGame":
        return self._replace(assistance=self.assistance._replace(coached=True))


SavedGames = Games[SavedGame]
