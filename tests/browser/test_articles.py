import pytest
from playwright.sync_api import expect

from tests.browser.table import LAPTOP, SMALL_PHONE, TOUCH, accessibility_violations

SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def tile(figure, name):
    return figure.get_by_role("checkbox", name=f"{name},")


def said(figure):
    return figure.locator(".explanation:visible")


@pytest.mark.parametrize(
    ("path", "size", "scheme"),
    [
        ("/rules/", SMALL_PHONE, "light"),
        ("/vi/tips/", SMALL_PHONE, "dark"),
        ("/logic/", SMALL_PHONE, "dark"),
        ("/faq/", LAPTOP, "light"),
    ],
)
def test_an_article_is_accessible(open_page, path, size, scheme):
    page = open_page(size, color_scheme=scheme)
    page.goto(path)
    page.locator(".practice input").evaluate_all("boxes => boxes.forEach(box => box.click())")
    page.locator(".prose summary").evaluate_all("all => all.forEach(each => each.click())")
    assert accessibility_violations(page) == []


def test_everything_fits_a_small_phone_and_the_console_stays_quiet(open_page):
    page, complaints = open_page(SMALL_PHONE), []
    page.on("console", lambda message: complaints.append(message.text))
    for prefix in "", "/vi":
        for slug in "rules", "tips", "faq", "logic":
            page.goto(f"{prefix}/{slug}/")
            page.locator(".prose summary").evaluate_all("all => all.forEach(each => each.click())")
            assert page.evaluate(SIDEWAYS) == 0, page.url
            misplaced = page.locator(".cloth").evaluate_all(
                """cloths => cloths.filter(cloth => {
                    const frame = cloth.getBoundingClientRect();
                    const boxes = [...cloth.querySelectorAll(".tile, .letter")]
                        .map(node => node.getBoundingClientRect());
                    return new Set(boxes.map(box => `${box.x} ${box.y}`)).size < boxes.length
                        || boxes.some(box => box.left < frame.left || box.right > frame.right
                            || box.top < frame.top || box.bottom > frame.bottom);
                }).map(cloth => cloth.parentNode.id)"""
            )
            assert misplaced == [], page.url
    assert complaints == []


def test_practice_works_with_scripts_off_and_sends_nothing(open_page):
    page = open_page(SMALL_PHONE, java_script_enabled=False, **TOUCH)
    page.goto("/rules/#practice-rows")
    figure, requests = page.locator("#practice-rows"), []
    page.on("request", lambda request: request.is_navigation_request() and requests.append(request))
    place = tile(figure, "Dots 2").bounding_box()
    expect(said(figure)).to_have_count(0)

    tile(figure, "Bamboo 5").tap()
    expect(said(figure)).to_contain_text("Bamboo 5 is not free: both its sides are closed")
    expect(said(figure)).to_be_in_viewport()
    for name in "Dots 2", "Characters 3", "North wind", "Dots 7":
        expect(figure.get_by_text("Well done")).to_be_hidden()
        tile(figure, name).tap()
    expect(figure.get_by_text("Well done")).to_be_hidden()
    expect(figure.get_by_text("Some of these are not free")).to_be_visible()
    tile(figure, "Bamboo 5").tap()
    expect(figure.get_by_text("Some of these are not free")).to_be_hidden()
    expect(figure.get_by_text("Well done")).to_be_visible()
    assert tile(figure, "Dots 2").bounding_box() == place

    figure.get_by_role("button", name="Try again").tap()
    expect(said(figure)).to_have_count(0)
    assert (requests, page.context.cookies()) == ([], [])


