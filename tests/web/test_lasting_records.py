"""Records outlast a wrong key, merge without counting twice, and fit their cookie."""

import json
import logging
import random

import pytest
from django.core import signing
from django.core.cache import cache
from django.http import HttpResponse
from hypothesis import given, settings
from hypothesis import strategies as st

from game import catalogue
from game.catalogue.codes import Drawing
from game.engine.deal import Difficulty
from game.engine.memory import Result, Size
from game.preferences import TABLE
from game.progress.merging import merge
from game.progress.records import Records, Score
from game.solitaire import aside
from game.storage import records_format, saved_records
from tests.server import ROOT
from tests.web.largest import (
    cookie_size,
    largest_drawing,
    longest_game,
    ten_years_on,
    veterans_records,
)
from tests.web.player import Player
from tests.web.test_records import records_of, win

ALL_COOKIES_LIMIT = 7800
MEMORY_COOKIE_LIMIT = 400  # test_memory.py holds it.


def totals(player):
    page = player.get("/records/")
    return [page[name].text for name in ("played", "won")]


@pytest.mark.slow
def test_records_outlast_wrong_keys_and_take_in_what_was_won_meanwhile(settings, caplog, rf):
    player, right_key = Player(), settings.SECRET_KEY
    for number in 1, 2:
        win(player.deal("umbrella", number), 100)
    player.post("/play/preferences/", theme="dark")
    cache.clear()
    with caplog.at_level(logging.WARNING):
        settings.SECRET_KEY = "a wrong key"
        assert "cannot be read" in player.get("/").html
        win(player.deal("umbrella", 3), 60)
        settings.SECRET_KEY = "another wrong key"
        win(player.deal("key", 4), 70)
    assert totals(player) == ["2", "2"]
    assert "cannot be read" in player.get("/records/").html
    (line,) = [record.message for record in caplog.records if "records" in record.message]
    assert "MAHJONG_SECRET_KEY_FALLBACKS" in line

    settings.SECRET_KEY = right_key
    for expected in ("4", "5"):  # Before and after the spare is folded in.
        assert totals(player) == [expected] * 2
        assert records_of(player, rf).score("umbrella", Difficulty.NORMAL) == Score(3, 3, 60, 60)
        win(player.deal("star"), 80)
    assert not player.cookies["mahjong_records_spare"]
    assert "cannot be read" not in player.get("/records/").html
    assert 'data-theme="dark"' in player.get().html


def test_a_reset_erases_unreadable_records_too(player):
    player.client.cookies["mahjong_records"] = "damaged"
    win(player.deal("umbrella"), 5)
    assert player.cookies["mahjong_records"] == "damaged"
    assert "cannot be read" not in player.post("/play/reset/").html
    assert totals(player) == ["0", "0"]


counts = st.integers(0, 500)
scores = st.lists(counts, min_size=2, max_size=4).map(lambda numbers: Score(*numbers))
keys = st.tuples(st.sampled_from(["turtle", "cat-upright", "added-1"]), st.sampled_from(Difficulty))
bests = st.dictionaries(st.sampled_from(Size), st.builds(Result, counts, counts))
some_records = st.builds(
    Records,
    *[counts] * 4,
    scores=st.dictionaries(keys, scores),
    days_won=st.just(frozenset()),
    memory=bests,
    origin=st.integers(1, 4),
    taken_in=st.just({}),
    is_full=st.just(False),
    day_stars=st.just({}),
    levels=st.dictionaries(st.integers(1, 1000), st.integers(1, 3)),
    place=st.integers(0, 1000),
)


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(some_records, some_records, some_records)
@pytest.mark.slow
def test_merging_twice_changes_nothing_and_loses_no_best(one, two, three):
    merged = merge(merge(one, two), three)
    for part in one, two, three, merged:
        assert merge(merged, part) == merged
        assert merged.won >= part.won
        assert all(merged.levels[level] >= stars for level, stars in part.levels.items())
        bests = [(key, score.best) for key, score in part.scores.items() if score.best is not None]
        assert all(merged.scores[key].best <= best for key, best in bests)
    assert merged.won <= one.won + two.won + three.won
    assert records_format.decode(json.loads(json.dumps(records_format.encode(merged)))) == merged


