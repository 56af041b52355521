"""Records outlast a wrong key and their own cookie, and all cookies fit their room."""

import json
from datetime import date
from urllib.parse import urlsplit

import pytest

from game import catalogue
from game.batches import Receipt, Version
from game.catalogue.codes import Drawing
from game.engine.clock import LONGEST_TIME_MS, Clock
from game.engine.deal import Difficulty
from game.engine.memory import SEED_LIMIT, Game, Progress, Size
from game.games import Games
from game.preferences import PREFERENCES
from game.progress.merging import merge
from game.progress.records import Best, Records
from game.solitaire.saved import Screen
from game.storage import cookies, records_format, records_room
from game.storage.migrations import signed
from mahjong_site.server.secret_key import mark_of
from tests.benchmarks.dealer import block
from tests.server import ROOT
from tests.web.largest import largest_drawing, longest_game, veteran_records
from tests.web.player import GAME_COOKIE, Player, session_of, signed_session

SAMPLES = ROOT / "tests/samples/cookies"


def totals(player):
    page = player.get("/records/")
    return [int(page[name].text) for name in ("played", "won")]


def carried(player, path="/"):
    """The size of each cookie that a request for this path has."""
    return {
        name: cookies.size(name, each.value)
        for name, each in player.client.cookies.items()
        if each.value and path.startswith(each["path"] or "/")
    }


@pytest.fixture
def use_key(settings):
    def use_key(key, *fallbacks):
        settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = key, fallbacks
        settings.SESSION_COOKIE_NAME = f"mahjong_game_{mark_of(key)}"

    return use_key


def test_each_key_keeps_its_games_and_all_share_the_records_and_preferences(use_key):
    player = Player()
    player.post("/play/preferences/", theme="dark")
    for pairs, key in enumerate(["one", "two", "three"], 1):
        use_key(key)
        assert ("cannot be opened here" in player.get().html) == (pairs > 1)
        player.deal("sprout").win()
        player.deal().play(player.solution[:pairs])
    for pairs, key in enumerate(["one", "two", "three"], 1):
        use_key(key)
        page = player.get()
        assert (len(page.tiles), page.elements[0]["data-theme"]) == (144 - 2 * pairs, "dark")
        assert totals(player) == [6, 3]


def test_a_fallback_key_opens_the_games_and_the_next_move_renames_their_cookie(use_key):
    use_key("old")
    player = Player().deal()
    use_key("new", "old")
    player.play(player.solution[:1])
    use_key("new")
    assert len(player.get().tiles) == 142
    assert sum(name.startswith("mahjong_game") for name in player.cookies) == 1


def test_the_cookies_of_other_keys_are_bounded(use_key):
    player = Player()
    for key in range(9):
        use_key(str(key))
        player.deal("sprout")
    assert sum(name.startswith("mahjong_game") for name in player.cookies) == 5


@pytest.mark.parametrize(
    "lost",
    [["mahjong_records"], ["mahjong_records", "mahjong_copy_script", "mahjong_copied_script"]],
)
@pytest.mark.parametrize("first_request", ["page", "win"])
def test_records_come_back_when_their_cookie_expires(lost, first_request):
    """The second list is all that Safari may expire early: what scripts' requests wrote."""
    player = Player()
    player.deal("sprout").win()
    player.deal("kite").get("/records/")
    player.send("hint")
    for name in lost:
        del player.client.cookies[name]
    played = 2 if len(lost) == 1 else 1
    if first_request == "win":
        assert "win" in player.win()
    assert ("board" in player.get()) == (first_request == "page")
    assert totals(player) == ([2, 2] if first_request == "win" else [played, 1])


def test_a_copy_travels_only_while_the_records_do_not(player):
    player.records = veteran_records(400)
    player.get("/records/")
    assert "mahjong_copy_page" not in carried(player)
    player.client.cookies["mahjong_records"] = player.cookies["mahjong_records"][:-1] + "!"
    address = player.client.get("/records/").url
    assert {"mahjong_copy_page", "mahjong_records"} & carried(
        player, urlsplit(address).path
    ).keys() == {"mahjong_copy_page"}
    player.get(address)
    assert player.records == veteran_records(400)._replace(origin=0)


