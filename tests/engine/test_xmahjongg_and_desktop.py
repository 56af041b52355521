import pytest

from game.engine.layout import LayoutError
from game.engine.layout_files import read_file
from game.engine.layout_files.desktop import NO_CREDIT, Credits
from game.engine.layout_files.reading import drafts_in

TILES = "# row col lev\n\n  0\t0 0\n0 2  0\n1 4 0 # right\n0 1 1\n"
DESKTOP = (
    "[Other]\nName=No\n[KMahjonggLayout]\nName[vi]=Quán\nName = Café\\sbar\nName[de]=Kneipe\n"
    "Author=Zoë <z@example.org>\nAuthorEmail=z@example.org\nFileName=./A.layout\n[More]\nName=No\n"
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_xmahjongg_gives_row_column_and_level(encoding):
    (draft,) = drafts_in(TILES.replace("\n", "\r\n").encode(encoding))
    assert list(draft.spaces) == [(0, 0, 0), (2, 0, 0), (4, 1, 0), (1, 0, 1)]


@pytest.mark.parametrize(
    "address", ["", "<z@x.org>", "<z at x dot org>", "(z@x.org)", ", z@x.org", "<z@x", "z @ x.org"]
)
def test_xmahjongg_is_named_by_its_file_and_shows_no_address(tmp_path, address):
    (tmp_path / "arch").write_text(f"# bygone\n# by Zoë Lê {address}\n{TILES}", encoding="utf-8")
    (design,) = read_file(tmp_path / "arch")
    assert (design.name, design.author) == ("arch", "Zoë Lê")


@pytest.mark.parametrize("line", ["4 4", "4 4 0 0", "4 4.5 0", "z@x.org", "4 4 " + "9" * 5000])
def test_a_bad_line_of_xmahjongg_is_named(line):
    (draft,) = drafts_in((TILES + line).encode())
    with pytest.raises(LayoutError, match=r"^line 7 [^@]*$"):
        list(draft.spaces)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_desktop_file_describes_the_file_that_it_names(tmp_path, encoding):
    (tmp_path / "b.desktop").write_text(DESKTOP, encoding=encoding, newline="\r\n")
    (tmp_path / "c.desktop").write_text("[Desktop Entry]\nName=A program")
    found = Credits(tmp_path.iterdir(), ["en", "vi"])
    assert found.of(tmp_path / "a.layout") == ("Café bar", "Zoë", {"vi": "Quán"})
    for other in ("b.layout", "c.layout", "below/a.layout"):
        assert found.of(tmp_path / other) is NO_CREDIT
