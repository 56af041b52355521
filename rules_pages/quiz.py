"""What a quiz says about each pair that the reader may choose."""

from collections import deque
from functools import cache
from itertools import combinations
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.engine.board import Board
from game.engine.layout import Pair
from game.engine.logic.locks import Sighting, find_lock
from game.engine.logic.runs import tiles_by_kind, tiles_of
from game.engine.solver import Budget, Verdict, solve
from game.engine.tiles import KIND
from game.presenter.phrases import listed
from rules_pages.drawing import name_of
from rules_pages.positions import Position


class Choice(NamedTuple):
    first: str
    second: str
    is_sure: bool
    verdict: str
    reason: str


def choices(position: Position) -> list[Choice]:
    """One for each pair of lettered tiles that can be taken."""
    board, lettered = position
    return [
        Choice(first, second, *_answer(board, (lettered[first], lettered[second])))
        for first, second in combinations(sorted(lettered), 2)
        if board.can_remove(lettered[first], lettered[second])
    ]


@cache
def sure_run_from(board: Board, pair: Pair) -> tuple[Pair, ...] | None:
    """The shortest, of any depth: the coach's search stops at the least depth on the table."""
    groups = tiles_by_kind(board).values()
    waiting: deque[tuple[Board, tuple[Pair, ...]]] = deque([(board.remove(*pair), (pair,))])
    seen = set()
    while waiting:
        now, run = waiting.popleft()
        if all(now.present & group in (0, group) for group in groups):
            return run
        for following in now.free_pairs():
            after = now.remove(*following)
            if after.present not in seen and not any(map(board.is_covered, following)):
                seen.add(after.present)
                waiting.append((after, (*run, following)))
    return None


def _answer(board: Board, pair: Pair) -> tuple[bool, str, str]:
    if run := sure_run_from(board, pair):
        return True, _("Yes, this pair is sure."), _why_sure(board, run)
    if locked := _locked_in_sight(board, pair):
        names = sorted({name_of(board, tile) for tile in locked})
        faces = listed(names)
        reason = _("It leaves a lock, made of %(faces)s.") % {"faces": faces}
        return False, _("No, this pair loses."), reason
    if any(map(board.is_covered, tiles_of(board, 1 << KIND[board.faces[pair[0]]]))):
        reason = _("Another %(face)s is covered, so you cannot see how it will go.")
    else:
        reason = _("The other two %(face)s tiles could not go until a covered tile has gone.")
    return False, _("No, this pair is a guess."), reason % {"face": name_of(board, pair[0])}


def _why_sure(board: Board, run: tuple[Pair, ...]) -> str:
    if len(run) == 1:
        return _("These are the last two.")
    if len(run) > 2:
        faces = ", ".join(name_of(board, first) for first, _second in run[1:])
        return _("It opens the way for these pairs, in turn: %(faces)s.") % {"faces": faces}
    if board.can_remove(*run[1]):
        return _("All four are free.")
    return _("It opens the way for the other two.")


@cache
def _locked_in_sight(board: Board, pair: Pair) -> list[int]:
    after = board.remove(*pair)
    if solve(after).verdict is not Verdict.UNWINNABLE:
        return []
    lock = find_lock(after, board, Budget())
    return tiles_of(after, lock.kinds) if lock.sighting is Sighting.SEEN else []
