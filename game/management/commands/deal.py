"""Print deals with their solutions."""

import os
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from game import catalogue
from game.catalogue import added
from game.engine.deal import INSTEAD, MAX_NUMBER, Difficulty, deal
from game.engine.layout import Layout, LayoutError
from game.engine.layout_files import read_file
from game.engine.logic.dealer import NoLogicDealError
from game.engine.tiles import FACES
from game.management.base import PlainCommand, as_spaces, whole_number


class Command(PlainCommand):
    help = "Print deals and their solutions, one JSON object a line."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--layout",
            default=catalogue.DEFAULT_SLUG,
            metavar="SLUG",
            help="a slug from `mahjong layouts`, or a layout file; default: %(default)s",
        )
        parser.add_argument(
            "--difficulty",
            choices=[difficulty.value for difficulty in Difficulty],
            default=Difficulty.NORMAL.value,
            type=str.lower,
        )
        parser.add_argument("--number", type=whole_number(1, MAX_NUMBER), default=1, metavar="N")
        parser.add_argument("--count", type=whole_number(1, MAX_NUMBER), default=1, metavar="K")

    def handle(
        self, *args: Any, layout: str, difficulty: str, number: int, count: int, **options: Any
    ) -> None:
        if number + count - 1 > MAX_NUMBER:
            raise CommandError(f"Deal numbers end at {MAX_NUMBER:,}. Give a smaller --count.")
        slug, spaces = self._find(layout)
        for each in range(number, number + count):
            try:
                faces, solution = deal(spaces, Difficulty(difficulty), each)
            except NoLogicDealError:
                raise CommandError(
                    f"No {difficulty.title()} deal was found for {slug}. "
                    f"Try --difficulty {INSTEAD[Difficulty(difficulty)]}."
                ) from None
            self.print_object(
                layout=slug,
                difficulty=difficulty,
                number=each,
                tiles=[
                    [*space, FACES[face]] for space, face in zip(spaces.spaces, faces, strict=True)
                ],
                solution=as_spaces(spaces, solution),
            )

    def _find(self, name: str) -> tuple[str, Layout]:
        if entry := catalogue.find(name):
            return entry.slug, entry.layout
        if not os.path.lexists(name):
            raise CommandError(f"No layout or file is called {name!r}. See `mahjong layouts`.")
        design, *others = read_file(Path(name))
        if isinstance(design, LayoutError):
            raise CommandError(f"{name}: {design}")
        if others:
            self.stderr.write(f"{name} holds {len(others) + 1} layouts. This is the first.")
        return added.slug_of(design), design.layout
