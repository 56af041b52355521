"""Where the Markdown files are: articles/LANGUAGE/SLUG.md."""

from functools import cache
from pathlib import Path

from django.conf import settings

FOLDER = Path(__file__).parent / "articles"


@cache
def slugs() -> tuple[str, ...]:
    """The default language decides which articles exist."""
    return tuple(sorted(path.stem for path in (FOLDER / settings.LANGUAGE_CODE).glob("*.md")))


def languages_of(slug: str) -> list[str]:
    return [code for code, _name in settings.LANGUAGES if language_of(slug, code) == code]


def language_of(slug: str, language: str) -> str:
    """That of the text which a reader of this language gets."""
    return path_of(slug, language).parent.name


def path_of(slug: str, language: str) -> Path:
    """The file in this language or, until it is translated, in the default one."""
    translated = FOLDER / language / f"{slug}.md"
    return translated if translated.exists() else FOLDER / settings.LANGUAGE_CODE / f"{slug}.md"