def test_a_copy_that_has_gone_too_is_asked_for_once():
    player = Player()
    player.deal("sprout").win()
    for name in "mahjong_records", "mahjong_copy_script":
        del player.client.cookies[name]
    assert totals(player) == [0, 0]


def test_a_reset_erases_the_copies():
    player = Player()
    player.deal("sprout").win()
    player.post("/play/reset/")
    del player.client.cookies["mahjong_records"]
    assert totals(player) == [0, 0]


def test_a_later_releases_records_are_left_alone_until_a_reset(player):
    player.client.cookies["mahjong_records"] = "4.later"
    player.deal("sprout").win()
    assert player.cookies["mahjong_records"] == "4.later"
    assert "newer version" in player.get("/records/").html
    assert "newer version" not in player.post("/play/reset/").html


def test_damaged_records_with_no_copy_are_said_to_be():
    player = Player()
    player.client.cookies["mahjong_records"] = "damaged"
    assert "cannot be read" in player.get("/records/").html


@pytest.mark.parametrize(
    "records",
    [veteran_records(400), veteran_records(60, 300, levels=200, days=730)],
    ids=["all levels, ten years, 400 times", "200 levels, two years, 300 added layouts"],
)
def test_nothing_is_forgotten_or_even_nearly(player, records):
    player.records = records
    assert player.records == records
    assert "full" not in player.get("/records/")["main"].text


