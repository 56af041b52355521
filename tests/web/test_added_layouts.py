import re

import pytest

from game import catalogue
from game.catalogue.names import BUILT_IN
from tests.boards import write_layout
from tests.web.helpers import added
from tests.web.player import Player

PAIR = [(0, 0, 0), (2, 0, 0)]


def previews(page):
    """Those that a wide screen shows."""
    return [image["src"] for image in page.having("loading") if image.get("class") != "on-upright"]


def test_the_gallery_shows_each_layout_once_with_a_preview():
    player = Player()
    pictures = previews(player.get("/layouts/"))
    assert len(pictures) == len(set(pictures)) == len(BUILT_IN)
    assert not [source for source in pictures if "upright" in source]
    assert len(re.findall(rb"zm0-3", player.client.get(pictures[0]).content)) == 144


@pytest.mark.parametrize(
    "name", ['<script>"x"</script>', "../../etc/passwd", "龜", "%(face)s {{ x }}"]
)
@pytest.mark.slow
def test_names_stay_text_and_the_smallest_layout_plays(layouts_folder, name):
    write_layout(layouts_folder / "a.mah", name, PAIR, author="<i>Ann</i>")
    entry = added()[0]
    assert re.fullmatch(r"[a-z0-9_-]+", entry.slug)
    player = Player()
    assert "by &lt;i&gt;Ann&lt;/i&gt;" in player.get("/layouts/").html
    pages = [player.deal(entry.slug).win(1), player.win_card()]
    pages += map(player.get, ["/layouts/", "/records/", f"/deal/{entry.slug}/easy/1/"])
    for page in pages:
        assert any(name in element.text for element in page.elements)
        assert "<script>" not in page.html


def test_a_bad_file_is_logged_and_stops_nothing(layouts_folder, caplog):
    (layouts_folder / "broken.layout").write_bytes(b"\xff\x00kmahjongg")
    write_layout(layouts_folder / "fine.mah", "Fine", PAIR)
    assert [entry.name for entry in added()] == ["Fine", "Fine (upright)"]
    assert "broken.layout" in caplog.text


def test_a_game_on_a_changed_file_gets_a_message_and_never_a_wrong_board(layouts_folder):
    write_layout(layouts_folder / "a.mah", "Mine", PAIR)
    player = Player().deal(added()[0].slug, remember="1")
    write_layout(layouts_folder / "a.mah", "Mine", [(0, 0, 0), (4, 0, 0)])
    added()
    page = player.get()
    assert "changed or removed" in page.html
    assert 'name="layout" value="turtle"' in page.html


def test_a_long_gallery_has_pages(layouts_folder):
    for gap in range(2, 64):
        write_layout(layouts_folder / f"{gap}.mah", "Pair", [(0, 0, 0), (0, gap, 0)])
    added()
    pages = [Player().get(f"/layouts/?page={number}") for number in (1, 2)]
    shown = [source for page in pages for source in previews(page)]
    listed = sum(not entry.is_upright for entry in catalogue.entries().values())
    assert len(shown) == len(set(shown)) == listed
    assert 'href="?page=2"' in pages[0].html
