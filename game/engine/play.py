"""A game: a deal, the steps that led to the position, and the steps taken back."""

from itertools import takewhile
from typing import NamedTuple, TypeGuard

from game.engine.board import Board, IllegalMoveError
from game.engine.clearing import can_clear
from game.engine.deal import Difficulty, deal
from game.engine.layout import Layout, Pair
from game.engine.logic import dealer as logic
from game.engine.rng import Rng
from game.engine.shuffle import Arrangement, shuffle

Step = Pair | int
"""A pair removed, or that many shuffles in a row. Runs keep a history's size bounded."""

_SHUFFLE = 1


def is_run(step: Step) -> TypeGuard[int]:
    return isinstance(step, int)


def is_pair(step: Step) -> TypeGuard[Pair]:
    return isinstance(step, tuple)


class Game(NamedTuple):
    difficulty: Difficulty
    number: int
    board: Board
    history: tuple[Step, ...] = ()
    undone: tuple[Step, ...] = ()
    """What Redo would repeat, the next step last."""

    @classmethod
    def dealt(cls, layout: Layout, difficulty: Difficulty, number: int) -> "Game":
        faces = deal(layout, difficulty, number).faces
        return cls(difficulty, number, Board(layout, faces, layout.full))

    @property
    def is_won(self) -> bool:
        return not self.board.present

    @property
    def shuffles(self) -> int:
        return sum(filter(is_run, self.history))

    @property
    def pairs_since_shuffle(self) -> int:
        """Since the deal, if there was no shuffle."""
        return len(list(takewhile(is_pair, reversed(self.history))))

    @property
    def undo_needs_dealer(self) -> bool:
        return bool(self.history) and isinstance(self.history[-1], int)

    def match(self, first: int, second: int) -> "Game":
        board = self.board.remove(first, second)
        return Game(self.difficulty, self.number, board, (*self.history, (first, second)))

    def shuffle(self) -> "Game":
        if self.is_won:
            raise IllegalMoveError("no tiles are left")
        return self._replace(history=_push(self.history, _SHUFFLE), undone=())._rearranged()

    def undo(self) -> "Game":
        if not self.history:
            raise IllegalMoveError("nothing to undo")
        history, step = _pop(self.history)
        game = self._replace(history=history, undone=_push(self.undone, step))
        if isinstance(step, int):
            return game._rearranged()
        present = self.board.present | 1 << step[0] | 1 << step[1]
        return game._replace(board=self.board._replace(present=present))

    def redo(self) -> "Game":
        if not self.undone:
            raise IllegalMoveError("nothing to redo")
        undone, step = _pop(self.undone)
        game = self.shuffle() if isinstance(step, int) else self.match(*step)
        return game._replace(undone=undone)

    def take_back(self, steps: int) -> "Game":
        game = self
        for _ in range(steps):
            game = game.undo()
        return game

    def go_back(self) -> "Game":
        """The latest position whose spaces a shuffle can clear."""
        game = self
        while game.pairs_since_shuffle and not can_clear(game.board.layout, game.board.present):
            game = game.undo()
        return game

    def restart(self) -> "Game":
        return Game.dealt(self.board.layout, self.difficulty, self.number)

    def last_arrangement(self) -> Arrangement:
        """The latest shuffle or else the deal, derived again, with the dealer's solution."""
        layout = self.board.layout
        if not (shuffles := self.shuffles):
            return deal(layout, self.difficulty, self.number)
        board = self.take_back(self.pairs_since_shuffle).board
        seed = layout.fingerprint, self.difficulty, self.number, shuffles, board.present
        sure = self.difficulty.needs_no_guess and logic.shuffle(board, Rng("sure", *seed))
        return sure or shuffle(board, Rng("shuffle", *seed))

    def _rearranged(self) -> "Game":
        return self._replace(board=self.board._replace(faces=self.last_arrangement().faces))


def _push(steps: tuple[Step, ...], step: Step) -> tuple[Step, ...]:
    if isinstance(step, int) and steps and isinstance(run := steps[-1], int):
        return (*steps[:-1], run + step)
    return (*steps, step)


def _pop(steps: tuple[Step, ...]) -> tuple[tuple[Step, ...], Step]:
    last = steps[-1]
    if isinstance(last, int) and last > 1:
        return (*steps[:-1], last - 1), _SHUFFLE
    return steps[:-1], last
