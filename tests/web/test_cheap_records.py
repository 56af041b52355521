"""The bounds that keep odd records from costing much. tests/benchmarks/routes.py has the times."""

import pytest

from game.storage import records_format, records_room
from game.storage.records_format import MOST_COUNTS, encode
from game.storage.records_room import LONGEST, MOST_DAYS_WON, fitted
from tests.benchmarks.odd_records import first_format, with_bests, with_counts, with_days
from tests.web.largest import veteran_records
from tests.web.player import Player, stored_in

IMPORT = "/records/import/"


def is_read(records):
    return not stored_in({"mahjong_records": encode(records)}).records_are_damaged


def test_a_cookie_that_no_browser_could_hold_is_not_read():
    assert is_read(with_counts(2))
    assert len(encode(with_counts(3))) > 4096
    assert not is_read(with_counts(3))


def test_the_oldest_days_go_before_there_are_too_many_to_read():
    records = with_days(MOST_DAYS_WON + 1)._replace(bests=veteran_records(9).bests)
    assert not is_read(records)
    kept = fitted(records)
    assert is_read(kept)
    assert (kept.bests, kept.has_forgotten) == (records.bests, True)
    assert sorted(kept.days) == sorted(records.days)[1:]


def test_a_link_with_more_counts_than_a_cookie_holds_is_refused():
    assert 3 * MOST_COUNTS > 6 * LONGEST
    assert Player().post(IMPORT, code=encode(with_counts(3))).response.status_code == 200
    assert "cut short or damaged" in Player().post(IMPORT, code=encode(with_counts(4))).html


@pytest.mark.parametrize(("layouts", "status"), [(400, 200), (401, 400)])
def test_so_is_an_old_link_with_more_scores_than_one_ever_held(layouts, status):
    assert Player().get(f"{IMPORT}?code={first_format(1, layouts)}").response.status_code == status


@pytest.mark.parametrize("is_large", [False, True])
def test_only_a_large_import_goes_by_the_limited_path(is_large):
    player, records = Player("/vi"), with_bests(2) if is_large else veteran_records(400, days=9)
    steps = player.post(IMPORT, code=encode(records)).response.redirect_chain
    assert steps[:-1] == [("/vi/play/think/import/", 307)] * is_large
    assert len(player.records.bests) >= 400


def test_a_large_link_keeps_its_code_on_the_way():
    code = encode(with_counts(2))
    page = Player().get(f"{IMPORT}?code={code}")
    assert page.response.redirect_chain == [(f"/play/think/import/?code={code}", 302)]
    assert [each["value"] for each in page.elements if each.get("name") == "code"] == [code]


@pytest.mark.parametrize(
    "sizes", [(400, 60, 3653), (400, 300, 3653), (0, 900, 0), (1300, 1200, 1460), (100, 200, 9000)]
)
def test_full_records_are_fitted_closely_in_few_tries(monkeypatch, sizes):
    ours, added, days = sizes
    records, tries = veteran_records(ours, added, days=days), []
    monkeypatch.setattr(records_format, "encode", lambda each: tries.append(1) or encode(each))
    room = LONGEST - len(encode(fitted(records)))
    assert records_room._SLACK <= room <= records_room._SLACK + records_room._NEAR
    assert len(tries) <= 8
