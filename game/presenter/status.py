"""A notice in words, with the controls that it offers and the tiles that it points at."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from game.engine.board import Board
from game.engine.layout import tiles_in
from game.engine.logic.runs import freed_by, tiles_of
from game.engine.solver import Verdict
from game.engine.tiles import KIND
from game.presenter import journey, story
from game.presenter.board import place_of
from game.presenter.faces import face_names, kinds_in_words
from game.presenter.phrases import listed
from game.presenter.words import GUESSED, LOOKED, PHRASES
from game.solitaire.messages import Marks, Notice, Topic
from game.solitaire.saved import SavedGame


class Status(NamedTuple):
    text: str = ""
    offer: str = ""
    verdict: str = ""
    spoken: str = ""
    """For those who cannot see the table: what it shows, and where the marked tiles are."""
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
        text = f"{self.text} {PHRASES['copies'] % {'count': len(copies)}}"
        spoken = f"{self.spoken} {_places(board, copies)}"
        return self._replace(text=text.strip(), spoken=spoken.strip(), copies=copies)

    def render(self) -> SafeString:
        return render_to_string("game/solitaire/status.html", {"status": self})


def status_of(saved: SavedGame, notice: Notice, tile_set: str) -> Status:
    board, names, marks = saved.game.board, face_names(tile_set), notice.message.marks
    if saved.game.is_won:
        ending = PHRASES["solved" if saved.assistance.solution_shown else "won"]
        is_news = notice.message.outlasts_win
        return Status(_sentence(board, notice, names) if is_news else str(ending))
    if marks is Marks.LOCK:
        return _story(saved, notice, names)
    if notice.topic is Topic.NOTHING and not saved.is_begun:
        notice = Notice(Topic.DEALT)
    if notice.topic is Topic.DEALT and journey.lesson(saved):
        notice = Notice()  # One instruction is enough.

    pair = notice.tiles[:2] if marks in (Marks.HINT, Marks.RUN, Marks.LOSING_PAIR) else ()
    run = tuple(tile for tile in tiles_of(board, notice.kinds) if tile not in pair)
    is_spoken = notice.message.only_spoken and not board.is_stuck
    places = _places(board, pair + run, names if marks is Marks.LOSING_PAIR else ())
    return Status(
        *_text_and_offer(saved, notice, names),
        verdict=notice.message.verdict or "",
        spoken=_sentence(board, notice, names) if is_spoken else places,
        marked=pair if marks is Marks.LOSING_PAIR else (),
        blockers=_blockers(board, notice),
        run=run,
    )


def _text_and_offer(saved: SavedGame, notice: Notice, names: tuple[str, ...]) -> tuple[str, str]:
    board, message = saved.game.board, notice.message
    is_silent = message.only_spoken or (board.is_stuck and message.yields_to_stuck)
    text, offer = "" if is_silent else _sentence(board, notice, names), message.offer
    if offer == "redo" and not saved.game.undone:
        offer = ""
    if message.sees_hidden and not all(map(board.in_sight, tiles_in(board.present))):
        text = f"{text} {LOOKED}"
    if notice.has_guessed and not board.is_stuck:
        text, offer = f"{GUESSED} {text}", "sure"
    if saved.screen.playing_solution:
        return text or str(Topic.SOLUTION_BEGUN.value.words), "stop"
    if board.is_stuck:
        # A shuffle would give up the puzzle that such a deal is.
        way_on = "rewind" if saved.game.difficulty.needs_no_guess else "shuffle"
        return f"{PHRASES['stuck']} {text}".strip(), offer if offer == "go-back" else way_on
    return text, offer


def _story(saved: SavedGame, notice: Notice, names: tuple[str, ...]) -> Status:
    game, pair = saved.game, notice.tiles[:2]
    lock = tuple(tiles_in(story.lock_of(game, notice).present))
    places = _places(game.board, pair + lock[:12], names)
    return Status(
        "\n".join(story.lines(game, notice)),
        notice.message.offer,
        Verdict.WINNABLE if notice.is_before_loss(game.board) else Verdict.UNWINNABLE,
        " ".join(filter(None, [*story.details(game, notice, names), places])),
        pair,
        lock=lock,
        tip=story.tip(game, notice),
    )


def _places(board: Board, tiles: tuple[int, ...], names: tuple[str, ...] = ()) -> str:
    places = "; ".join(
        (f"{names[board.faces[tile]]}, " if names else "") + place_of(board.layout, tile)
        for tile in tiles
    )
    return places and f"({places})"


def _blockers(board: Board, notice: Notice) -> tuple[int, ...]:
    """Of a pile on a tile, only those that show."""
    if notice.message.marks is not Marks.BLOCKERS or not notice.tiles:
        return ()
    return tuple(filter(board.in_sight, board.blockers(notice.tiles[0])))


def _sentence(board: Board, notice: Notice, names: tuple[str, ...]) -> str:
    message, tiles, blockers = notice.message, notice.tiles, _blockers(board, notice)

    def named(among: int) -> str:
        shown = [names[board.faces[tile]] for tile in blockers if among >> tile & 1]
        return listed(shown) or str(PHRASES["hidden_tile"])

    face = " + ".join(dict.fromkeys(names[board.faces[tile]] for tile in tiles[:2]))
    values = {"count": board.tiles_left, "pairs": notice.pairs_ago, "face": face}
    if message.marks is Marks.BLOCKERS:
        left = board.layout.left[tiles[0]] if tiles else 0
        values |= {"blockers": named(-1), "on_left": named(left), "on_right": named(~left)}
    if message.marks is Marks.RUN:
        freed = freed_by(board, (tiles[0], tiles[1]), notice.kinds) if tiles else []
        values["kinds"] = kinds_in_words(tiles_in(notice.kinds), names)
        values["freed"] = kinds_in_words([KIND[board.faces[tile]] for tile in freed], names)
    counted = message.counted if notice.pairs_ago else None
    return ((message.words if counted is None else counted) % values).strip()
