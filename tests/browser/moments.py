"""The win cards that give a keepsake."""

from tests.web.moments import at_the_end_of

MOMENTS = ["chapter", "land", "month", "journey"]


def show_moment(page, name, prefix=""):
    """From any page of the site. The browser is left with that player's records."""
    player = at_the_end_of(name)
    site = page.evaluate("location.origin")
    page.context.clear_cookies()
    page.context.add_cookies(
        [
            {"name": cookie, "value": value, "url": site}
            for cookie, value in player.cookies.items()
            if "copy_" not in cookie and "copied" not in cookie
        ]
    )
    page.goto(f"{prefix}/?at={player.games.version}")
    page.locator("#keepsake").wait_for()
