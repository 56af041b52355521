"""The gallery's groups and marks, and the way through it from the start page."""

from django.urls import reverse

from game.catalogue.names import BUILT_IN
from game.engine.drawings import group_of
from tests.web.helpers import cards
from tests.web.player import Player


def test_layouts_are_grouped_and_a_win_on_either_twin_is_marked():
    player, won = Player(), ("sprout", "key")
    player.deal("sprout").win(10)
    player.deal("key-upright").win(70)
    player.deal("kite").play(player.solution[:1])
    page = player.get("/layouts/")
    assert cards(page) == {
        slug: (
            group_of(slug),
            slug in won,
        )
        for slug in BUILT_IN
    }
    assert "You have won 1 of 48." in page["compact"].text
    assert "Normal 1:10 (upright)" in page["classic"].text


def test_the_difficulty_and_the_number_come_back_from_the_gallery():
    player = Player()
    gallery = player.post(reverse("game:choose"), difficulty="hard", number="42")
    (link,) = [link["href"] for link in gallery.having("href") if "=owl&" in link["href"]]
    start = player.get(link)
    assert [choice["value"] for choice in start.having("checked")] == ["hard"]
    assert [field["value"] for field in start.having("inputmode")] == ["42"]
    assert 'name="layout" value="owl"' in start.html


def test_wide_or_upright_is_offered_only_for_a_layout_with_a_twin():
    assert "stand-name" in Player().get("/new/?layout=cat")
    assert "stand-name" not in Player().get("/new/?layout=owl")
