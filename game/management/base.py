"""What the site's commands share."""

import json
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Iterable
from typing import Any, NoReturn

from django.core.management.base import BaseCommand, CommandError, CommandParser

from game.engine.layout import Layout, Pair, Space
from game.engine.layout_files.text import escaped


class OneLineParser(CommandParser):
    def error(self, message: str) -> NoReturn:
        if not self.called_from_command_line:
            raise CommandError(message)
        sys.stderr.write(f"{self.prog}: {escaped(message)}\n")
        sys.exit(2)


class PlainCommand(BaseCommand):
    """A mistake gets one line, with no usage text before it."""

    requires_system_checks = ()
    parser_class = OneLineParser

    def create_parser(self, prog_name: str, subcommand: str, **kwargs: Any) -> CommandParser:
        stock = super().create_parser(prog_name, subcommand, add_help=False, **kwargs)
        return self.parser_class(
            parents=[stock],
            prog=stock.prog,
            description=stock.description,
            formatter_class=stock.formatter_class,
            called_from_command_line=stock.called_from_command_line,
        )

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except CommandError as error:  # It may quote the name of a stranger's file.
            raise CommandError(escaped(str(error)), returncode=error.returncode) from None

    def print_object(self, **fields: object) -> None:
        self.stdout.write(json.dumps(fields))
        self.stdout.flush()


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and lowest <= float(text) <= highest):
            raise ArgumentTypeError(f"give a whole number from {lowest:,} to {highest:,}")
        return int(float(text))

    return parse


def as_spaces(layout: Layout, pairs: Iterable[Pair]) -> list[list[Space]]:
    return [[layout.spaces[tile] for tile in pair] for pair in pairs]
