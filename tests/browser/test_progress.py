"""The journey, challenges and travelling records, with scripts on."""

from playwright.sync_api import expect

from tests.browser.table import PHONE, Table, accessibility_violations


def test_a_lesson_follows_the_play_and_its_win_leads_on_and_challenges_a_friend(open_page):
    page = open_page(
        PHONE, permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce"
    )
    table, step = Table(page), page.locator(".lesson p:visible")
    page.goto("/")
    with page.expect_navigation():
        table.press("New here? Learn by playing")
    expect(step).to_contain_text("The pink ones")
    assert accessibility_violations(page) == []
    table.look()
    before = table.board.bounding_box()
    table.play(table.solution[:1])
    expect(step).to_contain_text("Well done")
    assert table.board.bounding_box() == before
    table.play(table.solution[1:])
    expect(page.locator("#win")).to_have_attribute("data-stars", "3")
    table.press("Share")
    expect(page.locator("#win")).to_contain_text("Link copied")
    *_name, dare, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert link == page.locator("#win [data-link]").get_attribute("data-link")
    table.press("Next level")
    expect(step).to_contain_text("blocked")
    expect(page.locator("#win")).to_have_count(0)

    friend = open_page()
    friend.goto(link)
    expect(friend.get_by_role("heading", level=1)).to_have_text(dare.removeprefix("★★★ "))


def test_records_move_to_another_browser_as_a_file(open_page, tmp_path):
    table = Table(open_page()).deal("kite")
    table.look()
    table.play(table.solution)
    table.expect_saved(0)
    table.page.goto("/records/")
    table.page.locator(".scan summary").press("Enter")
    assert accessibility_violations(table.page) == []
    with table.page.expect_download() as saved:
        table.page.get_by_role("link", name="Save as a file").press("Enter")
    other = Table(open_page())
    other.page.goto("/records/import/")
    field = other.page.get_by_label("Records file")
    (tmp_path / "photo.jpg").write_bytes(bytes(100_000))
    field.set_input_files(tmp_path / "photo.jpg")
    assert "too large" in field.evaluate("node => node.validationMessage")
    field.set_input_files(saved.value.path())
    for _step in ("preview", "confirm"):
        assert accessibility_violations(other.page) == []
        with other.page.expect_navigation():
            other.button("Add these records").press("Enter")
    expect(other.page.locator("#won")).to_have_text("1")
