"""The editor's server side, and all of it with scripts off."""

import json

import pytest
from django.conf import settings
from django.core.files.uploadedfile import SimpleUploadedFile

from game import editing
from game.catalogue.codes import Drawing
from game.engine.drawings import built_in
from game.engine.layout_files import read_file, writing
from tests.benchmarks.dealer import ODD_LAYOUTS, block
from tests.server import ROOT
from tests.web.largest import largest_drawing
from tests.web.player import Player

ACT = "/play/think/editor/"
SAMPLES = sorted(path for path in (ROOT / "tests/samples/layouts").iterdir() if path.is_file())


def written(spaces):
    return " ".join(",".join(map(str, space)) for space in spaces)


def opened(player, content, name="mine.txt"):
    return player.post(f"{ACT}open/", file=SimpleUploadedFile(name, content))


def drawing_on(page):
    start = json.loads(page["start"].text)
    return Drawing.of(start["name"], map(tuple, start["spaces"]))


@pytest.mark.parametrize(
    ("spaces", "words"),
    [
        ([], "no tiles yet"),
        (block(3, 1, 1), "count is odd"),
        (block(1, 1, 4) + block(2, 1, 1, left=4), "cannot be cleared"),
        (block(20, 15, 1), "too many tiles"),
        (block(2, 1, 2), "can be cleared"),
    ],
    ids=range(5),
)
def test_the_server_says_what_is_wrong_and_does_nothing_with_a_faulty_drawing(spaces, words):
    player = Player()
    answer = player.post(ACT, {"HX-Request": "true"}, spaces=written(spaces))
    is_sound = words == "can be cleared"
    assert words in answer.html
    assert bool(answer.having("data-link")) == is_sound
    assert ("board" in player.post(ACT, spaces=written(spaces), do="play")) == is_sound


def test_with_scripts_off_a_gallery_layout_is_changed_in_the_text_field_and_played():
    player = Player()
    page = player.get("/editor/?from=kite")
    (text,) = [each.text for each in page.elements if each.tag == "textarea"]
    broken = player.post(ACT, text=text.replace("┐", "", 1), name="Mine", do="play")
    assert "has a broken tile" in broken.html
    assert text.replace("┐", "", 1) in broken.html
    page = player.post(ACT, text=text, name="Mine", do="play")
    assert page["deal-name"].text == "Mine · Normal"
    assert player.sitting.game.board.layout == built_in("kite")


@pytest.mark.parametrize("extension", ["txt", "layout"])
@pytest.mark.parametrize("spaces", [built_in("turtle").spaces, ODD_LAYOUTS["floating tiles"]])
def test_a_saved_file_opens_again_to_the_same_layout(extension, spaces, tmp_path):
    player, drawing = Player(), Drawing.of('Rùa "#1"', spaces)
    saved = player.post(ACT, spaces=written(spaces), name=drawing.name, do=extension).response
    assert saved["Content-Disposition"].endswith(f"r%C3%B9a-1.{extension}")
    assert drawing_on(opened(player, saved.content)) == drawing
    (tmp_path / "saved").write_bytes(saved.content)
    (design,) = read_file(tmp_path / "saved")
    assert (design.name, design.layout.spaces) == drawing


def test_the_largest_layouts_own_file_fits_a_request():
    content = writing.as_drawing(*largest_drawing()).encode()
    assert len(content) < settings.DATA_UPLOAD_MAX_MEMORY_SIZE - 1024
    assert editing.drawings_in(content, "") == ([largest_drawing()], [])


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_open_file_takes_each_format_that_the_command_reads(path):
    design, *_others = read_file(path)
    (first, *_), _errors = editing.drawings_in(path.read_bytes(), path.name)
    assert first.spaces == design.layout.spaces


def test_of_several_layouts_the_visitor_chooses_one():
    boards = [
        {"name": name, "map": [[0, [[0, [[0, count]]]]]]}
        for name, count in [("<i>Two", 2), ("Huge", 999), ("Four", 4)]
    ]
    player = Player()
    page = opened(player, json.dumps({"mah": "1.0", "boards": boards}).encode())
    assert "1 more could not be opened" in page.html
    assert "&lt;i&gt;Two" in page.html
    _two, four = [each["href"] for each in page.having("href") if "?from=" in each["href"]]
    assert drawing_on(player.get(four)) == Drawing.of("Four", block(4, 1, 1))


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" ", "is empty"), (b"\x89PNG\0\1", "unknown format"), (bytes(70_000), "file is too large")],
    ids=range(3),
)
def test_a_bad_file_gets_its_cause(content, cause):
    page = opened(Player(), content)
    assert cause in page.html
    assert page.response.status_code in (400, 413)
