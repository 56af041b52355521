"""One solitaire game as JSON. It is validated here, once, and trusted from then on."""

from datetime import date
from typing import Any

from game import catalogue
from game.catalogue import Entry, codes, levels
from game.catalogue.daily import FIRST_DAY
from game.engine.board import Board
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.layout import Layout
from game.engine.play import Game, is_pair
from game.engine.tiles import KIND
from game.solitaire.messages import Marks, Notice, Topic
from game.solitaire.results import MOST_STARS, Result
from game.solitaire.saved import Assistance, Counted, SavedGame, Screen
from game.storage import fields, steps
from game.storage.fields import count, flag, require, word

_LETTERS = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOP"
_TO_LETTERS = _LETTERS.ljust(256)
_TO_FACES = bytes(_LETTERS.find(byte) % 256 for byte in range(256))


class LayoutGoneError(Exception):
    """The game's layout has been removed or changed."""


def encode(saved: SavedGame) -> dict[str, Any]:
    game, layout, screen = saved.game, saved.game.board.layout, saved.screen
    extras = {
        "level": saved.level,
        "day": saved.day and saved.day.isoformat(),
        "challenge": saved.challenge,
        "assistance": saved.assistance if saved.assistance.was_used else None,
        "counted": fields.flag_bits(*saved.counted),
        "back": saved.went_back,
        "hint": screen.hint,
        "selected": None if screen.selected is None else [screen.selected],
        "plan": screen.plan and steps.pack(layout, screen.plan),
        "solving": screen.playing_solution,
        "said": screen.said and _said(screen.said),
        "new_best": screen.new_best,
        "completed": screen.sets_completed,
    }
    return {
        "deal": [saved.entry.slug, layout.fingerprint, game.difficulty, game.number],
        "faces": game.board.faces.translate(_TO_LETTERS).decode(),
        "steps": steps.pack(layout, game.history, game.undone),
        "clock": saved.clock,
    } | {name: value for name, value in extras.items() if value}


def decode(data: Any) -> SavedGame:
    entry = entry_of(data)
    game = _game(entry.layout, data)
    day = date.fromisoformat(data["day"]) if "day" in data else None
    require(day is None or FIRST_DAY <= day <= FIRST_DAY.replace(year=FIRST_DAY.year + 99))
    return SavedGame(
        entry,
        game,
        fields.clock(*data["clock"]),
        count(data.get("level", 0), levels.COUNT),
        day,
        _result(*data["challenge"]) if "challenge" in data else None,
        _assistance(*data["assistance"]) if "assistance" in data else Assistance(),
        Counted(*fields.flags(data.get("counted", 0), len(Counted._fields))),
        _screen(game.board, data),
        flag(data.get("back", False)),
    )


def entry_of(data: Any) -> Entry:
    slug, fingerprint, _difficulty, _number = data["deal"]
    entry = catalogue.find(slug if codes.is_code(slug) else word(slug))
    if not entry or entry.layout.fingerprint != fingerprint:
        raise LayoutGoneError
    return entry


def _game(layout: Layout, data: Any) -> Game:
    _slug, _fingerprint, difficulty, number = data["deal"]
    history, undone = steps.unpack(layout, data["steps"], 2)
    require(count(number, MAX_NUMBER) > 0 and len(history) + len(undone) <= len(layout) + 2)
    faces = data["faces"].encode().translate(_TO_FACES)
    kinds = [KIND[face] for face in faces]
    ordered = sorted(kinds)
    require(len(faces) == len(layout) and ordered[::2] == ordered[1::2])
    pairs, present = list(filter(is_pair, history)), layout.full
    for first, second in pairs:
        require(kinds[first] == kinds[second])
        present &= ~(1 << first | 1 << second)
    require(present.bit_count() == len(layout) - 2 * len(pairs))  # No tile went twice.
    return Game(Difficulty(difficulty), number, Board(layout, faces, present), history, undone)


def _screen(board: Board, data: Any) -> Screen:
    (plan,) = steps.unpack(board.layout, data["plan"], 1) if "plan" in data else [()]
    screen = Screen(
        steps.pair(board.layout, data["hint"]) if "hint" in data else None,
        count(*data["selected"]) if "selected" in data else None,
        tuple(filter(is_pair, plan)),
        flag(data.get("solving", False)),
        _notice(board.layout, *data["said"]) if "said" in data else None,
        flag(data.get("new_best", False)),
        count(data.get("completed", 0), 3),
    )
    require(len(screen.plan) == len(plan) <= len(board.layout) // 2)
    require(board.can_remove(*screen.hint) if screen.hint else not screen.playing_solution)
    require(screen.selected is None or board.is_free(screen.selected))
    return screen


def _assistance(hints: Any, coached: Any, solution_shown: Any, earlier: Any) -> Assistance:
    return Assistance(count(hints), flag(coached), flag(solution_shown), count(earlier, hints))


def _result(seconds: Any, hints: Any, shuffles: Any, stars: Any) -> Result:
    return Result(count(seconds), count(hints), count(shuffles), count(stars, MOST_STARS))


def _said(notice: Notice) -> tuple[str, tuple[int, ...], int]:
    """A notice has one number at most, and its topic tells which."""
    number = notice.pairs_ago or notice.kinds or int(notice.has_guessed)
    return notice.topic.name.lower(), notice.tiles, number


def _notice(layout: Layout, topic: Any, tiles: Any, number: Any) -> Notice:
    require(len(tiles) in (0, 2, 4))
    if topic == "lost_ago":  # A topic of earlier releases.
        return Notice(Topic.LOST)
    notice = Notice(Topic[word(topic).upper()], tuple(count(n, len(layout) - 1) for n in tiles))
    if notice.message.marks in (Marks.RUN, Marks.LOCK):
        return notice._replace(kinds=count(number))
    if notice.message.counted is not None:
        return notice._replace(pairs_ago=count(number))
    return notice._replace(has_guessed=count(number) > 0)
