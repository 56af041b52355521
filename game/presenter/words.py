"""The phrases that go into and around the messages of solitaire/messages.py."""

from django.utils.translation import gettext_lazy as _

from game.presenter.board import PLACE

STUCK = _("No more matching pairs.")
STUCK_ADVICE = _("Choose how to go on.")
WON = _("The table is clear. You won!")
SOLVED = _("The table is clear.")
HIDDEN_TILE = _("a hidden tile")
AND = _("and")
LOOKED = _("The coach had to look at hidden tiles.")
GUESSED = _("You guessed, and no sure pair is left.")
COPIES = _("Other copies in sight: %(count)s.")

FOR_SCRIPT = {
    "stuck": STUCK,
    "stuck_advice": STUCK_ADVICE,
    "won": WON,
    "solved": SOLVED,
    "hidden_tile": HIDDEN_TILE,
    "and": AND,
    "copies": COPIES,
    "place": PLACE,
    "free": _("free"),
    "blocked": _("blocked"),
    "free_tiles": _("Free tiles:"),
}
