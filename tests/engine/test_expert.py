"""Expert deals, held to a judge that shares no code with them."""

from hashlib import sha256

import pytest

from game.engine.board import Board
from game.engine.deal import MAX_NUMBER, Difficulty, deal
from game.engine.drawings import built_in
from game.engine.layout import Layout
from game.engine.logic.dealer import NoLogicDealError
from game.engine.logic.expert import LEAST_TILES
from game.engine.logic.runs import needs_no_guess
from tests.benchmarks.dealer import ODD_LAYOUTS, TURTLES, dealt
from tests.benchmarks.expert import LARGE_COMPACT, measures
from tests.benchmarks.logic import ALL_OTHERS
from tests.boards import table_of
from tests.conftest import thorough
from tests.judge import Judge

# Players share deal numbers. If one of these fails, mend the dealer and leave the digest alone.
FROZEN = {
    "turtle": "3f21ccb107cd",
    "turtle-upright": "01f4c420e27a",
    "rabbit": "00f896f82829",
    "bear": "0db004216356",
}


def assert_proven(layout, number):
    faces, solution = deal(layout, Difficulty.EXPERT, number)
    board = Board(layout, faces, layout.full)
    pairs = [(layout.spaces[first], layout.spaces[second]) for first, second in solution]
    assert max(Judge(layout.spaces).depths(table_of(board), pairs)) == 3
    assert needs_no_guess(board)  # So Hint always has a run to show.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("slug", "count"),
    [(slug, 20) for slug in TURTLES]
    + [(slug, 5) for slug in LARGE_COMPACT]
    + [thorough(slug, 500) for slug in TURTLES],
)
def test_deals_are_deep_varied_and_seldom_won_by_chance(slug, count):
    boards = [dealt(built_in(slug), Difficulty.EXPERT, n) for n in range(1, count + 1)]
    measured = measures(boards)
    assert len({board.faces for board in boards}) == count
    assert measured["deep"] >= 70
    assert measured["threes"] >= 3
    assert measured["weaves"] <= 3
    assert measured["random"] <= 20
    assert measured["look"] <= 1.25


@pytest.mark.slow
@pytest.mark.parametrize("slug", ALL_OTHERS)
def test_every_layout_gets_a_proven_deal_unless_it_lacks_room(slug):
    if len(built_in(slug)) < LEAST_TILES or slug == "junk-upright":  # Its rows are very short.
        with pytest.raises(NoLogicDealError):
            deal(built_in(slug), Difficulty.EXPERT, 1)
    else:
        assert_proven(built_in(slug), 1)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["288 flat", "286 in two levels", "snake of 60"])
def test_an_odd_layout_with_rows_gets_a_proven_deal(name):
    assert_proven(Layout(ODD_LAYOUTS[name]), 1)


@pytest.mark.parametrize("name", ["288 all free", "288 in 16 levels", "tower and 272 singles"])
def test_one_with_too_few_rows_gets_none(name):
    with pytest.raises(NoLogicDealError):
        deal(Layout(ODD_LAYOUTS[name]), Difficulty.EXPERT, 1)


@pytest.mark.slow
@pytest.mark.parametrize("slug", FROZEN)
def test_expert_numbers_are_frozen(slug):
    found = [deal(built_in(slug), Difficulty.EXPERT, number) for number in (1, 2026, MAX_NUMBER)]
    written = repr([(faces.hex(), order) for faces, order in found])
    assert sha256(written.encode()).hexdigest()[:12] == FROZEN[slug]
