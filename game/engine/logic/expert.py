"""Expert deals: sure runs of up to three kinds. Players share their numbers, so it is frozen."""

from collections import Counter
from itertools import count, islice

from game.engine.board import Board
from game.engine.layout import Layout, tiles_in
from game.engine.logic.building import Move
from game.engine.logic.dealer import NoLogicDealError, excess_of_neighbours, groups_of, with_faces
from game.engine.logic.deep_runs import DeepBuilder
from game.engine.random_player import random_games
from game.engine.rng import Rng
from game.engine.shuffle import Arrangement
from game.engine.survey import survey_of
from game.engine.tiles import KIND, draw_groups

LEAST_TILES = 44
"""On fewer, chance wins half the deals or more."""
_MOST_WORK = 320_000
"""Orders drawn, at their price, since a limit in seconds would deal differently on each machine."""
_WORK_OF_A_BUILD = 10
_GAMES, _ALLOWED_MISS = 40, 6
_MOST_WEAVES = 3


def deal(layout: Layout, rng: Rng) -> Arrangement:
    """The first that is deep, looks random and is seldom won by chance, or else the nearest."""
    if len(layout) < LEAST_TILES:
        raise NoLogicDealError("this layout is too small for an Expert deal")
    drawn = bytes(face for group in draw_groups(len(layout), rng) for face in group)
    board = Board(layout, drawn, layout.full)
    groups = groups_of(board)
    builder = DeepBuilder(layout, list(map(len, groups)), rng)
    best, best_miss = None, 10 * _GAMES
    price = max(100, len(layout), 2 * len(layout) - 144)  # A second set makes longer runs.
    for tries in count():
        work = (builder.work + tries * _WORK_OF_A_BUILD) * price
        if work >= _MOST_WORK or best_miss <= _ALLOWED_MISS:
            break
        # A B A B is the surest trap, and the dullest. Each deal gets as few as it can do with.
        moves = builder.build(weaves=min(tries // 4, _MOST_WEAVES)) or []
        depths = _depths(moves)
        if 3 not in depths or 2 * depths.count(1) > len(groups):
            continue
        candidate = with_faces(board, moves, groups)
        # A miss is counted in games won by chance, and each other flaw as so many of those.
        weaves = _weaves(layout, candidate.faces)
        miss = (
            3 * max(depths.count(1) - len(groups) // 6, 0)
            + 3 * max(4 - depths.count(3), 0)
            + max(weaves - 1, 0) * weaves
            + excess_of_neighbours(survey_of(layout), candidate.faces)
        )
        games = islice(random_games(board._replace(faces=candidate.faces), rng), _GAMES)
        miss += len(list(islice(filter(None, games), max(best_miss - miss, 0))))
        if miss < best_miss:
            best, best_miss = candidate, miss
    if not best:
        raise NoLogicDealError("this layout has no room for an Expert deal")
    return best


def _depths(moves: list[Move]) -> list[int]:
    left, depths, touched = Counter(group for _pair, group in moves), [], set()
    for _pair, group in moves:
        left[group] -= 1
        touched.add(group)
        if not any(left[each] for each in touched):
            depths.append(len(touched))
            touched = set()
    return depths


def _weaves(layout: Layout, faces: bytes) -> int:
    """How often two kinds lie A B A B along a row."""
    rows = [[tile] for tile in range(len(layout))]
    for _ in range(3):
        rows = [[*row, tile] for row in rows for tile in tiles_in(layout.right[row[-1]])]
    kinds = ([KIND[faces[tile]] for tile in row] for row in rows)
    return sum(a == c != b == d for a, b, c, d in kinds)
