"""What is wrong with a file: in detail for the commands, and in a few sentences for players."""

from enum import StrEnum

from game.engine.layout import LayoutError


def gettext_noop(message: str) -> str:
    """makemessages collects what this name marks. The engine does without Django's own."""
    return message


class Fault(StrEnum):
    """Each is translated into every language, so causes share them."""

    EMPTY = gettext_noop("That file is empty.")
    UNKNOWN = gettext_noop("That is not a layout in a format that this site can read.")
    ENCODING = gettext_noop("That file is not plain text. If it is a layout, save it as UTF-8.")
    ARCHIVE = gettext_noop("That ZIP file cannot be opened here. Unpack it, and open one layout.")
    CUT_OFF = gettext_noop("The layout is cut off before its end.")
    DAMAGED = gettext_noop("The layout is damaged, so it cannot be read.")
    LINE = gettext_noop("The layout has a mistake on line %(line)s.")
    CHARACTER = gettext_noop("Line %(line)s has “%(found)s”, but a row holds only “%(allowed)s”.")
    TILE = gettext_noop("Line %(line)s has a broken tile. A tile is %(top)s above %(bottom)s.")
    ROWS = gettext_noop("Layer %(layer)s must have as many rows as the first layer.")
    TOO_LARGE = gettext_noop("It is too large. The limit is 40 × 40 tiles, and 16 layers.")
    TOO_LONG = gettext_noop("That file is too long. The limit is 500 layouts, and 20,000 lines.")


class FileError(LayoutError):
    """A file's contents cannot be read. `values` fill the named parts of `fault`."""

    def __init__(self, cause: str, fault: Fault, **values: object) -> None:
        super().__init__(cause)
        self.fault, self.values = fault, values
