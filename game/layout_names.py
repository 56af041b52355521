"""The built-in layouts, in the gallery's order. Each slug has a drawing in game/layouts/."""

from django.utils.translation import gettext_lazy as _

BUILT_IN_NAMES = {
    "turtle": _("Turtle"),
}
