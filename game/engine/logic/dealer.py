"""Deals and shuffles that sure runs clear. Players share their numbers: this can never change."""

from itertools import groupby, islice

from game.engine.board import Board, IllegalMoveError
from game.engine.layout import Layout, Pair, tiles_in
from game.engine.logic.building import Builder, Move, search
from game.engine.random_player import random_games
from game.engine.rng import Rng
from game.engine.shuffle import Arrangement
from game.engine.survey import Survey, survey_of
from game.engine.tiles import KIND, KIND_COUNT, draw_groups

_CANDIDATES = 12
_GAMES, _MOST_WINS = 24, 3
_SHUFFLE_TRIES = 3


class NoLogicDealError(IllegalMoveError):
    """No deal that needs no guess was found for these spaces."""


def deal(layout: Layout, rng: Rng) -> Arrangement:
    """The first that looks random and that a random player seldom wins, or else the nearest."""
    survey, kinds = survey_of(layout), len(layout) // 4
    drawn = bytes(face for group in draw_groups(len(layout), rng) for face in group)
    board = Board(layout, drawn, layout.full)
    groups = groups_of(board)
    builder = Builder(layout, layout.full, list(map(len, groups)), rng)
    # An opening lays two copies side by side, so there are only as many as chance would bring.
    openings = min(_by_chance(survey.left_right, layout), kinds // 4)
    best, best_miss = None, (len(layout), 0)
    for tries in range(_CANDIDATES * 4 * KIND_COUNT // max(len(layout), 4 * KIND_COUNT)):
        moves = builder.build(min(kinds // 12 + tries // 3, kinds // 6), openings)
        if not moves:
            continue
        candidate = with_faces(board, moves, groups)
        excess = excess_of_neighbours(survey, candidate.faces)
        if best and excess > best_miss[0]:
            continue
        enough = best_miss[1] if excess == best_miss[0] else _GAMES
        games = islice(random_games(board._replace(faces=candidate.faces), rng), _GAMES)
        wins = len(list(islice(filter(None, games), enough)))
        if not excess and wins <= _MOST_WINS:
            return candidate
        if not best or (excess, wins) < best_miss:
            best, best_miss = candidate, (excess, wins)
    if best := best or _searched(board, groups):
        return best
    raise NoLogicDealError("no deal that needs no guess was found for this layout")


def shuffle(board: Board, rng: Rng) -> Arrangement | None:
    """Depends on which faces are left, but not on where they lie. None if the spaces allow none."""
    groups = groups_of(board)
    rng.shuffle(groups)
    builder = Builder(board.layout, board.present, list(map(len, groups)), rng)
    for _ in range(_SHUFFLE_TRIES):
        if moves := builder.build():
            return with_faces(board, moves, groups)
    return _searched(board, groups)


def _by_chance(neighbours: list[Pair], layout: Layout) -> int:
    """How many of these would match, if the faces were laid at random."""
    return 3 * len(neighbours) // (min(len(layout), 4 * KIND_COUNT) - 1)


def excess_of_neighbours(survey: Survey, faces: bytes) -> int:
    excess = 0
    for neighbours in survey.left_right, survey.up_down:
        matches = sum(KIND[faces[first]] == KIND[faces[second]] for first, second in neighbours)
        excess += max(matches - _by_chance(neighbours, survey.layout), 0)
    return excess


def groups_of(board: Board) -> list[list[int]]:
    """The faces that are left, kind by kind."""
    left = sorted(board.faces[tile] for tile in tiles_in(board.present))
    return [list(faces) for _kind, faces in groupby(left, KIND.__getitem__)]


def _searched(board: Board, groups: list[list[int]]) -> Arrangement | None:
    moves = search(board.layout, board.present, list(map(len, groups)))
    return with_faces(board, moves, groups) if moves else None


def with_faces(board: Board, moves: list[Move], groups: list[list[int]]) -> Arrangement:
    faces, unused = bytearray(board.faces), [iter(group) for group in groups]
    for pair, group in moves:
        for tile in pair:
            faces[tile] = next(unused[group])
    return Arrangement(bytes(faces), tuple(pair for pair, _group in moves))
