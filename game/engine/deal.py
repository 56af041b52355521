"""Deals: a winnable arrangement that follows from layout, difficulty and number alone."""

from enum import StrEnum

from game.engine.board import Board
from game.engine.layout import Layout
from game.engine.rng import Rng
from game.engine.shuffle import Arrangement, shuffle
from game.engine.tiles import draw_groups

MAX_NUMBER = 999_999_999


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def deal(layout: Layout, difficulty: Difficulty, number: int) -> Arrangement:
    return plain_deal(layout, Rng("deal", layout.fingerprint, difficulty, number))


def plain_deal(layout: Layout, rng: Rng) -> Arrangement:
    """Winnable, and of whatever difficulty chance gives it."""
    faces = bytes(face for group in draw_groups(len(layout), rng) for face in group)
    return shuffle(Board(layout, faces, layout.full), rng)
