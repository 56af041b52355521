"""The compact layouts, drawn for phones held upright."""

from itertools import combinations, islice

import pytest

from game.engine.board import Board
from game.engine.deal import GRADED, deal
from game.engine.drawings import FOLDER, read_drawing
from game.engine.layout import Layout
from game.engine.layout_files import read_file
from game.engine.random_player import random_games
from game.engine.rng import Rng
from tests.boards import assert_clears
from tests.conftest import thorough

PATHS = {path.stem: path for path in sorted((FOLDER / "compact").glob("*.txt"))}
TEXTS = {slug: path.read_text(encoding="utf-8") for slug, path in PATHS.items()}
LAYOUTS = {slug: Layout(read_drawing(text)) for slug, text in TEXTS.items()}

each_layout = pytest.mark.parametrize("slug", LAYOUTS)


def quarters(layout):
    """The half-tile squares that the tiles fill, with x counted from the middle of the layout."""
    middle = int(layout.columns)
    return {
        (x + dx - middle, y + dy, z) for x, y, z in layout.spaces for dx in (0, 1) for dy in (0, 1)
    }


def outline(layout):
    return frozenset((x, y) for x, y, _ in quarters(layout))


def random_wins(layout, difficulty):
    """The share won of 50 games on each of three deals."""
    boards = (Board(layout, deal(layout, difficulty, n).faces, layout.full) for n in (1, 2, 3))
    return sum(sum(islice(random_games(board, Rng("test")), 50)) for board in boards) / 150


def test_tile_counts_climb_from_16_to_144_in_fours():
    counts = [len(layout) for layout in LAYOUTS.values()]
    assert len(counts) == 40
    assert set(counts) == set(range(16, 145, 4))
    assert counts.count(144) >= 2
    assert sum(count >= 96 for count in counts) >= 14


def test_most_fit_six_columns_by_seven_rows():
    assert sum(layout.columns <= 6 and layout.rows <= 7 for layout in LAYOUTS.values()) >= 22


def test_no_slug_is_that_of_another_layout():
    assert not LAYOUTS.keys() & {path.stem for path in FOLDER.glob("*.txt")}


def test_no_two_are_alike():
    assert len({outline(layout) for layout in LAYOUTS.values()}) == len(LAYOUTS)
    shapes = {slug: quarters(layout) for slug, layout in LAYOUTS.items()}
    for (slug, shape), (other_slug, other) in combinations(shapes.items(), 2):
        assert len(shape & other) < 0.85 * len(shape | other), (slug, other_slug)


def test_the_sprout_opens_with_all_but_one_tile_free():
    layout = LAYOUTS["sprout"]
    assert len(layout.free_tiles(layout.full)) == len(layout) - 1


def test_the_stilt_house_shows_both_ways_to_be_blocked():
    layout = LAYOUTS["stilt-house"]
    blocked = [tile for tile in range(len(layout)) if not layout.is_free(tile, layout.full)]
    assert {bool(layout.above[tile]) for tile in blocked} == {True, False}
    # No tile lies exactly on another, so the covered ones can be seen.
    assert len({(x, y) for x, y, _ in layout.spaces}) == len(layout)


@each_layout
def test_a_drawing_is_well_formed(slug):
    comment, *lines = TEXTS[slug].splitlines()
    assert comment.startswith("# ")
    assert all(line.startswith("level ") or (line and set(line) <= set("┌┐└┘·")) for line in lines)
    # Unlike read_drawing, this reader refuses broken tiles.
    assert [design.layout for design in read_file(PATHS[slug])] == [LAYOUTS[slug]]


@each_layout
def test_a_layout_fits_an_upright_phone(slug):
    layout = LAYOUTS[slug]
    assert layout.columns <= 7
    assert layout.columns <= layout.rows <= 8
    assert layout.layers <= 5
    # Each level is drawn further up and left, so tall stacks on those edges would cost room.
    assert all(z < 2 for x, y, z in layout.spaces if x == 0 or y == 0)


@each_layout
def test_every_tile_rests_fully_on_the_level_below(slug):
    filled = quarters(LAYOUTS[slug])
    assert [(x, y, z) for x, y, z in filled if z and (x, y, z - 1) not in filled] == []


@each_layout
def test_no_stack_hides_much_of_the_face_to_its_left_or_behind_it(slug):
    tops = {(x, y): z for x, y, z in sorted(quarters(LAYOUTS[slug]))}
    for (x, y), z in tops.items():
        assert z - tops.get((x - 1, y), z) <= 1
        assert z - tops.get((x, y - 1), z) <= 1


@each_layout
@pytest.mark.parametrize("difficulty", GRADED)
@pytest.mark.slow
def test_the_solution_clears_a_deal(slug, difficulty):
    layout = LAYOUTS[slug]
    faces, solution = deal(layout, difficulty, 1)
    assert_clears(Board(layout, faces, layout.full), solution)


FROM_48 = [slug for slug, layout in LAYOUTS.items() if len(layout) >= 48]


@pytest.mark.slow
@pytest.mark.parametrize(
    "slug", [thorough(slug) if place % 3 else slug for place, slug in enumerate(FROM_48)]
)
def test_the_difficulties_stand_apart_from_48_tiles_up(slug):
    easy, normal, hard = (random_wins(LAYOUTS[slug], difficulty) for difficulty in GRADED)
    assert easy > 0.8
    assert 0.2 < normal < 0.7
    assert hard < 0.1
