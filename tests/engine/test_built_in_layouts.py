"""Every built-in layout's pin, and the classic shapes. The others have their own tests."""

from itertools import islice

import pytest

from game.catalogue.names import BUILT_IN
from game.engine.board import Board
from game.engine.deal import GRADED, Difficulty, deal
from game.engine.drawings import FOLDER, TWIN_SUFFIX, built_in, group_of
from game.engine.layout_files import Design, read_file
from game.engine.random_player import random_games
from game.engine.rng import Rng
from tests.boards import assert_clears

# Deal links and saved games depend on these. To change a shape, give it a new slug.
FINGERPRINTS = {
    "turtle": "b511a4fabe7e",
    "turtle-upright": "b0f3b35b0702",
    "butterfly": "a2fee5403883",
    "butterfly-upright": "c13291ffa13e",
    "lotus": "7cbcaeb16097",
    "lotus-upright": "b7f6d12fd40f",
    "junk": "6ec9d33f83d0",
    "junk-upright": "24b33f6955fb",
    "cat": "dfb4643af4e9",
    "cat-upright": "98d6140f8aa8",
    "pagoda": "059a04ee82e2",
    "pagoda-upright": "47a085f17d01",
    "crab": "ba4eeecba641",
    "crab-upright": "0e4e28435ac8",
    "teapot": "4ea1fc1ea64e",
    "teapot-upright": "a2b57ca258e8",
    "buffalo": "08ef7c6de0e7",
    "buffalo-upright": "6885763e4b88",
    "fish": "15d0e720c21f",
    "fish-upright": "ce99d706d310",
    "castle": "65d343e72c13",
    "castle-upright": "09fe52f238f9",
    "elephant": "1bcafee3b5a0",
    "elephant-upright": "003211d97eca",
    "pho": "1720d4769ed9",
    "pho-upright": "6786b6f04e56",
    "whale": "9b891f56d352",
    "whale-upright": "7d3d6d5bd2c6",
    "crown": "e13626f5fb15",
    "crown-upright": "e7aec6e01efa",
    "duck": "eeb12da29e25",
    "duck-upright": "2ac41acb6ff0",
    "train": "6d4d3690a298",
    "train-upright": "c72c9a4a5ffb",
    "snail": "85998d2af347",
    "snail-upright": "0e31d00a8394",
    "bridge": "c3f8445daff8",
    "bridge-upright": "d72f8cd32a13",
    "car": "88f554d73ecf",
    "car-upright": "8e632081cccd",
    "airplane": "e1d7e3576a57",
    "airplane-upright": "941559341ad3",
    "heart": "a6015893f37b",
    "heart-upright": "865c1e79d7f0",
    "lantern": "e808bde74962",
    "star": "4247fd5a9bf1",
    "star-upright": "9ea943702ace",
    "conical-hat": "ad3528c32ae7",
    "conical-hat-upright": "74ae05bca6d0",
    "key": "5163f9ec6690",
    "key-upright": "20da68487524",
    "mushroom": "8c1f2c3159d8",
    "mushroom-upright": "05fbed473a3b",
    "anchor": "d12997e6c914",
    "umbrella": "ccbb9e0a14eb",
    # Compact.
    "sprout": "cbf852dbfce6",
    "stilt-house": "25ad8cb85f58",
    "kite": "8fe62796cdad",
    "ring": "230b6173dfb1",
    "music-notes": "1e6d21cfe229",
    "tulip": "0a9b9b2b5380",
    "dragonfly": "0c545e3d77a1",
    "hourglass": "5c81f14ba790",
    "ice-cream": "8e3ca130c192",
    "pine": "87c936e0bbf0",
    "gate": "bb4ef419c07a",
    "bell": "716d18f01d1c",
    "cactus": "c42e9d448069",
    "trophy": "7873388bb475",
    "rabbit": "3e19897b54dd",
    "gourd": "8823ba7b5beb",
    "ao-dai": "e7047f2ca484",
    "teacup": "441de9a52852",
    "one-pillar-pagoda": "2195a062734b",
    "coin": "7fc70889f16d",
    "owl": "25b4d27cc18e",
    "apple": "582babf532dd",
    "vase": "dd1f5c605b34",
    "frog": "6ff84c68a2b2",
    "rocket": "22195fb4948a",
    "banh-chung": "55a20b3f387d",
    "pineapple": "7e4d1b8c3ffd",
    "banyan": "b0784b584031",
    "birthday-cake": "0b47060f62ad",
    "lucky-knot": "fb99cd3a8aaf",
    "balloon": "63571a031ccf",
    "mountain": "cf6d5e31a730",
    "shield": "d2a76a4490df",
    "mooncake": "fb41602df8bc",
    "beetle": "6dc16e214e9e",
    "basket": "55633bebf8f0",
    "pavilion": "b31690de0c5f",
    "bear": "c39ba838aa5c",
    "bronze-drum": "fb992301312f",
    "citadel": "361213d7eeb2",
    "robot": "1b0690895509",
    "jellyfish": "33c8159a18f4",
    "padlock": "b6853af9bf69",
    "chess-knight": "b863254f7904",
    "chess-rook": "e131ab50503c",
    "tooth": "1827485d6b3c",
    "boot": "2e5d0db7201a",
    "mitten": "918d05806a1d",
    # Broad.
    "palm-island": "292c72d9e58b",
    "dinosaur": "adc6220bd476",
    "glasses": "3bb562ada2cf",
    "scales": "98f5e96024f4",
    "helicopter": "450976606953",
    "dog": "a04b103e721a",
    "rooster": "09a533eb6bfb",
    "camel": "018ab810a188",
    "torii": "c6c01cb9542e",
    "swan": "34c1542fb468",
    "bow-tie": "d7f1a5719799",
    "sewing-machine": "8a6d60d6dfb7",
    "flying-saucer": "cd287d60fc85",
    "submarine": "91332227a226",
    "taj-mahal": "cc47bc38ba15",
    "telephone": "952fb4904631",
    "kimono": "909ff5c6d17f",
    "greek-temple": "3c86dd6c3a71",
    "maya-pyramid": "17332599139f",
    "bus": "177f75041ff5",
    "steamship": "7ab72c660d7f",
    "truck": "d2ed69c29311",
    "camera": "42378bb7f548",
}

