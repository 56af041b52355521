"""From bytes as people save them to clean text."""

import re
import unicodedata
from math import inf
from typing import NamedTuple

from charset_normalizer import from_bytes

from game.engine.layout_files.faults import Fault, FileError

MAX_LABEL = 60
MAX_LINES = 20_000

# Left to choose among all, the library turns Café into Cafť. Latin-1 takes any byte, so that a
# title in some other code page spoils only itself.
_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"]
# Byte order marks, padding and the end-of-file mark of DOS.
_DEBRIS = "\ufeff\0\x1a \t\n"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Line(NamedTuple):
    number: int
    text: str


def encoding_of(data: bytes) -> str:
    # No threshold: grids and drawings look like noise to the library.
    found = from_bytes(data, threshold=inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False)
    # The first that fits. The library's own ranking can put Windows-1252 above sound UTF-8.
    return min((name for fit in found for name in fit.could_be_from_charset), key=_ENCODINGS.index)


def decode(data: bytes) -> str:
    """The text with \\n for every line end, and nothing after its last visible character."""
    # A slug comes from its title, so stray bytes must always be read the same way.
    text = data.decode(encoding_of(data).replace("latin_1", "cp1252"), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip(_DEBRIS)


def filled_lines(text: str) -> list[Line]:
    """The lines that are not blank, stripped."""
    if text.count("\n") >= MAX_LINES:
        raise FileError(
            f"the file has more than {MAX_LINES:,} lines, which is the limit", Fault.TOO_LONG
        )
    stripped = map(str.strip, text.split("\n"))
    return [Line(number, line) for number, line in enumerate(stripped, 1) if line]


def without_comments(text: str) -> list[Line]:
    return [line for line in filled_lines(text) if not line.text.startswith("#")]


def comment_value(text: str, key: str) -> str:
    """What follows the first `# key:`, if there is one."""
    found = re.search(rf"^[ \t]*#[ \t]*{key}[ \t]*:(.*)", text, re.IGNORECASE | re.MULTILINE)
    return found[1] if found else ""


def label(text: str, limit: int = MAX_LABEL) -> str:
    """One printable line of bounded length, from any text."""
    # Cut first: normalising a long run of accents takes quadratic time.
    start = unicodedata.normalize("NFC", text.strip()[: 10 * limit])
    plain = _TERMINAL_COLOUR.sub("", start)
    visible = "".join(each for each in plain if each.isprintable() or each.isspace())
    line = " ".join(visible.split())
    return line if len(line) <= limit else line[: limit - 1].rstrip() + "…"


def escaped(text: str) -> str:
    """Safe for a terminal: what cannot be printed is spelled out."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
