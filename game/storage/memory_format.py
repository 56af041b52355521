"""The memory games as JSON."""

from typing import Any

from game.engine.layout import tiles_in
from game.engine.memory import SEED_LIMIT, Game, Progress, Size
from game.games import Games
from game.memory.actions import MemoryGames
from game.storage import fields
from game.storage.fields import count, flag, require


def encode(games: MemoryGames) -> dict[str, Any]:
    return {
        "games": [_encode_one(progress) for progress in (games.current, *games.waiting)],
        "read_at": games.current.clock.read_at_ms,
        "new_best": games.current.new_best,
        "version": games.version,
        "receipt": games.receipt,
    }


def decode(data: Any) -> MemoryGames:
    current, *waiting = (_decode_one(data["read_at"], *game) for game in data["games"])
    return Games(
        current._replace(new_best=flag(data["new_best"])),
        tuple(waiting),
        fields.version(*data["version"]),
        fields.receipt(*data["receipt"]),
    )


def _encode_one(progress: Progress) -> list[Any]:
    game, clock = progress.game, progress.clock
    matched = sum(1 << card for card in game.matched)
    return [game.size, game.seed, matched, game.showing, game.turns, clock.elapsed_ms]


def _decode_one(
    read_at: Any, size: Any, seed: Any, matched: Any, showing: Any, turns: Any, elapsed_ms: Any
) -> Progress:
    game = Game(
        Size(size),
        count(seed, SEED_LIMIT),
        frozenset(tiles_in(count(matched))),
        tuple(map(count, showing)),
        count(turns),
    )
    require(game.is_possible)
    return Progress(game, fields.clock(elapsed_ms, bool(turns or showing), False, read_at))
