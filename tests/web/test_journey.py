"""The journey, stars and challenges."""

from collections import Counter
from hashlib import sha256
from statistics import fmean

import pytest

from game.catalogue import levels
from game.engine.deal import Difficulty
from game.engine.logic.runs import freed_by, is_all_free, sure_runs
from game.engine.tiles import FLOWERS, KIND, SEASONS
from game.progress.records import Records
from game.solitaire.dealing import Offer
from game.storage.migrations import first_journey
from tests.benchmarks.dealer import random_percent
from tests.conftest import thorough
from tests.web.player import TAP, Player

LEVELS = [levels.level(number) for number in range(1, 1001)]


def dealt(number):
    return Offer.of_level(levels.level(number)).dealt()


def press_deal(player, path):
    return player.click(path, "Deal tiles")


def test_levels_are_frozen():
    tiles = [dealt(number).game.board.faces.hex() for number in (1, 2, 3, 25, 500, 1000)]
    written = " ".join([*(" ".join(map(str, level)) for level in LEVELS), *tiles])
    assert sha256(written.encode()).hexdigest()[:16] == "a91c9fa0e85a1095"


def test_the_journey_climbs_with_rests_and_repeats_no_layout_in_ten_levels():
    assert all(len({each.slug for each in LEVELS[n : n + 10]}) == 10 for n in range(991))
    assert {level.entry.group for level in LEVELS} == {"compact"}
    sizes = [level.entry.tile_count for level in LEVELS]
    means = [fmean(sizes[n : n + 100]) for n in range(0, 700, 100)]
    assert (sizes[0], max(sizes), means) == (16, 144, sorted(means))
    assert fmean(sizes[100::5]) < 0.8 * fmean(sizes[100:])
    firsts = {level.difficulty: level.number for level in reversed(LEVELS)}
    assert sorted(firsts, key=firsts.get) == ["easy", "normal", "logic", "expert"]
    assert firsts[Difficulty.EXPERT] == levels.FIRST_EXPERT
    hundreds = (Counter(each.slug for each in LEVELS[n : n + 100]) for n in range(901))
    assert max(max(counts.values()) for counts in hundreds) <= 8
    assert firsts[Difficulty.LOGIC] == levels.FIRST_LOGIC


def test_the_first_journey_is_still_known_and_its_first_fifty_levels_stay():
    first = [(number, *deal) for deal, number in first_journey._levels().items()]
    old = [levels.Level(n, slug, Difficulty(each), deal) for n, slug, each, deal in first]
    assert old[:50] == LEVELS[:50]
    tiles = [
        Offer.of_level(old[number - 1]).dealt().game.board.faces.hex()
        for number in (1, 2, 3, 25, 500, 1000)
    ]
    written = " ".join([*(" ".join(map(str, level)) for level in old), *tiles])
    assert sha256(written.encode()).hexdigest()[:16] == "09961a4bd88abedd"


def test_a_level_begun_with_its_old_tiles_continues_and_finishes_as_that_level():
    deal = next(deal for deal, number in first_journey._levels().items() if number == 60)
    player = Player().deal(deal[0], deal[2], difficulty=deal[1])
    assert not player.saved.level  # Its old link is now free play.
    player.saved = player.saved._replace(level=60)
    player.play(player.solution[:3])
    before = player.saved.game
    player.click("/daily/", "Deal tiles")
    assert "Level 60" in player.click("/journey/60/", "Continue")["occasion"].text
    assert player.saved.game == before
    player.win()
    assert player.records.levels == {60: 3}


@pytest.mark.slow
@pytest.mark.parametrize("step", [13, thorough(1)])
def test_chance_seldom_wins_a_level_that_calls_for_thought(step):
    for level in [each for each in LEVELS[50:] if each.difficulty.needs_no_guess][::step]:
        assert random_percent(dealt(level.number).game.board, 100) <= 35, level


@pytest.mark.parametrize("verb", ["undo", "restart"])
def test_a_lesson_shows_its_pink_pair_again_at_the_start(verb):
    player = Player()
    press_deal(player, "/journey/1/")
    pair = player.saved.screen.hint
    player.play([pair])
    assert len(player.send(verb).having("data-hinted")) == 2
    assert (player.saved.screen.hint, player.saved.assistance.hints) == (pair, 0)


def test_each_lesson_has_on_its_table_what_it_speaks_of():
    first, second, third, logic, expert = map(dealt, levels.LESSONS)
    assert max(first.game.board.faces + second.game.board.faces) < FLOWERS
    board = second.game.board
    blocked = [tile for tile in range(20) if board.in_sight(tile) and not board.is_free(tile)]
    assert {board.is_covered(tile) for tile in blocked} == {True, False}
    board = third.game.board
    assert KIND[board.faces[third.screen.hint[0]]] == FLOWERS
    assert SEASONS in {KIND[board.faces[pair[0]]] for pair in board.free_pairs()}
    (run,) = [run for run in sure_runs(logic.game.board) if run.pairs[0] == logic.screen.hint]
    assert not is_all_free(logic.game.board, run)
    board, pair = expert.game.board, expert.screen.hint
    (run,) = sure_runs(board)
    (freed,) = freed_by(board, pair, run.kinds)
    assert (run.depth, run.pairs[0]) == (2, pair)
    assert KIND[board.faces[freed]] != KIND[board.faces[pair[0]]]
    assert dealt(4).screen.hint is None