@pytest.mark.slow
def test_the_player_is_told_and_offered_the_file_before_anything_goes():
    player = Player()
    player.records = max(
        (
            each
            for each in (veteran_records(400, n) for n in range(0, 80, 4))
            if not records_room.is_nearly_full(each)
        ),
        key=lambda records: len(records.bests),
    )
    warnings = 0
    for width in range(2, 80):
        card = player.deal(
            Drawing.of("", block(2 + width // 4, 2 + width % 4 * 2, 1)).code, difficulty="easy"
        ).win()["win"]
        if player.records.has_forgotten:
            break
        warnings += "nearly full" in card.text and "Save as a file" in card.text
    assert player.records.has_forgotten
    assert warnings >= 5
    assert "were forgotten" in player.get("/records/").html


def test_full_records_forget_other_browsers_counts_and_then_added_layouts_before_ours():
    own, other = veteran_records(400), veteran_records(400)
    both = merge(own, other._replace(tallies={5: other.tallies[other.origin]}))
    kept = records_room.fitted(both)
    assert (kept.bests, kept.won, kept.has_forgotten) == (own.bests, 2 * own.won, False)
    player = Player()
    player.records = kept
    assert " in this browser." in player.get("/records/").html
    kept = records_room.fitted(veteran_records(400, 300))
    assert kept.has_forgotten
    assert own.bests.keys() <= kept.bests.keys()


def test_no_time_is_called_the_best_where_a_better_one_may_have_been_forgotten():
    player, kite = Player(), (catalogue.find("kite").number, Difficulty.NORMAL)
    player.records = Records(bests={kite: Best(100)}, has_forgotten=True)
    for seconds in 648, 500, 700:
        assert "best time" not in player.deal("sprout").win(seconds)["win"].text
    assert "A new best time!" in player.deal("kite").win(99)["win"].text


@pytest.mark.parametrize("name", ["veteran", "added", "days"])
def test_a_full_cookie_of_format_1_stays_whole_when_it_is_written_again(player, name):
    sample = json.loads((SAMPLES / "records-full-1.json").read_text())[name]
    assert len(sample) >= 3500
    player.client.cookies["mahjong_records"] = sample
    old, records = signed.payload(sample), player.records
    assert len(records.counts()) == sum(map(len, old["scores"].values()))
    assert len(records.days) == int(old["days"], 16).bit_count()
    player.records = records
    assert player.records == records


def test_the_format_has_room_for_a_fifth_difficulty_and_for_layouts_to_come(monkeypatch):
    monkeypatch.setattr(records_format, "_DIFFICULTIES", [*list(Difficulty)[:4], "expert"])
    monkeypatch.setitem(records_format._DIFFICULTY_PLACES, "expert", 4)
    bests = {(259, "expert"): Best(5), (260, Difficulty.EASY): Best(6)}
    assert records_format.decode(records_format.encode(Records(bests=bests))).bests == bests
    monkeypatch.setitem(records_format._DIFFICULTY_PLACES, "expert", 5)
    with pytest.raises(OverflowError):
        records_format.encode(Records(bests=bests))


def fullest_memory():
    clock = Clock(LONGEST_TIME_MS // 7, True, False, 1798166412345)
    games = [Game(size, SEED_LIMIT // (7 + n)) for n, size in enumerate([*Size, *Size])]
    current, *waiting = (Progress(game.turned(9)._replace(turns=9876), clock) for game in games)
    return Games(
        current,
        tuple(waiting),
        Version("5f3a9c01", 7654321, "0q1w2e3r4t5"),
        Receipt("0q1w2e3r4t5", 98765),
    )


def fullest_session(free_games):
    """With two long levels, two long dailies, and the memory game at its fullest."""
    others = [
        longest_game(catalogue.find(slug), 20, number)._replace(**occasion, screen=Screen())
        for number, (slug, occasion) in enumerate(
            [("citadel", {"level": 999}), ("turtle", {"day": date(2026, 1, 1)})] * 2, 1000
        )
    ]
    current, aside = free_games
    waiting = (aside._replace(screen=Screen()), *others)
    games = Games(
        current, waiting, Version("0123abcd", 999_999, "0123456789a"), Receipt("0123456789a", 9999)
    )
    return signed_session(session_of(games, fullest_memory()))


def test_six_long_games_on_our_own_layouts_all_fit(player):
    turtles = [
        longest_game(catalogue.find("turtle"), 20, number) for number in (123456789, 987654321)
    ]
    player.client.cookies[GAME_COOKIE] = fullest_session(turtles)
    assert len(player.games.waiting) == 5


@pytest.mark.slow
@pytest.mark.parametrize("has_other_copy", [False, True])
def test_the_worst_case_of_all_cookies_together(player, largest_entry, has_other_copy):
    drawn = largest_drawing()
    mirrored = Drawing.of(drawn.name[::-1], [(78 - x, y, z) for x, y, z in drawn.spaces])
    player.deal(largest_entry.slug + "-upright", difficulty="logic", remember="1")
    player.post(
        "/play/preferences/", **{name: list(row.values)[-1] for name, row in PREFERENCES.items()}
    )
    player.post(
        "/play/preferences/",
        hide_clock="true",
        sound="true",
        warn="true",
        copies="true",
        bigger="true",
    )
    player.client.cookies["mahjong_zone"] = "-720"
    free_games = [longest_game(catalogue.find(each.code), 60) for each in (drawn, mirrored)]
    player.client.cookies[GAME_COOKIE] = fullest_session(free_games)
    if has_other_copy:
        player.client.cookies["mahjong_game_other"] = player.cookies[GAME_COOKIE][:-1]
    player.records = veteran_records(900, 300)
    player.get("/records/")
    player.send("undo")
    assert {saved.mode for saved in player.games.in_progress()} == {"free", "journey", "daily"}
    sizes = carried(player)
    assert max(sizes.values()) < 4096
    assert sizes[GAME_COOKIE] <= cookies.ROOM_FOR_GAMES
    small = sum(sizes.values()) - sizes[GAME_COOKIE] - sizes["mahjong_records"]
    assert small + cookies.ROOM_FOR_GAMES + cookies.ROOM_FOR_RECORDS <= cookies.ROOM == 7800, sizes
