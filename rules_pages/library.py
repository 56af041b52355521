"""Articles, parsed and kept."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.urls import NoReverseMatch
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe
from markdown_it.token import Token

from game.presenter.links import home_of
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
    anchors: tuple[str, ...]
    minutes: int


@cache
def front_matter(slug: str, language: str) -> FrontMatter:
    with _reading(slug, language) as source:
        return read_front_matter(source)


def article(slug: str, language: str) -> Article:
    """Where it is not translated, its links still keep the reader in her language."""
    found = _article(slug, sources.language_of(slug, language))
    if found.language == language:
        return found
    opening, body = (_relinked(html, language) for html in (found.opening, found.body))
    return found._replace(opening=opening, body=body)


def _relinked(html: str, language: str) -> SafeString:
    def relink(link: re.Match[str]) -> str:
        page, anchor = link[1], link[2]
        slug = page.removesuffix("/")
        if anchor and slug in sources.slugs():  # A heading has the same place in each language.
            place = _article(slug, settings.LANGUAGE_CODE).anchors.index(anchor)
            anchor = _article(slug, sources.language_of(slug, language)).anchors[place]
        return f'<a href="{home_of(language)}{page}{"#" if anchor else ""}{anchor}"'

    return mark_safe(
        re.sub(f'<a href="{re.escape(settings.SITE.path)}([^"#]*)#?([^"]*)"', relink, html)
    )


@lru_cache(maxsize=8)  # All of them, in every language, would take 3 MB.
def _article(slug: str, language: str) -> Article:
    about = front_matter(slug, language)
    with _reading(slug, language) as source, translation.override(language):
        tokens = markup.parse(source)
    starts = [
        index for index, token in enumerate(tokens) if (token.tag, token.nesting) == ("h2", 1)
    ]
    bounds = [*starts, len(tokens)]
    return Article(
        about,
        language=language,
        opening=markup.to_html(tokens[: bounds[0]]),
        body=markup.to_html(tokens[bounds[0] :]),
        sections=tuple(_section(tokens[start:end]) for start, end in pairwise(bounds)),
        anchors=tuple(str(t.attrs["id"]) for t in tokens if t.type == "heading_open" and t.attrs),
        minutes=_minutes(markup.to_text(tokens)),
    )


def forget() -> None:
    """So that the files are read again."""
    for cached in (sources.slugs, evidence.data, front_matter, _article):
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


def _minutes(text: str) -> int:
    """A Chinese, Japanese or Korean character takes about as long as three letters."""
    wide = sum(east_asian_width(character) == "W" for character in text)
    return ceil((len(text) + 2 * wide) / CHARACTERS_A_MINUTE)


def _section(tokens: list[Token]) -> Section:
    opening, title, _closing, *rest = tokens
    return Section(str(opening.attrs["id"]), markup.to_text([title]), markup.to_text(rest))
