"""The `mahjong` command."""

import os
import sys
from difflib import get_close_matches
from importlib.metadata import PackageNotFoundError, version

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands

HELP = """\
Mahjong Solitaire for the web.

Commands (`mahjong COMMAND --help` tells more):
  mahjong [serve]         Run the site, by default at http://127.0.0.1:8000/.
    --bind HOST:PORT      0.0.0.0:8000 lets in other devices.
    --workers N           Processes. Default: WEB_CONCURRENCY, or one for
                          each usable core, up to 8.
  mahjong layouts         List the layouts; `check FILE` or `add FILE` for your own.
  mahjong deal            Print deals and their solutions.
  mahjong solve FILE      Say whether positions can be won.
  mahjong check --deploy  Check the settings of a public site.

Settings are environment variables, and none is required:
  MAHJONG_URL             The public address, such as https://example.org/mahjong/.
  MAHJONG_ALLOWED_HOSTS   Host names, separated by commas.
                          Default: IP addresses, and names on a home network.
  MAHJONG_HTTPS           True behind a proxy that ends TLS.
  MAHJONG_DATA_DIR        Holds the key, static files and added layouts.
                          Default: mahjong-solitaire in your data folder.
  MAHJONG_SECRET_KEY      Signs the cookies. Default: made once and kept.
  MAHJONG_SECRET_KEY_FALLBACKS
                          Older keys, separated by commas.
  MAHJONG_LANGUAGE        The language that a new visitor is led to, such as de.
  MAHJONG_DEFAULTS        A new browser's preferences: bigger=true,hide_clock=true.
  MAHJONG_EMBED_IN        Origins that may show the game in a frame.
  MAHJONG_CONTACT         A link, email address or text for the footer.
  MAHJONG_DEBUG           Django's debug mode. Never on a public site.

The manual is docs/hosting.md in the source.
"""


def main() -> None:
    arguments = sys.argv[1:]
    if arguments in (["--help"], ["-h"], ["help"]):  # Needs no settings, so a bad one is no bar.
        sys.stdout.write(HELP)
    elif arguments in (["--version"], ["version"]):
        print(f"Mahjong Solitaire {_version()}, on Django {django.get_version()}")
    elif not arguments or arguments[0].startswith("-"):
        run(["mahjong", "serve", *arguments])
    else:
        run(["mahjong", *arguments])


def run(argv: list[str]) -> None:
    # Not setdefault: a shell set up for another Django project must not redirect this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "mahjong_site.settings"
    try:
        # Django would put off a bad setting and then report some consequence of it.
        settings.INSTALLED_APPS  # noqa: B018
        if argv[1:]:
            _require_command(argv[1])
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


def _require_command(name: str) -> None:
    if name in ("help", "--help", "-h", "version", "--version", "runserver"):
        return  # Django's reloader must set up runserver, to outlive an error in the code.
    django.setup()
    if name not in get_commands():
        guesses = get_close_matches(name, get_commands(), n=1)
        guess = f" Did you mean {guesses[0]}?" if guesses else ""
        sys.exit(f"mahjong: There is no command {name!r}.{guess} `mahjong --help` lists them.")


def _version() -> str:
    try:
        return version("mahjong-solitaire")
    except PackageNotFoundError:
        return "(not installed)"
