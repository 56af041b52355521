"""No tap is lost, doubled or reordered, whatever the network does."""

import re

import pytest
from playwright.sync_api import expect

from tests.boards import stuck_games
from tests.browser.table import Table
from tests.server import Server
from tests.web.player import GAME_COOKIE


def test_a_whole_game_on_a_slow_line_with_quick_undos(far_table, line):
    line.delay = 0.3
    pairs = far_table.solution
    far_table.play(pairs[:20])
    far_table.button("Undo").click(click_count=6)  # The second is taken for a slip.
    assert len(far_table.tiles()) == 144 - 30
    far_table.play(pairs[15:])
    expect(far_table.page.locator("#win")).to_be_visible()
    far_table.expect_saved(0)


def test_everything_light_is_painted_before_any_answer(far_table, line):
    line.open.clear()
    far_table.tap("13,7,4")
    assert far_table.board.get_attribute("aria-busy") is None
    far_table.page.keyboard.press("Escape")
    blocked = len(far_table.tiles("[aria-disabled]"))
    far_table.play(far_table.solution[:6])
    assert far_table.board.get_attribute("aria-busy") == "true"
    assert len(far_table.tiles("[aria-disabled]")) < blocked
    far_table.press("Undo", "Pause")
    assert far_table.page.locator("#menu").is_visible()
    far_table.press("Resume")
    assert far_table.page.locator("#tiles-left").inner_text() == "134"
    line.open.set()
    far_table.expect_saved(134)


def test_faces_are_hidden_and_taps_refused_until_a_shuffle_or_its_undo_is_answered(far_table, line):
    dealt = far_table.tiles()
    face = far_table.page.locator("#t0 use")
    for control in ("Shuffle", "Undo"):
        line.open.clear()
        far_table.press(control)
        expect(face).to_have_css("opacity", "0")
        far_table.play(far_table.solution[:1])
        expect(far_table.status).to_contain_text("One moment")
        line.open.set()
        far_table.expect_saved(144)
        expect(face).to_have_css("opacity", "1")
        assert (far_table.tiles() == dealt) == (control == "Undo")


def test_five_undos_take_back_five_through_shuffles(far_table, line):
    far_table.play(far_table.solution[:5])
    far_table.button("Shuffle").click(click_count=2)
    line.delay = 0.2
    far_table.button("Undo").click(click_count=6)  # The second is taken for a slip.
    far_table.expect_saved(142)
    expect(far_table.page.locator("#shuffles")).to_have_text("0")


@pytest.mark.parametrize("fault", ["drop", "cut", "hang", 429, 502])
def test_a_failed_request_is_said_and_retried_and_applied_once(far_table, line, fault):
    pairs = far_table.solution
    far_table.play(pairs[:3])
    far_table.wait_until_confirmed()
    line.faults = [fault, 503, 503]
    far_table.press("Undo")
    expect(far_table.status).to_contain_text("No connection")
    far_table.play(pairs[2:4])
    far_table.expect_saved(136)
    expect(far_table.status).not_to_contain_text("No connection")
    expect(far_table.status).not_to_contain_text("another tab")


def test_a_shuffle_cut_off_after_its_headers_counts_once(far_table, line):
    line.faults = ["cut"]
    far_table.press("Shuffle")
    far_table.wait_until_confirmed()
    shown = far_table.tiles()
    far_table.page.reload()
    assert far_table.tiles() == shown
    expect(far_table.page.locator("#shuffles")).to_have_text("1")


def test_a_server_restart_in_mid_game(open_page, collected_static):
    with Server() as server:
        table = Table(open_page(base_url=server.url)).deal()
        table.play(table.solution[:5])
        server.kill()
        table.play(table.solution[5:10])
        expect(table.status).to_contain_text("No connection")
        server.start()
        table.expect_saved(124)


def test_offline_play_goes_on_and_is_saved_later(table):
    table.page.context.set_offline(True)
    for control in ("Shuffle", "Hint"):
        table.press(control)
        expect(table.status).to_contain_text("needs a connection")
    table.play(table.solution[:3])
    table.press("Undo")
    table.play(table.solution[2:5])
    table.page.context.set_offline(False)
    table.expect_saved(134)
    expect(table.page.locator("#shuffles")).to_have_text("0")


@pytest.mark.parametrize("first_fault", [503, "cut"])
def test_unconfirmed_actions_survive_a_reload(far_table, line, first_fault):
    line.faults = [first_fault, *[503] * 99]
    far_table.play(far_table.solution[:3])
    far_table.press("Undo")
    far_table.page.reload()
    far_table.expect_left(140)
    line.faults.clear()
    far_table.expect_saved(140)


def test_a_reload_that_is_older_than_the_last_answer_catches_up(table):
    old_page = table.page.request.get("/")
    table.play(table.solution[:2])
    table.wait_until_confirmed()
    table.page.route("/", lambda route: route.fulfill(response=old_page), times=1)
    table.page.reload()
    table.expect_saved(140)
    table.play(table.solution[2:3])
    table.expect_saved(138)


def test_a_lost_csrf_cookie_loses_no_move(table):
    table.page.context.clear_cookies(name="mahjong_csrf")
    table.play(table.solution[:1])
    table.expect_saved(142)


