"""Looking back over a game: why it was lost, and where it last needed no guess."""

from typing import NamedTuple

from game.engine import coach
from game.engine.layout import Pair
from game.engine.logic.locks import Lock, find_lock
from game.engine.logic.runs import needs_no_guess, sure_runs
from game.engine.play import Game
from game.engine.solver import Budget, Verdict, solve_within
from game.engine.tiles import KIND


class Story(NamedTuple):
    lock: Lock
    losing_pair: Pair | None = None
    better_pair: Pair | None = None
    """Both or neither: they are given only where proven."""


def story_of(lost: Game, budget: Budget) -> Story:
    """For a game that is proven lost."""
    turning = coach.turning_point(lost, Verdict.UNWINNABLE, budget.part(2))
    before = lost.take_back(turning.pairs_ago)
    if turning.losing_pair and (better := better_pair(before, turning, budget.part(2))):
        return story_at(before, turning.losing_pair, better, budget)
    return Story(find_lock(lost.board, lost.board, budget))


def story_at(before: Game, losing_pair: Pair, better: Pair, budget: Budget) -> Story:
    lock = find_lock(before.board.remove(*losing_pair), before.board, budget)
    return Story(lock, losing_pair, better)


def better_pair(before: Game, turning: coach.Turning, budget: Budget) -> Pair | None:
    """Of the losing pair's own kind if possible, or else one that is sure."""
    board, plan = before.board, turning.plan or coach.known_plan(before, budget)
    kinds = {KIND[board.faces[tile]] for tile in turning.losing_pair or ()}
    # Any pair of a solution may go as soon as it is free.
    alike = [
        pair for pair in plan if KIND[board.faces[pair[0]]] in kinds and board.can_remove(*pair)
    ]
    return next(iter(alike or [run.pairs[0] for run in sure_runs(board, budget)] or plan), None)


def has_guessed(game: Game, budget: Budget) -> bool:
    """Whether no sure run is left, though the deal or the last shuffle needed no guess."""
    if game.is_won or not game.difficulty.needs_no_guess or not game.pairs_since_shuffle:
        return False
    if sure_runs(game.board, budget) or budget.is_spent:
        return False
    start = game.take_back(game.pairs_since_shuffle).board
    return not game.shuffles or needs_no_guess(start, budget)


def last_sure(game: Game, budget: Budget) -> Game:
    """The latest position that is proven to need no guess, in a game that has guessed."""
    if solve_within(game.board, budget.part(4)).verdict is Verdict.UNWINNABLE:
        turning = coach.turning_point(game, Verdict.UNWINNABLE, budget.part(3))
        game = game.take_back(turning.pairs_ago)
    while game.pairs_since_shuffle and (
        budget.is_spent or not needs_no_guess(game.board, budget.part(2))
    ):
        game = game.undo()
    return game
