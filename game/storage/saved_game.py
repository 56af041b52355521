"""The game in the session cookie. It is validated here, once, and trusted from then on."""

from contextlib import suppress
from datetime import date
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from game import catalogue
from game.catalogue import codes
from game.engine.board import Board
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.layout import Layout, Pair
from game.engine.play import Game, is_pair
from game.engine.tiles import KIND
from game.progress.daily import FIRST_DAY
from game.solitaire.notices import Notice, Topic
from game.solitaire.results import MOST_STARS, Result
from game.solitaire.sitting import Assistance, Sitting
from game.storage import fields, steps
from game.storage.fields import DAMAGE, count, flag, require, word

FORMAT = 2

_FLAGS = ("playing_solution", "restarted", "win_counted", "new_best", "play_counted")
_LONG_CODE = 250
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


def load_replaced(request: HttpRequest) -> Sitting | None:
    """What a new deal replaces. If that game's layout has gone, the one set aside stands in."""
    try:
        return load(request)
    except LayoutGoneError:
        with suppress(*DAMAGE):
            return _aside(request.session["game"])
    except UnreadableGameError:
        pass
    return None


def save(request: HttpRequest, sitting: Sitting) -> None:
    request.session.clear()
    request.session["game"] = encode(sitting)


def encode(sitting: Sitting) -> dict[str, Any]:
    game, layout = sitting.game, sitting.game.board.layout
    extras = {
        "assistance": sitting.assistance if sitting.assistance.was_used else None,
        "earlier_hints": sitting.earlier_hints,
        "day": sitting.day and sitting.day.isoformat(),
        "selected": None if sitting.selected is None else [sitting.selected],
        "hint": sitting.hint,
        "said": sitting.said,
        "challenge": sitting.challenge,
        "flags": sum(getattr(sitting, name) << place for place, name in enumerate(_FLAGS)),
        "aside": sitting.aside and encode(sitting.aside),
    }
    return {
        "format": FORMAT,
        "deal": [sitting.entry.slug, layout.fingerprint, game.difficulty, game.number],
        "faces": "".join(_FACE_LETTERS[face] for face in game.board.faces),
        "steps": steps.pack(layout, game.history, *_undone_and_plan(sitting)),
        "version": sitting.version,
        "receipt": sitting.receipt,
        "clock": sitting.clock,
    } | {name: value for name, value in extras.items() if value}


def _undone_and_plan(sitting: Sitting) -> tuple[steps.Steps, steps.Steps]:
    """A long code leaves no room for both. The coach can find a plan again, unless it is in use."""
    undone, plan = sitting.game.undone, sitting.plan
    if len(sitting.entry.slug) > _LONG_CODE and undone and plan:
        return ((), plan) if sitting.playing_solution else (undone, ())
    return undone, plan


def decode(data: Any) -> Sitting:
    return _one_game(data)._replace(aside=_aside(data))


def _aside(data: Any) -> Sitting | None:
    with suppress(LayoutGoneError):
        return _one_game(data["aside"]) if "aside" in data else None
    return None


def _one_game(data: Any) -> Sitting:
    require(data["format"] in (1, FORMAT))
    slug, fingerprint, difficulty, number = data["deal"]
    entry = catalogue.find(slug if codes.is_code(slug) else word(slug))
    if not entry or (layout := entry.layout).fingerprint != fingerprint:
        raise LayoutGoneError
    if data["format"] == 1:
        history, undone, plan = steps.from_format_1(layout, data)
        flags = {name: flag(data.get(name, False)) for name in _FLAGS} | {"play_counted": True}
    else:
        history, undone, plan = steps.unpack(layout, data["steps"], 3)
        bits = count(data.get("flags", 0))
        flags = {name: bool(bits >> place & 1) for place, name in enumerate(_FLAGS)}
    require(count(number, MAX_NUMBER) > 0 and all(map(is_pair, plan)))
    require(len(history) + len(undone) <= len(layout) + 2 and len(plan) <= len(layout) // 2)
    board = _board(layout, data["faces"], list(filter(is_pair, history)))
    game = Game(Difficulty(difficulty), number, board, history, undone)
    stamps = fields.version(*data["version"]), fields.receipt(*data["receipt"])
    extras: dict[str, Any] = _extras(board, data) | flags | {"plan": plan}
    require(extras["hint"] or not extras["playing_solution"])
    return Sitting(entry, game, *stamps, fields.clock(*data["clock"]), **extras)


def _extras(board: Board, data: Any) -> dict[str, Any]:
    hint = steps.pair(board.layout, data["hint"]) if "hint" in data else None
    selected = count(*data["selected"]) if "selected" in data else None
    day = date.fromisoformat(data["day"]) if "day" in data else None
    require(hint is None or board.can_remove(*hint))
    require(selected is None or board.is_free(selected))
    require(day is None or FIRST_DAY <= day <= FIRST_DAY.replace(year=FIRST_DAY.year + 99))
    hints, coached, solution_shown = data.get("assistance", Assistance())
    return {
        "assistance": Assistance(count(hints), flag(coached), flag(solution_shown)),
        "earlier_hints": count(data.get("earlier_hints", 0), hints),
        "day": day,
        "selected": selected,
        "hint": hint,
        "challenge": _result(*data["challenge"]) if "challenge" in data else None,
        "said": _notice(board.layout, *data["said"]) if "said" in data else None,
    }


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


def _result(seconds: Any, hints: Any, shuffles: Any, stars: Any) -> Result:
    return Result(count(seconds), count(hints), count(shuffles), count(stars, MOST_STARS))


def _notice(layout: Layout, topic: Any, tiles: Any, number: Any) -> Notice:
    require(len(tiles) in (0, 2, 4))
    return Notice(
        Topic(topic), tuple(count(tile, len(layout) - 1) for tile in tiles), count(number)
    )
