"""What search engines and browsers ask for by a fixed name."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.presenter.links import absolute
from mahjong_site.languages import in_language
from rules_pages.sitemaps import ArticleSitemap, TranslatedSitemap


class GameSitemap(TranslatedSitemap):
    def items(self) -> list[str]:
        return [
            "game:play",
            "game:journey",
            "game:layouts",
            "game:daily",
            "game:memory",
            "game:editor",
        ]

    def location(self, item: str) -> str:
        return reverse(item)


SITEMAPS = {"game": GameSitemap, "articles": ArticleSitemap}


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    homes = [in_language(reverse("game:play"), code) for code, _name in settings.LANGUAGES]
    lines = [
        "User-agent: *",
        # Actions, and the endless calendar. Deal links stay open, for their previews.
        *(f"Disallow: {home}{path}" for home in homes for path in ("play/", "daily/2", "records/")),
        f"Sitemap: {absolute(reverse('sitemap'), request)}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("site/icon.svg"))
