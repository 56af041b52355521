from playwright.sync_api import expect


def test_the_gallery_is_searched_on_a_phone_with_scripts_off(open_page):
    page = open_page((320, 640), java_script_enabled=False)
    page.goto("/layouts/?difficulty=hard")
    page.locator("summary", has_text="Search").click()
    page.get_by_label("Number of tiles").select_option("standard")
    page.get_by_label("Name or author").fill("TURTLE")
    page.keyboard.press("Enter")
    expect(page.locator("#found")).to_contain_text("1 layout found.")
    link = page.locator(".gallery a")
    expect(link).to_have_attribute("href", "/new/?layout=turtle&difficulty=hard")
