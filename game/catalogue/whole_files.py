"""Writing a file so that it is there whole, or not at all."""

from contextlib import suppress
from os import fsync
from pathlib import Path
from secrets import token_hex


def write_whole(path: Path, content: bytes) -> None:
    """Of several writers at once, the last wins. The dot hides the draft from a starting site."""
    draft = path.with_name(f".{token_hex(8)}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