def test_a_newcomer_is_led_through_the_lessons_and_then_continues():
    player = Player()
    assert "Learn by playing" in player.get("/").html
    page = player.click("/", "New here? Learn by playing")
    for number in 1, 2, 3:
        assert f"Level {number}" in page["occasion"].text
        assert [each["data-most"] for each in page.having("data-most") if "class" in each] == [
            page["tiles-left"].text
        ]
        assert player.win(30)["win"]["data-stars"] == "3"
        page = player.submit("next-level")
    assert not page.having("data-most")
    assert "Continue: level 4" in player.get("/new/").html
    assert [
        each["href"]
        for each in player.get("/journey/").having("aria-current")
        if each["aria-current"] == "step"
    ] == ["/journey/4/"]


def play_out(player):
    player.send(
        *(f"match:{a}:{b}@1000" for a, b in player.saved.game.last_arrangement().solution),
        path=TAP,
    )
    return player.win_card()


@pytest.mark.parametrize(
    ("helps", "stars", "advice"),
    [
        ([], 3, ""),
        (["hint"], 2, "no hint or coach"),
        (["check"], 2, "no hint or coach"),
        (["shuffle"], 1, "no shuffle"),
        (["shuffle", "hint"], 1, "no shuffle"),
        (["solution", "stop"], 0, ""),
    ],
)
@pytest.mark.slow
def test_stars_are_earned_and_the_best_is_kept(helps, stars, advice):
    player = Player()
    press_deal(player, "/journey/7/")
    player.send(*helps)
    screen = play_out(player)["win"]
    assert screen["data-stars"] == str(stars)
    assert ("star, win with" in screen.text, advice in screen.text) == (bool(advice), True)
    assert player.records.levels == ({7: stars} if stars else {})
    press_deal(player, "/journey/7/")
    player.send("shuffle")
    play_out(player)
    assert player.records.levels == {7: max(stars, 1)}


def test_the_map_opens_at_the_players_place_and_any_level_opens():
    player = Player()
    player.records = Records(levels={500: 1, 501: 1})
    assert "Chapter 26" in player.get("/journey/").html
    assert "Continue: level 502" in player.get("/journey/?chapter=nonsense").html
    codes = [player.get(f"/journey/{n}/").response.status_code for n in (0, 1, 1000, 1001)]
    assert codes == [404, 200, 200, 404]
    press_deal(player, "/journey/1000/")
    assert "Next level" not in play_out(player)["win"].text
    assert player.submit("next-level").status.startswith("The table is clear")
    player.records = Records(levels=dict.fromkeys(range(1, 1001), 1))
    assert "cleared every level" in player.get("/journey/").html


def challenge_link(seconds=252):
    page = Player().deal("kite", 9).win(seconds)
    (box,) = {each["data-link"]: each for each in page.having("data-link")}.values()
    assert box["data-text"] == "Mahjong Solitaire · Kite · Normal\n★★★ Beat 4:12, with no hints"
    return box["data-link"].removeprefix("http://testserver")


def test_a_challenge_is_set_beside_the_friends_own_result_and_can_be_answered():
    friend, link = Player(), challenge_link()
    assert "<h1>Beat 4:12, with no hints</h1>" in friend.get(link).html
    assert "Beat 4:12" in press_deal(friend, link)["banner"].text
    friend.send("hint", "restart")
    friend.send("restart")
    page = friend.win(200)
    screen = " ".join(page["win"].text.split())
    assert "You were faster, but had more help." in screen
    assert "Time3:204:12 Hints10" in screen
    assert "Share your reply" in screen
    reply = page.having("data-link")[-1]["data-link"]
    assert "<h1>You won the challenge!<" in Player().get(reply).html
    assert not friend.submit("deal-wide")["banner"].text.strip()


@pytest.mark.slow
def test_with_a_damaged_result_it_is_simply_the_deals_link():
    link = challenge_link()
    path, _mark, result = link.partition("?beat=")
    damaged = [result[:n] for n in range(len(result))] + ["<b>hi</b>", "9" * 3000, f"1{result}"]
    pages = [Player().get(f"{path}?beat={each}") for each in damaged]
    pages.append(Player().get(link.replace("/9/", "/8/")))
    assert all("<h1>Deal #" in page.html and "Beat" not in page.html for page in pages)


@pytest.mark.parametrize(
    ("cleared", "offered"),
    [
        ([], 1),
        ([20], 1),
        ([1, 20], 2),
        ([*range(1, 7), 20], 7),
        ([*range(1, 7), 20, 21, 22, 500], 7),
        ([1, 2, 3, *range(300, 320), 999], 320),
        ([1, *range(990, 1001)], 2),
    ],
)
def test_continue_offers_the_first_uncleared_level_after_the_players_own_run(cleared, offered):
    assert Records(levels=dict.fromkeys(cleared, 1)).next_level == offered


def test_play_again_after_a_levels_challenge_is_another_try_against_it():
    sender, friend = Player(), Player()
    press_deal(sender, "/journey/4/")
    link = sender.win(46).having("data-link")[-1]["data-link"]
    press_deal(friend, link)
    (again,) = [each["href"] for each in friend.win(50).having("href") if each.text == "Play again"]
    assert "Beat 0:46" in press_deal(friend, again)["banner"].text
