"""`python -m tests.benchmarks [PART...]` prints the figures of the docs, as Markdown."""

import argparse
import os
import subprocess
import sys
from importlib import import_module

import django

from mahjong_site.server import static_files

PARTS = [
    "server",
    "routes",
    "stalling",
    "browser",
    "solver",
    "dealer",
    "logic",
    "expert",
    "journey",
    "layouts",
]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument(
        "--compare", action="store_true", help="server and browser: ratios to the last release"
    )
    options = parser.parse_args()
    parts = options.parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    static_files.collect_once()
    for part in parts:
        print(f"\n## {part}\n", flush=True)
        if part in ("solver", "dealer", "logic"):  # These need no Django, and run alone too.
            subprocess.run([sys.executable, "-m", f"tests.benchmarks.{part}"], check=True)
        elif part in ("server", "browser"):
            import_module(f"tests.benchmarks.{part}").main(options.compare)
        else:
            import_module(f"tests.benchmarks.{part}").main()


main()
