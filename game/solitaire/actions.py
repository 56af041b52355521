"""What each action does to a sitting. A script, or a form's button, names one as `verb:1:2@ms`."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.batches import MalformedActionError, Version, new_id
from game.catalogue import Entry, levels
from game.engine.board import IllegalMoveError
from game.engine.clock import Clock
from game.engine.deal import Difficulty
from game.engine.logic.dealer import NoLogicDealError
from game.engine.logic.runs import needs_no_guess
from game.engine.play import Game
from game.engine.shuffle import UnclearableError
from game.engine.tiles import KIND
from game.solitaire import aside, coaching
from game.solitaire.coaching import Result
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting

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

    def apply(self, sitting: Sitting, now_ms: int) -> Result:
        verb = VERBS[self.verb]
        if sitting.game.is_won:
            if not verb.starts_afresh:
                raise IllegalMoveError("the game is over")
            return verb.run(sitting._replace(clock=sitting.clock._replace(read_at_ms=now_ms)))
        clock = sitting.clock.advanced(now_ms, self.measured_ms)
        clock = clock.running() if verb.starts_clock else clock._replace(paused=False)
        return verb.run(sitting._replace(clock=clock), *self.tiles)


def _match(sitting: Sitting, first: int, second: int) -> Result:
    game, faces = sitting.game.match(first, second), sitting.game.board.faces
    rest = tuple(pair for pair in sitting.plan if pair not in ((first, second), (second, first)))
    on_plan = len(rest) < len(sitting.plan)
    if not on_plan:  # Once a sure run has taken the whole kind, the rest of the plan holds again.
        is_hinted = {first, second} == set(sitting.hint or ())
        rest = tuple(p for p in rest if is_hinted and KIND[faces[p[0]]] != KIND[faces[first]])
    after = sitting.moved(game, rest)
    if sitting.playing_solution and on_plan:
        after = coaching.playing_solution(after)
    return after, Notice(Topic.MATCHED, (first, second))


def _tap(sitting: Sitting, tile: int) -> Result:
    board, selected = sitting.game.board, sitting.selected
    if not board.holds(tile):
        raise IllegalMoveError(f"there is no tile {tile}")
    if not board.is_free(tile):
        return sitting, Notice(Topic.COVERED if board.is_covered(tile) else Topic.CLOSED, (tile,))
    if tile == selected:
        return _unselect(sitting)
    if selected is not None and KIND[board.faces[selected]] == KIND[board.faces[tile]]:
        return _match(sitting, selected, tile)
    return sitting._replace(selected=tile), Notice(Topic.SELECTED, (tile,))


def _unselect(sitting: Sitting) -> Result:
    return sitting._replace(selected=None), Notice()


def _undo(sitting: Sitting) -> Result:
    game = sitting.game
    if not game.history:
        return sitting._replace(selected=None), Notice(Topic.NOTHING_TO_UNDO)
    topic = Topic.UNSHUFFLED if game.undo_needs_dealer else Topic.UNDONE
    return sitting.moved(game.undo()), Notice(topic)


def _redo(sitting: Sitting) -> Result:
    if not sitting.game.undone:
        return sitting, Notice(Topic.NOTHING_TO_REDO)
    return sitting.moved(sitting.game.redo()), Notice(Topic.REDONE)


def _shuffle(sitting: Sitting) -> Result:
    try:
        game = sitting.game.shuffle()
    except UnclearableError:
        return sitting, Notice(Topic.UNCLEARABLE)
    topic = Topic.SHUFFLED
    if game.difficulty is Difficulty.LOGIC:
        topic = Topic.SHUFFLED_SURE if needs_no_guess(game.board) else Topic.SHUFFLED_UNSURE
    return sitting.moved(game), Notice(topic)


def _go_back(sitting: Sitting) -> Result:
    game = sitting.game.go_back()
    pairs = len(sitting.game.history) - len(game.history)
    if not pairs:
        raise IllegalMoveError("a shuffle can clear these spaces")
    return sitting.moved(game), Notice(Topic.WENT_BACK, number=pairs)


def _pause(sitting: Sitting) -> Result:
    return sitting._replace(clock=sitting.clock._replace(paused=True)), Notice()


def _resume(sitting: Sitting) -> Result:
    return sitting, Notice()  # Every action but Pause resumes.


def _restart(sitting: Sitting) -> Result:
    again = sitting.moved(sitting.game.restart())._replace(
        version=Version(new_id()),
        clock=Clock(),
        restarted=sitting.was_played,
        new_best=False,
        earlier_hints=sitting.assistance.hints,
    )
    return aside.replace(sitting, again), Notice(Topic.RESTARTED)


def _deal(sitting: Sitting, entry: Entry, difficulty: Difficulty | None = None) -> Result:
    try:
        new = Sitting.dealt(entry, difficulty or sitting.game.difficulty)
    except NoLogicDealError:
        return sitting, Notice(Topic.NO_LOGIC)
    return aside.replace(sitting, new), Notice(Topic.DEALT)


def _deal_normal(sitting: Sitting) -> Result:
    """The twin of a Logic game's layout, which may allow no such deal."""
    entry = sitting.entry
    return _deal(sitting, entry.wide if entry.is_upright else entry.upright, Difficulty.NORMAL)


