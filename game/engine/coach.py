"""Advice on a game, with proof. What the budget does not reach is called unknown.

A plan is a solution found earlier. It is replayed before it is believed, and it lets a player who
follows hints win even where the solver would give up on a later position.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.board import Board
from game.engine.deal import Difficulty
from game.engine.layout import Pair
from game.engine.logic.runs import sure_solution
from game.engine.play import Game
from game.engine.solver import Budget, Solution, Verdict, solve_within

Plan = tuple[Pair, ...]


class Hint(NamedTuple):
    pair: Pair
    verdict: Verdict
    """Winnable only where the pair is proven to keep it so."""
    plan: Plan = ()
    is_only_safe_pair: bool = False


class Turning(NamedTuple):
    """The latest position that is proven winnable."""

    pairs_ago: int
    plan: Plan
    losing_pair: Pair | None
    """The pair taken from there, where that is proven to have lost the game."""


def assess(game: Game, budget: Budget, plan: Plan = ()) -> Solution:
    if proof := _follow(game.board, plan):
        return Solution(Verdict.WINNABLE, proof, 0)
    solution = solve_within(game.board, budget.part(2))
    if solution.verdict is Verdict.UNKNOWN and (proof := known_plan(game, budget.part(2))):
        return Solution(Verdict.WINNABLE, proof, solution.work)
    return solution


def hint(game: Game, budget: Budget, plan: Plan = (), shown: Pair | None = None) -> Hint:
    """A safe pair, other than the one shown where there is another. The game must not be stuck."""
    board = game.board
    pairs = board.free_pairs()
    if shown:
        after_shown = pairs.index(_ordered(shown)) + 1
        pairs = pairs[after_shown:] + pairs[:after_shown]
    verdict, moves, _work = assess(game, budget, plan)
    if verdict is not Verdict.WINNABLE:
        return Hint(pairs[0], verdict)
    if not shown:
        return Hint(moves[0], verdict, moves)

    planned = set(map(_ordered, moves))
    all_lose = True
    for pair in pairs[:-1]:
        if pair in planned:
            return Hint(pair, verdict, moves)
        after = solve_within(board.remove(*pair), budget.part(3))
        if after.verdict is Verdict.WINNABLE:
            return Hint(pair, verdict, (pair, *after.moves))
        all_lose &= after.verdict is Verdict.UNWINNABLE
    return Hint(moves[0], verdict, moves, is_only_safe_pair=all_lose)


def turning_point(game: Game, verdict: Verdict, budget: Budget) -> Turning:
    """For a game whose verdict is not winnable.

    A lost position stays lost, so this bisects. It never passes a shuffle, since each can be won.
    """
    lost, winnable = 0, game.pairs_since_shuffle
    plan: Plan = ()
    while winnable - lost > 1:
        middle = (lost + winnable) // 2
        solution = solve_within(game.take_back(middle).board, budget.part(2))
        if solution.verdict is Verdict.WINNABLE:
            winnable, plan = middle, solution.moves
        else:
            lost, verdict = middle, solution.verdict
    step = game.history[-winnable] if winnable and verdict is Verdict.UNWINNABLE else None
    return Turning(winnable, plan, step if isinstance(step, tuple) else None)


def winning_line(game: Game, budget: Budget, plan: Plan = ()) -> tuple[Game, Plan]:
    """The latest position that is proven winnable, with its solution if one is found."""
    if proof := _follow(game.board, plan):
        return game, proof
    verdict, moves, _work = solve_within(game.board, budget.part(2))
    if verdict is Verdict.WINNABLE:
        return game, moves
    turning = turning_point(game, verdict, budget.part(2))
    earlier = game.take_back(turning.pairs_ago)
    if turning.plan:
        return earlier, turning.plan
    plan = known_plan(earlier, budget)
    return (game, proof) if (proof := _follow(game.board, plan)) else (earlier, plan)


def known_plan(game: Game, budget: Budget) -> Plan:
    """The dealer's own solution, if the game is still on its way."""
    if game.difficulty is Difficulty.EXPERT and not game.shuffles:
        return sure_solution(game.board, budget)  # To deal it again would cost a second budget.
    return _follow(game.board, game.last_arrangement().solution)


def _follow(board: Board, plan: Iterable[Pair]) -> Plan:
    """What is left of the plan, if that still clears the board."""
    rest = tuple(pair for pair in plan if board.holds(pair[0]))
    for pair in rest:
        if not board.can_remove(*pair):
            return ()
        board = board.remove(*pair)
    return () if board.present else rest


def _ordered(pair: Pair) -> Pair:
    return min(pair), max(pair)
