"""Markdown as our articles use it. docs/articles.md has the syntax."""

import re
import unicodedata
from collections.abc import Sequence
from html import unescape

from django.urls import reverse
from django.utils.html import format_html, strip_tags
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import slugify
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.container import container_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.myst_role import myst_role_plugin

from rules_pages import evidence, figures, sources

_COMMENT = re.compile(r"^<!--.*?-->\n?", re.DOTALL | re.MULTILINE)
_ARTICLE_LINK = re.compile(r"([-\w]+)\.md(#.*)?")
_ROUTE_LINK = re.compile(r"(game:\w+)(\?[\w=&-]+)?")


def _anchor(heading: str) -> str:
    """Without accents, which a copied address would show as percent signs."""
    letters = unicodedata.normalize("NFD", heading.lower().replace("đ", "d"))
    return slugify(re.sub("[\u0300-\u036f]", "", letters), allow_unicode=True)


_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "xhtmlOut": False, "typographer": True})
    .enable(["table", "smartquotes"])
    .use(front_matter_plugin)
    .use(deflist_plugin)
    .use(myst_role_plugin)
    .use(anchors_plugin, min_level=2, max_level=3, slug_func=_anchor)
    .use(container_plugin, "details")
    .use(container_plugin, "figure", validate=lambda info, _marker: bool(info.strip()))
)


def parse(source: str) -> list[Token]:
    """Figures, numbers and links come out in the active language."""
    tokens = _MARKDOWN.parse(_COMMENT.sub("", source))
    _draw_figures(tokens)
    _fold_details(tokens)
    _frame_tables(tokens)
    for index, token in enumerate(tokens):
        for child in token.children or ():
            _fill_in(child)
        if token.type == "heading_open" and (anchor := token.attrGet("id")):
            _link_to_itself(tokens[index + 1], str(anchor))
    return tokens


def to_html(tokens: Sequence[Token]) -> SafeString:
    html: str = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    return mark_safe(html)


def to_text(tokens: Sequence[Token]) -> str:
    """The words alone: captions, but not their pictures."""
    lines = [to_html([token]) for token in tokens if token.type == "inline"]
    return " ".join(unescape(strip_tags(" ".join(lines))).split())


def _draw_figures(tokens: list[Token]) -> None:
    picture = ""
    for token in tokens:
        if token.type == "container_figure_open":
            kind, _space, argument = token.info.strip().partition(" ")
            picture = figures.picture(kind, argument)
            token.content = format_html(
                '<figure id="{0}-{1}" class="figure-{0}"><figcaption>', kind, slugify(argument)
            )
            token.type = "html_block"
        elif token.type == "container_figure_close":
            token.type, token.content = "html_block", f"</figcaption>{picture}</figure>\n"


def _fold_details(tokens: list[Token]) -> None:
    for token in tokens:
        if token.type == "container_details_open":
            summary = token.info.strip().removeprefix("details").strip()
            if not summary:
                raise ValueError("details need a summary")
            token.content = format_html("<details><summary>{}</summary>", summary)
            token.type = "html_block"
        elif token.type == "container_details_close":
            token.type, token.content = "html_block", "</details>\n"


def _frame_tables(tokens: list[Token]) -> None:
    """So that a table too wide for the page scrolls alone. The heading above it names the frame."""
    name, opening, kind = "", None, ""
    for token in tokens:
        if token.type == "heading_open" and (anchor := token.attrGet("id")):
            name = format_html(' aria-labelledby="{}"', anchor)
        elif token.type == "table_open":
            opening, kind = token, ""
        elif any(child.meta.get("name") == "result" for child in token.children or ()):
            kind = " results"
        elif token.type == "table_close" and opening:
            opening.content = format_html(
                '<div class="table-frame{}" role="group" tabindex="0"{}><table>', kind, name
            )
            token.content = "</table></div>\n"
            opening.type = token.type = "html_block"


def _fill_in(token: Token) -> None:
    if token.type == "myst_role":
        token.type, token.content = "html_inline", evidence.quote(token.meta["name"], token.content)
    elif token.type == "link_open":
        token.attrSet("href", _address(str(token.attrs["href"])))


def _address(link: str) -> str:
    if article := _ARTICLE_LINK.fullmatch(link):
        if article[1] not in sources.slugs():
            raise ValueError(f"the link {link} names no article")
        return reverse("rules_pages:article", args=[article[1]]) + (article[2] or "")
    if route := _ROUTE_LINK.fullmatch(link):
        return reverse(route[1]) + (route[2] or "")
    if link.startswith("/"):
        raise ValueError(f"the link {link} would leave the reader's language; name a file or route")
    return link


def _link_to_itself(heading: Token, anchor: str) -> None:
    opening = Token("link_open", "a", 1, attrs={"href": f"#{anchor}"})
    heading.children = [opening, *(heading.children or ()), Token("link_close", "a", -1)]
