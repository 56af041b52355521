"""What each action does to a game. A script, or a form's button, names one as `verb:1:2@ms`."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.batches import MalformedActionError
from game.catalogue import Entry, levels
from game.engine.board import IllegalMoveError
from game.engine.clock import Clock
from game.engine.deal import Difficulty
from game.engine.logic.dealer import NoLogicDealError
from game.engine.logic.runs import needs_no_guess
from game.engine.play import Game
from game.engine.shuffle import UnclearableError
from game.engine.tiles import KIND
from game.solitaire import coaching, dealing
from game.solitaire.coaching import Reply
from game.solitaire.dealing import Offer
from game.solitaire.messages import Marks, Notice, Topic
from game.solitaire.saved import SavedGame, SavedGames

Dealt = tuple[SavedGames, Notice]

_SYNTAX = re.compile(r"([a-z-]{1,20})((?::[0-9]{1,3}){0,2})(?:@([0-9]{1,10}))?")


class Action(NamedTuple):
    verb: str
    tiles: tuple[int, ...] = ()
    measured_ms: int | None = None
    """The page's playing time since its last action. None with scripts off."""

    @classmethod
    def parse(cls, text: str) -> "Action":
        found = _SYNTAX.fullmatch(text)
        if not found or found[1] not in VERBS:
            raise MalformedActionError("unknown action")
        tiles = tuple(map(int, found[2].split(":")[1:]))
        if len(tiles) != VERBS[found[1]].tile_count:
            raise MalformedActionError("wrong number of tiles")
        return cls(found[1], tiles, int(found[3]) if found[3] else None)

    @property
    def changes_version(self) -> bool:
        return VERBS[self.verb].changes_version

    def is_costly(self, game: Game) -> bool:
        """Whether it runs the dealer or the solver."""
        return game.undo_needs_dealer if self.verb == "undo" else VERBS[self.verb].is_costly

    def apply(self, games: SavedGames, now_ms: int) -> Dealt:
        verb, saved = VERBS[self.verb], games.current
        if saved.game.is_won:
            if not verb.starts_afresh:
                raise IllegalMoveError("the game is over")
            clock = saved.clock._replace(read_at_ms=now_ms)
        else:
            clock = saved.clock.advanced(now_ms, self.measured_ms)
            clock = clock.running() if verb.starts_clock else clock._replace(paused=False)
        saved = saved._replace(clock=clock)
        if verb.starts_afresh:
            return verb.run(games.playing(saved))
        after, notice = verb.run(saved, *self.tiles)
        is_back_at_start = saved.game.history and not (after.game.history or after.screen.hint)
        return games.playing(dealing.with_first_pair(after) if is_back_at_start else after), notice


def _match(saved: SavedGame, first: int, second: int) -> Reply:
    game, faces = saved.game.match(first, second), saved.game.board.faces
    rest = tuple(
        pair for pair in saved.screen.plan if pair not in ((first, second), (second, first))
    )
    on_plan = len(rest) < len(saved.screen.plan)
    is_hinted = {first, second} == set(saved.screen.hint or ())
    if not on_plan:  # Once a sure run has taken the whole kind, the rest of the plan holds again.
        rest = tuple(p for p in rest if is_hinted and KIND[faces[p[0]]] != KIND[faces[first]])
    after = saved.moved(game, rest)
    if saved.screen.playing_solution and on_plan:
        after = coaching.playing_solution(after)
    is_stepping = saved.screen.said and saved.screen.said.topic is Topic.NEXT_IN_RUN
    if is_stepping and is_hinted and (reply := coaching.next_in_run(saved, after)):
        return reply
    return after, Notice(Topic.MATCHED, (first, second))


def _tap(saved: SavedGame, tile: int) -> Reply:
    board, selected = saved.game.board, saved.screen.selected
    if not board.holds(tile):
        raise IllegalMoveError(f"there is no tile {tile}")
    if not board.is_free(tile):
        return saved, Notice(Topic.COVERED if board.is_covered(tile) else Topic.CLOSED, (tile,))
    if tile == selected:
        return _unselect(saved)
    if selected is not None and KIND[board.faces[selected]] == KIND[board.faces[tile]]:
        return _match(saved, selected, tile)
    return saved.showing(selected=tile), Notice(Topic.SELECTED, (tile,))


def _unselect(saved: SavedGame) -> Reply:
    """It also closes Why?, whose verdict then stands."""
    said, notice = saved.screen.said, Notice()
    if said and said.message.marks is Marks.LOCK:
        notice = Notice(Topic.WINNABLE if said.is_before_loss(saved.game.board) else Topic.LOST)
    return saved.showing(selected=None), notice


def _undo(saved: SavedGame) -> Reply:
    game = saved.game
    if not game.history:
        return saved.showing(selected=None), Notice(Topic.NOTHING_TO_UNDO)
    topic = Topic.UNSHUFFLED if game.undo_needs_dealer else Topic.UNDONE
    return saved.moved(game.undo()), Notice(topic)


def _redo(saved: SavedGame) -> Reply:
    if not saved.game.undone:
        return saved, Notice(Topic.NOTHING_TO_REDO)
    return saved.moved(saved.game.redo()), Notice(Topic.REDONE)


def _shuffle(saved: SavedGame) -> Reply:
    try:
        game = saved.game.shuffle()
    except UnclearableError:
        return saved, Notice(Topic.UNCLEARABLE)
    topic = Topic.SHUFFLED
    if game.difficulty.needs_no_guess:
        topic = Topic.SHUFFLED_SURE if needs_no_guess(game.board) else Topic.SHUFFLED_UNSURE
    return saved.moved(game), Notice(topic)


