"""What was found in each added file, kept in the data folder so that later starts are quick."""

import json
import os
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.catalogue.whole_files import write_whole

_HASHED_BYTES = 2**16


class Found(NamedTuple):
    slug: str
    name: str
    author: str
    spaces: str
    twin: str
    """Both are packed, in hex."""


class Finding(NamedTuple):
    """A file that is plainly no layout has neither."""

    layouts: list[Found]
    errors: list[str]


def key_of(path: Path) -> str | None:
    """Changes with the file, but survives a copy of the folder. None if it cannot be read."""
    try:
        if not path.is_file():  # Opening a pipe would wait for ever.
            return None
        with path.open("rb") as file:
            start, status = file.read(_HASHED_BYTES), os.fstat(file.fileno())
    except OSError:
        return None
    # Large files are mostly pictures, which would take long to hash.
    rest = (status.st_size, status.st_mtime_ns) if status.st_size > _HASHED_BYTES else None
    return sha256(ascii((path.name, rest)).encode() + start).hexdigest()[:32]


def load(path: Path) -> dict[str, Finding]:
    """By key. Empty if the file is missing, damaged, or from another version of the site."""
    try:
        seal, _, body = path.read_bytes().partition(b"\n")
    except OSError:
        return {}
    if seal != _seal(body):
        return {}
    return {
        key: Finding([Found(*each) for each in layouts], errors)
        for key, (layouts, errors) in json.loads(body).items()
    }


def save(path: Path, findings: dict[str, Finding]) -> None:
    body = json.dumps(findings, separators=(",", ":")).encode()
    write_whole(path, _seal(body) + b"\n" + body)


def _seal(body: bytes) -> bytes:
    return sha256(_version() + body).hexdigest().encode()


@cache
def _version() -> bytes:
    """Of the code that reads and judges layouts, so that nobody has to count versions."""
    here = Path(__file__).parent
    sources = sorted([*here.glob("*.py"), *(here.parent / "engine").rglob("*.py")])
    return sha256(b"".join(source.read_bytes() for source in sources)).digest()
