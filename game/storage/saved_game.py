"""The game in the session cookie. It is validated here, once, and trusted from then on."""

from datetime import date
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from game import catalogue
from game.batches import Receipt, Version
from game.daily import FIRST_DAY
from game.engine.board import Board
from game.engine.clock import LONGEST_TIME_MS, Clock
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.layout import Layout, Pair
from game.engine.play import Game, Step
from game.engine.tiles import FACES, KIND
from game.sitting import Assistance, Sitting
from game.storage.fields import DAMAGE, count, flag, require, word

FORMAT = 1

_FACE_LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP"
_TO_LETTERS = bytes.maketrans(bytes(range(len(FACES))), _FACE_LETTERS)
_TO_FACES = bytes.maketrans(_FACE_LETTERS, bytes(range(len(FACES))))
_TO_KINDS = bytes.maketrans(_FACE_LETTERS, bytes(KIND))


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
    extras = {
        "undone": game.undone,
        "assistance": sitting.assistance if sitting.assistance.was_used else None,
        "day": sitting.day and sitting.day.isoformat(),
        "selected": None if sitting.selected is None else [sitting.selected],
        "hint": sitting.hint,
        "plan": sitting.plan,
        "playing_solution": sitting.playing_solution,
        "win_counted": sitting.win_counted,
        "new_best": sitting.new_best,
    }
    return {
        "format": FORMAT,
        "deal": [sitting.entry.slug, game.board.layout.fingerprint, game.difficulty, game.number],
        "faces": game.board.faces.translate(_TO_LETTERS).decode(),
        "history": game.history,
        "version": sitting.version,
        "receipt": sitting.receipt,
        "clock": sitting.clock,
    } | {name: value for name, value in extras.items() if value}


def decode(data: Any) -> Sitting:
    require(data["format"] == FORMAT)
    slug, fingerprint, difficulty, number = data["deal"]
    entry = catalogue.find(word(slug))
    if not entry or (layout := entry.layout).fingerprint != fingerprint:
        raise LayoutGoneError
    require(count(number, MAX_NUMBER))
    board, history = _replay(layout, data["faces"].encode("ascii"), data["history"])
    undone = tuple([_step(layout, step) for step in data.get("undone", ())])
    plan = tuple([_pair(layout, pair) for pair in data.get("plan", ())])
    require(len(history) + len(undone) <= len(layout) + 2 and len(plan) <= len(layout) // 2)

    hint = _pair(layout, data["hint"]) if "hint" in data else None
    selected = count(*data["selected"]) if "selected" in data else None
    day = date.fromisoformat(data["day"]) if "day" in data else None
    playing_solution = flag(data.get("playing_solution", False))
    require(board.can_remove(*hint) if hint else not playing_solution)
    require(selected is None or board.is_free(selected))
    require(day is None or FIRST_DAY <= day <= FIRST_DAY.replace(year=FIRST_DAY.year + 99))

    game_id, revision, writer = data["version"]
    tab, sequence = data["receipt"]
    elapsed_ms, started, paused, read_at_ms = data["clock"]
    hints, coached, solution_shown = data.get("assistance", Assistance())
    return Sitting(
        entry,
        Game(Difficulty(difficulty), number, board, history, undone),
        Version(word(game_id), count(revision), word(writer)),
        Receipt(word(tab), count(sequence)),
        Clock(count(elapsed_ms, LONGEST_TIME_MS), flag(started), flag(paused), count(read_at_ms)),
        Assistance(count(hints), flag(coached), flag(solution_shown)),
        day,
        selected,
        hint,
        plan,
        playing_solution,
        flag(data.get("win_counted", False)),
        flag(data.get("new_best", False)),
    )


def _replay(layout: Layout, letters: bytes, steps: Any) -> tuple[Board, tuple[Step, ...]]:
    """Check each pair by the rules. Every tap pays for this loop, so it calls nothing."""
    require(len(letters) == len(layout) and not letters.translate(None, _FACE_LETTERS))
    kinds = letters.translate(_TO_KINDS)
    in_order = sorted(kinds)
    require(in_order[::2] == in_order[1::2])
    above, left, right, present = layout.above, layout.left, layout.right, layout.full
    history: list[Step] = []
    for step in steps:
        if type(step) is not list:
            history.append(_step(layout, step))
            continue
        first, second = step
        if kinds[first] != kinds[second] or first == second:
            raise ValueError("a pair does not match")
        both = 1 << first | 1 << second
        if (
            present & (both | above[first] | above[second]) != both
            or (present & left[first] and present & right[first])
            or (present & left[second] and present & right[second])
        ):
            raise ValueError("a pair was not free")
        present ^= both
        history.append((first, second))
    return Board(layout, letters.translate(_TO_FACES), present), tuple(history)


def _step(layout: Layout, step: Any) -> Step:
    if type(step) is list:
        return _pair(layout, step)
    require(count(step))
    return count(step)


def _pair(layout: Layout, pair: Any) -> Pair:
    first, second = pair
    last = len(layout.spaces) - 1
    return count(first, last), count(second, last)
