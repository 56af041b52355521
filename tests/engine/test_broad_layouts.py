"""The broad layouts, drawn for tablets held sideways. test_logic.py proves their Logic deals."""

import pytest

from game.engine.board import Board
from game.engine.deal import GRADED, deal
from game.engine.drawings import FOLDER, built_in
from game.engine.layout_files import read_file
from tests.boards import assert_clears
from tests.engine.pictures import outline, random_wins, steepest_step, too_alike, unsupported

LAYOUTS = {path.stem: built_in(path.stem) for path in sorted(FOLDER.glob("broad/*.txt"))}
LIFT = 1 / 8
"""Each layer is drawn this much of a tile further up and left."""

each_layout = pytest.mark.parametrize("slug", LAYOUTS)


def test_tile_counts_range_from_36_to_144_in_fours():
    counts = [len(layout) for layout in LAYOUTS.values()]
    assert len(counts) == 23
    assert {36, 144} <= set(counts) <= set(range(36, 145, 4))
    assert len(set(counts)) >= 18


def test_no_two_are_alike():
    assert len({outline(layout) for layout in LAYOUTS.values()}) == len(LAYOUTS)
    assert too_alike(LAYOUTS) == []


@each_layout
def test_a_drawing_is_well_formed(slug):
    path = FOLDER / "broad" / f"{slug}.txt"
    comment, *lines = path.read_text(encoding="utf-8").splitlines()
    assert comment.startswith("# ")
    assert all(line.startswith("level ") or (line and set(line) <= set("┌┐└┘·")) for line in lines)
    # Unlike built_in, this reader refuses broken tiles.
    assert [design.layout for design in read_file(path)] == [LAYOUTS[slug]]


@each_layout
def test_a_layout_fits_a_sideways_tablet_with_its_overhang(slug):
    layout = LAYOUTS[slug]
    assert 9 <= layout.columns + max(z * LIFT - x / 2 for x, _, z in layout.spaces) <= 10.5
    assert layout.rows + max(z * LIFT - y / 2 for _, y, z in layout.spaces) <= 6
    assert 2 <= layout.layers <= 5


@each_layout
def test_every_tile_rests_fully_on_the_level_below(slug):
    assert unsupported(LAYOUTS[slug]) == []


@each_layout
def test_no_stack_hides_much_of_the_face_to_its_left_or_behind_it(slug):
    assert steepest_step(LAYOUTS[slug]) <= 1


@each_layout
def test_a_game_opens_with_a_choice_but_most_tiles_blocked(slug):
    layout = LAYOUTS[slug]
    assert 12 <= len(layout.free_tiles(layout.full)) < len(layout) / 2


@each_layout
@pytest.mark.parametrize("difficulty", GRADED)
@pytest.mark.slow
def test_the_solution_clears_a_deal(slug, difficulty):
    layout = LAYOUTS[slug]
    faces, solution = deal(layout, difficulty, 1)
    assert_clears(Board(layout, faces, layout.full), solution)


@each_layout
@pytest.mark.slow
def test_the_difficulties_stand_apart(slug):
    easy, normal, hard = (random_wins(LAYOUTS[slug], difficulty) for difficulty in GRADED)
    assert easy > 0.8
    assert 0.2 < normal < 0.7
    assert hard < 0.1
