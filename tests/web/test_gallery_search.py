from urllib.parse import urlencode

import pytest

from game import catalogue
from tests.boards import write_layout
from tests.web.helpers import cards
from tests.web.player import Player


def found(**fields):
    return list(cards(Player().get(f"/layouts/?{urlencode(fields)}")))


@pytest.mark.parametrize("text", ["PHỞ", "pho  bowl", "pho\u031b\u0309"])
def test_case_accents_and_order_do_not_matter(text):
    assert set(found(q=text)) - {"telephone"} == {"pho"}


def test_names_are_searched_in_the_language_of_the_page():
    assert "?layout=turtle" in Player().get("/vi/layouts/?q=rua").html
    assert "turtle" not in found(q="rua")


def test_every_layout_has_one_size():
    sizes = [found(size=size) for size in ("small", "medium", "standard", "large")]
    assert sorted(slug for slugs in sizes for slug in slugs) == sorted(found(size="unknown"))
    assert {catalogue.find(slug).tile_count for slug in sizes[2]} == {144}


def test_finding_nothing_says_so_and_keeps_what_was_carried():
    page = Player().get("/layouts/?q=<b>zz&size=small&difficulty=hard&number=42")
    assert "No layout matches" in page["found"].text
    fields = {field["name"]: field.get("value") for field in page.having("name")}
    assert {"q": "<b>zz", "difficulty": "hard", "number": "42"}.items() <= fields.items()
    assert [option["value"] for option in page.having("selected")] == ["small"]
    assert 'href="/layouts/?difficulty=hard&amp;number=42"' in page.html


def test_a_search_by_author_lasts_across_pages(layouts_folder):
    for gap in range(2, 64):
        author = "Đặng" if gap > 2 else "Ann"
        write_layout(layouts_folder / f"{gap}.mah", "Pair", [(0, 0, 0), (0, gap, 0)], author)
    page = Player().get("/layouts/?q=dang&number=7")
    assert "61 layouts found." in page["found"].text
    assert 'href="?q=dang&amp;number=7&amp;page=2"' in page.html
    assert 'href="/vi/layouts/?q=dang&amp;number=7"' in page.html
    assert len(found(q="dang", page=2)) == 1
