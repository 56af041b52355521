"""The memory game: turn two cards, and a pair stays up. A card is its place in reading order."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import NamedTuple

from game.engine.clock import Clock
from game.engine.rng import Rng
from game.engine.tiles import FACE_BY_NAME

SEED_LIMIT = 2**48

# A game takes at most one face from each line, so no two of its pairs look alike. One flower and
# one season also spare solitaire players a false pair. Saved games depend on this table.
_LOOKALIKES = (
    "dots-1",
    "dots-2",
    "dots-5",
    "dots-9",
    "bamboo-1",
    "bamboo-3",
    "bamboo-8",
    "characters-4 characters-6 characters-7",
    "wind-east wind-south",
    "wind-west wind-north",
    "dragon-red",
    "dragon-green",
    "dragon-white",
    "flower-1 flower-2 flower-3 flower-4",
    "season-1 season-2 season-3 season-4",
)


class Size(StrEnum):
    """Each has one grid on every screen, so that turning a phone moves no card."""

    SMALL = auto()
    MEDIUM = auto()
    LARGE = auto()

    @property
    def columns(self) -> int:
        return {Size.SMALL: 4, Size.MEDIUM: 5, Size.LARGE: 6}[self]

    @property
    def rows(self) -> int:
        return self.columns - 1

    @property
    def cards(self) -> range:
        return range(self.columns * self.rows)

    @property
    def pairs(self) -> int:
        return len(self.cards) // 2


class CardState(StrEnum):
    DOWN = auto()
    UP = auto()
    MISSED = auto()
    MATCHED = auto()


class NoSuchCardError(ValueError):
    pass


@lru_cache(maxsize=256)
def _deal(size: Size, seed: int) -> tuple[int, ...]:
    rng = Rng("memory", size.value, seed)
    families = [line.split() for line in _LOOKALIKES]
    faces = [FACE_BY_NAME[rng.take(rng.take(families))] for _pair in range(size.pairs)] * 2
    rng.shuffle(faces)
    return tuple(faces)


class Game(NamedTuple):
    size: Size
    seed: int
    matched: frozenset[int] = frozenset()
    showing: tuple[int, ...] = ()
    """The first card of a turn, or both cards of a miss."""
    turns: int = 0

    @property
    def faces(self) -> tuple[int, ...]:
        return _deal(self.size, self.seed)

    @property
    def pairs_found(self) -> int:
        return len(self.matched) // 2

    @property
    def shows_miss(self) -> bool:
        return len(self.showing) == 2

    @property
    def is_won(self) -> bool:
        return self.pairs_found == self.size.pairs

    @property
    def is_possible(self) -> bool:
        """Whether play could have led here."""
        face_up = [*self.matched, *self.showing]
        if len(self.showing) > 2 or not all(card in self.size.cards for card in face_up):
            return False
        found = {self.faces[card] for card in self.matched}
        unmatched = {self.faces[card] for card in self.showing} - found
        return (
            len(self.matched) == 2 * len(found)
            and len(self.showing) == len(unmatched)
            and self.turns >= len(found) + self.shows_miss
        )

    def state_of(self, card: int) -> CardState:
        if card in self.showing:
            return CardState.MISSED if self.shows_miss else CardState.UP
        return CardState.MATCHED if card in self.matched else CardState.DOWN

    def without_miss(self) -> "Game":
        return self._replace(showing=()) if self.shows_miss else self

    def turned(self, card: int) -> "Game":
        """A miss turns back first, so either of its cards can open the next turn."""
        if card not in self.size.cards:
            raise NoSuchCardError(card)
        game = self.without_miss()
        if game.state_of(card) is not CardState.DOWN:
            return game
        if not game.showing:
            return game._replace(showing=(card,))
        (first,) = game.showing
        game = game._replace(turns=game.turns + 1)
        if game.faces[first] == game.faces[card]:
            return game._replace(matched=game.matched | {first, card}, showing=())
        return game._replace(showing=(first, card))


class Score(NamedTuple):
    """The lesser is the better: fewest turns, then time."""

    turns: int
    seconds: int


class Progress(NamedTuple):
    """A game with its clock."""

    game: Game
    clock: Clock = Clock()
    new_best: bool = False

    @property
    def mode(self) -> Size:
        return self.game.size

    @property
    def pairs_taken(self) -> int:
        return self.game.pairs_found

    @property
    def is_in_progress(self) -> bool:
        return self.clock.started and not self.game.is_won

    @property
    def score(self) -> Score:
        return Score(self.game.turns, self.clock.seconds)

    def timed(self, now_ms: int, measured_ms: int | None) -> "Progress":
        """The clock runs from the first card to the win."""
        if self.game.is_won:
            return self
        measured_ms = measured_ms if self.clock.started else 0
        return self._replace(clock=self.clock.advanced(now_ms, measured_ms))

    def turned(self, card: int) -> "Progress":
        return self._replace(game=self.game.turned(card), clock=self.clock.running())
