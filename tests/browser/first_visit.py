"""What a browser downloads from an empty cache to a playable board."""

from tests.browser.table import Table


def first_visit(page):
    """[(url, bytes of the body as sent)], with a file that the cache serves again counted once.

    The last is htmx, which comes at the first touch of a tile.
    """
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto("/", wait_until="networkidle")
    with page.expect_navigation(wait_until="networkidle"):
        Table(page).press("Deal tiles")
    with page.expect_response("**/htmx*"):
        page.locator("#board [tabindex='0']").click()
    sizes = []
    for response in responses:
        size = response.url, int(response.headers["content-length"])
        if not (size in sizes and "max-age" in response.headers.get("cache-control", "")):
            sizes.append(size)
    return sizes
