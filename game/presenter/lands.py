"""The journey's lands in their order, and the names of the keepsakes. See docs/art.md."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text


class Land(NamedTuple):
    slug: str
    name: "Text"
    ground: str
    """The colour at the foot of its landscape."""
    accent: str
    """For use on the ground."""
    keepsakes: tuple["Text", ...]
    """One for each chapter, and then its own."""

    @property
    def landscape(self) -> str:
        return f"game/lands/{self.slug}.svg"


LANDS = (
    Land(
        "tea-hills",
        _("Tea Hills"),
        "#224d38",
        "#b5d67a",
        (
            _("Teacup"),
            _("Sprig of tea"),
            _("Conical hat"),
            _("Picker’s basket"),
            _("Porcelain tea jar"),
            _("Golden teapot"),
        ),
    ),
    Land(
        "bamboo-forest",
        _("Bamboo Forest"),
        "#153f35",
        "#c3dca4",
        (
            _("Bamboo cane"),
            _("Panda"),
            _("Bamboo flute"),
            _("Dumpling steamer"),
            _("Brush and ink"),
            _("Golden birdcage"),
        ),
    ),
    Land(
        "lotus-lake",
        _("Lotus Lake"),
        "#184852",
        "#f7b4c4",
        (
            _("Dragonfly"),
            _("Koi"),
            _("Paper parasol"),
            _("Jade frog"),
            _("Kingfisher"),
            _("Golden lotus"),
        ),
    ),
    Land(
        "lantern-town",
        _("Lantern Town"),
        "#3b1e38",
        "#f6b545",
        (
            _("Silk lantern"),
            _("Folding fan"),
            _("Festival drum"),
            _("Bowl of noodles"),
            _("Kite"),
            _("Golden tower"),
        ),
    ),
    Land(
        "red-sail-harbour",
        _("Red Sail Harbour"),
        "#17385c",
        "#f59a80",
        (
            _("Anchor"),
            _("Compass"),
            _("Ship’s wheel"),
            _("Message in a bottle"),
            _("Lighthouse"),
            _("Golden junk"),
        ),
    ),
    Land(
        "palm-islands",
        _("Palm Islands"),
        "#0d4b4f",
        "#8fe0c8",
        (
            _("Coconut"),
            _("Starfish"),
            _("Pineapple"),
            _("Sea turtle"),
            _("Seahorse"),
            _("Pearl in a golden shell"),
        ),
    ),
    Land(
        "desert-road",
        _("Desert Road"),
        "#59301f",
        "#efbb6e",
        (
            _("Camel"),
            _("Woven carpet"),
            _("Water jar"),
            _("Hourglass"),
            _("Pomegranate"),
            _("Golden lamp"),
        ),
    ),
    Land(
        "maple-gorge",
        _("Maple Gorge"),
        "#52231f",
        "#f59a55",
        (
            _("Maple leaf"),
            _("Acorn"),
            _("Mushroom"),
            _("Fox"),
            _("Gourd flask"),
            _("Golden stag"),
        ),
    ),
    Land(
        "snow-peaks",
        _("Snow Peaks"),
        "#283d5c",
        "#c5dcf5",
        (
            _("Mitten"),
            _("Snowflake"),
            _("Brass bell"),
            _("Sledge"),
            _("Woollen hat"),
            _("Golden snow globe"),
        ),
    ),
    Land(
        "moon-garden",
        _("Moon Garden"),
        "#1d1f47",
        "#f9eec4",
        (
            _("Jade rabbit"),
            _("Mooncake"),
            _("Moon moth"),
            _("Telescope"),
            _("Owl"),
            _("Golden moon"),
        ),
    ),
)
MONTH_FLOWERS = (
    _("Plum blossom"),
    _("Tulip"),
    _("Iris"),
    _("Daffodil"),
    _("Lily of the valley"),
    _("Rose"),
    _("Sunflower"),
    _("Morning glory"),
    _("Calla lily"),
    _("Chrysanthemum"),
    _("Lavender"),
    _("Orchid"),
)
