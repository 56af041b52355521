import json
import random
import re
from pathlib import Path

import pytest

from game.engine.memory import Game, Progress, Score, Size
from game.engine.tiles import FACES
from game.presenter.faces import face_names
from game.progress.records import Records
from game.progress.scoring import score_memory
from game.storage import memory_format
from tests.cards import A_TWIN, GAME, START, A, B, C, won
from tests.web.helpers import ACT, PAGE, SOLUTION, MemoryPlayer
from tests.web.player import GAME_COOKIE, Page, signed_session

SAMPLE = Path(__file__).parent.parent / "samples" / "cookies" / "memory-1.json"


def states(page):
    return {int(card["id"][1:]): card["data-state"] for card in page.having("data-state")}


def faces_in(page):
    """Whether as a picture or by name."""
    return {
        face
        for face, words in enumerate(zip(FACES, face_names(), strict=True))
        if any(word in page.html for word in words)
    }


def test_a_first_visit_shows_cards_and_saves_nothing():
    player = MemoryPlayer(saved=None)
    page = player.get(PAGE)
    assert list(states(page).values()) == ["down"] * 20
    assert page["c7"]["aria-label"] == "Face down, row 2, column 3"
    assert page.response["Cache-Control"] == "no-store"
    assert GAME_COOKIE not in player.cookies
    assert states(player.press("turn:7"))[7] == "up"


def test_a_get_never_writes_the_cookie():
    player = MemoryPlayer()
    player.press("turn:0")
    response = player.client.get(PAGE, {"at": player.version, "did": "deal", "do": "deal"})
    assert GAME_COOKIE not in response.cookies
    assert player.client.get(ACT).status_code == 405


def test_actions_need_the_csrf_token():
    player = MemoryPlayer()
    assert player.client.post(ACT, {"version": player.version, "do": "deal"}).status_code == 403


@pytest.mark.slow
def test_only_faces_that_are_up_are_ever_sent():
    player = MemoryPlayer(START._replace(current=Progress(Game(Size.LARGE, 98765432))))
    rng = random.Random(1)
    for _ in range(25):
        answer = player.queue(*(f"turn:{rng.randrange(30)}" for _ in range(3)))
        game = player.memory.current.game
        up = {game.faces[card] for card in (*game.matched, *game.showing)}
        page = player.get(PAGE)
        assert faces_in(answer) <= up == faces_in(page)
        assert str(game.seed) not in page.html + answer.html


def test_with_scripts_off_a_miss_stays_until_the_next_card_and_focus_returns():
    player = MemoryPlayer()
    player.press(f"turn:{A}")
    page = player.press(f"turn:{B}")
    assert page.response.redirect_chain[0][1] == 303
    assert (states(page)[A], states(page)[B]) == ("missed", "missed")
    assert page.status.endswith("no match.")
    assert page.having("autofocus") == [page[f"c{B}"]]
    page = player.press(f"turn:{C}")
    assert [states(page)[card] for card in (A, B, C)] == ["down", "down", "up"]


def test_a_win_sets_the_best_which_outlasts_a_deal_until_it_is_erased():
    player = MemoryPlayer()
    answer = player.queue(*(f"{action}@1000" for action in SOLUTION))
    assert "A new best!" not in answer["win"].text
    assert player.get(PAGE).having("autofocus")[0]["id"] == "win-title"
    assert player.press("deal:large")["best"].text == "–"
    assert player.press("deal:small")["best"].text == "6 turns, 0:11"
    player.press("turn:0")
    page = player.press("erase")
    assert (page["best"].text, page.status) == ("–", "Your best results are erased.")
    assert states(page)[0] == "up"


def test_an_answer_holds_only_the_cards_that_changed():
    player = MemoryPlayer()
    assert states(player.queue(f"turn:{A}")) == {A: "up"}
    answer = player.queue(f"turn:{A_TWIN}")
    assert states(answer) == {A: "matched", A_TWIN: "matched"}
    assert answer.status.endswith("5 pairs to go.")
    assert states(player.queue()) == {}


def test_a_batch_stops_at_a_miss_so_that_it_is_seen_even_if_it_is_the_same_again():
    player = MemoryPlayer()
    for _ in range(2):
        answer = player.queue(f"turn:{A}", f"turn:{B}", f"turn:{C}")
        assert answer["state"]["data-done"] == "2"
        assert states(answer) == {A: "missed", B: "missed"}


def test_a_retry_applies_nothing_twice():
    player = MemoryPlayer()
    player.ask(f"turn:{A}@0", f"turn:{B}@700")
    saved = player.memory
    answer = player.ask(f"turn:{A}@0", f"turn:{B}@700", f"turn:{C}@100")
    assert player.memory == saved
    assert (answer["state"]["data-done"], len(states(answer))) == ("2", 12)
    assert "data-overruled" not in answer["state"]


def test_a_stale_tab_changes_nothing_and_catches_up():
    player = MemoryPlayer()
    player.ask(f"turn:{A}", tab="other")
    answer = player.ask(f"turn:{B}")
    assert GAME_COOKIE not in answer.response.cookies
    assert (states(answer)[A], states(answer)[B]) == ("up", "down")
    assert "another tab" in answer.status
    assert "another tab" in player.press(f"turn:{B}").status


