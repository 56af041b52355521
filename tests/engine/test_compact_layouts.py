"""The compact layouts, drawn for phones held upright."""

import pytest

from game.engine.board import Board
from game.engine.deal import GRADED, deal
from game.engine.drawings import FOLDER, built_in
from game.engine.layout_files import read_file
from tests.boards import assert_clears
from tests.conftest import thorough
from tests.engine.pictures import outline, random_wins, steepest_step, too_alike, unsupported

PATHS = {path.stem: path for path in sorted((FOLDER / "compact").glob("*.txt"))}
TEXTS = {slug: path.read_text(encoding="utf-8") for slug, path in PATHS.items()}
LAYOUTS = {slug: built_in(slug) for slug in PATHS}

each_layout = pytest.mark.parametrize("slug", LAYOUTS)


def test_tile_counts_climb_from_16_to_144_in_fours():
    counts = [len(layout) for layout in LAYOUTS.values()]
    assert len(counts) == 48
    assert set(counts) == set(range(16, 145, 4))
    assert counts.count(144) >= 2
    assert sum(count >= 96 for count in counts) >= 21


def test_most_fit_six_columns_by_seven_rows():
    assert sum(layout.columns <= 6 and layout.rows <= 7 for layout in LAYOUTS.values()) >= 22


def test_no_slug_is_that_of_another_layout():
    assert not LAYOUTS.keys() & {path.stem for path in FOLDER.glob("classic/*.txt")}


def test_no_two_are_alike():
    assert len({outline(layout) for layout in LAYOUTS.values()}) == len(LAYOUTS)
    assert too_alike(LAYOUTS) == []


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
    assert unsupported(LAYOUTS[slug]) == []


@each_layout
def test_no_stack_hides_much_of_the_face_to_its_left_or_behind_it(slug):
    assert steepest_step(LAYOUTS[slug]) <= 1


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
