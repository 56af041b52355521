"""A notice in words, with the controls that it offers and the tiles that it points at."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game.engine.board import Board
from game.engine.layout import tiles_in
from game.engine.logic.runs import tiles_of
from game.engine.solver import Verdict
from game.engine.tiles import KIND
from game.presenter import story, words
from game.presenter.board import place_of
from game.presenter.faces import face_names
from game.presenter.words import HIDDEN_TILE, STUCK, STUCK_ADVICE, WON, WORDS
from game.presenter.words import SCRIPT_WORDS as SCRIPT_WORDS
from game.solitaire.notices import CHECKS, SOLVER_HINTS, STORIES, SURE_HINTS, Notice, Topic
from game.solitaire.saved import SavedGame

_WINNABLE = (Topic.WINNABLE, Topic.SAFE_HINT, Topic.ONLY_SAFE_HINT, Topic.BETTER_HINT)
_REWOUND = (Topic.REWOUND, Topic.REWOUND_UNPROVEN)
_LOST = (Topic.LOST, Topic.LOST_HINT, Topic.LOST_AGO)
_VERDICTS = {
    **dict.fromkeys((*_WINNABLE, *_REWOUND, Topic.BACK_TO_SURE), Verdict.WINNABLE),
    **dict.fromkeys(_LOST, Verdict.UNWINNABLE),
    **dict.fromkeys((Topic.UNDECIDED, Topic.UNPROVEN_HINT), Verdict.UNKNOWN),
}
_OFFERS = {
    **dict.fromkeys(_LOST, "rewind"),
    **dict.fromkeys((Topic.UNDONE, Topic.UNSHUFFLED, Topic.REDONE), "redo"),
    **dict.fromkeys(_REWOUND, "better"),
    Topic.UNCLEARABLE: "go-back",
    Topic.NO_LOGIC: "normal",
    Topic.SET_ASIDE: "previous",
}
_POINTING = (*SURE_HINTS, *SOLVER_HINTS, Topic.BETTER_HINT, Topic.REWOUND)
# When the game is stuck, these add nothing to saying so.
_OUTDONE_BY_STUCK = (Topic.NOTHING, Topic.MATCHED, Topic.REDONE, Topic.LOST)


class Status(NamedTuple):
    text: str = ""
    offer: str = ""
    verdict: str = ""
    places: str = ""
    """Where the tiles meant are, for those who cannot see the marks."""
    marked: tuple[int, ...] = ()
    blockers: tuple[int, ...] = ()
    run: tuple[int, ...] = ()
    lock: tuple[int, ...] = ()
    copies: tuple[int, ...] = ()
    tip: str = ""
    """The address of an article."""

    @property
    def marks(self) -> dict[int, str]:
        lists = {
            "copy": self.copies,
            "run": self.run,
            "lock": self.lock,
            "blocker": self.blockers,
            "pair": self.marked,
        }
        return {tile: mark for mark, tiles in lists.items() for tile in tiles}

    def with_copies(self, saved: SavedGame) -> "Status":
        """Of the selected tile, with scripts off."""
        board, tile = saved.game.board, saved.screen.selected
        if tile is None:
            return self
        alike = tiles_of(board, 1 << KIND[board.faces[tile]])
        copies = tuple(other for other in alike if other != tile and board.in_sight(other))
        text = f"{self.text} {words.COPIES % {'count': len(copies)}}"
        return self._replace(text=text.strip(), places=_places(board, copies), copies=copies)

    def render(self) -> SafeString:
        return render_to_string("game/solitaire/status.html", {"status": self})


def status_of(saved: SavedGame, notice: Notice, tile_set: str) -> Status:
    game, topic = saved.game, notice.topic
    board, names = game.board, face_names(tile_set)
    if game.is_won:
        ending = words.SOLVED if saved.assistance.solution_shown else WON
        is_news = topic in (Topic.STALE, Topic.NO_LOGIC)
        return Status(_sentence(board, notice, names) if is_news else str(ending))
    if topic in STORIES:
        return _story(saved, notice, names)
    if topic is Topic.NOTHING and not saved.is_begun:
        notice = Notice(Topic.DEALT)

    pair = notice.tiles[:2] if topic in _POINTING else ()
    run = tiles_of(board, notice.number) if topic in SURE_HINTS else []
    rest = tuple(tile for tile in run if tile not in pair)
    explained = notice.tiles if topic in (Topic.COVERED, Topic.CLOSED) else ()
    return Status(
        *_text_and_offer(saved, notice, names),
        _VERDICTS.get(topic, ""),
        _places(board, pair + rest),
        pair if topic is Topic.REWOUND else (),
        tuple(
            other for tile in explained for other in board.blockers(tile) if board.in_sight(other)
        ),
        rest,
    )


def _text_and_offer(saved: SavedGame, notice: Notice, names: tuple[str, ...]) -> tuple[str, str]:
    board, topic = saved.game.board, notice.topic
    text, offer = _sentence(board, notice, names), _OFFERS.get(topic, "")
    if offer == "redo" and not saved.game.undone:
        offer = ""
    if topic in SOLVER_HINTS and not all(map(board.in_sight, tiles_in(board.present))):
        text = f"{text} {words.LOOKED}"
    if topic in (*SOLVER_HINTS, *CHECKS) and notice.number:
        text, offer = f"{words.GUESSED} {text}", "sure"
    if saved.screen.playing_solution:
        return text, "stop"
    if board.is_stuck:
        text = f"{STUCK} {STUCK_ADVICE if topic in _OUTDONE_BY_STUCK else text}"
        return text, "go-back" if offer == "go-back" else "rewind"
    return text, offer


def _story(saved: SavedGame, notice: Notice, names: tuple[str, ...]) -> Status:
    game, pair = saved.game, notice.tiles[:2]
    lock = tuple(tiles_in(story.lock_of(game, notice).present))
    is_rewound = bool(pair) and game.board.holds(pair[0])
    return Status(
        "\n".join(filter(None, story.paragraphs(game, notice, names))),
        "try-again",
        Verdict.WINNABLE if is_rewound else Verdict.UNWINNABLE,
        _places(game.board, pair + lock[:12], names),
        pair,
        lock=lock,
        tip=story.tip(game, notice),
    )


def _places(board: Board, tiles: tuple[int, ...], names: tuple[str, ...] = ()) -> str:
    return "; ".join(
        (f"{names[board.faces[tile]]}, " if names else "") + place_of(board.layout, tile)
        for tile in tiles
    )


def _sentence(board: Board, notice: Notice, names: tuple[str, ...]) -> str:
    topic, tiles, pairs = notice

    def named(among: int) -> str:
        """Of a pile on a tile, only those that show."""
        blockers = [
            each for tile in tiles[:1] for each in board.blockers(tile) if among >> each & 1
        ]
        shown = [names[board.faces[tile]] for tile in blockers if board.in_sight(tile)]
        return f" {words.AND} ".join(shown) or str(HIDDEN_TILE)

    face = " + ".join(dict.fromkeys(names[board.faces[tile]] for tile in tiles[:2]))
    values = {"left": board.tiles_left, "pairs": pairs, "face": face}
    if topic in (Topic.COVERED, Topic.CLOSED):
        left = board.layout.left[tiles[0]] if tiles else 0
        values |= {"blockers": named(-1), "on_left": named(left), "on_right": named(~left)}
    counted = words.COUNTED_WORDS.get(topic) if pairs else None
    return ((WORDS.get(topic, "") if counted is None else counted) % values).strip()
