"""The editor's server side, and all of it with scripts off."""

import json
import random
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from game import catalogue, editing
from game.catalogue.codes import Drawing
from game.engine.drawings import built_in
from game.engine.layout import normalise
from game.engine.layout_files import desktop, read_file
from tests.benchmarks.dealer import ODD_LAYOUTS, block
from tests.boards import write_layout
from tests.server import ROOT
from tests.web.largest import largest_drawing
from tests.web.player import Player

ACT = "/play/think/editor/"
JAPANESE = "あいうえおかきくけこさしすせそたちつてとなにぬ"
SAMPLES = sorted(path for path in (ROOT / "tests/samples/layouts").iterdir() if path.is_file())


def written(spaces):
    return " ".join(",".join(map(str, space)) for space in spaces)


def opened(player, content, name="mine.txt"):
    return player.post(f"{ACT}open/", file=SimpleUploadedFile(name, content))


def start_of(page):
    return json.loads(page["start"].text)


def fields_on(page):
    """What the form sends with scripts off."""
    named = {each["name"]: each.get("value", each.text) for each in page.having("name")}
    return {name: named[name] for name in ("name", "author", "text")}


def drawing_on(page):
    start = start_of(page)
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
    assert player.saved.game.board.layout == built_in("kite")


@pytest.mark.parametrize(("button", "extension"), [("txt", "txt"), ("layout", "zip")])
@pytest.mark.parametrize("spaces", [built_in("turtle").spaces, ODD_LAYOUTS["floating tiles"]])
def test_a_saved_file_opens_again_to_the_same_layout(button, extension, spaces, tmp_path):
    player, drawing = Player(), Drawing.of('Rùa "#1"', spaces)
    saved = player.post(ACT, spaces=written(spaces), name=drawing.name, do=button).response
    assert saved["Content-Disposition"].endswith(f"r%C3%B9a-1.{extension}")
    assert drawing_on(opened(player, saved.content)) == drawing
    (tmp_path / "saved").write_bytes(saved.content)
    (design,) = read_file(tmp_path / "saved")
    assert (design.name, design.layout.spaces) == drawing


UNFINISHED = {
    "odd": block(5, 1, 1),
    "unclearable": block(1, 1, 4),
    "overlapping": [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0), (2, 1, 0)],
    "too many": block(16, 8, 16),
}


@pytest.mark.parametrize("button", ["txt", "layout"])
@pytest.mark.parametrize("kind", UNFINISHED)
def test_an_unfinished_drawing_is_saved_and_opens_again_with_scripts_on_or_off(kind, button):
    player, spaces = Player(), UNFINISHED[kind]
    saved = player.post(ACT, spaces=written(spaces), name="Mine", do=button).response
    extension = "zip" if button == "layout" else "layout" if kind == "overlapping" else "txt"
    assert saved["Content-Disposition"] == f'attachment; filename="mine.{extension}"'
    page = opened(player, saved.content)
    assert sorted(map(tuple, start_of(page)["spaces"])) == sorted(spaces)
    again = player.post(ACT, **fields_on(page), do=button).response
    assert start_of(opened(player, again.content)) == start_of(page)


@pytest.mark.parametrize("fields", [{"spaces": ""}, {"text": " "}, {"text": "level 1\n.."}])
def test_with_no_tiles_there_is_nothing_to_save(fields):
    page = Player().post(ACT, **fields, name="Mine", do="txt")
    assert "nothing to save" in page.html
    assert fields_on(page)["name"] == "Mine"


def test_text_that_cannot_be_saved_gets_its_cause_and_stays():
    page = Player().post(ACT, text="level 1\n┌┐\n└.", do="txt")
    assert "has a broken tile" in page.html
    assert fields_on(page)["text"] == "level 1\n┌┐\n└."


@pytest.mark.parametrize(("button", "status"), [("txt", 200), ("play", 403), ("check", 403)])
def test_only_saving_needs_no_cookie(button, status):
    fields = {"spaces": "0,0,0 2,0,0", "do": button}
    assert Client(enforce_csrf_checks=True).post(ACT, fields).status_code == status


@pytest.mark.parametrize("button", ["txt", "layout"])
@pytest.mark.parametrize("name", [JAPANESE, "x" * 60, "A & B = 100% #1?"])
def test_a_file_keeps_the_whole_name_and_the_author(name, button, tmp_path):
    player = Player()
    cafe = (ROOT / "tests/samples/layouts/cafe.txt").read_text(encoding="utf-8")
    page = opened(player, cafe.replace("Café", name).encode())
    assert (start_of(page)["name"], start_of(page)["author"]) == (name, "Zoë")
    checked = player.post(ACT, **fields_on(page), do="check")
    assert ("link shortens the name" in checked.html) == (len(name) > 16)
    saved = player.post(ACT, **fields_on(checked), do=button)
    (tmp_path / "saved").write_bytes(saved.response.content)
    assert read_file(tmp_path / "saved")[0][:2] == (name, "Zoë")


