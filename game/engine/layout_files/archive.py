"""A ZIP file with one KMahjongg layout, which is how that and its .desktop file travel together."""

import zlib
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from game.engine.layout_files.faults import Fault, FileError

SIGNATURE = b"PK\x03\x04"
_MOST_BYTES = 128 * 1024
"""Unpacked. The grid of the largest layout takes 102 KB."""
# RuntimeError is for a password, or a feature that zipfile lacks.
_DAMAGE = (BadZipFile, EOFError, OverflowError, RuntimeError, ValueError, zlib.error)


def packed(files: dict[str, str]) -> bytes:
    content = BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def layout_in(data: bytes) -> bytes:
    try:
        with ZipFile(BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if _is_layout(each)]
            # zipfile puts no bound on what the other methods unpack.
            if len(members) == 1 and members[0].compress_type in (ZIP_STORED, ZIP_DEFLATED):
                with archive.open(members[0]) as file:
                    if len(content := file.read(_MOST_BYTES + 1)) <= _MOST_BYTES:
                        return content
    except _DAMAGE:
        raise FileError("the ZIP file is cut off, damaged or locked", Fault.ARCHIVE) from None
    raise FileError(
        "a ZIP file must hold one .layout file of up to 128 KB, stored or deflated. Unpack it",
        Fault.ARCHIVE,
    )


def _is_layout(member: ZipInfo) -> bool:
    """A Mac adds a hidden namesake of each file."""
    name = member.filename.rpartition("/")[2].lower()
    return name.endswith(".layout") and not name.startswith(".")
