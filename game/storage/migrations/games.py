"""Formats 1 and 2 of the session, which held one game and one set aside; and the memory cookie."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.core import signing

from game.engine.layout import Layout
from game.engine.memory import Score, Size
from game.engine.play import Step
from game.storage import fields, game_format, steps
from game.storage.fields import DAMAGE, count, flag, require
from game.storage.migrations import first_journey

MEMORY_COOKIE = "mahjong_memory"

_FLAGS = ("playing_solution", "restarted", "win_counted", "new_best", "play_counted")
_UNCHANGED = ("deal", "faces", "clock", "day", "challenge", "hint", "selected", "said")


class MemoryCookie(NamedTuple):
    games: dict[str, Any]
    bests: dict[Size, Score]


def upgraded(session: Any) -> Any:
    if "game" not in session:
        return session
    old = session["game"]
    games = [_game(each) for each in (old, old.get("aside")) if each]
    return {"format": 3, "games": games, "version": old["version"], "receipt": old["receipt"]}


def memory_cookie(sent: Mapping[str, str]) -> MemoryCookie | None:
    if not sent.get(MEMORY_COOKIE):
        return None
    try:
        old = signing.loads(sent[MEMORY_COOKIE], salt=MEMORY_COOKIE)
        require(old["format"] == 1)
        elapsed_ms, _started, read_at = old["clock"]
        games = {"games": [[*old["game"], elapsed_ms]], "read_at": read_at}
        games |= {name: old[name] for name in ("new_best", "version", "receipt")}
        bests = {Size(size): Score(*map(count, best)) for size, best in old["bests"].items()}
    except (signing.BadSignature, *DAMAGE):
        return None
    return MemoryCookie(games, bests)


def _game(old: Any) -> dict[str, Any]:
    require(old["format"] in (1, 2))
    try:
        layout = game_format.entry_of(old).layout
    except game_format.LayoutGoneError:
        return {"deal": old["deal"], "steps": ""}
    if old["format"] == 1:
        history, undone, plan = _steps_of_format_1(layout, old)
        flags = {name: flag(old.get(name, False)) for name in _FLAGS} | {"play_counted": True}
    else:
        history, undone, plan = steps.unpack(layout, old["steps"], 3)
        flags = dict(zip(_FLAGS, fields.flags(old.get("flags", 0), len(_FLAGS)), strict=True))
    slug, _fingerprint, difficulty, number = old["deal"]
    new = {
        "steps": steps.pack(layout, history, undone),
        "level": first_journey.level_of(slug, difficulty, number),
        "assistance": "assistance" in old and [*old["assistance"], old.get("earlier_hints", 0)],
        "counted": fields.flag_bits(flags["play_counted"], flags["win_counted"]),
        # These formats did not note an Undo, so no game that they began is called flawless.
        "back": difficulty == "logic" and bool(history or undone or flags["restarted"]),
        "plan": plan and steps.pack(layout, plan),
        "solving": flags["playing_solution"],
        "new_best": flags["new_best"],
    }
    kept = {name: old[name] for name in _UNCHANGED if name in old}
    return kept | {name: value for name, value in new.items() if value}


def _steps_of_format_1(layout: Layout, old: Any) -> list[steps.Steps]:
    """The history, the steps undone and the plan."""
    tiles = old["removed"]
    history = [_step(layout, list(pair)) for pair in zip(tiles[::2], tiles[1::2], strict=True)]
    latest = len(history)
    for pairs_gone, run in reversed(old["shuffles"]):
        history.insert(count(pairs_gone, latest), _step(layout, count(run)))
        latest = pairs_gone - 1
    others = [[_step(layout, step) for step in old.get(name, ())] for name in ("undone", "plan")]
    return [tuple(each) for each in (history, *others)]


def _step(layout: Layout, step: Any) -> Step:
    if isinstance(step, list):
        return steps.pair(layout, step)
    require(count(step) > 0)
    return count(step)
