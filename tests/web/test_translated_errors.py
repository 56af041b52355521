"""No English cause reaches a Vietnamese page."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import translation

from game.catalogue.codes import Drawing
from game.engine.layout_files.faults import Fault
from tests.layout_files import REFUSED
from tests.web.player import Player

EDITOR = "/play/think/editor/"
NAMES = {"zip", "utf", "xmahjongg"}
FILES = {
    case: content.encode() if isinstance(content, str) else content
    for case, (content, _cause) in REFUSED.items()
    if len(content) < 60_000
} | {"few tiles": b"0 0 0", "one of two": b'[{"map": [[0, [[0, 0]]]]}, 7]'}


@pytest.fixture(scope="module")
def players():
    with translation.override("en"):  # A request leaves its language active.
        yield Player(), Player("/vi")


def complaint(page):
    kinds = {"notice", "wrong", "error-page"}
    shown = [each for each in page.having("class") if "hidden" not in each]
    return " ".join(each.text for each in shown if kinds & set(each["class"].split()))


def assert_translated(pages):
    english, vietnamese = (set(re.findall(r"[^\W\d]{3,}", complaint(p).lower())) for p in pages)
    assert english
    assert vietnamese
    assert english & vietnamese <= NAMES


def opened(player, content):
    """With what the editor then says of the drawing, if it takes the file."""
    page = player.post(f"{EDITOR}open/", file=SimpleUploadedFile("a", content))
    return page if complaint(page) else player.post(EDITOR, text=content.decode(), do="check")


@pytest.mark.parametrize("case", sorted(FILES.keys() - {"twice in one space"}))
def test_a_bad_file(players, case):
    assert_translated(opened(player, FILES[case]) for player in players)


def test_the_bad_files_meet_every_fault(players):
    said = "".join(complaint(opened(players[0], content)) for content in FILES.values())
    for fault in Fault:
        assert re.search(".+".join(map(re.escape, re.split(r"%\(\w+\)s", fault))), said), fault


@pytest.mark.parametrize("button", ["check", "play", "txt", "layout"])
def test_bad_text(players, button):
    assert_translated(player.post(EDITOR, text="level 1\n┌", do=button) for player in players)


BAD_LAYOUTS = {
    "unknown": "nothing",
    "cut": "L1AAAA",
    "newer": "L2AAAA",
    "odd": Drawing.of("", [(0, 0, 0)]).code,
    "overlap": Drawing.of("", [(0, 0, 0), (1, 0, 0)]).code,
    "stack": Drawing.of("", [(0, 0, 0), (0, 0, 1)]).code,
    "wide": Drawing("", ((0, 0, 0), (99, 0, 0))).code,
}


@pytest.mark.parametrize("case", BAD_LAYOUTS)
def test_a_bad_link(players, case):
    slug = BAD_LAYOUTS[case]
    assert_translated(player.get(f"/new/?layout={slug}") for player in players)
    assert_translated(player.post("/play/think/deal/", layout=slug) for player in players)


@pytest.mark.parametrize("field", ["difficulty", "number", "day"])
def test_a_bad_field_of_a_deal(players, field):
    fields = {"layout": "turtle", field: "?\0"}
    assert_translated(player.post("/play/think/deal/", **fields) for player in players)


def test_a_null_in_a_friends_result_is_ignored(players):
    """Django has no Vietnamese for its own complaint."""
    assert "board" in players[1].post("/play/think/deal/", layout="turtle", beat="?\0")
