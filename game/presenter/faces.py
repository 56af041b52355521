"""What faces are called, and where their pictures are."""

from functools import cache

from django.conf import settings
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _

from game.engine.tiles import FACES, FLOWERS, SEASONS
from game.presenter.phrases import listed
from game.presenter.picture_names import CERAMIC_NAMES, PAPERCUT_NAMES, PICTURE_NAMES

OWN_NAMES = {"pictures": PICTURE_NAMES, "papercuts": PAPERCUT_NAMES, "ceramics": CERAMIC_NAMES}
"""For the tile sets whose faces do not go by the traditional names."""


def active_language() -> str:
    return translation.get_language() or settings.LANGUAGE_CODE


def face_names(tile_set: str = "") -> tuple[str, ...]:
    """In the order of FACES, in the active language."""
    return _face_names(active_language(), tile_set)


def kind_names(names: tuple[str, ...]) -> dict[int, str]:
    return dict(enumerate(names[:FLOWERS])) | {FLOWERS: _("Flower"), SEASONS: _("Season")}


def kinds_in_words(kinds: list[int], names: tuple[str, ...]) -> str:
    by_kind = kind_names(names)
    return listed([by_kind[kind] for kind in dict.fromkeys(kinds)])


def sprite_of(tile_set: str) -> str:
    return static(f"game/faces/{tile_set}.svg")


@cache
def _face_names(language: str, tile_set: str) -> tuple[str, ...]:
    suits = {
        "dots": _("Dots %(rank)s"),
        "bamboo": _("Bamboo %(rank)s"),
        "characters": _("Characters %(rank)s"),
    }
    names = {
        f"{suit}-{rank}": name % {"rank": rank}
        for suit, name in suits.items()
        for rank in range(1, 10)
    } | {
        "wind-east": _("East wind"),
        "wind-south": _("South wind"),
        "wind-west": _("West wind"),
        "wind-north": _("North wind"),
        "dragon-red": _("Red dragon"),
        "dragon-green": _("Green dragon"),
        "dragon-white": _("White dragon"),
        "flower-1": _("Plum flower"),
        "flower-2": _("Orchid flower"),
        "flower-3": _("Chrysanthemum flower"),
        "flower-4": _("Bamboo flower"),
        "season-1": _("Spring season"),
        "season-2": _("Summer season"),
        "season-3": _("Autumn season"),
        "season-4": _("Winter season"),
    }
    own = OWN_NAMES.get(tile_set, {})
    return tuple(str(own.get(face, names[face])) for face in FACES)
