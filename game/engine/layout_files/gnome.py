"""GNOME Mahjongg's .map: XML with tiles, rows, columns and blocks, measured in whole tiles.

As in that program, names may be in any case, a missing number is 0, and there may be many roots.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from game.engine.layout import Space
from game.engine.layout_files.draft import MAX_COORDINATE, Draft, check_layout_count
from game.engine.layout_files.faults import Fault, FileError
from game.engine.layout_files.text import label

FIRST_LINE = re.compile("<")

# The attributes that hold each shape's left, right, top and bottom.
_EDGES = {
    "tile": ("x", "x", "y", "y"),
    "row": ("left", "right", "y", "y"),
    "column": ("x", "x", "top", "bottom"),
    "block": ("left", "right", "top", "bottom"),
}
_COORDINATES = {name for edges in _EDGES.values() for name in edges}
_PROLOG = re.compile(r"(?:\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*+(?:\[.*?\]\s*+)?>)*", re.DOTALL)


class _Shape(NamedTuple):
    tag: str
    attributes: dict[str, str]
    line: int | None

    def mistake(self, cause: str) -> FileError:
        return FileError(cause, Fault.LINE, line=self.line)


class _MapCollector(ContentHandler):
    """Builds no tree, so the depth of the file costs nothing."""

    def __init__(self, place: Locator) -> None:
        super().__init__()
        self.drafts: list[Draft] = []
        self._place = place
        self._shapes: list[_Shape] | None = None
        self._layers = ["0"]

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag, given = name.lower(), {key.lower(): value for key, value in reversed(attrs.items())}
        if tag == "map":
            # Older files mark the name for translation as _name.
            # A <map> takes no Name: that would change the slug of a layout added before.
            named = attrs if name == "map" else given
            title = named.get("name") or named.get("_name") or named.get("scorename") or ""
            self._shapes = []
            self.drafts.append(Draft(title, "", _spaces(self._shapes)))
            check_layout_count(len(self.drafts))
        elif tag == "layer":
            self._layers.append(given.get("z", self._layers[-1]))
        elif self._shapes is not None and (tag in _EDGES or _COORDINATES & given.keys()):
            line = self._place.getLineNumber()
            self._shapes.append(_Shape(tag, {"z": self._layers[-1]} | given, line))

    def endElement(self, name: str) -> None:
        if name.lower() == "map":
            self._shapes = None
        elif name.lower() == "layer":
            self._layers.pop()


def read(text: str) -> list[Draft]:
    # Default attributes multiply a small file as entities do, and defusedxml lets them through.
    if "<!ATTLIST" in text:
        raise FileError("XML entities and attribute lists are refused", Fault.UNKNOWN)
    parser = DefusedExpatParser()
    parser.setContentHandler(collector := _MapCollector(parser))
    # XML allows one declaration and one root, so we disarm the file's and supply a root.
    markup = text.replace("<?xml", "<?was-xml")
    body = _PROLOG.sub("", markup, count=1)
    try:
        parser.feed(f"{markup.removesuffix(body)}<all-roots>{body}")
    except DefusedXmlException:
        raise FileError("XML entities and external references are refused", Fault.UNKNOWN) from None
    except SAXParseException as error:
        line = error.getLineNumber()
        cause = f"bad XML on line {line}: {error.getMessage()}"
        raise FileError(cause, Fault.LINE, line=line) from None
    try:
        parser.feed("</all-roots>" if body else "")
        parser.close()
    except SAXParseException:
        raise FileError("the file is cut off: its XML does not end", Fault.CUT_OFF) from None
    return collector.drafts


def _spaces(shapes: list[_Shape]) -> Iterator[Space]:
    """GNOME Mahjongg would drop or move the tiles of a faulty shape, and say nothing."""
    for shape in shapes:
        if shape.tag not in _EDGES:
            raise shape.mistake(f"<{label(shape.tag)}> is not a tile, row, column or block")
        left, right, top, bottom = (_number(shape, edge, scale=2) for edge in _EDGES[shape.tag])
        z = _number(shape, "z", scale=1)
        if right < left or bottom < top:
            raise shape.mistake(f"a <{shape.tag}> ends before it starts")
        for y in range(top, bottom + 1, 2):
            for x in range(left, right + 1, 2):
                yield x, y, z


def _number(shape: _Shape, attribute: str, scale: int) -> int:
    """The attribute's value times the scale, which must make it whole."""
    written = shape.attributes.get(attribute, "0")
    try:
        value = float(written) * scale
    except ValueError:
        problem = "is not a number"
    else:
        if abs(value) > MAX_COORDINATE:
            problem = "is past the limits"
        elif not value.is_integer():
            problem = f"is not a multiple of {1 / scale:g}"
        else:
            return int(value)
    raise shape.mistake(f'{attribute}="{label(written, 20)}" in a <{shape.tag}> {problem}')
