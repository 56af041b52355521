"""A notice in words, with the controls that it offers and the tiles that it points at."""

from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from game.engine.board import Board
from game.engine.solver import Verdict
from game.presenter.board import PLACE, place_of
from game.presenter.faces import face_names
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting

WORDS = {
    Topic.DEALT: gettext_lazy("Pick two free tiles that match."),
    Topic.SELECTED: gettext_lazy("%(face)s is selected."),
    Topic.MATCHED: gettext_lazy("Matched: %(face)s. Tiles left: %(left)s."),
    Topic.COVERED: gettext_lazy("%(face)s is covered by %(blockers)s."),
    Topic.CLOSED: gettext_lazy("%(face)s is closed on both sides, by %(blockers)s."),
    Topic.UNDONE: gettext_lazy("Pair taken back. Tiles left: %(left)s."),
    Topic.NOTHING_TO_UNDO: gettext_lazy("There is nothing to undo."),
    Topic.REDONE: gettext_lazy("Move repeated. Tiles left: %(left)s."),
    Topic.NOTHING_TO_REDO: gettext_lazy("There is nothing to redo."),
    Topic.SHUFFLED: gettext_lazy("Shuffled. These tiles can be cleared."),
    Topic.UNSHUFFLED: gettext_lazy("Shuffle taken back."),
    Topic.UNCLEARABLE: gettext_lazy(
        "A shuffle cannot help: the tiles left block each other, whatever their faces."
    ),
    Topic.RESTARTED: gettext_lazy("The same deal, from the start."),
    Topic.SAFE_HINT: gettext_lazy("Hint: %(face)s. This pair keeps the game winnable."),
    Topic.ONLY_SAFE_HINT: gettext_lazy("Hint: %(face)s. No other pair is safe."),
    Topic.UNPROVEN_HINT: gettext_lazy("Hint: %(face)s. The coach cannot tell whether it wins."),
    Topic.LOST_HINT: gettext_lazy(
        "Hint: %(face)s, but this game can no longer be won. Rewind or Shuffle."
    ),
    Topic.WINNABLE: gettext_lazy("This game can still be won."),
    Topic.LOST: gettext_lazy("This game can no longer be won. Rewind or Shuffle."),
    Topic.UNDECIDED: gettext_lazy("The coach cannot tell whether this game can be won."),
    Topic.SOLUTION_BEGUN: gettext_lazy("Playing the solution."),
    Topic.SOLUTION_STOPPED: gettext_lazy("Stopped. You can play on from here."),
    Topic.RETURNED: gettext_lazy("Back in your previous game. Tiles left: %(left)s."),
    Topic.STALE: gettext_lazy("The game changed in another tab. This one has caught up."),
    Topic.REFUSED: gettext_lazy("That move is not possible, so it was not made."),
}
_COUNTED_WORDS = {
    Topic.WENT_BACK: ngettext_lazy(
        "Went back %(pairs)s pair. Shuffle works from here.",
        "Went back %(pairs)s pairs. Shuffle works from here.",
        "pairs",
    ),
    Topic.LOST_AGO: ngettext_lazy(
        "The game was lost %(pairs)s pair ago.", "The game was lost %(pairs)s pairs ago.", "pairs"
    ),
    Topic.REWOUND: ngettext_lazy(
        "Went back %(pairs)s pair. The marked %(face)s pair lost the game.",
        "Went back %(pairs)s pairs. The marked %(face)s pair lost the game.",
        "pairs",
    ),
    Topic.REWOUND_UNPROVEN: ngettext_lazy(
        "Went back %(pairs)s pair, to a position that can be won.",
        "Went back %(pairs)s pairs, to a position that can be won.",
        "pairs",
    ),
    Topic.SOLUTION_BEGUN: ngettext_lazy(
        "Playing the solution, from %(pairs)s pair back.",
        "Playing the solution, from %(pairs)s pairs back.",
        "pairs",
    ),
}
STUCK = gettext_lazy("No more matching pairs.")
STUCK_ADVICE = gettext_lazy("Choose how to go on.")
WON = gettext_lazy("The table is clear. You won!")
SOLVED = gettext_lazy("The table is clear.")
HIDDEN_TILE = gettext_lazy("a hidden tile")

_SCRIPT_TOPICS = (
    Topic.SELECTED,
    Topic.MATCHED,
    Topic.COVERED,
    Topic.CLOSED,
    Topic.UNDONE,
    Topic.NOTHING_TO_UNDO,
    Topic.SOLUTION_STOPPED,
)
SCRIPT_WORDS = {topic.value: WORDS[topic] for topic in _SCRIPT_TOPICS} | {
    "stuck": STUCK,
    "stuck_advice": STUCK_ADVICE,
    "won": WON,
    "solved": SOLVED,
    "hidden_tile": HIDDEN_TILE,
    "place": PLACE,
    "free": gettext_lazy("free"),
    "blocked": gettext_lazy("blocked"),
    "turn_phone": gettext_lazy("Turn your phone for larger tiles, or drag to see the rest."),
    "scroll": gettext_lazy("Scroll the table to see the rest."),
    "free_tiles": gettext_lazy("Free tiles:"),
}

