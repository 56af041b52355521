"""Measures of a layout, for the standards that the compact and the broad ones share."""

from itertools import combinations, islice

from game.engine.board import Board
from game.engine.deal import deal
from game.engine.random_player import random_games
from game.engine.rng import Rng


def quarters(layout):
    """The half-tile squares that the tiles fill, with x counted from the middle of the layout."""
    middle = int(layout.columns)
    return {
        (x + dx - middle, y + dy, z) for x, y, z in layout.spaces for dx in (0, 1) for dy in (0, 1)
    }


def outline(layout):
    return frozenset((x, y) for x, y, _ in quarters(layout))


def random_wins(layout, difficulty):
    """The share won of 50 games on each of three deals."""
    boards = (Board(layout, deal(layout, difficulty, n).faces, layout.full) for n in (1, 2, 3))
    return sum(sum(islice(random_games(board, Rng("test")), 50)) for board in boards) / 150


def too_alike(layouts):
    shapes = {slug: quarters(layout) for slug, layout in layouts.items()}
    return [
        (slug, other_slug)
        for (slug, shape), (other_slug, other) in combinations(shapes.items(), 2)
        if len(shape & other) >= 0.85 * len(shape | other)
    ]


def unsupported(layout):
    filled = quarters(layout)
    return [(x, y, z) for x, y, z in filled if z and (x, y, z - 1) not in filled]


def steepest_step(layout):
    """The most layers by which a stack rises over the face to its left or behind it."""
    tops = {(x, y): z for x, y, z in sorted(quarters(layout))}
    return max(
        z - tops.get(near, z) for (x, y), z in tops.items() for near in ((x - 1, y), (x, y - 1))
    )
