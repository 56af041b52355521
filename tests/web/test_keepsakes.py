"""The lands, the keepsakes, and the wins that earn them."""

import gzip
from datetime import date
from pathlib import Path

import pytest
from defusedxml import ElementTree

from game.catalogue import levels
from game.presenter.lands import LANDS, MONTH_FLOWERS
from game.progress import sets
from game.progress.records import Records
from game.solitaire.results import Result
from tests.web.moments import at_the_end_of, days_from, having, win_level

ART = Path(__file__).resolve().parents[2] / "game/static/game"
SYMBOLS = [*(f"chapter-{number}" for number in range(1, 6)), "land"]


def pictures(page):
    found = [
        each["href"].split("/keepsakes/")[1:] for each in page.having("href") if each.tag == "use"
    ]
    return [f"{name.split('.')[0]}#{name.split('#')[1]}" for names in found for name in names]


def outlines(page):
    return sum("unearned" in each["class"] for each in page.having("class"))


@pytest.mark.parametrize(
    ("name", "headline", "words", "shown"),
    [
        ("chapter", "Chapter 1 complete!", "Teacup", ["tea-hills#chapter-1"]),
        ("land", "Tea Hills complete!", "Golden teapot", ["tea-hills#land", "tea-hills#chapter-1"]),
        ("journey", "Journey’s end!", "All 1,000", ["tea-hills#land", "tea-hills#chapter-1"]),
        ("month", "January complete!", "Plum blossom", ["months#month-1"]),
    ],
)
def test_the_win_that_completes_a_set_is_a_moment_until_a_replay(name, headline, words, shown):
    player = at_the_end_of(name)
    for card in (player.win_card(), player.win_card()):
        assert (card["win-title"].text, pictures(card)) == (headline, shown)
        assert words in card["keepsake"].text
    assert card.html.count('class="button gold') == 1
    player.send("restart")
    assert "keepsake" not in player.win()
    assert "keepsake" not in player.win_card()


def test_level_1000_ends_the_journey_only_if_no_other_is_left():
    card = win_level(having(range(1, 1000)), 1000)
    assert card["win-title"].text == "Journey’s end!"
    assert "Flawless!" in card["flawless-win"].text
    assert "See your keepsakes" in card["win"].text
    assert pictures(card) == ["moon-garden#land", "moon-garden#chapter-5"]
    assert win_level(having(range(2, 1000)), 1000)["win-title"].text == "Moon Garden complete!"


@pytest.mark.parametrize("cleared", [range(2, 20), range(1, 21), range(21, 41)])
def test_a_chapters_last_level_or_a_better_star_is_not_enough(cleared):
    assert "keepsake" not in win_level(having(cleared), 20)


def test_a_shown_solution_earns_nothing():
    player = having(range(2, 21))
    player.click("/journey/1/", "Deal tiles")
    saved = player.saved
    player.saved = saved._replace(assistance=saved.assistance._replace(solution_shown=True))
    assert "keepsake" not in player.win()


def test_a_reloaded_card_claims_no_more_than_its_win_did_or_the_records_hold():
    player = at_the_end_of("chapter")
    player.records = Records(levels=dict.fromkeys(range(1, 101), 1))
    assert player.win_card()["win-title"].text == "Chapter 1 complete!"
    player.post("/play/reset/")
    assert "keepsake" not in player.win_card()


def test_a_challenge_that_completes_a_chapter_still_says_who_won():
    player, deal = having(range(2, 21)), levels.level(1)[1:]
    beat = Result(5, 0, 0, 3).written(deal)
    player.click("/deal/{}/{}/{}/?beat=".format(*deal) + beat, "Deal tiles")
    card = player.win()
    assert "Teacup" in card["keepsake"].text
    assert "Your friend wins this one" in card["win"].text


def test_february_needs_its_leap_day():
    player = having(days=days_from(date(2024, 2, 1), 27))
    assert "keepsake" not in player.deal(day="2024-02-28").win()
    calendar = player.get("/daily/2024-02-01/")
    assert "Win 1 more day" in calendar["month-keepsake"].text
    assert (outlines(calendar), sets.whole_months(player.records)) == (1, [])
    assert "Tulip" in player.deal(day="2024-02-29").win()["keepsake"].text
    calendar = player.get("/daily/2024-02-01/")
    assert (pictures(calendar), outlines(calendar)) == (["months#month-2"], 0)


def test_the_map_shows_its_land_and_what_is_left_to_earn():
    player = having(range(201, 253))
    page = player.get("/journey/?chapter=13")
    assert "Lotus Lake" in next(each.text for each in page.elements if each.tag == "h1")
    assert "Paper parasol 8 levels to go" in page["chapter-keepsake"].text
    assert "48 levels to go" in page["land-keepsake"].text
    assert outlines(page) == 5
    lands = [each["href"] for each in page.having("style") if each.tag == "a"]
    assert lands == [f"?chapter={number}" for number in (1, 6, 13, 16, 21, 26, 31, 36, 41, 46)]
    assert "Koi Earned" in player.get("/journey/?chapter=12")["chapter-keepsake"].text


@pytest.mark.parametrize(
    ("cleared", "days", "count"),
    [(19, 30, 0), (20, 0, 1), (100, 31, 7), (0, 365, 12), (1000, 0, 60), (1000, 3653, 180)],
)
def test_records_show_only_what_is_earned(cleared, days, count):
    player = having(range(1, cleared + 1), days_from(date(2023, 1, 1), days))
    records, everything = player.get("/records/"), pictures(player.get("/records/keepsakes/"))
    assert len(everything) == count
    assert len(pictures(records)) == min(count, 6)
    assert set(pictures(records)) <= set(everything)
    assert (f">{count} keepsake" in records.html) == bool(count)


def test_the_lands_cover_the_journey_and_no_two_keepsakes_share_a_name():
    assert len(LANDS) * sets.LAND_LENGTH == levels.COUNT
    names = [*MONTH_FLOWERS, *(name for land in LANDS for name in land.keepsakes)]
    assert len(set(map(str, names))) == len(names) == 72
    assert {path.stem for path in (ART / "lands").iterdir()} == {land.slug for land in LANDS}


@pytest.mark.parametrize(
    ("name", "budget", "symbols"),
    [
        *((f"lands/{land.slug}", 3000, None) for land in LANDS),
        *((f"keepsakes/{land.slug}", 2500, SYMBOLS) for land in LANDS),
        ("keepsakes/months", 4500, [f"month-{number}" for number in range(1, 13)]),
    ],
)
def test_the_art_keeps_its_budgets_and_ids(name, budget, symbols):
    source = (ART / f"{name}.svg").read_bytes()
    assert len(gzip.compress(source)) <= budget
    root = ElementTree.fromstring(source)
    for element in root.iter():
        assert not element.tag.endswith(("}style", "}script", "}text", "}image"))
        assert "style" not in element.attrib
    if symbols:
        assert [(each.get("id"), each.get("viewBox")) for each in root.findall("{*}symbol")] == [
            (symbol, "0 0 64 64") for symbol in symbols
        ]
    else:
        assert root.get("viewBox") == "0 0 1600 500"


def test_each_map_goes_on_in_its_landscapes_ground_colour():
    for land in LANDS:
        assert land.ground in (ART.parent / land.landscape).read_text(encoding="utf-8")
