"""The built-in layouts, kept as drawings in game/layouts/, in a folder for each group."""

from functools import cache
from pathlib import Path

from game.engine.layout import Layout, stood_on_end
from game.engine.layout_files import drawing

FOLDER = Path(__file__).parent.parent / "layouts"
TWIN_SUFFIX = "-upright"

_FILES = {path.stem: path for path in FOLDER.glob("*/*.txt")}


@cache
def built_in(slug: str) -> Layout:
    """A built-in layout or its twin."""
    if slug.endswith(TWIN_SUFFIX):
        return Layout(stood_on_end(built_in(slug.removesuffix(TWIN_SUFFIX)).spaces))
    (draft,) = drawing.read(_FILES[slug].read_text(encoding="utf-8"))
    return Layout(draft.spaces)


def group_of(slug: str) -> str:
    return _FILES[slug].parent.name