_WINNABLE = (Topic.WINNABLE, Topic.SAFE_HINT, Topic.ONLY_SAFE_HINT)
_REWOUND = (Topic.REWOUND, Topic.REWOUND_UNPROVEN)
_LOST = (Topic.LOST, Topic.LOST_HINT, Topic.LOST_AGO)
_VERDICTS = {
    **dict.fromkeys(_WINNABLE + _REWOUND, Verdict.WINNABLE),
    **dict.fromkeys(_LOST, Verdict.UNWINNABLE),
    **dict.fromkeys((Topic.UNDECIDED, Topic.UNPROVEN_HINT), Verdict.UNKNOWN),
}
_OFFERS = {
    **dict.fromkeys(_LOST, "rewind"),
    **dict.fromkeys(_REWOUND, "better"),
    **dict.fromkeys((Topic.UNDONE, Topic.UNSHUFFLED, Topic.REDONE), "redo"),
    Topic.UNCLEARABLE: "go-back",
}
_HINTS = (Topic.SAFE_HINT, Topic.ONLY_SAFE_HINT, Topic.UNPROVEN_HINT, Topic.LOST_HINT)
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

    @property
    def marks(self) -> dict[int, str]:
        return dict.fromkeys(self.blockers, "blocker") | dict.fromkeys(self.marked, "pair")

    def render(self) -> SafeString:
        return render_to_string("game/solitaire/status.html", {"status": self})


def status_of(sitting: Sitting, notice: Notice, tile_set: str = "") -> Status:
    game, topic = sitting.game, notice.topic
    board, names = game.board, face_names(tile_set)
    if game.is_won:
        ending = SOLVED if sitting.assistance.solution_shown else WON
        return Status(_sentence(board, notice, names) if topic is Topic.STALE else str(ending))
    if topic is Topic.NOTHING and not sitting.was_begun:
        notice = Notice(Topic.DEALT)

    text, offer = _sentence(board, notice, names), _OFFERS.get(topic, "")
    if offer == "redo" and not game.undone:
        offer = ""
    is_just_dealt = (
        topic in (Topic.NOTHING, Topic.DEALT, Topic.RESTARTED) and not sitting.is_touched
    )
    if is_just_dealt and sitting.aside and sitting.aside.is_in_progress:
        text, offer = _("Your last game is set aside."), "previous"
    if sitting.playing_solution:
        offer = "stop"
    elif board.is_stuck:
        text = f"{STUCK} {STUCK_ADVICE if topic in _OUTDONE_BY_STUCK else text}"
        offer = "go-back" if offer == "go-back" else "rewind"

    marked = notice.tiles if topic in (Topic.LOST_AGO, Topic.REWOUND) else ()
    meant = marked or (notice.tiles if topic in _HINTS else ())
    explained = notice.tiles if topic in (Topic.COVERED, Topic.CLOSED, Topic.LOST_AGO) else ()
    return Status(
        text,
        offer,
        _VERDICTS.get(topic, ""),
        "; ".join(place_of(board.layout, tile) for tile in meant),
        marked,
        tuple(filter(board.in_sight, _blockers(board, explained))),
    )


def _sentence(board: Board, notice: Notice, names: tuple[str, ...]) -> str:
    topic, tiles, pairs = notice
    face = " + ".join(dict.fromkeys(names[board.faces[tile]] for tile in tiles))
    values = {"left": board.tiles_left, "pairs": pairs, "face": face, "blockers": ""}
    if topic in (Topic.COVERED, Topic.CLOSED, Topic.LOST_AGO):
        values["blockers"] = ", ".join(
            names[board.faces[tile]] if board.in_sight(tile) else str(HIDDEN_TILE)
            for tile in _blockers(board, tiles)
        )
    words = _COUNTED_WORDS.get(topic) if pairs else None
    sentence = (WORDS.get(topic, "") if words is None else words) % values
    if topic is Topic.LOST_AGO and tiles:
        sentence += " " + _("The marked %(face)s pair is blocked by %(blockers)s.") % values
    return sentence.strip()


def _blockers(board: Board, tiles: tuple[int, ...]) -> list[int]:
    """Of a pile on a tile, only those that show."""
    found = [
        blocker
        for tile in tiles
        for blocker in board.blockers(tile)
        if board.in_sight(blocker) or not board.is_covered(tile)
    ]
    return list(dict.fromkeys(found))
