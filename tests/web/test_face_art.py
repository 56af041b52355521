"""The sprites keep the contract that pages rely on. See docs/art.md."""

import gzip
import struct
from collections import Counter
from pathlib import Path

import pytest
from defusedxml import ElementTree

from game.preferences import TILE_SETS

ROOT = Path(__file__).resolve().parents[2]
SPRITES = ROOT / "game/static/game/faces"
SITE = ROOT / "mahjong_site/static/site"

GZIP_BUDGETS = {
    "traditional": 15_000,
    "plain": 5_000,
    "pictures": 14_000,
    "papercuts": 9_500,
    "ceramics": 9_500,
}
FACES = [
    *(f"{suit}-{n}" for suit in ("dots", "bamboo", "characters") for n in range(1, 10)),
    *(f"wind-{wind}" for wind in ("east", "south", "west", "north")),
    *(f"dragon-{colour}" for colour in ("red", "green", "white")),
    *(f"{group}-{n}" for group in ("flower", "season") for n in range(1, 5)),
]
# Nothing here needs a font, another request, or an exception to the content security policy.
ELEMENTS = {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle"}
GEOMETRY = {"d", "x", "y", "width", "height", "cx", "cy", "r", "rx", "transform"}
PAINT = {"fill", "fill-rule", "stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"}
ATTRIBUTES = {"id", "href", "viewBox", "preserveAspectRatio"} | GEOMETRY | PAINT


@pytest.fixture(params=GZIP_BUDGETS)
def sprite(request):
    return SPRITES / f"{request.param}.svg"


def parse(path):
    return ElementTree.parse(path).getroot()


def tag(element):
    return element.tag.removeprefix("{http://www.w3.org/2000/svg}")


def gzipped_size(path):
    return len(gzip.compress(path.read_bytes(), 9))


def by_id(path):
    return {element.get("id"): element for element in parse(path).iter() if element.get("id")}


def drawn(element, parts):
    """The element and all that it draws, with every reference followed."""
    yield element
    children = [parts[element.get("href")[1:]]] if tag(element) == "use" else element
    for child in children:
        yield from drawn(child, parts)


def assert_shapes_only(path):
    for element in parse(path).iter():
        assert tag(element) in ELEMENTS
        assert set(element.attrib) <= ATTRIBUTES
        assert not any("url(" in value for value in element.attrib.values())


def test_every_sprite_has_a_budget_and_is_offered():
    assert {path.stem for path in SPRITES.glob("*.svg")} == set(GZIP_BUDGETS) == set(TILE_SETS)


def test_a_set_has_exactly_the_42_faces(sprite):
    faces = [element.get("id") for element in parse(sprite) if tag(element) != "defs"]
    assert len(faces) == 42
    assert set(faces) == set(FACES)


def test_ids_are_unique(sprite):
    ids = Counter(element.get("id") for element in parse(sprite).iter() if element.get("id"))
    assert [name for name, count in ids.items() if count > 1] == []


def test_a_set_is_shapes_only(sprite):
    assert_shapes_only(sprite)


def test_every_reference_resolves_and_every_part_is_used(sprite):
    references = {element.get("href") for element in parse(sprite).iter() if tag(element) == "use"}
    assert references == {f"#{name}" for name in by_id(sprite) if name not in FACES}


def test_faces_take_their_size_from_the_tile(sprite):
    parts = by_id(sprite)
    for face in FACES:
        for box in parts[face]:
            viewport = parts[box.get("href")[1:]] if tag(box) == "use" else box
            assert box.get("width").endswith("%"), face
            assert viewport.get("viewBox"), face
            assert viewport.get("preserveAspectRatio") != "none", face


def test_no_two_faces_are_the_same_even_without_colour(sprite):
    parts = by_id(sprite)
    seen = {}
    for face in FACES:
        shape = tuple(
            (tag(element), *sorted(item for item in element.items() if item[0] in GEOMETRY))
            for element in drawn(parts[face], parts)
        )
        assert seen.setdefault(shape, face) == face


def test_each_wind_and_dragon_has_a_corner_mark_of_its_own():
    parts = by_id(SPRITES / "traditional.svg")
    marks = [parts[face][-1] for face in FACES if face.startswith(("wind", "dragon"))]
    assert len({parts[mark.get("href")[1:]][0].get("d") for mark in marks}) == 7


@pytest.mark.parametrize("family", ["flower", "season"])
def test_a_family_shares_a_part_that_no_other_face_has(sprite, family):
    parts = by_id(sprite)
    used = {face: {each.get("href") for each in drawn(parts[face], parts)} for face in FACES}
    members = [used.pop(f"{family}-{n}") for n in range(1, 5)]
    assert set.intersection(*members).difference(*used.values())


def test_faces_are_cheap_to_draw(sprite):
    parts = by_id(sprite)
    for face in FACES:
        assert len(list(drawn(parts[face], parts))) <= 40, face


def test_a_set_fits_its_budget(sprite):
    assert gzipped_size(sprite) <= GZIP_BUDGETS[sprite.stem]


def test_the_icon_is_small_and_shapes_only():
    assert_shapes_only(SITE / "icon.svg")
    assert gzipped_size(SITE / "icon.svg") < 700


@pytest.mark.parametrize(
    ("name", "pixels", "budget"),
    [("icon-180.png", (180, 180), 10_000), ("share.png", (1200, 630), 120_000)],
)
def test_pictures_have_their_sizes(name, pixels, budget):
    data = (SITE / name).read_bytes()
    assert data.startswith(b"\x89PNG")
    assert struct.unpack(">II", data[16:24]) == pixels
    assert len(data) < budget