SLUGS = list(BUILT_IN)
CLASSIC = [slug for slug in SLUGS if group_of(slug) == "classic"]
TWINS = [slug + TWIN_SUFFIX for slug in CLASSIC if built_in(slug).columns > built_in(slug).rows]

each_drawing = pytest.mark.parametrize("slug", CLASSIC)
each_layout_and_twin = pytest.mark.parametrize("slug", CLASSIC + TWINS)


def test_names_and_drawings_agree():
    names = [path.name for path in FOLDER.rglob("*.*")]
    assert sorted(names) == sorted(f"{slug}.txt" for slug in SLUGS)
    assert not any(slug.endswith(TWIN_SUFFIX) for slug in SLUGS)


def test_the_turtle_leads_a_choice_of_long_and_short_games():
    counts = [len(built_in(slug)) for slug in CLASSIC]
    assert SLUGS[0] == "turtle"
    assert len(counts) >= 25
    assert sum(36 <= count <= 100 for count in counts) >= 6
    assert counts.count(144) > len(counts) / 2


def test_no_layout_ever_changes():
    assert {slug: built_in(slug).fingerprint for slug in SLUGS + TWINS} == FINGERPRINTS
    assert len(set(FINGERPRINTS.values())) == len(FINGERPRINTS)


@each_drawing
def test_a_drawing_is_well_formed(slug):
    # Unlike built_in, this reader refuses broken tiles and stray marks.
    assert read_file(FOLDER / "classic" / f"{slug}.txt") == [Design(slug, "", built_in(slug))]


@each_drawing
def test_a_layout_fits_a_phone_as_it_is_or_on_end(slug):
    layout = built_in(slug)
    assert layout.columns <= 16
    assert layout.rows <= 8
    assert 3 <= layout.layers <= 6


@each_drawing
def test_every_tile_rests_fully_on_the_level_below(slug):
    spaces = built_in(slug).spaces
    quarters = {(x + dx, y + dy, z) for x, y, z in spaces for dx in (0, 1) for dy in (0, 1)}
    assert [(x, y, z) for x, y, z in quarters if z and (x, y, z - 1) not in quarters] == []


@each_layout_and_twin
def test_a_game_opens_with_a_choice_but_most_tiles_blocked(slug):
    layout = built_in(slug)
    assert 12 <= len(layout.free_tiles(layout.full)) <= 0.4 * len(layout)


@pytest.mark.slow
@each_layout_and_twin
def test_every_difficulty_is_winnable_and_hard_is_harder_than_easy(slug):
    layout = built_in(slug)
    random_wins = {}
    for difficulty in (*GRADED, Difficulty.LOGIC):  # test_expert.py has the fifth.
        faces, solution = deal(layout, difficulty, 1)
        board = Board(layout, faces, layout.full)
        assert_clears(board, solution)
        random_wins[difficulty] = sum(islice(random_games(board, Rng("test", slug)), 40))
    assert random_wins[Difficulty.HARD] < random_wins[Difficulty.EASY]


def test_no_layout_ever_changes_its_place():
    """Saved records name a layout by it."""
    assert [slug for slug in FINGERPRINTS if not slug.endswith(TWIN_SUFFIX)] == SLUGS
