"""Records as a file and as a link."""

import json
import random
import re
from datetime import UTC, date, datetime

import pytest
from django.conf import settings as site
from django.utils import timezone

from game import catalogue
from game.catalogue import layout_numbers
from game.engine.deal import Difficulty
from game.engine.memory import Score, Size
from game.preferences import Preferences
from game.progress.records import Best, Count, Records, Tally
from game.storage import records_file, records_format, records_room
from game.storage.records_file import RecordsFileError
from tests.server import ROOT
from tests.web.helpers import IMPORT, agree, upload
from tests.web.largest import veteran_records
from tests.web.player import Player

SAMPLE = (ROOT / "tests/samples/records-1.json").read_text()
KITE = catalogue.find("kite").number, Difficulty.NORMAL
ADDED = layout_numbers.of_slug("added-1"), Difficulty.LOGIC
RECORDS = Records(
    tallies={77: Tally(9, 7, by_layout={KITE: Count(8, 7), ADDED: Count(1)})},
    streak=2,
    longest_streak=5,
    bests={KITE: Best(90, 95)},
    levels={1: 3, 2: 1, 40: 2},
    days={date(2026, 11, 30): 1, date(2026, 12, 1): 3},
    memory={Size.SMALL: Score(8, 21)},
)


@pytest.fixture(autouse=True)
def _in_2033(monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: datetime(2033, 1, 5, tzinfo=UTC))


def link_of(player):
    return player.get("/records/").having("data-link")[0]["data-link"]


def test_version_1_of_the_file_opens_whole():
    assert records_file.from_file(SAMPLE.encode()) == (RECORDS, None)


def test_a_file_moves_to_another_host_asks_first_and_adds_once(settings):
    sender = Player()
    sender.records = RECORDS
    response = sender.client.get("/records/export/")
    assert response["Content-Disposition"].startswith("attachment")
    settings.SECRET_KEY = "another host's key"
    player = Player()
    player.deal("kite").win(92)
    before, page = player.records, upload(player, response.content)
    assert "Games won18" in page["main"].text
    assert player.records == before

    assert "were added" in agree(player, page).html
    merged = player.records
    assert (merged.counts()[KITE], merged.best(KITE)) == ((9, 8), (90, 92))
    assert (merged.levels, merged.days) == (RECORDS.levels, RECORDS.days)
    assert "8" in player.get("/memory/")["bests"].text
    assert "nothing to add" in upload(player, response.content).html
    agree(player, page)
    assert player.records == merged


def test_small_records_travel_by_a_code_and_its_link_changes_nothing_by_itself():
    sender, player = Player(), Player()
    sender.records = RECORDS
    page = sender.get("/records/")
    assert 'class="segno"' in page.html
    link = page.having("data-link")[0]["data-link"]
    asked = player.get(link)
    assert player.records == Records()
    agree(player, asked)
    assert player.records == RECORDS
    assert "cut short" in player.get(link[:-9]).html


def test_a_link_is_offered_at_any_size_that_fits_an_address_and_the_file_always():
    player = Player()
    for ours, has_qr_code, has_link in [(60, True, True), (300, False, True), (1030, False, False)]:
        player.records = veteran_records(ours, levels=90, days=90)
        page = player.get("/records/")
        assert ("segno" in page.html, bool(page.having("data-link"))) == (has_qr_code, has_link)
        assert "Save as a file" in page.html


@pytest.mark.parametrize(
    "paste",
    [str, "  {}\r\n".format, "My records: {}".format, lambda link: f"{link[:50]}\n{link[50:]}"],
)
def test_a_pasted_link_is_added(paste):
    sender, player = Player(), Player()
    sender.records = RECORDS
    agree(player, agree(player, player.get(IMPORT), link=paste(link_of(sender))))
    assert player.records == RECORDS
    assert "not a link with" in player.post(IMPORT, link="https://example.org/?q=1").html


