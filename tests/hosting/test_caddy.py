"""The shipped Caddy files in front of the real site."""

import pytest

from tests.hosting.caddy import caddy
from tests.hosting.gate import Gate
from tests.hosting.programs import site
from tests.hosting.proxied import (
    BOTH_PLACES,
    PREFIX,
    assert_a_browser_wins,
    assert_old_addresses_lead_to_the_path,
    hosts_answers,
    public_address,
)
from tests.hosting.visitor import Visitor
from tests.server import free_port


@pytest.fixture(scope="module", params=BOTH_PLACES.values(), ids=BOTH_PLACES)
def proxy(request, collected_static):
    port, prefix = free_port(), request.param
    with (
        site(MAHJONG_URL=public_address(port, prefix)) as instance,
        caddy(instance.port, port=port, prefix=prefix) as running,
    ):
        yield running


def test_a_browser_wins_a_game_over_https(browser, proxy):
    assert_a_browser_wins(browser, proxy)


def test_a_game_goes_on_beside_15000_bytes_of_other_cookies(proxy):
    player = proxy.visitor()
    player.cookies = {f"other{number}": "x" * 3750 for number in range(4)}
    assert player.can_play()


def test_plain_http_leads_to_https(proxy):
    answer = Visitor(proxy.plain_port, prefix=proxy.prefix).get("/rules/")
    assert answer.headers["Location"].startswith("https://127.0.0.1")
    assert answer.headers["Location"].endswith(f"{proxy.prefix}/rules/")


def test_the_rest_of_the_site_is_as_it_was_but_for_the_games_old_addresses():
    with Gate() as instance:
        with caddy(instance.server_port, prefix=PREFIX, with_game=False) as before:
            expected = hosts_answers(before)
        with caddy(instance.server_port, prefix=PREFIX) as after:
            assert hosts_answers(after) == expected
            assert after.outsider().get(PREFIX).headers["Location"] == f"{PREFIX}/"
            assert_old_addresses_lead_to_the_path(after)
        assert not instance.asked
