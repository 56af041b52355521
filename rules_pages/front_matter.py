"""The `name: value` lines that open an article. Listing articles needs no more than these."""

from datetime import date
from typing import NamedTuple

from game.engine.deal import Difficulty

_REQUIRED = ("title", "description", "date")
_OPTIONAL = ("updated", "kind", "difficulty")
_KINDS = ("article", "faq")


class FrontMatter(NamedTuple):
    title: str
    description: str
    published: date
    updated: date
    is_faq: bool
    difficulty: Difficulty | None = None
    """That of the game which the article ends by offering."""


def read_front_matter(source: str) -> FrontMatter:
    block, closed, _body = source.removeprefix("---\n").partition("\n---\n")
    if not (source.startswith("---\n") and closed):
        raise ValueError("the file must open with front matter between two lines of ---")
    lines = [line.partition(":") for line in block.splitlines() if line.strip()]
    fields = {name.strip(): _unquoted(value.strip()) for name, _colon, value in lines}
    if missing := [name for name in _REQUIRED if not fields.get(name)]:
        raise ValueError(f"the front matter has no {missing[0]}")
    if unknown := [name for name in fields if name not in _REQUIRED + _OPTIONAL]:
        raise ValueError(f"the front matter has an unknown field, {unknown[0]}")
    if (kind := fields.get("kind", "article")) not in _KINDS:
        raise ValueError(f"the kind is {kind}, not {' or '.join(_KINDS)}")
    return FrontMatter(
        fields["title"],
        fields["description"],
        published=date.fromisoformat(fields["date"]),
        updated=date.fromisoformat(fields.get("updated", fields["date"])),
        is_faq=kind == "faq",
        difficulty=Difficulty(fields["difficulty"]) if "difficulty" in fields else None,
    )


def _unquoted(value: str) -> str:
    """YAML needs quotes around a value with a colon, so writers add them."""
    return value[1:-1] if len(value) > 1 and value[0] == value[-1] == '"' else value
