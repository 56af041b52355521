"""What a practice position says about each tile that is tapped."""

from django.utils.translation import gettext as _

from game.engine.board import Board
from game.presenter.phrases import listed
from rules_pages.drawing import name_of


def explanation(board: Board, tile: int) -> str:
    names = {
        "face": name_of(board, tile),
        "blockers": listed([name_of(board, blocker) for blocker in board.blockers(tile)]),
    }
    return _sentence(board, tile) % names


def _sentence(board: Board, tile: int) -> str:
    if board.is_covered(tile):
        return _("%(face)s is not free: it lies under %(blockers)s.")
    left = board.present & board.layout.left[tile]
    right = board.present & board.layout.right[tile]
    if left and right:
        return _("%(face)s is not free: both its sides are closed, by %(blockers)s.")
    if left:
        return _("%(face)s is free: nothing lies on it, and its right side is open.")
    if right:
        return _("%(face)s is free: nothing lies on it, and its left side is open.")
    return _("%(face)s is free: nothing lies on it, and both its sides are open.")
