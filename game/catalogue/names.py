"""The built-in layouts, each with a drawing in game/layouts/.

Saved records name a layout by its place here, so a new one goes last.
"""

from django.utils.translation import gettext_lazy as _

BUILT_IN_NAMES = {
    "turtle": _("Turtle"),
    "butterfly": _("Butterfly"),
    "lotus": _("Lotus"),
    # Translators: a sailing ship.
    "junk": _("Junk"),
    "cat": _("Cat"),
    "pagoda": _("Pagoda"),
    "crab": _("Crab"),
    "teapot": _("Teapot"),
    "buffalo": _("Water buffalo"),
    "fish": _("Fish"),
    "castle": _("Castle"),
    "elephant": _("Elephant"),
    "pho": _("Bowl of phở"),
    "whale": _("Whale"),
    "crown": _("Crown"),
    "duck": _("Duck"),
    "train": _("Steam train"),
    "snail": _("Snail"),
    "bridge": _("Bridge"),
    "car": _("Car"),
    "airplane": _("Airplane"),
    "heart": _("Heart"),
    "lantern": _("Lantern"),
    "star": _("Star"),
    "conical-hat": _("Conical hat"),
    # Translators: the key of a door.
    "key": _("Key"),
    "mushroom": _("Mushroom"),
    "anchor": _("Anchor"),
    "umbrella": _("Umbrella"),
}