def test_a_tap_goes_to_the_practice_tile_on_top_and_is_counted(open_page):
    page = open_page(SMALL_PHONE)
    page.goto("/rules/#practice-stack")
    figure = page.locator("#practice-stack")
    blank_score = figure.locator(".found").screenshot()
    box = tile(figure, "Bamboo 2").bounding_box()
    page.mouse.click(box["x"] + 10, box["y"] + 10)
    expect(said(figure)).to_have_text("Bamboo 2 is not free: it lies under Bamboo 7.")
    page.mouse.click(box["x"] + box["width"] - 10, box["y"] + box["height"] - 10)
    expect(tile(figure, "Bamboo 7")).to_be_checked()
    assert figure.locator(".found").screenshot() != blank_score


def test_large_text_enlarges_the_tile_names_and_scrolls_only_a_table(open_page):
    page = open_page(SMALL_PHONE)
    page.goto("/rules/")
    sizes = "names => names.map(name => parseFloat(getComputedStyle(name).fontSize))"
    names = page.locator(".faces .name")
    before = names.evaluate_all(sizes)
    page.evaluate("document.documentElement.style.fontSize = '250%'")
    assert names.evaluate_all(sizes) == [size * 2.5 for size in before]
    assert page.locator("main").evaluate("main => main.scrollWidth - main.clientWidth") == 0

    frame = page.get_by_role("group", name="Solitaire and four-player Mahjong")
    frame.press("ArrowRight")
    expect(frame).not_to_have_js_property("scrollLeft", 0)


def test_practice_works_from_the_keyboard(open_page):
    page = open_page(SMALL_PHONE)
    page.goto("/rules/")
    figure = page.locator("#practice-rows")
    tile(figure, "Dots 2").focus()
    for key in "Tab", "Enter", "Space":
        page.keyboard.press(key)
    expect(said(figure)).to_contain_text("Bamboo 5 is not free")


def test_a_quiz_answers_a_tap_or_a_key_with_scripts_off(open_page):
    page = open_page(SMALL_PHONE, java_script_enabled=False, **TOUCH)
    page.goto("/logic/")
    figure = page.locator("#quiz-shut-in")
    answers = figure.locator(".choices p:visible")
    expect(answers).to_have_count(0)
    figure.get_by_text("A with C").tap()
    expect(answers).to_contain_text("No, this pair loses.")
    for key in "Shift+Tab", "Enter":
        page.keyboard.press(key)
    expect(answers.first).to_contain_text("Yes, this pair is sure.")


def test_the_tables_of_the_tips_are_folded_away(open_page):
    page = open_page(SMALL_PHONE, java_script_enabled=False)
    page.goto("/tips/")
    expect(page.locator("table:visible")).to_have_count(0)
    page.get_by_text("Show the numbers for each tip").click()
    expect(page.locator("table:visible")).to_have_count(1)


def test_the_contents_lead_to_a_section_and_the_card_to_a_game(open_page):
    page = open_page()
    page.goto("/rules/")
    contents = page.get_by_role("navigation", name="Contents")
    contents.get_by_role("link", name="Playing here").click()
    expect(page.get_by_role("heading", name="Playing here")).to_be_in_viewport()
    expect(contents).to_be_in_viewport()
    page.locator(".start-card a").click()
    page.get_by_role("button", name="Deal tiles").click()
    expect(page.locator("#tiles-left")).to_have_text("144")


def test_print_drops_the_controls_and_gives_the_answers(open_page):
    page = open_page(SMALL_PHONE, color_scheme="dark")
    page.goto("/rules/")
    page.emulate_media(media="print")
    expect(page.locator(".start-card")).to_be_hidden()
    expect(said(page.locator("#practice-rows"))).to_have_count(4)
    expect(page.locator("h1")).to_have_css("color", "rgb(31, 42, 37)")


def test_print_follows_bigger_and_clearer(open_page):
    page = open_page()
    page.goto("/rules/")
    page.emulate_media(media="print")
    points = "prose => parseFloat(getComputedStyle(prose).fontSize) * 0.75"
    assert page.locator(".opening").evaluate(points) == pytest.approx(11, abs=0.01)
    page.evaluate("document.documentElement.dataset.bigger = true")
    assert page.locator(".opening").evaluate(points) == pytest.approx(13.75, abs=0.01)
