from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.cache import set_response_etag
from django.views.decorators.cache import cache_control, cache_page
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from rules_pages import library, sources
from rules_pages.structured_data import json_ld

# Short, since an upgrade replaces the static files that a page names.
_KEPT_SECONDS = 600


@require_safe
@conditional_page
@cache_page(_KEPT_SECONDS)
@cache_control(public=True)
@gzip_page
def article(request: HttpRequest, slug: str) -> HttpResponse:
    """Every reader is sent the same page, so it must use no cookie and no query."""
    if settings.DEBUG:
        library.forget()
    language = translation.get_language() or settings.LANGUAGE_CODE
    text = library.article(slug, language)
    context = {
        "article": text,
        "title": text.about.title,
        "description": text.about.description,
        "direction": "rtl" if text.language in settings.LANGUAGES_BIDI else "ltr",
        "written_in": sources.languages_of(slug),
        "og_type": "article",
        "json_ld": json_ld(text, request),
        "others": [
            (other, library.front_matter(other, language), sources.language_of(other, language))
            for other in sources.slugs()
            if other != slug
        ],
    }
    response = render(request, "rules_pages/article.html", context)
    set_response_etag(response)  # Before compression, whose padding is random.
    return response
