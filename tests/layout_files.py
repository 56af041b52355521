"""Layout files, sound and bad, for the tests of the readers and of the editor."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

SAMPLES = sorted((Path(__file__).parent / "samples" / "layouts").glob("cafe.*"))
TEXT = {path.suffix: path.read_text(encoding="utf-8") for path in SAMPLES}
PAIR = [[0, [[0, [[0, 2]]]]]]


def gnome(shapes):
    return f'<mahjongg><map name="A">{shapes}</map></mahjongg>'


def mah(levels, **keys):
    return json.dumps([{"map": levels, **keys}])


def mah_of(spaces):
    return mah([[z, [[y, x]]] for x, y, z in spaces])


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(content := BytesIO(), "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


REFUSED = {
    "empty": ("", "empty"),
    "blank": ("\ufeff \n\n", "empty"),
    "prose": ("Dear reader", "unknown format"),
    "picture": (b"\x89PNG\r\n\x1a\n\0\0\xff", "unknown format"),
    "ini": ("[Desktop Entry]\nName=A", "unknown format"),
    "too large": (TEXT[".mah"] + " " * 2**20, "1 MB"),
    "odd": (mah([[0, [[0, [[0, 3]]]]]]), "odd number of tiles (3)"),
    "overlap": (mah_of([(0, 0, 0), (1, 1, 0)]), "overlap"),
    "twice in one space": (mah_of([(0, 0, 0), (0, 0, 0)]), "overlap"),
    "stack": (mah_of([(0, 0, 0), (0, 0, 1)]), "cannot be cleared"),
    "290 tiles": (gnome('<block left="1" right="29" top="1" bottom="10"/>'), "288"),
    "wide": (mah_of([(0, 0, 0), (79, 0, 0)]), "40 × 40"),
    "high": (mah_of([(0, 0, 0), (4, 0, 16)]), "17 levels"),
    "vast block": (gnome('<block left="0" right="4999" top="0" bottom="4999"/>'), "288"),
    "xml nan": (gnome('<tile x="nan" y="0"/>'), 'x="nan"'),
    "xml inf": (gnome('<row left="-inf" right="1e999" y="0"/>'), "limits"),
    "xml long number": (gnome(f'<tile x="{"9" * 500_000}" y="0"/>'), "limits"),
    "xml word": (gnome('<tile x="one" y="0"/>'), "not a number"),
    "quarter tile": (gnome('<tile x="0.25" y="0"/>'), "multiple of 0.5"),
    "half level": (gnome('<tile x="0" y="0" z="0.5"/>'), "multiple of 1"),
    "backwards": (gnome('<row left="3" right="0" y="0"/>'), "ends before"),
    "misspelt shape": (gnome('<tiel x="0" y="0"/>'), "<tiel>"),
    "deep xml": (gnome("<layer>" * 30_000 + "</layer>" * 30_000), "no tiles"),
    "bad xml": ("\n\n<mahjongg></map>", "line 3"),
    "bad second root": (gnome("") + "\n<map <", "line 2"),
    "open second root": (gnome("") + "<map>", "cut off"),
    "other xml": ("<html/>", "no layouts"),
    "entity": ('<!DOCTYPE m [<!ENTITY a "A">]>' + gnome("&a;"), "entities"),
    "external entity": ('<!DOCTYPE m [<!ENTITY a SYSTEM "a.txt">]>' + gnome("&a;"), "entities"),
    "default attributes": ('<!DOCTYPE m [<!ATTLIST a b CDATA "c">]>' + gnome(""), "refused"),
    "many maps": ("<mahjongg>" + "<map/>" * 100_000 + "</mahjongg>", "500 layouts"),
    "many boards": (json.dumps([{"map": PAIR}] * 20_000), "500 layouts"),
    "no boards": ('{"boards": []}', "no layouts"),
    "other json": ('{"a": 1}', "no list of boards"),
    "bad json": ('{\n"boards": [,]}', "line 2"),
    "deep json": ("[" * 500_000, "nested"),
    "vast run": (mah([[0, [[0, [[0, 10**18]]]]]]), "limits"),
    "negative run": (mah([[0, [[0, [[0, -2]]]]]]), "run of -2"),
    "json nan": (mah([[0, [[0, float("nan")]]]]), "whole number"),
    "json inf": ('[{"map": [[1e999, []]]}]', "limits"),
    "json long number": ('[{"map": [[' + "9" * 500_000 + ", []]]}]", "limits"),
    "json true": (mah([[0, [[0, True]]]]), "number"),
    "json bad level": (mah([[0]]), "[z, rows]"),
    "vast grid": ("kmahjongg-layout-v1.1\nw" + "9" * 500_000, "limits"),
    "flat grid": ("kmahjongg-layout-v1.1\nh0", "limits"),
    "full grid": ("kmahjongg-layout-v1.1\nw9999\nh99\nd1\n" + ("1" * 9999 + "\n") * 99, "288"),
    "extra row": (TEXT[".layout"] + "." * 12, "13 rows"),
    "long kyodai grid": (TEXT[".lay"].rstrip() + "0", "3401 digits"),
    "letter in a grid": (TEXT[".lay"].replace("000", "0x0", 1), 'line 3 has "x"'),
    "broken tile": (TEXT[".txt"].replace("┐", "·", 1), "line 4 has a broken tile"),
    "spaces in a drawing": ("level 1\n┌┐ ┌┐\n└┘ └┘", "U+0020"),
    "missing level": (TEXT[".txt"].replace("level 2", "level 3"), '"level 2"'),
    "many levels": ("".join(f"level {n}\n" for n in range(1, 5000)), "16 levels"),
    "many lines": ("level 1\n" + ".\n" * 500_000, "20,000 lines"),
    "many short lines": ("level 1" + "\n" * 20_000 + ".", "20,000 lines"),
    "uneven levels": ("level 1\n.\nlevel 2\n.\n.", "level 2 has 2 rows"),
    "cut grid": (TEXT[".layout"][:-30], "cut off"),
    "no mark": (TEXT[".mah"].encode("utf-16-le"), "UTF-8"),
    "two numbers": ("0 0 0\n0 2", "line 2"),
    "zip of pictures": (zipped({"a.png": ""}), "one .layout"),
    "zip of two": (zipped(dict.fromkeys(["a.layout", "b.layout"], TEXT[".layout"])), "one .layout"),
    "zip that swells": (zipped({"a.layout": TEXT[".layout"] + " " * 2**17}), "128 KB"),
    "zip by bzip2": (zipped({"a.layout": TEXT[".layout"]}, ZIP_BZIP2), "deflated"),
    "zip in a zip": (zipped({"a.layout": zipped({"a.layout": TEXT[".layout"]})}), "unknown"),
    "cut zip": (zipped({"a.layout": TEXT[".layout"]})[:-30], "cut off"),
}