def _deal_wide(sitting: Sitting) -> Result:
    return _deal(sitting, sitting.entry.wide)


def _deal_upright(sitting: Sitting) -> Result:
    return _deal(sitting, sitting.entry.upright)


def _next_level(sitting: Sitting) -> Result:
    if not (level := sitting.level and levels.level(sitting.level.number + 1)):
        raise IllegalMoveError("no level follows this game")
    new = Sitting.dealt(level.entry, level.difficulty, level.deal_number)
    return aside.replace(sitting, new), Notice(Topic.DEALT)


def _previous(sitting: Sitting) -> Result:
    return aside.change_places(sitting), Notice(Topic.RETURNED)


class Verb(NamedTuple):
    """The script reads these traits too, so it needs no list of verbs of its own."""

    run: Callable[..., Result]
    tile_count: int = 0
    is_costly: bool = False
    """It runs the dealer or the solver."""
    is_blind: bool = False
    """Only the server can tell which tiles it leaves on the table."""
    hides_faces: bool = False
    """Nor which faces they will have."""
    starts_clock: bool = False
    starts_afresh: bool = False
    """It brings in a game with a clock of its own, and so works after a win too."""
    changes_version: bool = True
    """Opening the menu must not make another tab stale."""


def _moving(run: Callable[..., Result]) -> Verb:
    return Verb(run, is_costly=True, is_blind=True)


def _dealing(run: Callable[..., Result]) -> Verb:
    return Verb(run, is_costly=True, is_blind=True, hides_faces=True, starts_afresh=True)


VERBS = {
    "match": Verb(_match, tile_count=2, starts_clock=True),
    "tap": Verb(_tap, tile_count=1, starts_clock=True),
    "unselect": Verb(_unselect),
    "undo": Verb(_undo),  # But that of a shuffle is as costly and as blind as the shuffle.
    "pause": Verb(_pause, changes_version=False),
    "resume": Verb(_resume, changes_version=False),
    "stop": Verb(coaching.stop),
    "hint": Verb(coaching.hint, is_costly=True, starts_clock=True),
    "better": Verb(coaching.show_better, is_costly=True, starts_clock=True),
    "check": Verb(coaching.check, is_costly=True),
    "why": Verb(coaching.why, is_costly=True),
    "shuffle": Verb(_shuffle, is_costly=True, is_blind=True, hides_faces=True, starts_clock=True),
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
    "next-level": _dealing(_next_level),
    "previous": _dealing(_previous),
}