def test_an_added_layout_brings_its_author(layouts_folder):
    write_layout(layouts_folder / "a.mah", JAPANESE, block(1, 2, 1), "Ann <ann@example.org>")
    *_others, slug = catalogue.entries()
    start = start_of(Player().get(f"/editor/?from={slug}"))
    assert (start["name"], start["author"]) == (JAPANESE, "Ann")


@pytest.mark.parametrize("count", [5, 6, 144])
def test_an_xmahjongg_file_of_another_count_opens_with_a_warning(count):
    player = Player()
    text = "".join(f"{y} {x} {z}\n" for x, y, z in block(12, 12, 1)[:count])
    page = opened(player, text.encode())
    assert len(start_of(page)["spaces"]) == count
    for each in page, player.post(ACT, text=text, do="check"):
        assert (f"has {count} tiles, but an xmahjongg" in each.html) == (count != 144)


LARGE = {
    "playable": largest_drawing().spaces,
    "far apart": block(1, 40, 16) + block(1, 40, 16, left=78),
    "overlapping": [(0, 0, 0), (1, 0, 0), (78, 78, 15)],
    "strewn": random.Random(1).sample(block(40, 40, 16), 2048),
}


@pytest.mark.parametrize("button", ["txt", "layout"])
@pytest.mark.parametrize("kind", LARGE)
def test_the_largest_drawings_open_again_with_scripts_on_or_off(kind, button):
    player, credit = Player(), {"name": "𠮷" * 60, "author": '\\"' + "𠮷" * 58}
    saved = player.post(ACT, spaces=written(LARGE[kind]), **credit, do=button).response
    page = opened(player, saved.content)
    assert start_of(page) == credit | {"spaces": [list(each) for each in normalise(LARGE[kind])]}
    fields = {key: value.replace("\n", "\r\n") for key, value in fields_on(page).items()}
    again = player.post(ACT, **fields, do=button).response
    assert start_of(opened(player, again.content)) == start_of(page)


@pytest.mark.parametrize("button", ["txt", "layout"])
def test_a_drawing_with_no_name_comes_back_with_none(button):
    player = Player()
    saved = player.post(ACT, spaces="0,0,0 2,0,0", do=button).response
    name = saved["Content-Disposition"].split('"')[1]
    assert start_of(opened(player, saved.content, name))["name"] == ""


@pytest.mark.parametrize("name", ["Default", JAPANESE, "../a\\s", ""])
def test_kmahjongg_gets_a_whole_grid_and_a_desktop_file_that_names_it(name, tmp_path):
    player, spaces = Player(), built_in("kite").spaces
    saved = player.post(ACT, spaces=written(spaces), name=name, author="Zoë", do="layout")
    ZipFile(BytesIO(saved.response.content)).extractall(tmp_path)
    about, layout = sorted(tmp_path.iterdir())
    assert re.fullmatch(r"[a-z]+-[0-9a-f]{8}\.layout", layout.name)
    assert (about.suffix, desktop.read(about)) == (
        ".desktop",
        (layout, (name or layout.stem, "Zoë", {})),
    )
    assert read_file(layout)[0].layout.spaces == spaces
    # KMahjongg joins the rows, and refuses any other length.
    lines = layout.read_text(encoding="utf-8").splitlines()
    header, width, height, depth, *rows = [line for line in lines if line[0] != "#"]
    assert header == "kmahjongg-layout-v1.1"
    assert len("".join(rows)) == int(width[1:]) * int(height[1:]) * int(depth[1:])
    assert "~/.local/share/kmahjongg/layouts" in player.get("/editor/")["kmahjongg-help"].text


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_open_file_takes_each_format_that_the_command_reads(path):
    design, *_others = read_file(path)
    (first, *_), _errors = editing.sketches_in(path.read_bytes(), path.name)
    assert first.spaces == design.layout.spaces


def test_of_several_layouts_the_visitor_chooses_one():
    boards = [
        {"name": name, "by": "Ann", "map": [[0, [[0, [[0, count]]]]]]}
        for name, count in [("<i>Two", 2), ("Huge", 999), (JAPANESE, 4)]
    ]
    player = Player()
    page = opened(player, json.dumps({"mah": "1.0", "boards": boards}).encode())
    assert "1 more could not be opened" in page.html
    assert "&lt;i&gt;Two" in page.html
    _two, four = [each["href"] for each in page.having("href") if "?from=" in each["href"]]
    spaces = [list(space) for space in block(4, 1, 1)]
    assert start_of(player.get(four)) == {"name": JAPANESE, "author": "Ann", "spaces": spaces}


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" ", "is empty"), (b"\x89PNG\0\1", "not a layout"), (bytes(70_000), "file is too large")],
    ids=range(3),
)
def test_a_bad_file_gets_its_cause(content, cause):
    page = opened(Player(), content)
    assert cause in page.html
    assert page.response.status_code in (400, 413)
