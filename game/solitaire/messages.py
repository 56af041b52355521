"""All that the game says, one row to a message. The presenter and the script both read these."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from game.engine.board import Board
from game.engine.solver import Verdict

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text

WINS, LOSES, UNKNOWN = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN


class Marks(Enum):
    """The tiles that a message points at."""

    BLOCKERS = auto()
    HINT = auto()
    RUN = auto()  # A hint, and the rest of its sure run.
    LOSING_PAIR = auto()
    LOCK = auto()  # And the losing pair. presenter/story.py tells its story before the words.


@dataclass(frozen=True, eq=False)  # Or the enum would merge rows that look alike.
class Message:
    words: "Text" = ""
    marks: Marks | None = None
    verdict: Verdict | None = None
    offer: str = ""  # The `data-for` of a button in solitaire/offers.html.
    counted: "Text | None" = None  # The words when the notice counts pairs.
    only_spoken: bool = False  # The table shows it, so the words are for screen readers.
    sees_hidden: bool = False  # The coach owns up to it, if any tile is hidden.
    yields_to_stuck: bool = False  # In a stuck game it adds nothing to saying so.
    yields_to_advice: bool = False  # With scripts off, what the coach says unasked may replace it.
    outlasts_win: bool = False
    overrules: bool = False  # The page must drop the actions that it has painted ahead.
    in_script: bool = False  # The page gets this row, to say it with no request.
    said_ahead: bool = False  # The script always has, so an answer leaves it out.
    keeps_offer: bool = False  # The script leaves the buttons of the message before.


class Topic(Enum):
    """Saved games and addresses hold these names, in lower case."""

    # fmt: off
    NOTHING = Message(yields_to_stuck=True, yields_to_advice=True, in_script=True, said_ahead=True)
    DEALT = Message(_("Pick two free tiles that match."), in_script=True)
    SELECTED = Message(_("%(face)s is selected."),
        only_spoken=True, yields_to_stuck=True, in_script=True, keeps_offer=True)
    MATCHED = Message(ngettext_lazy("Matched: %(face)s. %(count)s tile left.",
            "Matched: %(face)s. %(count)s tiles left.", "count"), only_spoken=True,
        yields_to_stuck=True, yields_to_advice=True, in_script=True, said_ahead=True)
    COVERED = Message(_("%(face)s is covered by %(blockers)s."),
        Marks.BLOCKERS, in_script=True, keeps_offer=True)
    CLOSED = Message(_("%(face)s is closed on both sides: by %(on_left)s on its left, "
            "and %(on_right)s on its right."), Marks.BLOCKERS, in_script=True, keeps_offer=True)

    UNDONE = Message(ngettext_lazy("Pair taken back. %(count)s tile left.",
            "Pair taken back. %(count)s tiles left.", "count"),
        offer="redo", yields_to_advice=True, in_script=True, said_ahead=True)
    NOTHING_TO_UNDO = Message(_("There is nothing to undo."), in_script=True)
    REDONE = Message(ngettext_lazy("Move repeated. %(count)s tile left.",
            "Move repeated. %(count)s tiles left.", "count"),
        offer="redo", yields_to_stuck=True, yields_to_advice=True)
    NOTHING_TO_REDO = Message(_("There is nothing to redo."))

    SHUFFLED = Message(_("Shuffled. These tiles can be cleared."))
    SHUFFLED_SURE = Message(_("Shuffled. These tiles can be cleared with no guess."))
    SHUFFLED_UNSURE = Message(
        _("Shuffled. These tiles can be cleared, but on these spaces it may take a guess."))
    UNSHUFFLED = Message(_("Shuffle taken back."), offer="redo")
    UNCLEARABLE = Message(
        _("A shuffle cannot help: the tiles left block each other, whatever their faces."),
        offer="go-back")
    DEAD_END = Message(offer="go-back")  # The same, found before Shuffle was tried.
    WENT_BACK = Message(
        counted=ngettext_lazy("Went back %(pairs)s pair. Shuffle works from here.",
            "Went back %(pairs)s pairs. Shuffle works from here.", "pairs"))

    LOOK_HINT = Message(_("Hint: look at %(kinds)s. The marked tiles can all go."),
        Marks.RUN, offer="pair")
    LAST_TWO_HINT = Message(_("Hint: %(face)s. These are the last two."), Marks.RUN)
    ALL_FREE_HINT = Message(_("Hint: %(face)s. All four are free."), Marks.RUN)
    OPENING_HINT = Message(_("Hint: %(face)s. This pair opens the way for the other two."),
        Marks.RUN, offer="step")
    RUN_HINT = Message(_("Hint: %(face)s. This pair opens the way for all the marked tiles."),
        Marks.RUN, offer="step")
    FREEING_HINT = Message(_("Hint: %(face)s. This pair frees %(freed)s, and opens the way."),
        Marks.RUN, offer="step")
    NEXT_IN_RUN = Message(_("Next: %(face)s."), Marks.RUN, offer="next-step")
    RUN_OVER = Message(_("That was the whole run."), yields_to_stuck=True)
    SAFE_HINT = Message(_("Hint: %(face)s. This pair keeps the game winnable."),
        Marks.HINT, WINS, sees_hidden=True)
    ONLY_SAFE_HINT = Message(_("Hint: %(face)s. No other pair is safe."),
        Marks.HINT, WINS, sees_hidden=True)
    UNPROVEN_HINT = Message(_("Hint: %(face)s. The coach cannot tell whether it wins."),
        Marks.HINT, UNKNOWN, sees_hidden=True)
    LOST_HINT = Message(_("Hint: %(face)s, but this game can no longer be won."),
        Marks.HINT, LOSES, "rewind", sees_hidden=True)
    BETTER_HINT = Message(_("Take this %(face)s pair instead. It keeps the game winnable."),
        Marks.HINT, WINS)

    WINNABLE = Message(_("This game can still be won."), verdict=WINS, in_script=True)
    LOST = Message(_("This game can no longer be won."),
        verdict=LOSES, offer="rewind", yields_to_stuck=True, yields_to_advice=True, in_script=True)
    UNDECIDED = Message(_("The coach cannot tell whether this game can be won."), verdict=UNKNOWN)
    REWOUND = Message(_("The orange pair closes the way."), Marks.LOSING_PAIR, WINS, "better",
        counted=ngettext_lazy("Went back %(pairs)s pair. The orange pair closes the way.",
            "Went back %(pairs)s pairs. The orange pair closes the way.", "pairs"))
    REWOUND_UNPROVEN = Message(
        counted=ngettext_lazy("Went back %(pairs)s pair, to a position that can be won.",
            "Went back %(pairs)s pairs, to a position that can be won.", "pairs"),
        verdict=WINS, offer="better")
    BACK_TO_SURE = Message(
        counted=ngettext_lazy("Went back %(pairs)s pair. From here the game needs no guess.",
            "Went back %(pairs)s pairs. From here the game needs no guess.", "pairs"), verdict=WINS)
    WHY_SEEN = Message(_("Another pair keeps the way open."), Marks.LOCK, offer="try-again")
    WHY_HIDDEN = Message(_("Nothing in sight gave a warning."), Marks.LOCK, offer="try-again")
    WHY_UNSURE = Message(_("Some were hidden at the time."), Marks.LOCK, offer="try-again")
    SOLUTION_BEGUN = Message(_("Playing the solution."), in_script=True,
        counted=ngettext_lazy("Playing the solution, from %(pairs)s pair back.",
            "Playing the solution, from %(pairs)s pairs back.", "pairs"))
    SOLUTION_STOPPED = Message(_("Stopped. You can play on from here."), in_script=True)

    RESTARTED = Message(_("The same deal, from the start."))
    NO_LOGIC = Message(_("No Logic deal was found for this layout."),
        offer="normal", outlasts_win=True)
    NO_EXPERT = Message(_("This layout has too little room for an Expert deal."),
        offer="logic", outlasts_win=True)
    SET_ASIDE = Message(_("Your last game is set aside."), offer="previous")
    RETURNED = Message(ngettext_lazy("Back in your previous game. %(count)s tile left.",
            "Back in your previous game. %(count)s tiles left.", "count"))

    STALE = Message(_("The game changed in another tab. This one has caught up."),
        outlasts_win=True, overrules=True, in_script=True)
    REFUSED = Message(_("That move is not possible, so it was not made."), overrules=True)
    WAIT = Message(_("One moment: the tiles are on their way."), in_script=True)
    THINKING = Message(_("One moment…"), in_script=True)
    NEEDS_CONNECTION = Message(_("That needs a connection. You can still match and undo pairs."),
        in_script=True, keeps_offer=True)
    TURN_PHONE = Message(_("Turn your phone for larger tiles."),
        in_script=True)
    SCROLL = Message(_("Scroll the table to see the rest."), in_script=True)
    # fmt: on


class Notice(NamedTuple):
    """A message, and what it is about this time."""

    topic: Topic = Topic.NOTHING
    tiles: tuple[int, ...] = ()  # After a loss, the pair that lost and then a better one.
    pairs_ago: int = 0
    kinds: int = 0  # Those of a run or a lock, as a set of bits.
    has_guessed: bool = False  # In a game that needs no guess.

    @property
    def message(self) -> Message:
        return self.topic.value

    @property
    def has_pairs_of_a_loss(self) -> bool:
        return self.message.marks in (Marks.LOSING_PAIR, Marks.LOCK) and len(self.tiles) == 4

    def is_before_loss(self, board: Board) -> bool:
        """Whether the pair that lost is back on the table, as after Rewind."""
        return bool(self.tiles) and board.holds(self.tiles[0])
