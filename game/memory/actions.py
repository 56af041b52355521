"""The memory game's actions, and its rules for the batch runner."""

import re
import secrets
from enum import StrEnum, auto
from typing import NamedTuple

from game.batches import Effect, MalformedActionError, Outcome, Rules, Version
from game.engine.board import IllegalMoveError
from game.engine.memory import SEED_LIMIT, Game, NoSuchCardError, Progress, Size
from game.games import Games

MemoryGames = Games[Progress]

UNSAVED = Version("")
"""The version of the table that a new player sees. Its first action saves it."""

SYNTAX = re.compile(
    rf"(?P<verb>turn:(?P<card>[0-9]{{1,2}})|previous|deal(:(?P<size>{'|'.join(Size)}))?|erase)"
    r"(@(?P<ms>[0-9]{1,12}))?"
)


class News(StrEnum):
    """What the cards themselves cannot tell."""

    STALE = auto()
    DAMAGED = auto()
    BLOCKED = auto()
    ERASED = auto()
    SET_ASIDE = auto()


class Action(NamedTuple):
    verb: str
    """As the value of its button."""
    card: int | None
    size: Size | None
    measured_ms: int | None

    @classmethod
    def parse(cls, word: str) -> "Action":
        if not (found := SYNTAX.fullmatch(word)):
            raise MalformedActionError("no such action")
        card, size, ms = found.group("card", "size", "ms")
        return cls(
            found["verb"],
            int(card) if card else None,
            Size(size) if size else None,
            int(ms) if ms else None,
        )


Played = Outcome[MemoryGames, Action, News]


def first_game() -> MemoryGames:
    return Games(_dealt(Size.MEDIUM), version=UNSAVED)


def _dealt(size: Size) -> Progress:
    return Progress(Game(size, secrets.randbelow(SEED_LIMIT)))


def _step(games: MemoryGames, action: Action, now_ms: int) -> Effect[MemoryGames, News]:
    progress = games.current.timed(now_ms, action.measured_ms)
    if action.card is not None:
        try:
            return Effect(games.playing(progress.turned(action.card)))
        except NoSuchCardError as error:
            raise MalformedActionError("no such card") from error
    games = games.playing(progress._replace(game=progress.game.without_miss()))
    if action.verb == "erase":
        return Effect(games.playing(games.current._replace(new_best=False)), News.ERASED)
    if action.verb == "previous":
        if not games.set_aside:
            raise IllegalMoveError("no game is set aside")
        return Effect(_continue(games, games.set_aside, now_ms))
    if action.size is progress.mode and not progress.game.is_won:
        return Effect(games)  # That size is chosen already.
    if action.size and (waiting := games.in_progress(action.size)):
        return Effect(_continue(games, waiting[0], now_ms))
    after = games.with_new(_dealt(action.size or progress.mode))
    return Effect(after, News.SET_ASIDE if after.set_aside and not progress.game.is_won else None)


def _continue(games: MemoryGames, progress: Progress, now_ms: int) -> MemoryGames:
    """Time spent waiting is none of this game's."""
    clock = progress.clock._replace(read_at_ms=now_ms)
    return games.continuing(progress).playing(progress._replace(clock=clock))


def _must_be_shown(before: MemoryGames, after: MemoryGames) -> bool:
    """The next tap would turn a miss back unseen, and a win is for the records to see."""
    game = after.current.game
    return game.shows_miss or (game.is_won and game != before.current.game)


RULES = Rules(Action.parse, _step, _must_be_shown)
