"""The `mahjong` command."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or arguments[0].split("=")[0] in ("--bind", "--workers"):
        arguments.insert(0, "serve")
    run(["mahjong", *arguments])


def run(argv: list[str]) -> None:
    # Not setdefault: a shell set up for another Django project must not redirect this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "mahjong_site.settings"
    try:
        # Django would put off a bad setting and then report some consequence of it.
        settings.INSTALLED_APPS  # noqa: B018
        execute_from_command_line(argv)
        sys.stdout.flush()
    except ImproperlyConfigured as error:
        sys.exit(f"mahjong: {error}")
    except BrokenPipeError:
        # The reader, such as `head`, has seen enough. Keep the final flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
