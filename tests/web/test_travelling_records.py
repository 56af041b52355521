"""Records as a file and as a link."""

import json
import random
import re
from datetime import date

import pytest
from django.conf import settings as site
from django.core.files.uploadedfile import SimpleUploadedFile

from game import catalogue
from game.engine.deal import Difficulty
from game.engine.memory import Result, Size
from game.progress.records import Records, Score
from game.storage import records_file, saved_records
from game.storage.records_file import RecordsFileError
from tests.server import ROOT
from tests.web.largest import ten_years_on, veterans_records
from tests.web.player import Player
from tests.web.test_records import win

IMPORT = "/records/import/"
SAMPLE = (ROOT / "tests/samples/records-1.json").read_text()
RECORDS = Records(
    9, 7, 2, 5,
    {("kite", Difficulty.NORMAL): Score(8, 7, 90, 95), ("added-1", Difficulty.LOGIC): Score(1)},
    frozenset({date(2026, 11, 30), date(2026, 12, 1)}),
    {Size.SMALL: Result(8, 21)},
    origin=77,
    day_stars={date(2026, 12, 1): 3},
    levels={1: 3, 2: 1, 40: 2},
    place=2,
)  # fmt: skip


def upload(player, content):
    return player.post(IMPORT, file=SimpleUploadedFile("records.json", content))


def agree(player, page):
    (code,) = [each["value"] for each in page.having("name") if each["name"] == "code"]
    return player.post(IMPORT, code=code)


def test_version_1_of_the_file_opens_whole():
    assert records_file.from_file(SAMPLE.encode()) == RECORDS


def test_a_file_moves_to_another_host_asks_first_and_adds_once(settings):
    sender = Player()
    sender.records = RECORDS
    response = sender.client.get("/records/export/")
    assert response["Content-Disposition"].startswith("attachment")
    settings.SECRET_KEY = "another host's key"
    player = Player()
    win(player.deal("kite"), 92)
    before, page = player.records, upload(player, response.content)
    assert "Games won18" in page["main"].text
    assert player.records == before

    assert "were added" in agree(player, page).html
    merged = player.records
    assert merged.score("kite", Difficulty.NORMAL) == Score(9, 8, 90, 92)
    assert (merged.levels, merged.day_stars) == (RECORDS.levels, RECORDS.day_stars)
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
    sender.records = ten_years_on(RECORDS)
    assert "too large for a QR code" in sender.get("/records/").html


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
    assert records_file.from_file(content) == RECORDS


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
    ours = list(filter(catalogue.is_built_in, catalogue.entries()))
    for records in veterans_records(ours), ten_years_on(veterans_records(ours)):
        kept = saved_records.as_kept(records)._replace(is_full=False)
        content = records_file.as_file(kept).encode("utf-16")
        assert len(content) < site.DATA_UPLOAD_MAX_MEMORY_SIZE - 1024
        player = Player()
        agree(player, upload(player, content))
        assert player.records == kept


@pytest.mark.slow
def test_whatever_the_reader_accepts_can_be_kept_and_shown():
    rng, tokens, accepted = random.Random(1), re.findall(r'"[^"]*"|\w+|\S', SAMPLE), 0
    odd = ["-1", "0", "4", "1e9", "9" * 30, "null", "true", '""', '"é"', "[]", "{}", "[[]]", "NaN"]
    player = Player()
    for _ in range(1500):
        mutant = tokens.copy()
        mutant[rng.randrange(len(mutant))] = rng.choice(odd + tokens)
        try:
            records = records_file.from_file("".join(mutant).encode())
        except RecordsFileError:
            continue
        assert records_file.from_code(records_file.as_code(records)) == records
        player.records = records
        assert player.records == records
        if (accepted := accepted + 1) % 10 == 0:
            assert player.get("/records/").response.status_code == 200
    assert accepted > 30
