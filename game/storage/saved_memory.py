"""The memory game has its own cookie, so that it never touches the solitaire."""

from typing import Any

from django.http import HttpRequest

from game.engine.layout import tiles_in
from game.engine.memory import SEED_LIMIT, Game, Progress, Result, Size
from game.memory.sitting import Saved
from game.storage import fields
from game.storage.cookies import SignedCookie
from game.storage.fields import count, flag, require

FORMAT = 1


def is_present(request: HttpRequest) -> bool:
    """Readable or not."""
    return bool(request.COOKIES.get(COOKIE.name))


def _encode(saved: Saved | None) -> dict[str, Any]:
    assert saved
    game, clock, bests, new_best = saved.progress
    matched = sum(1 << card for card in game.matched)
    return {
        "format": FORMAT,
        "game": [game.size, game.seed, matched, game.showing, game.turns],
        "clock": [clock.elapsed_ms, clock.started, clock.read_at_ms],
        "bests": dict(bests),
        "new_best": new_best,
        "version": saved.version,
        "receipt": saved.receipt,
    }


def _decode(data: Any) -> Saved:
    require(data["format"] == FORMAT)
    elapsed_ms, started, read_at_ms = data["clock"]
    clock = fields.clock(elapsed_ms, started, False, read_at_ms)
    bests = {Size(size): Result(*map(count, best)) for size, best in data["bests"].items()}
    return Saved(
        Progress(_game(*data["game"]), clock, bests, flag(data["new_best"])),
        fields.version(*data["version"]),
        fields.receipt(*data["receipt"]),
    )


def _game(size: Any, seed: Any, matched: Any, showing: Any, turns: Any) -> Game:
    game = Game(
        Size(size),
        count(seed, SEED_LIMIT),
        frozenset(tiles_in(count(matched))),
        tuple(map(count, showing)),
        count(turns),
    )
    require(game.is_possible)
    return game


COOKIE = SignedCookie[Saved | None]("mahjong_memory", None, _decode, _encode)
load = COOKIE.load
save = COOKIE.save