def saved_and_loaded(records, player, rf):
    response = HttpResponse()
    saved_records.save(response, records)
    player.client.cookies["mahjong_records"] = response.cookies["mahjong_records"].value
    return records_of(player, rf)


def added_slugs(count):
    return [f"added-{random.Random(number).getrandbits(96):x}" for number in range(count)]


@pytest.fixture
def our_slugs():
    return list(filter(catalogue.is_built_in, catalogue.entries()))


def test_every_layout_of_ours_fits_at_every_difficulty(player, rf, our_slugs):
    records = veterans_records(our_slugs)
    assert saved_and_loaded(records, player, rf) == records
    assert "are full" not in player.get("/records/").html


def test_the_whole_journey_fits_beside_ten_years_of_dailies_and_all_their_scores(player, rf):
    compact = [slug for slug, entry in catalogue.entries().items() if entry.group == "compact"]
    records = ten_years_on(veterans_records([*compact, "turtle", "turtle-upright"]))
    assert saved_and_loaded(records, player, rf) == records


@pytest.mark.slow
def test_full_records_forget_added_layouts_before_ours_and_say_so(player, rf, our_slugs):
    added = added_slugs(150)
    kept = saved_and_loaded(veterans_records(our_slugs + added), player, rf)
    slugs = {slug for slug, _ in kept.scores}
    assert slugs >= {*our_slugs, added[-1]}
    assert added[0] not in slugs
    assert "are full" in player.get("/records/").html


@pytest.mark.parametrize("name", ["veteran", "added", "days"])
def test_a_full_cookie_of_format_1_stays_whole_when_it_is_written_again(player, rf, name):
    sample = json.loads((ROOT / "tests/samples/cookies/records-full-1.json").read_text())[name]
    assert len(sample) >= 3500
    player.client.cookies["mahjong_records"] = sample
    old, records = signing.loads(sample, salt="mahjong_records"), records_of(player, rf)
    assert len(records.scores) == sum(map(len, old["scores"].values()))
    assert len(records.days_won) == int(old["days"], 16).bit_count()
    assert saved_and_loaded(records, player, rf) == records


@pytest.mark.slow
@pytest.mark.parametrize("is_key_lost", [False, True])
def test_the_worst_case_of_all_cookies_together(player, rf, largest_entry, our_slugs, is_key_lost):
    drawn = largest_drawing()
    mirrored = Drawing.of(drawn.name[::-1], [(78 - x, y, z) for x, y, z in drawn.spaces])
    player.deal(largest_entry.slug, difficulty="hard", remember="1")
    player.post("/play/preferences/", **{name: list(row.values)[-1] for name, row in TABLE.items()})
    first, second = (longest_game(catalogue.find(each.code), 60) for each in (drawn, mirrored))
    player.sitting = aside.replace(first, second)
    full, response = (
        ten_years_on(veterans_records(our_slugs + added_slugs(150), 9999)),
        HttpResponse(),
    )
    kept = saved_and_loaded(full, player, rf)
    assert (kept.levels, kept.days_won, kept.day_stars) == (
        full.levels,
        full.days_won,
        full.day_stars,
    )
    if is_key_lost:
        player.client.cookies["mahjong_records"] = player.cookies["mahjong_records"][:-1] + "!"
        request = rf.get("/")
        request.COOKIES = player.cookies
        saved_records.save(response, full, request)
        player.client.cookies.update(response.cookies)
        assert records_of(player, rf).won == full.won
    sizes = [cookie_size(*item) for item in player.cookies.items()]
    assert player.sitting.aside
    assert max(sizes) < 4096
    assert sum(sizes) + MEMORY_COOKIE_LIMIT < ALL_COOKIES_LIMIT, sizes
