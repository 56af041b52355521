"""Looking back over a game: why it was lost, and where it last needed no guess."""

from typing import NamedTuple

from game.engine import coach
from game.engine.layout import Pair
from game.engine.logic.locks import Lock, find_lock
from game.engine.logic.runs import needs_no_guess, sure_runs
from game.engine.play import Game
from game.engine.solver import Verdict
from game.engine.tiles import KIND


class Story(NamedTuple):
    lock: Lock
    losing_pair: Pair | None = None
    better_pair: Pair | None = None
    """Both or neither: they are given only where proven."""


def story_of(lost: Game, budget: int) -> Story:
    """For a game that is proven lost."""
    turning, unspent = coach.search_back(lost, Verdict.UNWINNABLE, budget // 2)
    budget = budget // 2 + unspent
    if not turning.losing_pair:
        return Story(find_lock(lost.board, lost.board, budget))
    before = lost.take_back(turning.pairs_ago)
    return story_at(before, turning.losing_pair, better_pair(before, turning), budget)


def story_at(before: Game, losing_pair: Pair, better: Pair, budget: int) -> Story:
    lock = find_lock(before.board.remove(*losing_pair), before.board, budget)
    return Story(lock, losing_pair, better)


def better_pair(before: Game, turning: coach.Turning) -> Pair:
    """Of the losing pair's own kind if possible, or else one that is sure."""
    board, plan = before.board, turning.plan or before.last_arrangement().solution
    kinds = {KIND[board.faces[tile]] for tile in turning.losing_pair or ()}
    # Any pair of a solution may go as soon as it is free.
    alike = [
        pair for pair in plan if KIND[board.faces[pair[0]]] in kinds and board.can_remove(*pair)
    ]
    return [*alike, *(run.pairs[0] for run in sure_runs(board)), plan[0]][0]


def has_guessed(game: Game) -> bool:
    """Whether no sure run is left, though the deal or the last shuffle needed no guess."""
    if game.is_won or sure_runs(game.board):
        return False
    return needs_no_guess(game.take_back(game.pairs_since_shuffle).board)


def last_sure(game: Game) -> Game:
    """The latest position that needs no guess. It never passes a shuffle."""
    while game.pairs_since_shuffle and not needs_no_guess(game.board):
        game = game.undo()
    return game
