"""List the layouts, check layout files, or add them to the site."""

import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandError, CommandParser

from game import catalogue
from game.catalogue import added
from game.catalogue.installing import install
from game.engine.layout import LayoutError
from game.engine.layout_files import Design, desktop, read_file
from game.engine.layout_files.desktop import NO_CREDIT, Credit, Credits
from game.engine.layout_files.text import escaped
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
        for file, found, credit in _read(files):
            for design in found:
                if isinstance(design, LayoutError):
                    self.print_object(file=file, error=str(design))
                    all_good = False
                else:
                    name = credit.name or design.name
                    self.print_object(file=file, name=name, spaces=design.layout.spaces)
        return all_good

    def _add(self, files: list[str]) -> bool:
        """A file with any error is left out whole, and the others are still added."""
        outcomes = []
        for file, found, credit in _read(files):
            designs = [design for design in found if isinstance(design, Design)]
            for error in found:
                if isinstance(error, LayoutError):
                    self.stderr.write(escaped(f"{file}: {error}. The file was not added."))
            outcomes.append(len(designs) == len(found))
            if outcomes[-1]:
                _install(Path(file), credit)
                for design in designs:
                    name = credit.name or design.name
                    self.print_object(file=file, slug=added.slug_of(design), name=name)
        if any(outcomes):
            self.stderr.write("Restart the site to see the new layouts.", style_func=str)
        return all(outcomes)


def _read(files: list[str]) -> Iterator[tuple[str, list[Design | LayoutError], Credit]]:
    """A .desktop file stands for the layout that it names, unless that is given too."""
    languages = [code for code, _ in settings.LANGUAGES]
    credits_in = cache(lambda folder: Credits(sorted(folder.glob("*")), languages))
    given = set(map(Path, files))
    for file in files:
        path = Path(file)
        found = read_file(path, strict=True)
        if isinstance(found[0], Design):
            yield file, found, credits_in(path.parent).of(path) if len(found) == 1 else NO_CREDIT
        elif not desktop.is_desktop(path):
            yield file, found, NO_CREDIT
        else:
            try:
                layout, credit = desktop.read(path, languages)
            except LayoutError as error:
                yield file, [error], NO_CREDIT
                continue
            if layout == path or layout not in given:
                found = read_file(layout, strict=True)
                yield str(layout), found, credit if len(found) == 1 else NO_CREDIT


def _install(source: Path, credit: Credit) -> None:
    try:
        install(source, credit, added.folder())
    except OSError as error:
        raise CommandError(
            f"Cannot write to {added.folder()}: {error.strerror}. "
            "Set MAHJONG_DATA_DIR to a folder that you can write to."
        ) from None
