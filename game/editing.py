"""What the editor sends: a drawing, as spaces or as text, or a file."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePath
from typing import Any

from django.utils.translation import gettext as _

from game.catalogue.codes import Drawing, DrawingError, unclearable
from game.engine.clearing import can_clear
from game.engine.layout import LayoutError, Space
from game.engine.layout_files.draft import Draft
from game.engine.layout_files.reading import drafts_in

_SPACE = re.compile("([0-9]{1,3}),([0-9]{1,3}),([0-9]{1,2})")


def drawing_in(fields: Mapping[str, Any]) -> Drawing:
    """A script sends `spaces`. With scripts off there is `text`, in any format that a file has."""
    name, text = fields.get("name", ""), fields.get("text", "")
    if "spaces" in fields or not text.strip():
        return Drawing.of(name, _spaces_in(fields.get("spaces", "")))
    first, *_others = _drafts(text.encode())
    return _drawing_of(first, name or first.name)


def judge(drawing: Drawing) -> None:
    """Raises DrawingError, with what is still wrong. It runs a search."""
    layout = drawing.layout()
    if not can_clear(layout, layout.full):
        raise unclearable()


def drawings_in(content: bytes, file_name: str) -> tuple[list[Drawing], list[DrawingError]]:
    """None is judged yet: a file may hold hundreds, and the editor can mend a faulty one."""
    drawings, errors = [], []
    for draft in _drafts(content):
        try:
            drawings.append(_drawing_of(draft, draft.name or PurePath(file_name).stem))
        except DrawingError as error:
            errors.append(error)
    if not drawings:
        raise errors[0]
    return drawings, errors


def _spaces_in(text: str) -> Iterator[Space]:
    return ((int(x), int(y), int(z)) for x, y, z in _SPACE.findall(text))


def _drafts(content: bytes) -> list[Draft]:
    try:
        return drafts_in(content)
    except LayoutError as error:
        raise _unreadable(error) from None


def _drawing_of(draft: Draft, name: str) -> Drawing:
    try:
        return Drawing.of(name, draft.spaces)
    except LayoutError as error:
        raise _unreadable(error) from None


def _unreadable(error: LayoutError) -> DrawingError:
    """The readers give their causes in English alone."""
    return DrawingError(_("That could not be read as a layout: %(cause)s.") % {"cause": error})
