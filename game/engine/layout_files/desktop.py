"""KMahjongg's .desktop files, which give the name and author of a layout that lies beside them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from game.engine.layout import LayoutError
from game.engine.layout_files.authors import author_name
from game.engine.layout_files.reading import contents_of
from game.engine.layout_files.text import decode, label

_SECTION = re.compile(r"^[^\S\n]*\[KMahjonggLayout\]", re.IGNORECASE | re.MULTILINE)
_ESCAPE = re.compile(r"\\([sntr\\])")


class Credit(NamedTuple):
    """Each part is empty if the file does not give it."""

    name: str
    author: str
    translations: dict[str, str]
    """Of the name, by language."""


NO_CREDIT = Credit("", "", {})


class Credits:
    """What some files say of the layouts beside them. All but KMahjongg's own are left out."""

    def __init__(self, paths: Iterable[Path], languages: Iterable[str] = ()) -> None:
        self._found: dict[tuple[Path, str], Credit] = {}
        for path in filter(is_desktop, paths):
            with suppress(LayoutError):
                layout, credit = read(path, languages)
                self._found.setdefault(_key(layout), credit)

    def of(self, layout: Path) -> Credit:
        return self._found.get(_key(layout), NO_CREDIT)


def is_desktop(path: Path) -> bool:
    return path.suffix.lower() == ".desktop"


def read(path: Path, languages: Iterable[str] = ()) -> tuple[Path, Credit]:
    """The layout file that it names, and what it says of it. Raises LayoutError."""
    fields = _fields(decode(contents_of(path)))

    def value(key: str) -> str:
        return _ESCAPE.sub(lambda found: "\\" if found[1] == "\\" else " ", fields.get(key, ""))

    # Only ever a file in the same folder.
    name = re.split(r"[/\\]", fields.get("filename", ""))[-1].strip() or f"{path.stem}.layout"
    translations = {code: text for code in languages if (text := label(value(f"name[{code}]")))}
    author = author_name(value("author"))
    return path.parent / name, Credit(label(value("name")), author, translations)


def written(layout_name: str, credit: Credit) -> str:
    """The text of a .desktop file for the layout file of this name."""
    fields = {"VersionFormat": "1", "FileName": layout_name}
    fields |= {"Name": credit.name, "Author": credit.author}
    fields |= {f"Name[{code}]": text for code, text in credit.translations.items()}
    lines = ["[KMahjonggLayout]", *(f"{key}={value}" for key, value in fields.items()), ""]
    return "\n".join(lines).replace("\\", "\\\\")


def _fields(text: str) -> dict[str, str]:
    """configparser takes over a millisecond for a file with all its translations."""
    if not (section := _SECTION.search(text)):
        raise LayoutError("it has no section [KMahjonggLayout]")
    fields = {}
    for line in text[section.end() :].split("\n"):
        key, _, value = line.lstrip().partition("=")
        if key.startswith("["):
            break
        fields[key.rstrip().lower()] = value
    return fields


def _key(layout: Path) -> tuple[Path, str]:
    """A collection may come from a system that ignores case, or spells accents apart."""
    return layout.parent, normalize("NFC", layout.name).casefold()
