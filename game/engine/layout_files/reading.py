"""From a path to checked layouts, whatever the format."""

import re
import stat
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.engine.clearing import can_clear
from game.engine.layout import MAX_TILES, Layout, LayoutError
from game.engine.layout_files import archive, drawing, gnome, kmahjongg, kyodai, mah, xmahjongg
from game.engine.layout_files.authors import author_name
from game.engine.layout_files.draft import Draft
from game.engine.layout_files.faults import Fault, FileError
from game.engine.layout_files.text import decode, label

MAX_BYTES = 2**20

_READERS = [
    (drawing.FIRST_LINE, drawing.read),
    (gnome.FIRST_LINE, gnome.read),
    (kmahjongg.FIRST_LINE, kmahjongg.read),
    (kyodai.FIRST_LINE, kyodai.read),
    (mah.FIRST_LINE, mah.read),
    (xmahjongg.FIRST_LINE, xmahjongg.read),
]
_NOT_A_COMMENT = re.compile(r"^[^\S\n]*([^#\s].*)", re.MULTILINE)


class Design(NamedTuple):
    name: str
    author: str
    """Empty if the file names nobody."""
    layout: Layout


def read_file(path: Path, *, strict: bool = False) -> list[Design | LayoutError]:
    """One item for each layout in the file, or one error if the whole file is bad. Never raises.

    `strict` is for a file that is new to the site: it also refuses a count of tiles that the
    file's own program would refuse. A file that is installed may have games saved on it.
    """
    try:
        drafts = drafts_in(contents_of(path))
    except LayoutError as error:
        return [error]
    stem = label(path.stem) or "Layout"
    several = len(drafts) > 1
    results: list[Design | LayoutError] = []
    for number, draft in enumerate(drafts, 1):
        name = label(draft.name)
        try:
            layout = _playable_layout(draft, strict)
        except LayoutError as error:
            which = f'layout "{name}"' if name else f"layout {number}"
            results.append(LayoutError(f"{which}: {error}" if several else str(error)))
        else:
            name = name or (label(f"{stem} {number}") if several else stem)
            results.append(Design(name, draft.author, layout))
    return results


def contents_of(path: Path) -> bytes:
    try:
        mode = path.stat().st_mode
        # Opening a pipe would wait for ever.
        if stat.S_ISREG(mode):
            with path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "bad path"
        raise LayoutError(f"the file cannot be read: {cause.lower()}") from None
    if not stat.S_ISREG(mode):
        raise LayoutError("it is a folder" if stat.S_ISDIR(mode) else "it is not a regular file")
    if len(data) > MAX_BYTES:
        raise LayoutError("the file is larger than 1 MB, which is the limit")
    return data


def drafts_in(data: bytes) -> list[Draft]:
    """The layouts in a file's contents, unchecked. Raises FileError if the whole is bad."""
    text = decode(archive.layout_in(data) if data.startswith(archive.SIGNATURE) else data)
    if not text.strip():
        raise FileError("the file is empty", Fault.EMPTY)
    if "\0" in text[:2]:  # As in UTF-16 with no byte order mark.
        raise FileError(
            "unknown format: not plain text. If it is a layout, save it as UTF-8", Fault.ENCODING
        )
    found = _NOT_A_COMMENT.search(text)
    first_line = found[1].strip() if found else ""
    for pattern, read in _READERS:
        if pattern.match(first_line):
            if drafts := read(text):
                return [draft._replace(author=author_name(draft.author)) for draft in drafts]
            raise FileError("the file holds no layouts", Fault.UNKNOWN)
    raise FileError(
        "unknown format: not a drawing or a KMahjongg, Kyodai, GNOME, Mah or xmahjongg layout",
        Fault.UNKNOWN,
    )


def _playable_layout(draft: Draft, strict: bool) -> Layout:
    spaces = list(islice(draft.spaces, MAX_TILES + 1))
    if strict and draft.wrong_count:
        raise LayoutError(
            f"an xmahjongg file has {xmahjongg.TILES} tiles, but this has {draft.wrong_count}: "
            "it may be cut off, or from another program"
        )
    if len(spaces) > MAX_TILES:
        raise LayoutError(f"it has more than {MAX_TILES} tiles, which is the limit")
    layout = Layout(spaces)
    if not can_clear(layout, layout.full):
        raise LayoutError("its spaces cannot be cleared two free tiles at a time")
    return layout
