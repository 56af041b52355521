"""Whole collections in the layouts folder, the cache of them, and `layouts add`."""

import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from game import catalogue
from game.catalogue import added as loading
from game.catalogue import whole_files
from tests.boards import write_layout
from tests.server import ROOT
from tests.web.helpers import added
from tests.web.player import Player

PAIR = [(0, 0, 0), (0, 2, 0)]
STAX = "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n"
RELEASED_SLUGS = ["stax-e44728", "stax-e44728-upright"]


def write_stax(folder, name="Stacks"):
    (folder / "stax.layout").write_text(STAX)
    about = f"[KMahjonggLayout]\nName={name}\nName[vi]=Cột\nAuthor=Ann\nFileName=stax.layout\n"
    (folder / "about.desktop").write_text(about, encoding="utf-8")
    return folder / "stax.layout"


def names():
    return [entry.name for entry in added() if not entry.is_upright]


def layouts(*arguments):
    out = StringIO()
    call_command("layouts", *map(str, arguments), stdout=out)
    return [json.loads(line) for line in out.getvalue().splitlines()]


def fill_the_disk(monkeypatch, after=0):
    answers = iter([True] * after)

    def fsync(_):
        if not next(answers, False):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(whole_files, "fsync", fsync)


def test_a_desktop_file_gives_a_better_name_and_the_released_slug_stays(layouts_folder):
    write_stax(layouts_folder)
    assert [entry.slug for entry in added()] == RELEASED_SLUGS
    entry = catalogue.find(RELEASED_SLUGS[0])
    assert (entry.name, entry.author, entry.upright.slug) == ("Stacks", "Ann", RELEASED_SLUGS[1])
    with translation.override("vi"):
        assert entry.name == "Cột"


@pytest.mark.parametrize("name", ["stax.png", "stax.md", "stax.desktop"])
def test_a_layout_under_any_extension_still_loads(layouts_folder, name):
    (layouts_folder / name).write_text(STAX)
    assert [entry.slug for entry in added()] == RELEASED_SLUGS


def test_other_files_take_one_line_and_broken_layouts_are_named(layouts_folder, caplog):
    write_stax(layouts_folder)
    others = {"a.png": "\x89PNG", "a.svg": "<svg/>", "README": "Hi", "a.json": "{}", "a.txt": ""}
    broken = {"b.layout": "", "b.txt": "level 1\n┌", "b": "0 0 0\n1", "b.json": '{"boards": ['}
    for name, text in (others | broken).items():
        (layouts_folder / name).write_text(text, encoding="utf-8")
    os.mkfifo(layouts_folder / "pipe")
    for _ in ("first", "cached"):
        caplog.clear()
        assert names() == ["Stacks"]
        *warnings, summary = caplog.messages
        assert "no layouts: 6 " in summary
        for name, line in zip(sorted([*broken, "pipe"]), warnings, strict=True):
            assert f"/{name}'" in line


def test_only_a_first_start_reads_the_files_and_it_shows_progress(
    layouts_folder, caplog, monkeypatch
):
    for number in range(50):
        write_layout(layouts_folder / f"{number}.mah", "", PAIR)
    first = [(entry.slug, entry.name, entry.spaces) for entry in added()]
    assert "Read 50 of 50 files." in caplog.messages
    caplog.clear()
    monkeypatch.delattr(loading, "read_file")
    assert [(entry.slug, entry.name, entry.spaces) for entry in added()] == first
    assert not caplog.messages


def test_the_cache_follows_every_change(layouts_folder):
    write_stax(layouts_folder)
    path = write_layout(layouts_folder / "a.mah", "Aa", PAIR)
    assert names() == ["Aa", "Stacks"]
    before = path.stat()
    write_layout(path, "Bb", PAIR)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    write_stax(layouts_folder, "Piles")
    assert names() == ["Bb", "Piles"]
    path.unlink()
    (layouts_folder / "about.desktop").unlink()
    assert names() == ["stax"]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-9], lambda data: data.replace(b"stax", b"stux")]
)
def test_a_damaged_cache_is_made_again(layouts_folder, damage):
    write_stax(layouts_folder)
    added()
    cache = layouts_folder.with_name(loading.CACHE_NAME)
    whole = cache.read_bytes()
    cache.write_bytes(damage(whole))
    assert [entry.slug for entry in added()] == RELEASED_SLUGS
    assert cache.read_bytes() == whole


