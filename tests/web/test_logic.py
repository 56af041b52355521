"""Logic deals, hints with reasons and the story of a loss, as a page gives them."""

import re
from itertools import islice

import pytest

from game import catalogue
from game.engine import story
from game.engine.deal import Difficulty
from game.engine.layout import Layout
from game.engine.logic.runs import needs_no_guess, sure_runs
from game.engine.solver import Budget, Verdict, solve
from tests.benchmarks.dealer import block
from tests.boards import guessed_game, lost_game, stuck_games, table_of, write_layout
from tests.judge import Judge
from tests.web.helpers import marked
from tests.web.player import TAP, Player


def playing(game, prefix=""):
    player = Player(prefix).deal()
    player.saved = player.saved._replace(game=game)
    return player


def added(folder, spaces):
    write_layout(folder / "a.mah", "Odd", Layout(spaces).spaces)
    catalogue.entries.cache_clear()
    return next(entry for entry in catalogue.entries().values() if entry.group == "added")


def test_logic_has_its_own_link_and_record():
    player = Player()
    assert "Kite · Logic" in player.get("/deal/kite/logic/5/").html
    player.deal("kite", 5, difficulty="logic")
    assert player.get()["board"]["data-difficulty"] == "logic"
    player.play(player.solution, ms=1000)
    assert "Logic 0:10" in player.get("/layouts/").html


@pytest.mark.slow
def test_hints_alone_win_a_logic_deal_and_each_gives_its_reason():
    player, reasons = Player().deal(difficulty="logic"), set()
    while not player.saved.game.is_won:
        player.send("hint")
        board, answer = player.saved.game.board, player.send("hint")
        rest = set(map(int, answer["status"].get("data-run", "").split()))
        reason = re.sub("frees .*,", "frees X,", answer.status.split(". ")[1].split(".")[0])
        reasons.add(reason)
        assert (reason == "These are the last two") == (not rest)
        assert (reason == "All four are free") == (len(rest) == 2 and all(map(board.is_free, rest)))
        player.play([player.saved.screen.hint])
    assert reasons == {
        "These are the last two",
        "All four are free",
        "This pair opens the way for the other two",
        "This pair frees X, and opens the way",
    }


def test_a_sure_hint_marks_its_run_with_scripts_off_and_asking_again_gives_the_next():
    player = Player().deal(difficulty="easy")
    for run in sure_runs(player.saved.game.board)[:2]:
        page = player.submit("hint")
        assert marked(page, "data-hinted") == set(run.pairs[0])
        assert marked(page, "data-marked", "run") == set(run.pairs[1])
        assert page.status.count("layer") == 4


def test_with_no_sure_run_the_coach_owns_up_to_looking():
    games = (game.take_back(len(game.history) - 3) for game in stuck_games())
    player = playing(next(game for game in games if not sure_runs(game.board)))
    assert "had to look at hidden tiles" in player.submit("hint").status


@pytest.mark.parametrize("verb", ["hint", "check"])
@pytest.mark.slow
def test_a_guess_in_a_logic_game_can_be_undone(verb):
    player = playing(guessed_game())
    page = player.submit(verb)
    assert page.status.startswith("No sure pair is left")
    assert page["status"]["data-offer"] == "sure"
    assert "needs no guess" in player.submit("back-to-sure").status
    game = player.saved.game
    assert needs_no_guess(game.board)
    assert not needs_no_guess(game.redo().board)


def test_a_shuffle_says_whether_it_keeps_the_promise(layouts_folder):
    assert "with no guess" in Player().deal(difficulty="logic").submit("shuffle").status
    entry = added(layouts_folder, block(2, 1, 2))
    player = Player().deal(entry.slug)
    player.saved = player.saved._replace(
        game=player.saved.game._replace(difficulty=Difficulty.LOGIC)
    )
    assert "may take a guess" in player.submit("shuffle").status
    assert not story.has_guessed(player.saved.game, Budget())


def test_a_layout_with_no_logic_deal_says_so_offers_normal_and_keeps_the_game(layouts_folder):
    entry, player = added(layouts_folder, block(2, 1, 16)), Player().deal()
    before = player.saved
    page = player.post("/play/think/deal/", layout=entry.slug, difficulty="logic", number=7)
    assert "No Logic deal was found" in page.html
    assert [each["value"] for each in page.having("checked")] == ["normal"]
    assert player.saved == before


@pytest.mark.parametrize("first", [[], ["rewind"]])
@pytest.mark.slow
def test_why_tells_one_story_that_survives_a_reload_and_leads_to_the_answer(first):
    game = lost_game()
    losing = set(game.history[-1])
    player = playing(game.match(*game.board.free_pairs()[0]))
    for verb in [*first, "why"]:
        page = player.submit(verb)
    assert player.get().status == page.status
    assert marked(page, "data-marked", "pair") == losing
    spaces = game.board.layout.spaces
    table = table_of(player.saved.game.board)
    table = {space: face for space, face in table.items() if spaces.index(space) not in losing}
    lock = [spaces[tile] for tile in marked(page, "data-marked", "lock")]
    assert lock
    assert Judge(spaces).is_lock(table, lock)
    assert [each.text for each in page.having("autofocus")] == ["Rewind"]

    page = player.submit("try-again")
    assert player.saved.game.board == game.undo().board
    assert (marked(page, "data-marked", "pair"), page.having("data-hinted")) == (losing, [])
    assert marked(player.get(), "data-marked", "pair") == losing
    better = marked(player.submit("better"), "data-hinted")
    assert solve(player.saved.game.board.remove(*better)).verdict is Verdict.WINNABLE


@pytest.mark.slow
@pytest.mark.parametrize("prefix", ["", "/vi"])
def test_each_story_links_to_a_tip_that_exists(prefix):
    games = [*islice(stuck_games(), 0, 40, 5), *islice(stuck_games("turtle", Difficulty.NORMAL), 9)]
    games += islice(stuck_games("turtle", Difficulty.LOGIC), 1)
    links = {playing(game, prefix).submit("why")["tip"]["href"] for game in games}
    assert len(links) >= 3
    for link in links:
        path, _hash, anchor = link.partition("#")
        assert path.startswith(f"{prefix}/")
        assert (anchor or "main") in Player().get(path)


def test_a_small_lock_is_told_in_words():
    games = stuck_games("turtle", Difficulty.NORMAL)
    game = next(
        each for each in games if story.story_of(each, Budget()).lock.kinds.bit_count() == 1
    )
    page = playing(game).submit("why")
    assert "lies under another." in page.status
    assert re.search("hidden at the time|gave a warning", page.status)
    assert page.having("data-buried")


@pytest.mark.parametrize("verb", ["why", "try-again", "better", "back-to-sure"])
@pytest.mark.slow
def test_out_of_turn_the_new_actions_move_nothing(player, verb):
    player.play(player.solution[:2])
    assert player.submit(verb)["tiles-left"].text == "140"


def test_copies_in_sight_are_marked_only_when_asked_for():
    player = Player().deal(difficulty="easy")
    (first, second), rest = sure_runs(player.saved.game.board)[0].pairs
    assert not player.submit(f"tap:{first}", TAP).having("data-marked")
    player.post("/play/preferences/", copies="true")
    assert marked(player.get(), "data-marked", "copy") == {second, *rest}
    assert "3 other copies are in sight." in player.get().status
