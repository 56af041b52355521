"""GNOME Mahjongg's .map: XML with tiles, rows, columns and blocks, measured in whole tiles."""

import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers.expat import errors
from xml.sax import ContentHandler, SAXParseException
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from game.engine.layout import LayoutError, Space
from game.engine.layout_files.draft import MAX_COORDINATE, Draft, check_layout_count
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
_ENDS_EARLY = {
    errors.XML_ERROR_NO_ELEMENTS,
    errors.XML_ERROR_UNCLOSED_TOKEN,
    errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
}


class _Shape(NamedTuple):
    tag: str
    attributes: dict[str, str]


class _MapCollector(ContentHandler):
    """Builds no tree, so the depth of the file costs nothing."""

    def __init__(self) -> None:
        super().__init__()
        self.drafts: list[Draft] = []
        self._shapes: list[_Shape] | None = None
        self._layers = ["0"]

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        if name == "map":
            # Older files mark the name for translation as _name.
            title = attrs.get("name") or attrs.get("_name") or attrs.get("scorename") or ""
            self._shapes = []
            self.drafts.append(Draft(title, "", _spaces(self._shapes)))
            check_layout_count(len(self.drafts))
        elif name == "layer":
            self._layers.append(attrs.get("z", self._layers[-1]))
        elif self._shapes is not None and (name in _EDGES or _COORDINATES & set(attrs.keys())):
            self._shapes.append(_Shape(name, {"z": self._layers[-1], **dict(attrs.items())}))

    def endElement(self, name: str) -> None:
        if name == "map":
            self._shapes = None
        elif name == "layer":
            self._layers.pop()


def read(text: str) -> list[Draft]:
    # Default attributes multiply a small file as entities do, and defusedxml lets them through.
    if "<!ATTLIST" in text:
        raise LayoutError("XML entities and attribute lists are refused")
    collector = _MapCollector()
    parser = DefusedExpatParser()
    parser.setContentHandler(collector)
    markup = text.lstrip()
    try:
        parser.feed(markup)
        parser.close()
    except DefusedXmlException:
        raise LayoutError("XML entities and external references are refused") from None
    except SAXParseException as error:
        if error.getMessage() in _ENDS_EARLY:
            raise LayoutError("the file is cut off: its XML does not end") from None
        line = (error.getLineNumber() or 1) + text.count("\n") - markup.count("\n")
        raise LayoutError(f"bad XML on line {line}: {error.getMessage()}") from None
    return collector.drafts


def _spaces(shapes: list[_Shape]) -> Iterator[Space]:
    for shape in shapes:
        if shape.tag not in _EDGES:
            raise LayoutError(f"<{label(shape.tag)}> is not a tile, row, column or block")
        left, right, top, bottom = (_number(shape, edge, scale=2) for edge in _EDGES[shape.tag])
        z = _number(shape, "z", scale=1)
        if right < left or bottom < top:
            raise LayoutError(f"a <{shape.tag}> ends before it starts")
        for y in range(top, bottom + 1, 2):
            for x in range(left, right + 1, 2):
                yield x, y, z


def _number(shape: _Shape, attribute: str, scale: int) -> int:
    """The attribute's value times the scale, which must make it whole."""
    if attribute not in shape.attributes:
        raise LayoutError(f"a <{shape.tag}> has no {attribute}")
    written = shape.attributes[attribute]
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
    raise LayoutError(f'{attribute}="{label(written, 20)}" in a <{shape.tag}> {problem}')