def test_a_cache_that_cannot_be_written_stops_nothing(layouts_folder, monkeypatch):
    write_stax(layouts_folder)
    fill_the_disk(monkeypatch)
    assert names() == ["Stacks"]
    assert list(layouts_folder.parent.iterdir()) == [layouts_folder]


def test_writers_at_once_leave_one_whole_file(tmp_path):
    contents = [bytes([number]) * 100_000 for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(whole_files.write_whole, [tmp_path / "a"] * 8, contents))
    (path,) = tmp_path.iterdir()
    assert path.read_bytes() in contents


@pytest.mark.parametrize(
    "files", [["stax.layout"], ["about.desktop"], ["about.desktop", "stax.layout"]]
)
def test_add_brings_the_name_and_author_along(layouts_folder, tmp_path, files):
    write_stax(tmp_path)
    (line,) = layouts("add", *(tmp_path / file for file in files))
    entry = added()[0]
    assert (line["slug"], line["name"]) == (entry.slug, entry.name) == (RELEASED_SLUGS[0], "Stacks")
    assert entry.author == "Ann"


@pytest.mark.parametrize("after", [0, 1])
def test_add_on_a_full_disk_leaves_nothing(layouts_folder, tmp_path, monkeypatch, after):
    fill_the_disk(monkeypatch, after)
    with pytest.raises(CommandError, match="No space left"):
        layouts("add", write_stax(tmp_path))
    assert not list(layouts_folder.iterdir())


def test_no_escape_code_reaches_the_terminal_or_the_log(layouts_folder, capsys, caplog):
    code = "\x1b[2J\x9b\x07"
    bad = layouts_folder / f"{code}.layout"
    bad.write_text(STAX + code, encoding="utf-8")
    (layouts_folder / f"note.{code}").write_text(code, encoding="utf-8")
    added()
    for task in ("check", "add"):
        with pytest.raises(SystemExit):
            call_command("layouts", task, str(bad))
    with pytest.raises(CommandError) as refusal:
        call_command("deal", "--layout", str(bad))
    said = "".join([*capsys.readouterr(), *caplog.messages, str(refusal.value)])
    assert said.replace("\n", "").isprintable()


def test_an_address_is_neither_shown_nor_found_and_the_slug_stays(layouts_folder):
    cafe = (ROOT / "tests/samples/layouts/cafe.txt").read_text(encoding="utf-8")
    (layouts_folder / "a.txt").write_bytes(cafe.replace("Zoë", "Zoë <z@example.org>").encode())
    assert added()[0].slug == "cafe-c60eaf"
    assert "by Zoë</span>" in Player().get("/layouts/?q=zoe").html
    assert "cafe-c60eaf" not in Player().get("/layouts/?q=example.org").html


def write_xmahjongg(path, count):
    path.write_text("".join(f"{n // 20 * 2} {n % 20 * 2} 0\n" for n in range(count)))
    return path


@pytest.mark.parametrize("task", ["check", "add"])
@pytest.mark.parametrize("count", [6, 143, 146, 300])
def test_an_xmahjongg_file_must_have_144_tiles(layouts_folder, tmp_path, capsys, task, count):
    with pytest.raises(SystemExit):
        call_command("layouts", task, str(write_xmahjongg(tmp_path / "cut", count)))
    assert f"has 144 tiles, but this has {count}:" in "".join(capsys.readouterr())
    assert not added()
    assert "whole" in str(layouts(task, write_xmahjongg(tmp_path / "whole", 144)))


def test_an_xmahjongg_file_of_another_count_still_loads_from_the_folder(layouts_folder):
    write_xmahjongg(layouts_folder / "short", 6)
    assert added()[0].tile_count == 6