@pytest.mark.parametrize("way", ["file", "link"])
@pytest.mark.parametrize("wants", [{}, {"with_settings": "on"}])
def test_preferences_travel_if_the_player_wants(way, wants):
    sender, player = Player(), Player()
    sender.records = RECORDS
    sender.post("/play/preferences/", tiles="pictures", bigger="true")
    file = sender.client.get("/records/export/").content
    page = upload(player, file) if way == "file" else player.get(link_of(sender))
    root = agree(player, page, **wants).elements[0]
    assert (root["data-bigger"], root["data-tiles"]) == (
        ("true", "plain") if wants else ("false", "traditional")
    )
    root = player.post("/play/preferences/", bigger="false", next="/settings/").elements[0]
    assert root["data-tiles"] == ("pictures" if wants else "traditional")


def test_days_that_have_not_come_are_refused():
    player, future = Player(), RECORDS._replace(days={date(2033, 1, 7): 1})
    by_link = player.get(IMPORT, data={"code": records_format.encode(future)})
    by_file = upload(player, records_file.as_file(future, Preferences()).encode())
    assert all("has not come yet" in page.html for page in (by_link, by_file))


@pytest.mark.parametrize(
    "content",
    [
        *(SAMPLE.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        SAMPLE.replace("\n", "\r\n").encode(),
        json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True).encode(),
    ],
    ids=range(6),
)
def test_a_file_that_was_saved_again_reads_the_same(content):
    assert records_file.from_file(content).records == RECORDS


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" ", "is empty"),
        ("%PDF-1.7", "not a file of"),
        ('{"mah": "1.0"}', "not a file of"),
        ("[" * 50_000, "not a file of"),
        (SAMPLE[:-40], "cut short"),
        (SAMPLE.replace('"version": 1', '"version": 2'), "another version"),
        (SAMPLE.replace('"won": 7', '"won": 70'), "“totals”"),
        (SAMPLE.replace("2026-11", "2026-02"), "“daily_stars_by_month”"),
        (SAMPLE.replace('"kite"', '"<b>"'), "“scores”"),
        (SAMPLE + " " * 70_000, "file is too large"),
    ],
    ids=range(10),
)
def test_a_bad_file_gets_its_cause_and_changes_nothing(content, cause):
    player = Player()
    player.records = RECORDS
    page = upload(player, content.encode())
    assert cause in page.html
    assert page.response.status_code in (400, 413)
    assert player.records == RECORDS


@pytest.mark.slow
def test_the_largest_records_fit_a_request():
    for records in veteran_records(400), veteran_records(900), veteran_records(0, 900, days=0):
        kept = records_room.fitted(records)
        content = records_file.as_file(kept, Preferences()).encode("utf-16")
        assert len(content) < site.DATA_UPLOAD_MAX_MEMORY_SIZE - 1024
        assert json.loads(content)["some_forgotten"] == (kept.bests != records.bests)
        player = Player()
        agree(player, upload(player, content))
        assert player.records[2:-1] == kept[2:-1]


@pytest.mark.slow
def test_whatever_the_reader_accepts_can_be_kept_and_shown():
    rng, tokens, accepted = random.Random(1), re.findall(r'"[^"]*"|\w+|\S', SAMPLE), 0
    odd = ["-1", "0", "4", "1e9", "9" * 30, "null", "true", '""', '"é"', "[]", "{}", "[[]]", "NaN"]
    player = Player()
    for _ in range(1500):
        mutant = tokens.copy()
        mutant[rng.randrange(len(mutant))] = rng.choice(odd + tokens)
        try:
            records = records_file.from_file("".join(mutant).encode()).records
        except RecordsFileError:
            continue
        assert records_format.decode(records_format.encode(records)) == records
        player.records = records
        assert player.records == records
        if (accepted := accepted + 1) % 10 == 0:
            assert player.get("/records/").response.status_code == 200
    assert accepted > 30
