"""The built-in layouts, each with a drawing in the folder of its group in game/layouts/.

They stand in the gallery's order, which is free to change.
"""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text


class BuiltIn(NamedTuple):
    number: int
    """Saved records name the layout by this, so it is never changed or used again."""
    title: "Text"


PICTURES_ON_END = {"turtle", "fish", "airplane", "star", "key"}
"""The other twins are only heaps of tiles, so the gallery does not offer them."""

BUILT_IN = {
    "turtle": BuiltIn(0, _("Turtle")),
    "butterfly": BuiltIn(1, _("Butterfly")),
    "lotus": BuiltIn(2, _("Lotus")),
    # Translators: a sailing ship.
    "junk": BuiltIn(3, _("Junk")),
    "cat": BuiltIn(4, _("Cat")),
    "pagoda": BuiltIn(5, _("Pagoda")),
    "crab": BuiltIn(6, _("Crab")),
    "teapot": BuiltIn(7, _("Teapot")),
    "buffalo": BuiltIn(8, _("Water buffalo")),
    "fish": BuiltIn(9, _("Fish")),
    "castle": BuiltIn(10, _("Castle")),
    "elephant": BuiltIn(11, _("Elephant")),
    "pho": BuiltIn(12, _("Bowl of phở")),
    "whale": BuiltIn(13, _("Whale")),
    "crown": BuiltIn(14, _("Crown")),
    "duck": BuiltIn(15, _("Duck")),
    "train": BuiltIn(16, _("Steam train")),
    "snail": BuiltIn(17, _("Snail")),
    "bridge": BuiltIn(18, _("Bridge")),
    "car": BuiltIn(19, _("Car")),
    "airplane": BuiltIn(20, _("Airplane")),
    "heart": BuiltIn(21, _("Heart")),
    "lantern": BuiltIn(22, _("Lantern")),
    "star": BuiltIn(23, _("Star")),
    "conical-hat": BuiltIn(24, _("Conical hat")),
    # Translators: the key of a door.
    "key": BuiltIn(25, _("Key")),
    "mushroom": BuiltIn(26, _("Mushroom")),
    "anchor": BuiltIn(27, _("Anchor")),
    "umbrella": BuiltIn(28, _("Umbrella")),
    # Compact.
    "sprout": BuiltIn(29, _("Sprout")),
    "stilt-house": BuiltIn(30, _("Stilt house")),
    "kite": BuiltIn(31, _("Kite")),
    "ring": BuiltIn(32, _("Ring")),
    "music-notes": BuiltIn(33, _("Music notes")),
    "tulip": BuiltIn(34, _("Tulip")),
    "dragonfly": BuiltIn(35, _("Dragonfly")),
    "hourglass": BuiltIn(36, _("Hourglass")),
    "ice-cream": BuiltIn(37, _("Ice cream")),
    "pine": BuiltIn(38, _("Pine tree")),
    "gate": BuiltIn(39, _("Village gate")),
    "bell": BuiltIn(40, _("Bell")),
    "cactus": BuiltIn(41, _("Cactus")),
    "trophy": BuiltIn(42, _("Trophy")),
    "rabbit": BuiltIn(43, _("Rabbit")),
    "gourd": BuiltIn(44, _("Gourd")),
    "ao-dai": BuiltIn(45, _("Áo dài")),
    "teacup": BuiltIn(46, _("Teacup")),
    "one-pillar-pagoda": BuiltIn(47, _("One Pillar Pagoda")),
    "coin": BuiltIn(48, _("Lucky coin")),
    "owl": BuiltIn(49, _("Owl")),
    "apple": BuiltIn(50, _("Apple")),
    "vase": BuiltIn(51, _("Vase")),
    "frog": BuiltIn(52, _("Frog")),
    "rocket": BuiltIn(53, _("Rocket")),
    "banh-chung": BuiltIn(54, _("Bánh chưng")),
    "pineapple": BuiltIn(55, _("Pineapple")),
    "banyan": BuiltIn(56, _("Banyan tree")),
    "birthday-cake": BuiltIn(57, _("Birthday cake")),
    "lucky-knot": BuiltIn(58, _("Lucky knot")),
    "balloon": BuiltIn(59, _("Hot-air balloon")),
    "mountain": BuiltIn(60, _("Mountain")),
    "shield": BuiltIn(61, _("Shield")),
    "mooncake": BuiltIn(62, _("Mooncake")),
    "beetle": BuiltIn(63, _("Beetle")),
    "basket": BuiltIn(64, _("Basket")),
    "pavilion": BuiltIn(65, _("Khuê Văn Pavilion")),
    "bear": BuiltIn(66, _("Bear")),
    "bronze-drum": BuiltIn(67, _("Bronze drum")),
    "citadel": BuiltIn(68, _("Citadel")),
    "robot": BuiltIn(69, _("Robot")),
    "jellyfish": BuiltIn(70, _("Jellyfish")),
    "padlock": BuiltIn(71, _("Padlock")),
    "chess-knight": BuiltIn(72, _("Chess knight")),
    "chess-rook": BuiltIn(73, _("Chess rook")),
    "tooth": BuiltIn(74, _("Tooth")),
    "boot": BuiltIn(75, _("Boot")),
    "mitten": BuiltIn(76, _("Mitten")),
    # Broad.
    "palm-island": BuiltIn(77, _("Palm island")),
    "dinosaur": BuiltIn(78, _("Dinosaur")),
    # Translators: spectacles.
    "glasses": BuiltIn(79, _("Glasses")),
    # Translators: for weighing.
    "scales": BuiltIn(80, _("Scales")),
    "helicopter": BuiltIn(81, _("Helicopter")),
    "dog": BuiltIn(82, _("Dog")),
    "rooster": BuiltIn(83, _("Rooster")),
    "camel": BuiltIn(84, _("Camel")),
    "torii": BuiltIn(85, _("Torii gate")),
    "swan": BuiltIn(86, _("Swan")),
    "bow-tie": BuiltIn(87, _("Bow tie")),
    "sewing-machine": BuiltIn(88, _("Sewing machine")),
    "flying-saucer": BuiltIn(89, _("Flying saucer")),
    "submarine": BuiltIn(90, _("Submarine")),
    "taj-mahal": BuiltIn(91, _("Taj Mahal")),
    "telephone": BuiltIn(92, _("Telephone")),
    "kimono": BuiltIn(93, _("Kimono")),
    "greek-temple": BuiltIn(94, _("Greek temple")),
    "maya-pyramid": BuiltIn(95, _("Maya pyramid")),
    "bus": BuiltIn(96, _("Bus")),
    "steamship": BuiltIn(97, _("Steamship")),
    "truck": BuiltIn(98, _("Truck")),
    "camera": BuiltIn(99, _("Camera")),
}
