"""Advice on a game, with proof. Each function spends a bounded amount of the solver's work.

A plan is a solution found earlier. It is replayed before it is believed, and it lets a player who
follows hints win even where the solver would give up on a later position.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.board import Board
from game.engine.layout import Pair
from game.engine.play import Game
from game.engine.solver import BUDGET, Solution, Verdict, solve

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


def assess(game: Game, plan: Plan = ()) -> Solution:
    if proof := _follow(game.board, plan):
        return Solution(Verdict.WINNABLE, proof, 0)
    solution = solve(game.board)
    if solution.verdict is Verdict.UNKNOWN and (proof := _dealers_plan(game)):
        return Solution(Verdict.WINNABLE, proof, solution.work)
    return solution


def hint(game: Game, plan: Plan = (), shown: Pair | None = None) -> Hint:
    """A safe pair, other than the one shown where there is another. The game must not be stuck."""
    board = game.board
    pairs = board.free_pairs()
    if shown:
        after_shown = pairs.index(_ordered(shown)) + 1
        pairs = pairs[after_shown:] + pairs[:after_shown]
    verdict, moves, work = assess(game, plan)
    if verdict is not Verdict.WINNABLE:
        return Hint(pairs[0], verdict)
    if not shown:
        return Hint(moves[0], verdict, moves)

    planned = set(map(_ordered, moves))
    all_lose = True
    for pair in pairs[:-1]:
        if pair in planned:
            return Hint(pair, verdict, moves)
        after = solve(board.remove(*pair), min(BUDGET // 4, max(BUDGET - work, 0)))
        if after.verdict is Verdict.WINNABLE:
            return Hint(pair, verdict, (pair, *after.moves))
        work += after.work
        all_lose &= after.verdict is Verdict.UNWINNABLE
    return Hint(moves[0], verdict, moves, is_only_safe_pair=all_lose)


def turning_point(game: Game, verdict: Verdict) -> Turning:
    """For a game whose verdict is not winnable."""
    return search_back(game, verdict, BUDGET // 2)[0]


def search_back(game: Game, verdict: Verdict, budget: int) -> tuple[Turning, int]:
    """The turning point, and what is left of the budget.

    A lost position stays lost, so this bisects. It never passes a shuffle, since each can be won.
    """
    lost, winnable = 0, game.pairs_since_shuffle
    plan: Plan = ()
    while winnable - lost > 1:
        middle = (lost + winnable) // 2
        solution = solve(game.take_back(middle).board, budget // 2)
        budget -= solution.work
        if solution.verdict is Verdict.WINNABLE:
            winnable, plan = middle, solution.moves
        else:
            lost, verdict = middle, solution.verdict
    step = game.history[-winnable] if winnable and verdict is Verdict.UNWINNABLE else None
    return Turning(winnable, plan, step if isinstance(step, tuple) else None), budget


def winning_line(game: Game, plan: Plan = ()) -> tuple[Game, Plan]:
    """The latest position that is proven winnable, with its solution."""
    verdict, moves, _work = assess(game, plan)
    if verdict is Verdict.WINNABLE:
        return game, moves
    turning = turning_point(game, verdict)
    game = game.take_back(turning.pairs_ago)
    return game, turning.plan or _dealers_plan(game)


def _dealers_plan(game: Game) -> Plan:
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
