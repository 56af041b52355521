"""The phrases that go into and around the messages of solitaire/messages.py."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from game.presenter.board import PLACE
from game.presenter.phrases import AND, COMMA

LOOKED = _("The coach had to look at hidden tiles.")
GUESSED = _("No sure pair is left.")
_REWIND = _("You can choose Rewind or Undo.")

# The script gets these too.
PHRASES = {
    "stuck": _("No more matching pairs."),
    "won": _("The table is clear."),
    "solved": _("The table is clear."),
    "hidden_tile": _("a hidden tile"),
    "and": AND,
    "comma": COMMA,
    "copies": ngettext_lazy(
        "%(count)s other copy is in sight.", "%(count)s other copies are in sight.", "count"
    ),
    "place": PLACE,
    "free": _("free"),
    "blocked": _("blocked"),
    "free_tiles": ngettext_lazy("%(count)s free tile.", "%(count)s free tiles.", "count"),
    # Only spoken, when a message has this offer.
    "offer_shuffle": _("You can choose Shuffle or Undo."),
    "offer_rewind": _REWIND,
    "offer_go-back": _REWIND,
}
