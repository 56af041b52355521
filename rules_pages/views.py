from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.views.decorators.http import require_safe

from rules_pages.pages import page_for

# Short, since an upgrade replaces the static files that a page names.
_CACHE_CONTROL = "public, max-age=600"


@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    page = page_for(request, slug)
    headers = {"ETag": page.etag, "Cache-Control": _CACHE_CONTROL, "Vary": "Accept-Encoding"}
    if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
        response = HttpResponse(page.gzipped, headers=headers | {"Content-Encoding": "gzip"})
    else:
        response = HttpResponse(page.plain, headers=headers)
    return get_conditional_response(request, etag=page.etag, response=response) or response
