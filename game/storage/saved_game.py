"""The game in the session cookie. It is validated here, once, and trusted from then on."""

from datetime import date
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from game import catalogue
from game.engine.board import Board
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.layout import Layout, Pair
from game.engine.play import Game, Step
from game.engine.tiles import KIND
from game.progress.daily import FIRST_DAY
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Assistance, Sitting
from game.storage import fields
from game.storage.fields import DAMAGE, count, flag, require, word

FORMAT = 1

_FLAGS = ("playing_solution", "restarted", "win_counted", "new_best")
_FACE_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP"


class UnreadableGameError(Exception):
    """The cookie is damaged, forged, or of an unknown format."""


class LayoutGoneError(UnreadableGameError):
    """The game's layout has been removed or changed."""


def is_present(request: HttpRequest) -> bool:
    return bool(request.COOKIES.get(settings.SESSION_COOKIE_NAME))


def load(request: HttpRequest) -> Sitting | None:
    if not is_present(request):
        return None
    try:
        return decode(request.session["game"])
    except DAMAGE as error:
        # Django would overwrite it. Left alone, it opens again once a lost key is restored.
        request.session.modified = False
        raise UnreadableGameError from error


def load_if_readable(request: HttpRequest) -> Sitting | None:
    try:
        return load(request)
    except UnreadableGameError:
        return None


def save(request: HttpRequest, sitting: Sitting) -> None:
    request.session.clear()
    request.session["game"] = encode(sitting)


def encode(sitting: Sitting) -> dict[str, Any]:
    game = sitting.game
    removed, shuffles = _split_history(game.history)
    extras = {
        "undone": game.undone,
        "assistance": sitting.assistance if sitting.assistance.was_used else None,
        "day": sitting.day and sitting.day.isoformat(),
        "selected": None if sitting.selected is None else [sitting.selected],
        "hint": sitting.hint,
        "plan": sitting.plan,
        "playing_solution": sitting.playing_solution,
        "said": sitting.said,
        "restarted": sitting.restarted,
        "win_counted": sitting.win_counted,
        "new_best": sitting.new_best,
    }
    return {
        "format": FORMAT,
        "deal": [sitting.entry.slug, game.board.layout.fingerprint, game.difficulty, game.number],
        "faces": "".join(_FACE_LETTERS[face] for face in game.board.faces),
        "removed": removed,
        "shuffles": shuffles,
        "version": sitting.version,
        "receipt": sitting.receipt,
        "clock": sitting.clock,
    } | {name: value for name, value in extras.items() if value}


def decode(data: Any) -> Sitting:
    require(data["format"] == FORMAT)
    slug, fingerprint, difficulty, number = data["deal"]
    entry = catalogue.find(word(slug))
    if not entry or entry.layout.fingerprint != fingerprint:
        raise LayoutGoneError
    removed = [count(tile, len(entry.layout) - 1) for tile in data["removed"]]
    pairs = list(zip(removed[::2], removed[1::2], strict=True))
    board = _board(entry.layout, data["faces"], pairs)
    require(count(number, MAX_NUMBER) > 0)
    game = Game(Difficulty(difficulty), number, board, _join_history(pairs, data["shuffles"]))
    stamps = fields.version(*data["version"]), fields.receipt(*data["receipt"])
    return _with_extras(Sitting(entry, game, *stamps, fields.clock(*data["clock"])), data)


def _with_extras(sitting: Sitting, data: Any) -> Sitting:
    game = sitting.game
    board, layout = game.board, game.board.layout
    undone = tuple(_step(layout, step) for step in data.get("undone", ()))
    plan = tuple(_pair(layout, pair) for pair in data.get("plan", ()))
    require(len(game.history) + len(undone) <= len(layout) + 2 and len(plan) <= len(layout) // 2)
    hint = _pair(layout, data["hint"]) if "hint" in data else None
    selected = count(*data["selected"]) if "selected" in data else None
    day = date.fromisoformat(data["day"]) if "day" in data else None
    flags = {name: flag(data[name]) for name in _FLAGS if name in data}
    require(board.can_remove(*hint) if hint else not flags.get("playing_solution"))
    require(selected is None or board.is_free(selected))
    require(day is None or FIRST_DAY <= day <= FIRST_DAY.replace(year=FIRST_DAY.year + 99))
    hints, coached, solution_shown = data.get("assistance", Assistance())
    extras: dict[str, Any] = {"day": day, "selected": selected, "hint": hint, "plan": plan, **flags}
    return sitting._replace(
        game=game._replace(undone=undone),
        said=_notice(layout, *data["said"]) if "said" in data else None,
        assistance=Assistance(count(hints), flag(coached), flag(solution_shown)),
        **extras,
    )


def _board(layout: Layout, letters: str, pairs: list[Pair]) -> Board:
    faces = bytes(_FACE_LETTERS.index(letter) for letter in letters)
    kinds = sorted(KIND[face] for face in faces)
    require(len(faces) == len(layout) and kinds[::2] == kinds[1::2])
    present = layout.full
    for first, second in pairs:
        require(KIND[faces[first]] == KIND[faces[second]])
        present &= ~(1 << first | 1 << second)
    require(present.bit_count() == len(layout) - 2 * len(pairs))  # No tile went twice.
    return Board(layout, faces, present)


def _join_history(pairs: list[Pair], shuffles: Any) -> tuple[Step, ...]:
    steps: list[Step] = list(pairs)
    latest = len(pairs)
    for pairs_gone, run in reversed(shuffles):
        require(count(run) > 0)
        steps.insert(count(pairs_gone, latest), run)
        latest = pairs_gone - 1
    return tuple(steps)


def _split_history(history: tuple[Step, ...]) -> tuple[list[int], list[tuple[int, int]]]:
    """The tiles removed, and each run of shuffles with the pairs that had gone before it."""
    removed: list[int] = []
    shuffles = []
    for step in history:
        if isinstance(step, tuple):
            removed += step
        else:
            shuffles.append((len(removed) // 2, step))
    return removed, shuffles


def _notice(layout: Layout, topic: Any, tiles: Any, number: Any) -> Notice:
    return Notice(Topic(topic), _pair(layout, tiles) if tiles else (), count(number))


def _step(layout: Layout, step: Any) -> Step:
    if isinstance(step, list):
        return _pair(layout, step)
    run = count(step)
    require(run > 0)
    return run


def _pair(layout: Layout, pair: Any) -> Pair:
    first, second = pair
    last = len(layout.spaces) - 1
    return count(first, last), count(second, last)
