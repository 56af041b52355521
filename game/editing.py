"""What the editor sends: a drawing, as spaces or as text, or a file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import Any, NamedTuple
from zlib import crc32

from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.catalogue.codes import Drawing, DrawingError, unclearable, within_limits
from game.engine.clearing import can_clear
from game.engine.layout import MAX_LAYERS, MAX_TILES, Space
from game.engine.layout_files import archive, desktop, writing
from game.engine.layout_files.authors import author_name
from game.engine.layout_files.draft import Draft
from game.engine.layout_files.faults import FileError
from game.engine.layout_files.reading import drafts_in
from game.engine.layout_files.text import label

_SPACE = re.compile("([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,2})")
_MOST_TILES = 16 * 8 * MAX_LAYERS
"""The wide table, filled to the top. Far too many to play, but work that a file must keep."""
_MOST_TEXT_BYTES = 60 * 1024
"""A request has 64 KB, for the other fields too, and a form adds a byte to each line."""
_NAMELESS = "layout"


class Sketch(NamedTuple):
    """A drawing as the editor and its files hold it, finished or not. A link holds less."""

    name: str
    author: str
    spaces: tuple[Space, ...]
    warning: str = ""
    """About the file that it came from."""

    @classmethod
    def of(
        cls, name: str, author: str, spaces: Iterable[Space], most_tiles: int = _MOST_TILES
    ) -> "Sketch":
        return cls(label(name), author_name(author), within_limits(spaces, most_tiles))

    def for_link(self) -> Drawing:
        """With no author, and a shorter name. Raises DrawingError if it has too many tiles."""
        return Drawing.of(self.name, self.spaces)

    def as_text(self) -> tuple[str, str]:
        """The plainest text that holds it and can be sent to the editor, and its extension."""
        parts = self.name, self.author, self.spaces
        if writing.has_overlap(self.spaces):
            text, extension = writing.as_kmahjongg(*parts), "layout"
        else:
            text, extension = writing.as_drawing(*parts), "txt"
        if len(text.encode()) > _MOST_TEXT_BYTES:
            return writing.as_mah(*parts), "mah"
        return text, extension

    def as_file(self) -> tuple[str, bytes]:
        """Its name and its contents."""
        text, extension = self.as_text()
        return self._file_name(extension), text.encode()

    def for_kmahjongg(self) -> tuple[str, bytes]:
        """A ZIP file, since KMahjongg lists only a layout that has a .desktop file."""
        grid = writing.as_kmahjongg(self.name, self.author, self.spaces)
        # Without the checksum, a player's "Dragon" would hide KMahjongg's own dragon.layout.
        stem = f"{slugify(self.name)[:32] or _NAMELESS}-{crc32(grid.encode()):08x}"
        credit = desktop.Credit(self.name or stem, self.author, {})
        layout = f"{stem}.layout"
        files = {layout: grid, f"{stem}.desktop": desktop.written(layout, credit)}
        return self._file_name("zip"), archive.packed(files)

    def _file_name(self, extension: str) -> str:
        return f"{slugify(self.name, allow_unicode=True) or _NAMELESS}.{extension}"


def sketch_in(fields: Mapping[str, Any]) -> Sketch:
    """A script sends `spaces`. With scripts off there is `text`, in any format that a file has."""
    name, author, text = (fields.get(key, "") for key in ("name", "author", "text"))
    if "spaces" in fields or not text.strip():
        return Sketch.of(name, author, _spaces_in(fields.get("spaces", "")))
    first, *_others = _drafts(text.encode())
    return _sketch_of(first._replace(name=name or first.name, author=author or first.author))


def judge(drawing: Drawing) -> None:
    """Raises DrawingError, with what is still wrong. It runs a search."""
    layout = drawing.layout()
    if not can_clear(layout, layout.full):
        raise unclearable()


def sketches_in(content: bytes, file_name: str) -> tuple[list[Sketch], list[DrawingError]]:
    """None is judged yet: a file may hold hundreds, and the editor can mend a faulty one."""
    drafts, sketches, errors = _drafts(content), [], []
    # One of several is chosen by its link, so it must fit one.
    most_tiles = MAX_TILES if len(drafts) > 1 else _MOST_TILES
    stem = PurePath(file_name).stem
    for draft in drafts:
        try:
            named = draft._replace(name=draft.name or ("" if stem == _NAMELESS else stem))
            sketches.append(_sketch_of(named, most_tiles))
        except DrawingError as error:
            errors.append(error)
    if not sketches:
        raise errors[0]
    return sketches, errors


def _spaces_in(text: str) -> Iterator[Space]:
    return ((int(x), int(y), int(z)) for x, y, z in _SPACE.findall(text))


def _drafts(content: bytes) -> list[Draft]:
    try:
        return drafts_in(content)
    except FileError as error:
        raise _unreadable(error) from None


def _sketch_of(draft: Draft, most_tiles: int = _MOST_TILES) -> Sketch:
    try:
        sketch = Sketch.of(draft.name, draft.author, draft.spaces, most_tiles)
    except FileError as error:
        raise _unreadable(error) from None
    if not draft.wrong_count:
        return sketch
    warning = ngettext(
        "This file has %(count)s tile, but an xmahjongg file has 144. "
        "It may be cut off, or from another program.",
        "This file has %(count)s tiles, but an xmahjongg file has 144. "
        "It may be cut off, or from another program.",
        draft.wrong_count,
    )
    return sketch._replace(warning=warning % {"count": draft.wrong_count})


def _unreadable(error: FileError) -> DrawingError:
    return DrawingError(_(error.fault) % error.values)
