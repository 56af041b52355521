"""Articles, each parsed once for each language."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from django.core.exceptions import ImproperlyConfigured
from django.urls import NoReverseMatch
from django.utils import translation
from django.utils.safestring import SafeString
from markdown_it.token import Token

from rules_pages import evidence, markup, sources
from rules_pages.front_matter import FrontMatter, read_front_matter

# About 200 English words. A count of words would overstate Vietnamese, which spaces its syllables.
CHARACTERS_A_MINUTE = 1100


class Section(NamedTuple):
    anchor: str
    title: str
    text: str


class Article(NamedTuple):
    about: FrontMatter
    language: str
    """That of the text: the default language, where there is no translation."""
    opening: SafeString
    """All that comes before the first section."""
    body: SafeString
    sections: tuple[Section, ...]
    minutes: int


@cache
def front_matter(slug: str, language: str) -> FrontMatter:
    with _reading(slug, language) as source:
        return read_front_matter(source)


@cache
def article(slug: str, language: str) -> Article:
    about = front_matter(slug, language)
    with _reading(slug, language) as source, translation.override(language):
        tokens = markup.parse(source)
    starts = [
        index for index, token in enumerate(tokens) if (token.tag, token.nesting) == ("h2", 1)
    ]
    bounds = [*starts, len(tokens)]
    return Article(
        about,
        language=sources.path_of(slug, language).parent.name,
        opening=markup.to_html(tokens[: bounds[0]]),
        body=markup.to_html(tokens[bounds[0] :]),
        sections=tuple(_section(tokens[start:end]) for start, end in pairwise(bounds)),
        minutes=ceil(len(markup.to_text(tokens)) / CHARACTERS_A_MINUTE),
    )


def forget() -> None:
    """So that the files are read again."""
    for cached in (sources.slugs, evidence.data, front_matter, article):
        cached.cache_clear()


@contextmanager
def _reading(slug: str, language: str) -> Iterator[str]:
    """The source. A mistake found in it is reported with the file's name."""
    path = sources.path_of(slug, language)
    try:
        yield path.read_text(encoding="utf-8-sig")
    except KeyError as error:
        raise ImproperlyConfigured(f"{path}: unknown name {error}") from error
    except (ValueError, OSError, NoReverseMatch) as error:
        raise ImproperlyConfigured(f"{path}: {error}") from error


def _section(tokens: list[Token]) -> Section:
    opening, title, _closing, *rest = tokens
    return Section(str(opening.attrs["id"]), markup.to_text([title]), markup.to_text(rest))
