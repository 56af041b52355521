"""JSON-LD for search engines, from the same text as the page."""

import json
from typing import Any

from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from game.presenter.links import absolute
from rules_pages.library import Article

# As Django's json_script does, which cannot set the script's type.
_ESCAPES = str.maketrans({"<": r"\u003C", ">": r"\u003E", "&": r"\u0026"})


def json_ld(article: Article, request: HttpRequest) -> list[SafeString]:
    """The contents of one script each."""
    address = absolute(request.path, request)
    shared = {"@context": "https://schema.org", "url": address, "inLanguage": article.language}
    things = [_article(article, request) | {"mainEntityOfPage": address}]
    if article.about.is_faq:
        things.append(_questions(article, address))
    return [
        mark_safe(json.dumps(shared | thing, ensure_ascii=False).translate(_ESCAPES))
        for thing in things
    ]


def _article(article: Article, request: HttpRequest) -> dict[str, Any]:
    return {
        "@type": "Article",
        "headline": article.about.title,
        "description": article.about.description,
        "datePublished": article.about.published.isoformat(),
        "dateModified": article.about.updated.isoformat(),
        "timeRequired": f"PT{article.minutes}M",
        "image": absolute(static("site/share.png"), request),
        "publisher": {"@type": "Organization", "name": _("Mahjong Solitaire")},
    }


def _questions(article: Article, address: str) -> dict[str, Any]:
    return {
        "@type": "FAQPage",
        "mainEntity": [
            {
                "@type": "Question",
                "name": section.title,
                "url": f"{address}#{section.anchor}",
                "acceptedAnswer": {"@type": "Answer", "text": section.text},
            }
            for section in article.sections
        ],
    }
