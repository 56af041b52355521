#!/usr/bin/env python
"""Django's command line. `mahjong` is the same, but serves when given no subcommand."""

import sys

from mahjong_site.command import run

if __name__ == "__main__":
    run(sys.argv)
