"""What the editor sends: a drawing, as spaces or as text, or a file."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import PurePath
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.catalogue.codes import Drawing, DrawingError, unclearable, within_limits
from game.engine.clearing import can_clear
from game.engine.layout import MAX_LAYERS, MAX_TILES, LayoutError, Space
from game.engine.layout_files import writing
from game.engine.layout_files.authors import author_name
from game.engine.layout_files.draft import Draft
from game.engine.layout_files.reading import drafts_in
from game.engine.layout_files.text import label

_SPACE = re.compile("([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,2})")
_MOST_TILES = 16 * 8 * MAX_LAYERS
"""The wide table, filled to the top. Far too many to play, but work that a file must keep."""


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

    def as_file(self, extension: str = "txt") -> tuple[str, str]:
        """The text and its extension. Only KMahjongg's format can show tiles that overlap."""
        if extension == "layout" or writing.has_overlap(self.spaces):
            return writing.as_kmahjongg(self.name, self.author, self.spaces), "layout"
        return writing.as_drawing(self.name, self.author, self.spaces), "txt"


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
    for draft in drafts:
        try:
            named = draft._replace(name=draft.name or PurePath(file_name).stem)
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
    except LayoutError as error:
        raise _unreadable(error) from None


def _sketch_of(draft: Draft, most_tiles: int = _MOST_TILES) -> Sketch:
    try:
        sketch = Sketch.of(draft.name, draft.author, draft.spaces, most_tiles)
    except LayoutError as error:
        raise _unreadable(error) from None
    if not draft.wrong_count:
        return sketch
    warning = _(
        "An xmahjongg file has 144 tiles, but this one has %(count)s. "
        "It may be cut off, or from another program."
    )
    return sketch._replace(warning=warning % {"count": draft.wrong_count})


def _unreadable(error: LayoutError) -> DrawingError:
    """The readers give their causes in English alone."""
    return DrawingError(_("That could not be read as a layout: %(cause)s.") % {"cause": error})
