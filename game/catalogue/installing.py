"""Puts a layout file into the folder of added layouts."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.catalogue.whole_files import write_whole
from game.engine.layout_files import desktop
from game.engine.layout_files.desktop import NO_CREDIT, Credit


def install(source: Path, credit: Credit, added_folder: Path) -> None:
    """The file keeps its name, which may be its layout's. A folder keeps namesakes apart."""
    content = source.read_bytes()
    folder = added_folder / sha256(content).hexdigest()[:12]
    name = source.name.lstrip(".") or "layout"
    files = {folder / name: content}
    if credit is not NO_CREDIT:
        files[folder / f"{name}.desktop"] = desktop.written(name, credit).encode(errors="replace")
    folder.mkdir(parents=True, exist_ok=True)
    new = [path for path in files if not path.exists()]
    try:
        for path, data in files.items():
            write_whole(path, data)
    except OSError:
        with suppress(OSError):
            for path in new:
                path.unlink(missing_ok=True)
            folder.rmdir()
        raise
