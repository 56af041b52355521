"""Run the site on gunicorn."""

import errno
import os
import re
import socket
import sys
import tempfile
from typing import Any, NoReturn

from django.core.management.base import CommandError, CommandParser

from game.management.base import OneLineParser, PlainCommand, whole_number
from mahjong_site.server import cores, environment
from mahjong_site.server.greeting import greeting

_MAX_WORKERS = 256


class _Parser(OneLineParser):
    def error(self, message: str) -> NoReturn:
        super().error(f"{message}. Its options are --bind HOST:PORT and --workers N.")


class Command(PlainCommand):
    help = "Run the site on gunicorn and print its address."
    parser_class = _Parser

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--bind",
            default="127.0.0.1:8000",
            metavar="HOST:PORT",
            help="default: %(default)s; 0.0.0.0:8000 lets in other devices",
        )
        parser.add_argument(
            "--workers",
            type=whole_number(1, _MAX_WORKERS),
            metavar="N",
            help="processes; default: WEB_CONCURRENCY, or one for each usable core, up to 8",
        )

    def handle(self, *args: Any, bind: str, workers: int | None, **options: Any) -> None:
        if sys.platform == "win32":
            raise CommandError(
                "gunicorn does not run on Windows. Run `mahjong runserver --noreload` instead, "
                "or host the site under WSL."
            )
        workers = workers or _default_workers()
        os.environ.pop("WEB_CONCURRENCY", None)  # gunicorn would fail on an empty or quoted one.
        _require_temporary_folder()
        listener = _listen(bind)
        from mahjong_site.server.runner import Server  # Imports gunicorn, which needs Unix.

        host, port = listener.getsockname()[:2]
        words = greeting(bind.strip().rpartition(":")[0], host, port)

        def greet(_arbiter: object) -> None:
            # A terminal that lacks the QR code's blocks must not stop the start.
            sys.stdout.buffer.write(f"{words}\n".encode(sys.stdout.encoding, "replace"))
            sys.stdout.flush()

        Server(bind=f"fd://{listener.detach()}", workers=workers, when_ready=greet).run()


def _default_workers() -> int:
    return environment.count("WEB_CONCURRENCY", _MAX_WORKERS) or min(cores.usable(), 8)


def _require_temporary_folder() -> None:
    """gunicorn watches each worker through a temporary file."""
    try:
        tempfile.gettempdir()
    except FileNotFoundError:
        raise CommandError(
            "Cannot write to any temporary folder. Set TMPDIR to one that you can write to."
        ) from None


def _listen(bind: str) -> socket.socket:
    """gunicorn would retry a busy port for five seconds, and then not say what to do."""
    found = re.fullmatch(r"(?:(\[.+\]|[^:]*):)?([0-9]{1,5})", bind.strip())
    if not found or int(found[2]) > 65535:
        raise CommandError(f"--bind is {bind!r}. Give HOST:PORT, such as 127.0.0.1:8000.")
    host = (found[1] or "127.0.0.1").strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    try:
        address = host, int(found[2])
        return socket.create_server(address, family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, TypeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                cause = "the port is in use. Stop the program that has it, or choose another"
            case errno.EACCES:
                cause = "ports under 1024 need root. Choose a higher one"
            case _:
                cause = "that is no address of this machine. Choose another"
        raise CommandError(f"Cannot listen on {bind}: {cause} with --bind HOST:PORT.") from None
