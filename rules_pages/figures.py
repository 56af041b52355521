"""The pictures that `::: KIND ARGUMENT` asks for. The engine decides what each one shows."""

from collections.abc import Callable
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from game.engine.board import Board
from game.engine.deal import plain_deal
from game.engine.drawings import built_in
from game.engine.rng import Rng
from game.engine.tiles import FACES
from game.presenter.board import place_of, size_style
from game.presenter.words import PHRASES
from rules_pages.drawing import badge, drawn_tiles
from rules_pages.positions import read_position
from rules_pages.practice import explanation
from rules_pages.quiz import choices

Context = dict[str, Any]


def picture(kind: str, argument: str) -> str:
    if kind not in _KINDS:
        raise ValueError(f"there is no figure of the kind {kind!r}")
    return render_to_string(f"rules_pages/{kind}.html", _KINDS[kind](argument))


def _faces(groups: str) -> Context:
    faces = [face for face in FACES if face.split("-")[0] in groups.split()]
    if not faces:
        raise ValueError(f"there are no faces in the group {groups!r}")
    return {"faces": faces}


def _position(name: str) -> Context:
    board, lettered = read_position(name)
    tiles = drawn_tiles(board)
    letters = {tile: f"{letter}: " for letter, tile in lettered.items()}
    badges = [badge(board, tile, letter) for letter, tile in lettered.items()]
    return {
        "size": size_style(board.layout),
        "tiles": tiles,
        "badges": badges,
        "has_letter_beneath": any(each.points_beneath for each in badges),
        "description": "; ".join(
            letters.get(tile, "") + drawn.description for tile, drawn in enumerate(tiles)
        ),
    }


def _practice(name: str) -> Context:
    board = read_position(name).board
    tiles = drawn_tiles(board)
    return {
        "name": name,
        "size": size_style(board.layout),
        "tiles": [(drawn, explanation(board, tile)) for tile, drawn in enumerate(tiles)],
        "free_count": sum(drawn.is_free for drawn in tiles),
    }


def _quiz(name: str) -> Context:
    position = read_position(name)
    board, offered = position.board, choices(position)
    if not any(choice.is_sure for choice in offered):
        raise ValueError(f"no lettered pair of the quiz {name!r} is sure")
    letters = {tile: f"{letter}: " for letter, tile in position.lettered.items()}
    states = {True: _("free"), False: _("blocked")}
    # A listener is told what a reader sees: the shading, and no hidden face.
    description = "; ".join(
        f"{letters.get(tile, '')}{drawn.description}, {states[drawn.is_free]}"
        if board.in_sight(tile)
        else f"{PHRASES['hidden_tile']}, {place_of(board.layout, tile)}"
        for tile, drawn in enumerate(drawn_tiles(board))
    )
    return _position(name) | {"description": description, "choices": offered}


def _layout(slug: str) -> Context:
    board = _dealt(slug)
    return {"size": size_style(board.layout), "tiles": drawn_tiles(board)}


def _layers(slug: str) -> Context:
    board = _dealt(slug)
    spaces = board.layout.spaces
    layers: list[list[str]] = [[] for _layer in range(board.layout.layers)]
    for (_x, _y, z), drawn in zip(spaces, drawn_tiles(board), strict=True):
        layers[z].append(drawn.style)
    return {
        "size": size_style(board.layout),
        "layers": layers,
        "view_box": f"0 0 {2 * board.layout.columns:g} {2 * board.layout.rows:g}",
        "footprint": "".join(f"M{x} {y}h2v2h-2z" for x, y, z in spaces if z == 0),
    }


def _dealt(slug: str) -> Board:
    layout = built_in(slug)
    return Board(layout, plain_deal(layout, Rng("figure")).faces, layout.full)


_KINDS: dict[str, Callable[[str], Context]] = {
    "faces": _faces,
    "position": _position,
    "practice": _practice,
    "quiz": _quiz,
    "layout": _layout,
    "layers": _layers,
}
