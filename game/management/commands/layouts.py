"""List the layouts, check layout files, or add them to the site."""

import sys
from hashlib import sha256
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from game import catalogue
from game.engine.layout import LayoutError
from game.engine.layout_files import Design, read_file
from game.management.base import PlainCommand


class Command(PlainCommand):
    help = "List the layouts; or check layout files; or check them and add them to the site."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("task", nargs="?", choices=["check", "add"])
        parser.add_argument("files", nargs="*", metavar="FILE")

    def handle(self, *args: Any, task: str | None, files: list[str], **options: Any) -> None:
        if not task:
            for entry in catalogue.entries().values():
                self.print_object(
                    slug=entry.slug, name=entry.name, spaces=entry.spaces, group=entry.group
                )
        elif not files:
            raise CommandError(f"Name the files to {task}: mahjong layouts {task} FILE...")
        elif not (self._check(files) if task == "check" else self._add(files)):
            sys.exit(1)

    def _check(self, files: list[str]) -> bool:
        all_good = True
        for file in files:
            for design in read_file(Path(file)):
                if isinstance(design, LayoutError):
                    self.print_object(file=file, error=str(design))
                    all_good = False
                else:
                    self.print_object(file=file, name=design.name, spaces=design.layout.spaces)
        return all_good

    def _add(self, files: list[str]) -> bool:
        """A file with any error is left out whole, and the others are still added."""
        added = 0
        for file in files:
            found = read_file(Path(file))
            designs = [design for design in found if isinstance(design, Design)]
            for error in found:
                if isinstance(error, LayoutError):
                    self.stderr.write(f"{file}: {error}. The file was not added.")
            if len(designs) == len(found):
                _install(Path(file))
                added += 1
                for design in designs:
                    self.print_object(file=file, slug=catalogue.slug_of(design), name=design.name)
        if added:
            self.stderr.write("Restart the site to see the new layouts.", style_func=str)
        return added == len(files)


def _install(source: Path) -> None:
    """The file keeps its name, which may be its layout's. A folder keeps namesakes apart."""
    try:
        content = source.read_bytes()
        folder = catalogue.added_folder() / sha256(content).hexdigest()[:12]
        folder.mkdir(parents=True, exist_ok=True)
        (folder / (source.name.lstrip(".") or "layout")).write_bytes(content)
    except OSError as error:
        raise CommandError(
            f"Cannot write to {catalogue.added_folder()}: {error.strerror}. "
            "Set MAHJONG_DATA_DIR to a folder that you can write to."
        ) from None
