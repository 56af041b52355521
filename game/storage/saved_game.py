"""The game in the session cookie. It is validated here, once, and trusted from then on."""

from datetime import date
from itertools import chain, compress
from operator import itemgetter, sub
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from game import catalogue
from game.batches import Receipt, Version
from game.daily import FIRST_DAY
from game.engine.board import Board
from game.engine.clock import LONGEST_TIME_MS, Clock
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.layout import MAX_TILES, Layout, Pair
from game.engine.play import Game, Step, is_pair, is_run
from game.engine.tiles import FACES, KIND
from game.notices import Notice, Topic
from game.sitting import Assistance, Sitting
from game.storage.fields import DAMAGE, LARGEST, count, flag, require, word

FORMAT = 1

_FLAGS = ("playing_solution", "restarted", "win_counted", "new_best")
_EXTRAS = frozenset(("undone", "assistance", "day", "selected", "hint", "plan", "said", *_FLAGS))
_NUMBER_TYPES = (int, int, int, int, bool, bool, int)
_DIFFICULTIES = {difficulty.value: difficulty for difficulty in Difficulty}
_FACE_LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP"
_TO_LETTERS = bytes.maketrans(bytes(range(len(FACES))), _FACE_LETTERS)
_TO_FACES = bytes.maketrans(_FACE_LETTERS, bytes(range(len(FACES))))
_TO_KINDS = bytes.maketrans(_FACE_LETTERS, bytes(KIND))
_BITS = {tile: 1 << tile for tile in range(MAX_TILES)}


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
        "faces": game.board.faces.translate(_TO_LETTERS).decode(),
        "removed": removed,
        "shuffles": shuffles,
        "version": sitting.version,
        "receipt": sitting.receipt,
        "clock": sitting.clock,
    } | dict(compress(extras.items(), extras.values()))


def decode(data: Any) -> Sitting:
    require(data["format"] == FORMAT)
    slug, fingerprint, difficulty, number = data["deal"]
    game_id, revision, writer = version = Version(*data["version"])
    tab, sequence = receipt = Receipt(*data["receipt"])
    clock = Clock(*data["clock"])
    require(
        tuple(map(type, (number, revision, sequence, *clock))) == _NUMBER_TYPES
        and 0 < number <= MAX_NUMBER
        and 0 <= clock.elapsed_ms <= LONGEST_TIME_MS
        and min(revision, sequence) >= 0
        and revision + sequence <= LARGEST
    )
    word(slug + game_id + writer + tab, longest=128)
    entry = catalogue.find(slug)
    if not entry or (layout := entry.layout).fingerprint != fingerprint:
        raise LayoutGoneError
    board = _board(layout, data["faces"].encode("ascii"), data["removed"])
    history = _join_history(data["removed"], data["shuffles"])
    game = Game(_DIFFICULTIES[difficulty], number, board, history)
    sitting = Sitting(entry, game, version, receipt, clock)
    return sitting if _EXTRAS.isdisjoint(data) else _with_extras(sitting, data)


def _with_extras(sitting: Sitting, data: Any) -> Sitting:
    game = sitting.game
    board, layout = game.board, game.board.layout
    undone = tuple([_step(layout, step) for step in data.get("undone", ())])
    plan = tuple([_pair(layout, pair) for pair in data.get("plan", ())])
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


def _board(layout: Layout, letters: bytes, removed: Any) -> Board:
    """Every tap pays for this, so the loops over tiles are left to built-ins."""
    require(len(letters) == len(layout.spaces) and not letters.translate(None, _FACE_LETTERS))
    kinds = letters.translate(_TO_KINDS)
    in_order = sorted(kinds)
    require(in_order[::2] == in_order[1::2])
    gone = 0
    if removed:
        pick = itemgetter(*removed)
        removed_kinds, gone = pick(kinds), sum(pick(_BITS))
        require(removed_kinds[::2] == removed_kinds[1::2] and gone.bit_count() == len(removed))
    return Board(layout, letters.translate(_TO_FACES), layout.full ^ gone)


def _join_history(removed: list[int], shuffles: Any) -> tuple[Step, ...]:
    steps: list[Step] = list(zip(removed[::2], removed[1::2], strict=True))
    later = len(steps) + 1
    for pairs_gone, run in reversed(shuffles):
        if not (type(run) is int and 0 < run <= LARGEST and 0 <= pairs_gone < later):
            raise ValueError("not a run of shuffles")
        steps.insert(pairs_gone, run)
        later = pairs_gone
    return tuple(steps)


def _split_history(history: tuple[Step, ...]) -> tuple[list[int], list[tuple[int, int]]]:
    """A flat list of tiles is read, checked and written several times as fast as pairs are."""
    removed = list(chain.from_iterable(filter(is_pair, history)))
    places = compress(range(len(history)), map(is_run, history))
    pairs_gone = map(sub, places, range(len(history)))  # Less the runs that came before.
    return removed, list(zip(pairs_gone, filter(is_run, history), strict=True))


def _notice(layout: Layout, topic: Any, tiles: Any, number: Any) -> Notice:
    return Notice(Topic(topic), _pair(layout, tiles) if tiles else (), count(number))


def _step(layout: Layout, step: Any) -> Step:
    if type(step) is list:
        return _pair(layout, step)
    run = count(step)
    require(run > 0)
    return run


def _pair(layout: Layout, pair: Any) -> Pair:
    first, second = pair
    last = len(layout.spaces) - 1
    return count(first, last), count(second, last)
