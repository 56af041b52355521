"""The built-in layouts, kept as text drawings in game/layouts/.

A drawing shows one level after another from the table up, each under a line `level N`. One
character is half a tile each way, so a tile is ┌┐ over └┘. Lines that start with # are comments.
"""

from functools import cache
from pathlib import Path

from game.engine.layout import Layout, Space, normalise, stood_on_end

FOLDER = Path(__file__).parent.parent / "layouts"
COMPACT_FOLDER = FOLDER / "compact"
"""Those drawn upright for phones, with no twin."""
BROAD_FOLDER = FOLDER / "broad"
"""Those drawn for a tablet held sideways, with no twin."""
TWIN_SUFFIX = "-upright"


def read_drawing(text: str) -> tuple[Space, ...]:
    spaces: list[Space] = []
    z, y = -1, 0
    for line in text.splitlines():
        if line.startswith("level"):
            z, y = z + 1, 0
        elif not line.startswith("#"):
            spaces += [(x, y, z) for x, character in enumerate(line) if character == "┌"]
            y += 1
    return normalise(spaces)


@cache
def built_in(slug: str) -> Layout:
    """A built-in layout or its twin. The slug names a file, so it never comes from a user."""
    if slug.endswith(TWIN_SUFFIX):
        return Layout(stood_on_end(built_in(slug.removesuffix(TWIN_SUFFIX)).spaces))
    folder = COMPACT_FOLDER if is_compact(slug) else BROAD_FOLDER if is_broad(slug) else FOLDER
    return Layout(read_drawing((folder / f"{slug}.txt").read_text(encoding="utf-8")))


@cache
def is_compact(slug: str) -> bool:
    return (COMPACT_FOLDER / f"{slug}.txt").exists()


@cache
def is_broad(slug: str) -> bool:
    return (BROAD_FOLDER / f"{slug}.txt").exists()