@pytest.mark.parametrize("which", [{}, {"name": GAME_COOKIE}])
def test_cookies_cleared_in_mid_game_are_said_to_be(table, which):
    table.page.context.clear_cookies(**which)
    table.play(table.solution[:1])
    expect(table.page.get_by_role("alert")).to_contain_text("blocked or removed")
    table.press("Deal tiles")
    table.expect_saved(144)


def test_a_request_that_is_resent_after_a_reload_times_out_too(far_table, line):
    line.faults = ["hang", "hang"]
    with far_table.page.expect_request("**/tap/"):
        far_table.play(far_table.solution[:1])
    far_table.page.reload()
    far_table.expect_saved(142)


def test_a_stuck_game_says_so_after_a_shuffle_that_could_not_be_made(open_page):
    table = Table(open_page()).resume(next(stuck_games()))
    table.page.context.set_offline(True)
    table.press("Shuffle")
    expect(table.status).to_contain_text("No more matching pairs. That needs a connection")
    table.page.context.set_offline(False)
    table.expect_saved(len(table.tiles()))
    expect(table.status).not_to_contain_text("needs a connection")
    expect(table.status).to_contain_text("No more matching pairs.")
    expect(table.page.locator("[data-for=shuffle]")).to_be_visible()


def test_the_old_faces_stay_until_the_new_ones_have_loaded(table):
    face = table.page.locator("#t0 use")
    settings = table.settings()
    table.page.route("**/faces/plain*", lambda route: route.abort())
    with table.page.expect_event("requestfailed"):
        settings.press("Large plain faces")
    expect(table.page.locator("html")).to_have_attribute("data-tiles", "plain")
    assert "traditional" in face.get_attribute("href")
    table.page.unroute("**/faces/plain*")
    expect(face).to_have_attribute("href", re.compile("plain"))
    table.page.wait_for_function("() => document.querySelector('#t0 use').getBBox().width > 20")


@pytest.mark.parametrize("fault", ["fails", "is late"])
def test_taps_count_before_htmx_has_come(open_page, fault):
    page, held = open_page(), []
    page.route("**/htmx*", lambda route: route.abort() if fault == "fails" else held.append(route))
    page.goto("/deal/turtle/normal/1/", wait_until="domcontentloaded")
    with page.expect_navigation(wait_until="domcontentloaded"):
        Table(page).press("Deal tiles")
    table = Table(page)
    table.play(table.solution[:2])
    table.expect_left(140)
    expect(table.status).to_contain_text("No connection")
    if held:
        held[-1].continue_()
    page.unroute("**/htmx*")
    table.expect_saved(140)
    assert page.evaluate("htmx.config.allowEval") is False


def test_a_local_server_works_with_the_wifi_off(table):
    table.page.evaluate("Object.defineProperty(navigator, 'onLine', { value: false })")
    table.press("Shuffle")
    expect(table.page.locator("#shuffles")).to_have_text("1")


def test_a_refused_hint_holds_up_no_move(table):
    table.page.route("**/play/think/", lambda route: route.fulfill(status=429))
    table.press("Hint")
    table.play(table.solution[:2])
    table.expect_saved(140)


def test_a_shuffle_that_keeps_failing_gives_way_to_play(far_table, line):
    line.faults = [503] * 999
    far_table.press("Shuffle")
    expect(far_table.status).to_contain_text("needs a connection")
    expect(far_table.page.locator("#t0 use")).to_have_css("opacity", "1")
    far_table.play(far_table.solution[:2])
    line.faults.clear()
    far_table.expect_saved(140)
    expect(far_table.page.locator("#shuffles")).to_have_text("0")


def test_unconfirmed_moves_survive_a_closed_tab(far_table, line):
    line.faults = [503] * 99
    far_table.play(far_table.solution[:3])
    later = Table(far_table.page.context.new_page())
    far_table.page.close()
    line.faults.clear()
    later.page.goto("/")
    later.expect_saved(138)


def test_quick_presses_redo_each_time_but_deal_once(far_table, line):
    far_table.deal("umbrella").play(far_table.solution[:4])
    far_table.button("Undo").click(click_count=4)
    line.delay = 0.2
    far_table.button("Redo").click(click_count=3)
    far_table.expect_saved(42)
    expect(far_table.button("Redo")).to_be_focused()
    far_table.play(far_table.solution[3:])
    expect(far_table.page.locator("#win")).to_be_visible()
    sent = set()  # A request that is sent again counts once.
    far_table.page.on("request", lambda request: sent.add(request.post_data or ""))
    far_table.look()
    far_table.button("New deal").dblclick()
    far_table.expect_saved(48)
    assert "".join(sent).count("deal-wide") == 1


def test_a_reload_that_is_older_than_new_deal_catches_up(table):
    old_page = table.page.request.get("/")
    table.press("Pause", "New deal")
    table.wait_until_confirmed()
    dealt = table.tiles()
    table.page.route("/", lambda route: route.fulfill(response=old_page), times=1)
    table.page.reload()
    expect(table.board).not_to_have_attribute("data-number", "1")
    assert table.tiles() == dealt
    assert "another tab" not in table.status.inner_text()
