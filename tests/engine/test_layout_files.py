import codecs
import json
import os
import random
import re
import time

import pytest

from game.engine.drawings import FOLDER, built_in
from game.engine.layout import Layout, LayoutError
from game.engine.layout_files import Design, read_file
from tests.layout_files import PAIR, REFUSED, TEXT, gnome, mah, mah_of, zipped

CAFE = Layout(
    [(x, y, 0) for x in (0, 2, 4, 6) for y in (0, 2)]
    + [(8, 1, 0), (10, 1, 0), (1, 1, 1), (3, 1, 1), (5, 1, 1), (2, 1, 2)]
)

each_format = pytest.mark.parametrize("suffix", [".txt", ".layout", ".lay", ".map", ".mah"])


@pytest.fixture
def read(tmp_path):
    def read(content, name="saved.dat"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_file(path)

    return read


def cafe(suffix):
    return Design("Café", "" if suffix == ".map" else "Zoë", CAFE)


def message(results):
    [error] = results
    assert isinstance(error, LayoutError)
    return str(error)


SAVED_AS = {
    "clean": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "crlf twice": lambda text: text.replace("\n", "\r\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16-le": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "utf-16-be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "trailing spaces": lambda text: text.replace("\n", " \t\n").encode(),
    "indented": lambda text: text.replace("\n", "\n  ").encode(),
    "blank lines": lambda text: ("\n\n" + text.replace("\n", "\n \n")).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "dos end mark": lambda text: text.encode() + b"\x1a",
    "decomposed accents": lambda text: text.replace("é", "e\u0301").encode(),
}


@each_format
@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(read, suffix, way):
    assert read(SAVED_AS[way](TEXT[suffix])) == [cafe(suffix)]


@pytest.mark.parametrize("suffix", [".layout", ".lay", ".map", ".mah"])
def test_windows_1252_is_read(read, suffix):
    assert read(TEXT[suffix].encode("windows-1252")) == [cafe(suffix)]


def test_utf_8_that_mixes_scripts_is_not_taken_for_windows_1252(read):
    assert read(TEXT[".lay"].replace("Samples", "Samples Бузе Тазаби")) == [cafe(".lay")]


def test_a_title_in_another_code_page_spoils_only_itself(read):
    [design] = read(TEXT[".lay"].replace("Café by Zoë", "亀の城、竜").encode("shift-jis"))
    assert design.layout == CAFE


@each_format
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_with_no_mark_is_refused_with_the_cure(read, suffix, encoding):
    assert "save it as UTF-8" in message(read(TEXT[suffix].encode(encoding)))


@each_format
def test_the_extension_does_not_matter(read, suffix):
    for name in ("a.LAY", "a.json", "a"):
        assert read(TEXT[suffix], name) == [cafe(suffix)]


def test_a_false_xml_encoding_is_ignored(read):
    assert read(TEXT[".map"].replace('"1.0"', '"1.0" encoding="UTF-16"')) == [cafe(".map")]


def test_a_layout_with_no_name_takes_that_of_its_file():
    assert read_file(FOLDER / "classic/turtle.txt") == [Design("turtle", "", built_in("turtle"))]


@pytest.mark.parametrize("header", ["kmahjongg-layout-v1.0", "mahjongg-layout-v1.0"])
def test_the_first_kmahjongg_version_has_a_fixed_grid(read, header):
    rows = ["." * 32] * 80
    rows[0], rows[1] = "1212".ljust(32, "."), "4343".ljust(32, ".")
    rows[16:18] = rows[0:2]
    [design] = read("\n".join([header, *rows]))
    assert design.layout.spaces == ((0, 0, 0), (2, 0, 0), (0, 0, 1), (2, 0, 1))


def test_a_ragged_kmahjongg_row_is_refused_only_if_it_moves_tiles(read):
    text = TEXT[".layout"]
    assert read(text.replace(".121212.....", ".121212..")) == [cafe(".layout")]
    assert "broken tile" in message(read(text.replace(".121212.....", "121212.....")))


@pytest.mark.parametrize(
    ("title", "name", "author"),
    [
        ("Arch", "Arch", ""),
        ("Arch :: Sorted by size", "Arch", ""),
        ("Side by Side by Ann", "Side by Side", "Ann"),
        ("Arch\xa0by\tAnn", "Arch", "Ann"),
        ("#1", "#1", ""),
        ("1001", "1001", ""),
        ("", "saved", ""),
    ],
)
def test_a_kyodai_title_holds_name_and_author(read, title, name, author):
    text = TEXT[".lay"].replace("Café by Zoë :: Samples", title)
    assert read(text) == [Design(name, author, CAFE)]


def test_a_bad_layout_is_named_and_its_neighbours_are_kept(read):
    odd = [[0, [[0, 0]]]]
    boards = [{"name": "Good", "map": PAIR}, {"name": "Bad", "map": odd}, 7, {"map": PAIR}]
    good, bad, no_board, unnamed = read(json.dumps(boards))
    assert (good.name, unnamed.name) == ("Good", "saved 4")
    assert str(bad) == 'layout "Bad": it has an odd number of tiles (1)'
    assert str(no_board) == "layout 3: it has no map"


def test_a_gnome_file_holds_several_maps(read):
    row = '<row left="0" right="1" y="0"/>'
    text = f'<mahjongg><map name="A &amp; B">{row}</map><map/><map _name="C">{row}</map></mahjongg>'
    first, empty, last = read(text)
    assert (first.name, str(empty), last.name) == ("A & B", "layout 2: it has no tiles", "C")


@pytest.mark.parametrize(
    "prolog", ["", '<?xml version="1.0"?>', "<!-- <by> -->\n<!DOCTYPE map [<!ELEMENT map ANY>]>"]
)
def test_a_gnome_file_may_have_several_roots(read, prolog):
    bare = '<map name="Bare"><row left="0" right="1" y="0"/></map>'
    first, *others = read(prolog + bare + TEXT[".map"] * 2)
    assert (first.name, len(first.layout), others) == ("Bare", 2, [cafe(".map")] * 2)


@pytest.mark.parametrize("case", [str.upper, str.title])
def test_gnome_names_may_be_in_any_case(read, case):
    text = re.sub(r"(?<=[</])\w+|\w+(?==)", lambda name: case(name[0]), TEXT[".map"])
    assert read(text) == [cafe(".map")]


def test_an_omitted_gnome_coordinate_is_zero(read):
    assert read(re.sub(r' \w+="0"', "", TEXT[".map"])) == [cafe(".map")]


def test_nested_gnome_layers_keep_the_tiles_that_added_layouts_have_had(read):
    shapes = '<layer z="1"><tile/><layer><tile x="1"/></layer><tile x="2"/></layer><tile/>'
    [design] = read(gnome(shapes))
    assert design.layout.spaces == ((0, 0, 0), (0, 0, 1), (2, 0, 1), (4, 0, 1))


def test_a_zip_file_gives_its_kmahjongg_layout(read):
    files = {"a/A.LAYOUT": TEXT[".layout"], "a/a.desktop": "", "__MACOSX/a/._A.LAYOUT": "\0"}
    assert read(zipped(files)) == [cafe(".layout")]


def test_a_zip_file_with_any_byte_changed_gives_its_layout_or_an_error(read):
    data = zipped({"a.layout": TEXT[".layout"]})
    for at, byte in enumerate(data):
        for flipped in (0x01, 0xFF):
            [result] = read(data[:at] + bytes([byte ^ flipped]) + data[at + 1 :])
            assert isinstance(result, LayoutError) or result == cafe(".layout")


@pytest.mark.parametrize("count", [2, 6, 142, 288])
def test_any_even_count_is_read(read, count):
    [design] = read(mah_of((2 * (n % 20), 2 * (n // 20), 0) for n in range(count)))
    assert len(design.layout) == count


def test_tiles_may_float(read):
    [design] = read(mah_of([(0, 0, 0), (78, 78, 15)]))
    assert (design.layout.columns, design.layout.layers) == (40, 16)


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (" Two\r\nlines\t", "Two lines"),
        ("\x1b[1mA\0\u202eB\ud800", "AB"),
        ("<b>../Rồng</b>", "<b>../Rồng</b>"),
        ("x" * 5000, "x" * 59 + "…"),
        (2048, "2048"),
    ],
    ids=["lines", "controls", "markup", "long", "number"],
)
def test_names_and_authors_are_one_short_printable_line(read, written, shown):
    [design] = read(mah(PAIR, name=written, by=written))
    assert (design.name, design.author) == (shown, shown)


@pytest.mark.parametrize("suffix", [".txt", ".layout", ".lay", ".mah"])
@pytest.mark.parametrize(
    "written",
    [
        "Zoë <zoe@example.org>",
        "Zoë<zoe_at_example.org>",
        "zoe@example.org (Zoë)",
        "Zoë,zoe@example.org",
        "Zoë - mailto:zoe@example.org",
        "Zoë zoe[at]example[dot]org",
        "Zoë zoe (at) example.org",
        "Zoë, zoe at example dot org",
        "Zoë zoe\N{FULLWIDTH COMMERCIAL AT}example.org",
        f"Zoë {'z' * 70}@example.org",
    ],
)
def test_no_format_gives_an_address_as_author(read, suffix, written):
    [design] = read(TEXT[suffix].replace("Zoë", written))
    assert design.author.strip("()") == "Zoë"


@pytest.mark.parametrize("author", ["Zoë (2004)", "-=Zoë=-", "Zoë at home", "Zoë @zoe", "J. Zoë"])
def test_an_author_with_no_address_stays_as_written(read, author):
    assert read(mah(PAIR, by=author))[0].author == author


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_file_is_refused_quickly_with_the_cause(read, case):
    content, cause = REFUSED[case]
    start = time.process_time()
    said = message(read(content))
    assert time.process_time() - start < 2
    assert cause in said
    assert said.isprintable()
    assert len(said) < 200
    assert "saved" not in said


def test_a_path_that_is_no_file_is_refused(tmp_path):
    assert "no such file" in message(read_file(tmp_path / "missing"))
    assert "folder" in message(read_file(tmp_path))
    assert "cannot be read" in message(read_file(tmp_path / "a\0b"))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a regular file" in message(read_file(tmp_path / "pipe"))


@pytest.mark.parametrize("suffix", [".layout", ".lay", ".map", ".mah"])
def test_a_cut_off_file_is_reported_as_one(read, suffix):
    data = TEXT[suffix].rstrip().encode()
    for length in range(data.index(b"\n"), len(data), 1 + len(data) // 400):
        assert "cut off" in message(read(data[:length])), length


def test_a_drawing_cut_off_within_a_level_is_reported_as_such(read):
    text = TEXT[".txt"]
    assert "cut off" in message(read(text[: text.rindex("┌") + 1]))


def mutated(data, rng):
    data = bytearray(data)
    snippets = [b"\n", b"\0", b"-", b"1", b"9" * 30, b"1e999", b"NaN", b"null", b"[]", b'"', b"#"]
    for _ in range(rng.randint(1, 3)):
        start, other = rng.randint(0, len(data)), rng.randint(0, len(data))
        new = rng.choice([b"", rng.randbytes(1), rng.choice(snippets), data[other : other + 20]])
        data[start : start + rng.choice([0, 1, 1, 5, len(new)])] = new
    return bytes(data)


@each_format
@pytest.mark.slow
def test_a_mangled_file_gives_layouts_or_plain_errors(read, suffix):
    rng = random.Random(suffix)
    for _ in range(500):
        results = read(mutated(TEXT[suffix].encode(rng.choice(["utf-8"] * 4 + ["utf-16"])), rng))
        assert results
        for result in results:
            line = result.name + result.author if isinstance(result, Design) else str(result)
            assert line.isprintable()
            assert 0 < len(line) < 200
