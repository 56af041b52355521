"""Finding layouts in the gallery, by name, author and size."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.catalogue import Entry
from game.engine.layout import MAX_TILES

MAX_TEXT = 100

_SIZES = {"small": (2, 72), "medium": (74, 142), "standard": (144, 144), "large": (146, MAX_TILES)}
# Unicode does not split these into a letter and an accent.
_PLAIN = str.maketrans("đðøłħ\u0131\u2019", "ddolhi'", "\N{SOFT HYPHEN}")


class Search(NamedTuple):
    text: str
    size: str
    """Empty for any."""
    unwon: bool

    @classmethod
    def of(cls, fields: Mapping[str, object]) -> "Search":
        text, size = str(fields.get("q", "")), str(fields.get("size", ""))
        return cls(
            " ".join(text[:MAX_TEXT].split()), size if size in _SIZES else "", "unwon" in fields
        )

    @property
    def fields(self) -> dict[str, str]:
        given = {"q": self.text, "size": self.size, "unwon": "1" * self.unwon}
        return {name: value for name, value in given.items() if value}

    def among(self, entries: list[Entry]) -> list[Entry]:
        """Every word must be somewhere in the name or the author."""
        fewest, most = _SIZES.get(self.size, (0, MAX_TILES))
        found = [entry for entry in entries if fewest <= entry.tile_count <= most]
        if not (words := folded(self.text).split()):
            return found
        texts = {entry: folded(f"{entry.name} {entry.author}") for entry in found}
        return [entry for entry, text in texts.items() if all(word in text for word in words)]


def size_names() -> dict[str, str]:
    names = {"": _("Any size")}
    for size, (fewest, most) in _SIZES.items():
        count = str(most) if fewest == most else f"{fewest}–{most}"
        names[size] = ngettext("%(range)s tile", "%(range)s tiles", most) % {"range": count}
    return names


def folded(text: str) -> str:
    """Without case and accents."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(part for part in parts if not unicodedata.combining(part))
