"""The game screen: the page, and the answers that bring it up to date."""

from functools import cache
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game.engine.tiles import FACES, KIND
from game.presenter import board, ending, journey, offers, phrases, status, words
from game.presenter.faces import active_language, face_names, sprite_of
from game.presenter.labels import DIFFICULTY_NAMES
from game.presenter.player import Player
from game.progress.records import key_of
from game.solitaire import dealing
from game.solitaire.actions import VERBS
from game.solitaire.messages import Notice, Topic
from game.solitaire.saved import SavedGames

_SCRIPT_FIELDS = ("offer", "verdict", "only_spoken", "keeps_offer", "yields_to_stuck")
_NARROW = 1.3
"""Columns to a row. Up to this, a board leaves a sideways tablet room for a panel beside it."""


def page(
    request: HttpRequest,
    player: Player,
    games: SavedGames,
    notice: Notice,
    focus: str,
    tapped: tuple[int, ...],
    open_dialog: str,
) -> str:
    """The focus is a tile's number, or the name of a control."""
    saved, focused_tile = games.current, int(focus) if focus.isdecimal() else None
    context = _whole_screen(request, player, games, notice, focused_tile) | {
        "state": _state(games, notice),
        "focus": focus,
        "tapped": [saved.game.board.layout.spaces[tile] for tile in tapped],
        "open_dialog": open_dialog or ("menu" if saved.clock.paused else ""),
        "for_script": _for_script(player.preferences.tiles),
    }
    return render_to_string("game/solitaire/page.html", context, request)


def whole_answer(
    request: HttpRequest, player: Player, games: SavedGames, notice: Notice, done: int
) -> str:
    """For a page that cannot be brought up to date by a few tiles."""
    context = _whole_screen(request, player, games, notice) | {
        "state": _state(games, notice, done),
        "is_answer": True,
    }
    return render_to_string("game/solitaire/answer.html", context)


def change(games: SavedGames, tiles: list[int], notice: Notice, done: int, tile_set: str) -> str:
    """The answer to most taps: only the tiles that changed."""
    saved = games.current
    changed = board.render_tiles(saved, tiles, active_language(), tile_set=tile_set)
    said = "" if notice.message.said_ahead else status.status_of(saved, notice, tile_set).render()
    return f"{_state(games, notice, done)}\n{changed}\n{said}"


def _state(games: SavedGames, notice: Notice, done: int = 0) -> SafeString:
    """What the server has confirmed. Not a template, which would be a sixth of a tap's cost."""
    saved, game = games.current, games.current.game
    flags = {
        "started": saved.clock.started,
        "paused": saved.clock.paused,
        "playing-solution": saved.screen.playing_solution,
        "solved": saved.assistance.solution_shown,
        "overruled": notice.message.overrules,
    }
    return format_html(
        '<input id="state" type="hidden" name="version" value="{}" autocomplete="off" '
        'data-done="{}" data-tab="{}" data-sequence="{}" data-elapsed="{}" data-shuffles="{}" '
        'data-floor="{}" {}>',
        games.version,
        done,
        *games.receipt,
        saved.clock.elapsed_ms,
        game.shuffles,
        len(game.history) - game.pairs_since_shuffle,
        " ".join(f"data-{name}" for name, is_so in flags.items() if is_so),
    )


def _whole_screen(
    request: HttpRequest,
    player: Player,
    games: SavedGames,
    notice: Notice,
    focus: int | None = None,
) -> dict[str, Any]:
    saved, preferences = games.current, player.preferences
    game, layout = saved.game, saved.game.board.layout
    said = status.status_of(saved, notice, preferences.tiles)
    if preferences.copies:
        said = said.with_copies(saved)
    won = ending.win(saved, player) if game.is_won else {}
    return won | {
        "saved": saved,
        "game": game,
        "occasion": offers.occasion(saved.level, saved.day),
        "short_occasion": offers.short_occasion(saved.level, saved.day),
        "dare": saved.challenge and ending.dare(saved.challenge),
        "lesson": (lesson := journey.lesson(saved)),
        "is_lesson_over": bool(lesson) and game.board.tiles_left < lesson[-1].least,
        "player": player,
        "preferences": preferences,
        "status": said,
        "tiles": board.render_tiles(
            saved,
            range(len(layout)),
            active_language(),
            sprite=sprite_of(preferences.tiles),
            marks=said.marks,
            focus=focus,
            tile_set=preferences.tiles,
        ),
        "is_narrow": layout.columns <= _NARROW * layout.rows,
        "size_style": board.size_style(layout),
        "difficulty_name": DIFFICULTY_NAMES[game.difficulty],
        "link": ending.link_to(request, saved),
        "best_time": player.records.best(key_of(saved)).time,
        "has_previous": dealing.previous(games) is not None,
    }


def _for_script(tile_set: str) -> dict[str, Any]:
    """What play/page.js needs in order to paint and speak ahead of the server."""
    return {
        "verbs": {
            name: [trait for trait, value in verb._asdict().items() if value is True]
            for name, verb in VERBS.items()
        },
        "faces": FACES,
        "kinds": KIND,
        "names": face_names(tile_set),
        **_words_for_script(active_language()),
    }


@cache
def _words_for_script(_language: str) -> dict[str, Any]:
    rows = {topic.name.lower(): topic.value for topic in Topic if topic.value.in_script}
    return {
        "words": {name: phrases.for_script(text) for name, text in words.PHRASES.items()},
        "messages": {
            name: {field: value for field in _SCRIPT_FIELDS if (value := getattr(row, field))}
            | {"words": phrases.for_script(row.words)}
            for name, row in rows.items()
        },
    }