@pytest.mark.parametrize(
    "fields",
    [
        *({"do": do} for do in ("turn", "turn:-1", "turn:٣", "turn:0 turn:12", "deal:huge", "\0")),
        {"do": "turn:0@" + "9" * 5000},
        {"do": "erase " * 1001},
        *({"first": first} for first in ("0", "x", "9" * 5000)),
        {"tab": "<b>"},
        {"version": ""},
    ],
)
@pytest.mark.slow
def test_malformed_input_changes_nothing(fields):
    player = MemoryPlayer()
    page = player.post(ACT, **{"version": player.version, "do": "turn:0"} | fields)
    assert page.response.status_code == 400
    assert player.memory == START


@pytest.mark.parametrize("did", ["turn:99", "deal:small", "<b>", "turn:1@5"])
def test_an_odd_address_still_shows_the_game(did):
    player = MemoryPlayer()
    page = player.get(PAGE, data={"at": player.version, "did": did, "say": did})
    assert page.status == "Turn two cards to find a pair."


def test_a_damaged_cookie_gives_a_fresh_start():
    player = MemoryPlayer()
    player.client.cookies[GAME_COOKIE] = player.cookies[GAME_COOKIE][:-3]
    assert "could not be read" in player.ask("turn:0").status
    assert "could not be read" in player.press("turn:0").status
    assert states(player.press("turn:0"))[0] == "up"


@pytest.mark.slow
def test_no_signed_nonsense_gives_an_error():
    player = MemoryPlayer()
    sound = json.dumps(memory_format.encode(START._replace(current=Progress(GAME.turned(A)))))
    for part in re.finditer(r'\d+|false|\{\}|\[\d*\]|"\w*"(?!:)', sound):
        for odd in ("null", "-1", "1e99", "4095", '"<"', "[[1]]", '{"small":[1]}'):
            data = json.loads(sound[: part.start()] + odd + sound[part.end() :])
            player.client.cookies[GAME_COOKIE] = signed_session({"format": 3, "memory": data})
            assert player.ask("turn:1", whole="true").response.status_code == 200


def test_a_blocked_cookie_is_said():
    player = MemoryPlayer(saved=None)
    form = {"version": player.version, "do": "turn:0"}
    address = player.client.post(
        ACT, form, headers={"X-CSRFToken": player.cookies["mahjong_csrf"]}
    ).url
    version = str(player.memory.version)
    del player.client.cookies[GAME_COOKIE]
    assert "blocked" in Page(player.client.get(address)).status
    assert "blocked" in player.ask("turn:1", version=version).status


def test_the_solitaire_is_left_alone():
    player = MemoryPlayer().deal()
    before = player.games
    for action in (*SOLUTION, "erase", "deal"):
        player.press(action)
    assert player.games == before


def test_each_size_keeps_its_game():
    player = MemoryPlayer()
    player.queue(*SOLUTION[:5])
    before = player.memory.current.game
    player.press("deal:medium")
    player.press("turn:0")
    player.press("deal:large")
    assert player.press("deal:small")["pairs"].text == "2/6"
    assert player.memory.current.game == before
    assert states(player.press("deal:medium"))[0] == "up"


def test_a_new_game_sets_the_old_one_aside_and_a_slip_does_not_push_it_out():
    player = MemoryPlayer()
    player.queue(*SOLUTION[:10])
    assert player.press("deal")["status"]["data-offer"] == "previous"
    player.press("turn:0")
    assert "Back to previous game" in player.press("deal")["memory-menu"].text
    assert player.press("previous")["pairs"].text == "5/6"


@pytest.mark.parametrize(
    ("misses", "ms", "best"),
    [(0, 99_000, (6, 99)), (1, 8000, (7, 8)), (1, 9900, (7, 9)), (2, 1000, (7, 9))],
)
def test_the_best_has_the_fewest_turns_and_then_the_least_time(misses, ms, best):
    others = {Size.LARGE: Score(20, 60)}
    records = Records(memory=others | {Size.SMALL: Score(7, 9)})
    progress, records = score_memory(won(Progress(GAME), misses, ms), records)
    assert records.memory == others | {Size.SMALL: best}
    assert progress.new_best == (best != (7, 9))


def test_the_chosen_faces_and_theme_are_used_in_either_language():
    player = MemoryPlayer(prefix="/vi")
    player.post("/play/preferences/", tiles="plain", theme="dark")
    page = player.press("turn:0")
    assert (page.elements[0]["lang"], page.elements[0]["data-theme"]) == ("vi", "dark")
    assert "faces/plain" in page.html
    assert 'href="/static/game/faces/traditional' not in page.html


def test_the_first_release_s_cookie_opens():
    sample = json.loads(SAMPLE.read_text())
    player = MemoryPlayer(saved=None)
    player.client.cookies[sample["name"]] = sample["value"]
    page = player.get(PAGE)
    assert {name: page[name].text for name in sample["shows"]} == sample["shows"]
    faces_up = re.findall(r'<button id="(c\d+)"[^>]*><svg><use href="[^#]*#([\w-]+)', page.html)
    assert dict(faces_up) == sample["faces_up"]
    memory, bests = player.memory, player.records.memory
    player.deal()
    assert sample["name"] not in player.cookies
    assert (player.memory, player.records.memory) == (memory, bests)
    assert bests


def test_the_size_that_is_chosen_already_throws_no_game_away():
    player = MemoryPlayer()
    player.press(f"turn:{A}")
    assert states(player.press("deal:small"))[A] == "up"
