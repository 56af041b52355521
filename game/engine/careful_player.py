"""A player who follows tips, and sees only the tiles in sight. The dealer does not use it."""

from collections.abc import Callable, Iterator, Sequence

from game.engine.board import Board
from game.engine.layout import Pair
from game.engine.rng import Rng
from game.engine.sight import Sight

Tip = Callable[[Sight, Pair], int]
"""Scores a free pair. Higher is better."""


def careful_moves(board: Board, tips: Sequence[Tip], rng: Rng) -> Iterator[Pair]:
    """Play until won or stuck. Each tip settles the ties of the one before, and chance the rest."""
    sight = Sight(board)
    while pairs := sight.free_pairs():
        for tip in tips:
            if len(pairs) == 1:
                break
            scores = [tip(sight, pair) for pair in pairs]
            best = max(scores)
            pairs = [pair for pair, score in zip(pairs, scores, strict=True) if score == best]
        pair = rng.take(pairs)
        yield pair
        sight.remove(pair)


def wins_with(board: Board, tips: Sequence[Tip], rng: Rng) -> bool:
    return 2 * sum(1 for _ in careful_moves(board, tips, rng)) == board.tiles_left
