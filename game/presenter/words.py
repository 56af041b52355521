"""What the game says on each topic, and those of the words that its script needs."""

from django.utils.translation import gettext_lazy, ngettext_lazy

from game.presenter.board import PLACE
from game.solitaire.notices import Topic

WORDS = {
    Topic.DEALT: gettext_lazy("Pick two free tiles that match."),
    Topic.SELECTED: gettext_lazy("%(face)s is selected."),
    Topic.MATCHED: gettext_lazy("Matched: %(face)s. Tiles left: %(left)s."),
    Topic.COVERED: gettext_lazy("%(face)s is covered by %(blockers)s."),
    Topic.CLOSED: gettext_lazy(
        "%(face)s is closed on both sides: by %(on_left)s on its left, "
        "and %(on_right)s on its right."
    ),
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
    Topic.LOST_HINT: gettext_lazy("Hint: %(face)s, but this game can no longer be won."),
    Topic.LAST_TWO_HINT: gettext_lazy("Hint: %(face)s. These are the last two."),
    Topic.ALL_FREE_HINT: gettext_lazy("Hint: %(face)s. All four are free."),
    Topic.OPENING_HINT: gettext_lazy("Hint: %(face)s. This pair opens the way for the other two."),
    Topic.RUN_HINT: gettext_lazy(
        "Hint: %(face)s. This pair opens the way for all the marked tiles."
    ),
    Topic.BETTER_HINT: gettext_lazy("Take this %(face)s pair instead. It keeps the game winnable."),
    Topic.REWOUND: gettext_lazy("The marked %(face)s pair lost the game. Find a better one."),
    Topic.SHUFFLED_SURE: gettext_lazy("Shuffled. These tiles can be cleared with no guess."),
    Topic.SHUFFLED_UNSURE: gettext_lazy(
        "Shuffled. These tiles can be cleared, but on these spaces it may take a guess."
    ),
    Topic.NO_LOGIC: gettext_lazy("No Logic deal was found for this layout."),
    Topic.WINNABLE: gettext_lazy("This game can still be won."),
    Topic.LOST: gettext_lazy("This game can no longer be won."),
    Topic.UNDECIDED: gettext_lazy("The coach cannot tell whether this game can be won."),
    Topic.SOLUTION_BEGUN: gettext_lazy("Playing the solution."),
    Topic.SOLUTION_STOPPED: gettext_lazy("Stopped. You can play on from here."),
    Topic.SET_ASIDE: gettext_lazy("Your last game is set aside."),
    Topic.RETURNED: gettext_lazy("Back in your previous game. Tiles left: %(left)s."),
    Topic.STALE: gettext_lazy("The game changed in another tab. This one has caught up."),
    Topic.REFUSED: gettext_lazy("That move is not possible, so it was not made."),
}
COUNTED_WORDS = {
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
    Topic.BACK_TO_SURE: ngettext_lazy(
        "Went back %(pairs)s pair. From here the game needs no guess.",
        "Went back %(pairs)s pairs. From here the game needs no guess.",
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
AND = gettext_lazy("and")
LOOKED = gettext_lazy("The coach had to look at hidden tiles.")
GUESSED = gettext_lazy("You guessed, and no sure pair is left.")
COPIES = gettext_lazy("Other copies in sight: %(count)s.")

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
    "and": AND,
    "copies": COPIES,
    "place": PLACE,
    "free": gettext_lazy("free"),
    "blocked": gettext_lazy("blocked"),
    "turn_phone": gettext_lazy("Turn your phone for larger tiles, or drag to see the rest."),
    "scroll": gettext_lazy("Scroll the table to see the rest."),
    "free_tiles": gettext_lazy("Free tiles:"),
}
