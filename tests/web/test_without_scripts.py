"""Every action as a plain form: a POST that redirects to a GET."""

import pytest

from game.views import common
from tests import checker
from tests.boards import stuck_games, unclearable_game
from tests.web.player import GAME_COOKIE, TAP, Player


def spaces(page, attribute, value=None):
    tiles = [tile for tile in page.having("data-tile") if attribute in tile]
    return [int(tile["id"][1:]) for tile in tiles if tile[attribute] == value]


def tap(player, *tiles):
    return [player.submit(f"tap:{tile}", TAP) for tile in tiles][-1]


def test_selecting_and_unselecting(player):
    (first, _twin), (other, _) = player.solution[0], player.saved.game.board.free_pairs()[-1]
    assert spaces(tap(player, first), "aria-pressed", "true") == [first]
    assert spaces(tap(player, other), "aria-pressed", "true") == [other]
    assert spaces(tap(player, other), "aria-pressed", "true") == []
    tap(player, first)
    assert spaces(player.submit("unselect", TAP), "aria-pressed", "true") == []


def test_a_match_leaves_the_focus_on_a_free_tile(player):
    page = tap(player, *player.solution[0])
    assert [status for _url, status in page.response.redirect_chain] == [303]
    assert page["tiles-left"].text == "142"
    assert "142 tiles left" in page.status
    (focused,) = page.having("autofocus")
    assert player.saved.game.board.is_free(int(focused["id"][1:]))


def test_blocked_tiles_are_those_of_the_rules_and_out_of_the_tab_order(player):
    page = tap(player, *player.solution[0])
    table = {(x, y, z) for x, y, z, _face in page.tiles}
    for tile in page.having("data-tile"):
        space = tuple(map(int, tile["data-tile"].split(",")))
        blocked = space in table and not checker.is_free(space, table)
        assert (tile.get("aria-disabled") == "true") == (tile.get("tabindex") == "-1") == blocked


@pytest.mark.parametrize(("space", "why"), [((12, 6, 3), "covered"), ((4, 0, 0), "both sides")])
def test_a_blocked_tile_says_why_and_the_selection_stays(player, space, why):
    free = player.solution[0][0]
    page = tap(player, free, player.saved.game.board.layout.spaces.index(space))
    assert why in page.status
    assert spaces(page, "aria-pressed", "true") == [free]


def test_a_hidden_blocker_is_not_named(player):
    page = tap(player, player.saved.game.board.layout.spaces.index((6, 6, 0)))
    assert "a hidden tile" in page.status


def test_undo_clears_the_selection_so_a_tile_blocked_again_cannot_be_matched(player):
    start = player.saved.game.board
    for pair in player.solution:
        if not all(map(start.is_free, pair)):
            break
        tap(player, *pair)
    tap(player, pair[0])
    while player.saved.game.history:
        assert spaces(player.submit("undo", TAP), "aria-pressed", "true") == []
    assert tap(player, pair[1])["tiles-left"].text == "144"
    assert "not possible" in player.submit(f"match:{pair[0]}:{pair[1]}", TAP).status


def test_a_hint_stays_until_the_board_changes(player):
    hinted = spaces(player.submit("hint"), "data-hinted")
    assert player.saved.game.board.can_remove(*hinted)
    assert spaces(tap(player, hinted[0]), "data-hinted") == hinted
    assert spaces(tap(player, hinted[1]), "data-hinted") == []


def test_undo_passes_through_shuffles_to_the_deal(player):
    pages = [player.get(), tap(player, *player.solution[0])]
    pages += [player.submit("shuffle"), player.submit("shuffle")]
    assert pages.pop()["shuffles"].text == "2"
    for earlier in reversed(pages):
        path = player.get()["undo"].get("formaction", TAP)
        page = player.submit("undo", path)
        assert (page.tiles, page["shuffles"].text) == (earlier.tiles, earlier["shuffles"].text)
    assert "nothing to undo" in player.submit("undo", TAP).status


def test_being_stuck_leaves_undo_and_shuffle(player):
    player.saved = player.saved._replace(game=next(stuck_games()))
    assert "No more matching pairs" in player.get().status
    assert "No more matching pairs" not in player.submit("undo").status
    assert "No more matching pairs" in player.submit("redo").status
    assert "No more matching pairs" not in player.submit("shuffle").status


def test_spaces_that_cannot_be_cleared_lead_back(player):
    game = unclearable_game()
    player.saved = player.saved._replace(game=game)
    page = player.submit("shuffle")
    assert "cannot help" in page.status
    assert page["status"]["data-offer"] == "go-back"
    assert player.saved.game == game
    player.submit("go-back")
    assert player.submit("shuffle")["shuffles"].text == "1"


def test_pause_is_saved_as_an_open_dialog_over_an_inert_board(player):
    player.submit("pause", TAP)
    page = player.get()
    assert "open" in page["menu"]
    assert {element.get("id") or element["class"] for element in page.having("inert")} == {
        "site-header",
        "message",
        "controls",
        "table",
        "ending",
    }
    assert "open" not in player.submit("resume", TAP)["menu"]


def test_the_server_keeps_the_time(player, monkeypatch):
    now = [common.now_ms()]
    monkeypatch.setattr(common, "now_ms", lambda: now[0])

    def clock_after(seconds, action):
        now[0] += seconds * 1000
        return player.submit(action)["clock"].text

    assert clock_after(50, "tap:0") == "0:00"
    assert clock_after(7, "pause") == "0:07"
    assert clock_after(100, "resume") == "0:07"
    assert clock_after(3600, "unselect") == "5:07"


def test_an_old_page_catches_up_and_says_so(player):
    old = str(player.games.version)
    first, second = player.solution[:2]
    tap(player, *first)
    before = player.cookies[GAME_COOKIE]
    page = player.submit(f"tap:{second[0]}", TAP, version=old)
    assert "another tab" in page.status
    assert player.cookies[GAME_COOKIE] == before


def test_an_old_address_says_nothing_of_the_game_as_it_is_now(player):
    address = player.submit("check").response.redirect_chain[-1][0]
    assert "data-verdict" in player.get(address)["status"]
    tap(player, *player.solution[0])
    assert "data-verdict" not in player.get(address)["status"]


def test_preferences_are_remembered_and_leave_the_game_alone(player):
    before = player.cookies[GAME_COOKIE]
    assert 'data-shade="true"' in player.get().html
    player.post("/play/preferences/", tiles="plain", theme="dark")
    page = player.post("/play/preferences/", shade="false")
    assert page.having("autofocus")[0]["name"] == "shade"
    assert 'data-shade="false"' in page.html
    assert 'data-theme="dark"' in page.html
    assert 'href="/static/game/faces/traditional' not in page.html
    assert player.cookies[GAME_COOKIE] == before
    assert 'data-shade="true"' in Player().deal().get().html
