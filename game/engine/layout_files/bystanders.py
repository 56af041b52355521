"""Tells a broken layout file from the pictures and notes that come with a collection."""

import re
from pathlib import Path

from game.engine.layout_files.reading import MAX_BYTES
from game.engine.layout_files.text import decode

_LAYOUT_SUFFIXES = {".layout", ".lay", ".map", ".mah"}
# These may quote a layout, or have a <map> of their own.
_DOCUMENT_SUFFIXES = {".md", ".rst", ".html", ".htm", ".svg", ".js", ".ts", ".py"}
_TRACE_OF_A_LAYOUT = re.compile(
    r"""^[ \t]*(k?mahjongg-layout-v
    | (kyodai[ ][0-9.]+ | level[ ]*1 | \d+[ \t]+\d+[ \t]+\d+)[ \t]*$)
    | ┌┐ | <mahjongg | <map\s | "(boards|map)"\s*:\s*\[""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def is_bystander(path: Path) -> bool:
    """Whether a file that gave no layout was plainly never meant to."""
    if (suffix := path.suffix.lower()) in _LAYOUT_SUFFIXES or not path.is_file():
        return False
    if suffix in _DOCUMENT_SUFFIXES:
        return True
    try:
        with path.open("rb") as file:
            return not _TRACE_OF_A_LAYOUT.search(decode(file.read(MAX_BYTES))[:4096])
    except OSError:
        return False
