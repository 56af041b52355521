"""From bytes as people save them to clean text."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from game.engine.layout import LayoutError

MAX_LABEL = 60
MAX_LINES = 20_000

# UTF-32 comes first, because its little-endian mark starts like that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
# Byte order marks, padding and the end-of-file mark of DOS.
_DEBRIS = "\ufeff\0\x1a \t\n"
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Line(NamedTuple):
    number: int
    text: str


def decode(data: bytes) -> str:
    """The text with \\n for every line end, and nothing after its last visible character."""
    if encoding := _wide_encoding(data):
        text = _decode_whole_characters(data, encoding, errors="replace")
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        try:
            text = _decode_whole_characters(data, "utf-8", errors="strict")
        except UnicodeDecodeError:
            text = data.decode("windows-1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip(_DEBRIS)


def filled_lines(text: str) -> list[Line]:
    """The lines that are not blank, stripped."""
    if text.count("\n") >= MAX_LINES:
        raise LayoutError(f"the file has more than {MAX_LINES:,} lines, which is the limit")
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


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Every format starts in ASCII, so UTF-16 without a mark shows by its zero bytes.
    if data[1:4:2] == b"\0\0":
        return "utf-16-le"
    return "utf-16-be" if data[0:4:2] == b"\0\0" else None


def _decode_whole_characters(data: bytes, encoding: str, errors: str) -> str:
    """Drops half a character at the end, so that a cut-off file is reported as one."""
    return codecs.getincrementaldecoder(encoding)(errors).decode(data, final=False)