def _go_back(saved: SavedGame) -> Reply:
    game = saved.game.go_back()
    pairs = len(saved.game.history) - len(game.history)
    if not pairs:
        raise IllegalMoveError("a shuffle can clear these spaces")
    return saved.moved(game), Notice(Topic.WENT_BACK, pairs_ago=pairs)


def _pause(saved: SavedGame) -> Reply:
    return saved._replace(clock=saved.clock._replace(paused=True)), Notice()


def _resume(saved: SavedGame) -> Reply:
    return saved, Notice()  # Every action but Pause resumes.


def _restart(games: SavedGames) -> Dealt:
    saved = games.current
    again = saved.moved(saved.game.restart())._replace(
        clock=Clock(), assistance=saved.assistance._replace(earlier_hints=saved.assistance.hints)
    )
    return _replace(games, dealing.with_first_pair(again), Topic.RESTARTED)


def _deal(games: SavedGames, entry: Entry, difficulty: Difficulty | None = None) -> Dealt:
    difficulty = difficulty or games.current.game.difficulty
    try:
        new = Offer(entry, difficulty).dealt()
    except NoLogicDealError:
        return games, Notice(Topic.NO_EXPERT if difficulty is Difficulty.EXPERT else Topic.NO_LOGIC)
    return _replace(games, new, Topic.DEALT)


def _replace(games: SavedGames, new: SavedGame, topic: Topic) -> Dealt:
    """After one slip upon another, the way back is still on offer."""
    old, set_aside = games.current, Notice(Topic.SET_ASIDE)
    was_slip = old.is_in_progress or old.screen.said == set_aside
    return dealing.replace(games, new), set_aside if was_slip else Notice(topic)


def _deal_normal(games: SavedGames) -> Dealt:
    """The twin of a Logic game's layout, which may allow no such deal."""
    entry = games.current.entry
    return _deal(games, entry.wide if entry.is_upright else entry.upright, Difficulty.NORMAL)


def _deal_logic(games: SavedGames) -> Dealt:
    """Of two twins, it is the upright one whose rows can be too short for Expert."""
    return _deal(games, games.current.entry.upright, Difficulty.LOGIC)


def _deal_wide(games: SavedGames) -> Dealt:
    return _deal(games, games.current.entry.wide)


def _deal_upright(games: SavedGames) -> Dealt:
    return _deal(games, games.current.entry.upright)


def _next_level(games: SavedGames) -> Dealt:
    saved = games.current
    if not (saved.level and (level := levels.level(saved.level + 1))):
        raise IllegalMoveError("no level follows this game")
    after = dealing.start_or_continue(games, Offer.of_level(level), saved.clock.read_at_ms)
    return after, after.current.screen.said or Notice()


def _previous(games: SavedGames) -> Dealt:
    if not (after := dealing.back_to_previous(games, games.current.clock.read_at_ms)):
        raise IllegalMoveError("no game is set aside")
    return after, Notice(Topic.RETURNED)


class Verb(NamedTuple):
    """The script reads these traits too, so it needs no list of verbs of its own."""

    run: Callable[..., tuple[Any, Notice]]
    """It takes the current game and its tiles or, if it starts afresh, all the games."""
    tile_count: int = 0
    is_costly: bool = False
    """It runs the dealer or the solver."""
    awaits_board: bool = False
    """Only the server can tell which tiles it leaves on the table."""
    hides_faces: bool = False
    """Nor which faces they will have."""
    starts_clock: bool = False
    starts_afresh: bool = False
    """It brings in a game with a clock of its own, and so works after a win too."""
    changes_version: bool = True
    """Opening the menu must not make another tab stale."""


_moving = partial(Verb, is_costly=True, awaits_board=True)
_dealing = partial(_moving, hides_faces=True, starts_afresh=True)

VERBS = {
    "match": Verb(_match, tile_count=2, starts_clock=True),
    "tap": Verb(_tap, tile_count=1, starts_clock=True),
    "unselect": Verb(_unselect),
    "undo": Verb(_undo),  # But that of a shuffle has the traits of the shuffle.
    "pause": Verb(_pause, changes_version=False),
    "resume": Verb(_resume, changes_version=False),
    "stop": Verb(coaching.stop),
    "hint": Verb(coaching.hint, is_costly=True, starts_clock=True),
    "better": Verb(coaching.show_better, is_costly=True, starts_clock=True),
    "check": Verb(coaching.check, is_costly=True),
    "why": Verb(coaching.why, is_costly=True),
    "shuffle": _moving(_shuffle, hides_faces=True, starts_clock=True),
    "step": _moving(coaching.step),
    "go-back": _moving(_go_back),
    "redo": _moving(_redo),
    "rewind": _moving(coaching.rewind),
    "try-again": _moving(coaching.try_again),
    "back-to-sure": _moving(coaching.back_to_sure),
    "solution": _moving(coaching.show_solution),
    "restart": _dealing(_restart),
    "deal-wide": _dealing(_deal_wide),
    "deal-upright": _dealing(_deal_upright),
    "deal-normal": _dealing(_deal_normal),
    "deal-logic": _dealing(_deal_logic),
    "next-level": _dealing(_next_level),
    "previous": _dealing(_previous),
}
