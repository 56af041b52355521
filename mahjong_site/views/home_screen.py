"""What makes the site an app on a home screen: its manifest and its service worker."""

import json
import re
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page, require_safe
from rjsmin import jsmin

_FELT = "#27664f"
_ICON_GROUND = "#0e4434"  # So that the opening screen shows the tile with no square around it.
# Short, since an upgrade may replace the icons that the manifest names.
_KEPT_SECONDS = 600
_WORKER = Path(__file__).parent.parent / "static/site/worker.js"


@require_safe
@conditional_page
@cache_control(public=True, max_age=_KEPT_SECONDS)
def manifest(request: HttpRequest) -> HttpResponse:
    app = {
        "name": _("Mahjong Solitaire"),
        "short_name": _("Mahjong"),
        "lang": translation.get_language(),
        "start_url": reverse("game:play"),
        "scope": settings.SITE.path,  # So that a change of language stays inside the app.
        "display": "standalone",
        "theme_color": _FELT,
        "background_color": _ICON_GROUND,
        "icons": [
            {
                "src": static(f"site/icon-{size}.png"),
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    return JsonResponse(app, content_type="application/manifest+json")


@require_safe
@conditional_page
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """It carries its page with it, and so needs no storage."""
    asked = request.GET.get("language", "")
    with translation.override(
        asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
    ):
        page = re.sub(r"\n\s*", "", render_to_string("site/unreachable.html"))
    script = _WORKER.read_text(encoding="utf-8")
    script = script.replace('PAGE = ""', f"PAGE = {json.dumps(page, ensure_ascii=False)}")
    return HttpResponse(jsmin(script), content_type="text/javascript; charset=utf-8")
