"""Everything that is saved of a game in one browser."""

import secrets
from datetime import date
from typing import NamedTuple, Self

from game.batches import Receipt, Version, new_id
from game.catalogue import Entry, levels
from game.engine.clock import Clock
from game.engine.coach import Plan
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.layout import Pair
from game.engine.logic.runs import is_all_free, sure_runs
from game.engine.play import Game
from game.engine.tiles import FLOWERS
from game.solitaire.notices import Notice
from game.solitaire.results import Result


class Assistance(NamedTuple):
    """Neither Undo nor Restart clears these."""

    hints: int = 0
    coached: bool = False
    solution_shown: bool = False

    @property
    def was_used(self) -> bool:
        return any(self)


class Sitting(NamedTuple):
    entry: Entry
    game: Game
    version: Version
    receipt: Receipt = Receipt()
    clock: Clock = Clock()
    assistance: Assistance = Assistance()
    day: date | None = None
    """Set for a daily deal."""
    selected: int | None = None
    """Only with scripts off. A script keeps its selection to itself."""
    hint: Pair | None = None
    plan: Plan = ()
    playing_solution: bool = False
    said: Notice | None = None
    """The dealer's or the coach's answer to the last action, for a retry or a reload."""
    restarted: bool = False
    win_counted: bool = False
    new_best: bool = False
    play_counted: bool = False
    earlier_hints: int = 0
    """Those of the assistance that were given in another try at this deal."""
    aside: "Sitting | None" = None
    """The game that this one replaced. It has none of its own."""
    challenge: Result | None = None
    """A friend's result on this deal."""

    @classmethod
    def dealt(
        cls,
        entry: Entry,
        difficulty: Difficulty,
        number: int | None = None,
        day: date | None = None,
    ) -> "Sitting":
        game = Game.dealt(entry.layout, difficulty, number or secrets.randbelow(MAX_NUMBER) + 1)
        sitting = cls(entry, game, Version(new_id()), day=day)
        is_lesson = sitting.level and sitting.level.number in levels.LESSONS
        return sitting._replace(hint=_pair_to_begin_with(game)) if is_lesson else sitting

    @property
    def level(self) -> levels.Level | None:
        return levels.level_of(*self.deal)

    @property
    def stars(self) -> int:
        """For clearing it; with no shuffle; and with no hint or coach either."""
        if not self.game.is_won or self.assistance.solution_shown:
            return 0
        return 1 if self.game.shuffles else 2 if self.assistance.was_used else 3

    @property
    def result(self) -> Result:
        return Result(self.clock.seconds, self.assistance.hints, self.game.shuffles, self.stars)

    @property
    def was_begun(self) -> bool:
        return self.clock.started or self.restarted or self.assistance.was_used

    @property
    def is_touched(self) -> bool:
        """Since the deal or the last Restart."""
        return self.clock.started or bool(self.game.history or self.game.undone)

    @property
    def is_in_progress(self) -> bool:
        return self.is_touched and not self.game.is_won

    @property
    def was_played(self) -> bool:
        """In this try or an earlier one. An untouched deal is not a game played."""
        return self.is_touched or self.restarted or self.assistance.solution_shown

    @property
    def own_hints(self) -> int:
        return self.assistance.hints - self.earlier_hints

    @property
    def deal(self) -> tuple[str, Difficulty, int]:
        """The same for every try at the same tiles."""
        return self.entry.slug, self.game.difficulty, self.game.number

    def stamped(self, version: Version, receipt: Receipt) -> Self:
        return self._replace(version=version, receipt=receipt)

    def moved(self, game: Game, plan: Plan = ()) -> "Sitting":
        return self._replace(game=game, plan=plan, selected=None, hint=None, playing_solution=False)

    def coached(self) -> "Sitting":
        return self._replace(assistance=self.assistance._replace(coached=True))


def _pair_to_begin_with(game: Game) -> Pair:
    """A lesson shows it unasked, so it counts as no hint. The one with the most to teach."""
    runs = sure_runs(game.board)
    return max(
        runs, key=lambda run: (run.kinds == 1 << FLOWERS, not is_all_free(game.board, run))
    ).pairs[0]
