"""The game on the table and those that wait: for each mode, its latest and one set aside."""

from collections.abc import Hashable, Sequence
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from game.batches import Receipt, Version, new_id

FEW_PAIRS = 5
"""A game with fewer may have been begun by a slip, so it pushes out none that is further on."""


class Playable(Protocol):
    @property
    def mode(self) -> Hashable:
        """Games of different modes never push each other out."""

    @property
    def pairs_taken(self) -> int: ...

    @property
    def is_in_progress(self) -> bool: ...


Game = TypeVar("Game", bound=Playable)


class Dropped(NamedTuple, Generic[Game]):
    game: Game
    was_slip: bool


class Games(NamedTuple, Generic[Game]):
    current: Game
    waiting: Sequence[Game] = ()
    """All are in progress. The one that was last on the table comes first."""
    version: Version = Version("")
    receipt: Receipt = Receipt()
    dropped: Dropped[Game] | None = None
    """What the current game has just pushed out, for the records to see. It is never saved."""

    def stamped(self, version: Version, receipt: Receipt) -> Self:
        return self._replace(version=version, receipt=receipt)

    def playing(self, game: Game) -> Self:
        """After a move in the current game."""
        return self._replace(current=game)

    def in_progress(self, mode: Hashable = None) -> list[Game]:
        """The latest first."""
        games = (self.current, *self.waiting)
        return [game for game in games if game.is_in_progress and mode in (None, game.mode)]

    @property
    def set_aside(self) -> Game | None:
        """The other game of the current one's mode."""
        return next((game for game in self.waiting if game.mode == self.current.mode), None)

    def would_drop(self, mode: Hashable) -> Dropped[Game] | None:
        """What a new game of this mode would push out."""
        if len(rivals := self.in_progress(mode)) < 2:
            return None
        newer, older = rivals[:2]
        is_slip = newer.pairs_taken < min(FEW_PAIRS, older.pairs_taken)
        return Dropped(newer if is_slip else older, is_slip)

    def with_new(self, game: Game) -> "Games[Game]":
        dropped = self.would_drop(game.mode)
        kept = [each for each in self.in_progress() if not dropped or each is not dropped.game]
        return Games(game, tuple(kept), Version(new_id()), dropped=dropped)

    def continuing(self, game: Game) -> "Games[Game]":
        """It must be one of those in progress."""
        others = tuple(each for each in self.in_progress() if each is not game)
        return Games(game, others, Version(new_id()))
