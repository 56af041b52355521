from datetime import date
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from rules_pages import library, sources

if TYPE_CHECKING:
    SlugSitemap = Sitemap[str]
else:
    SlugSitemap = Sitemap


class TranslatedSitemap(SlugSitemap):
    """Lists each page in every language, with links to the others."""

    i18n = True
    alternates = True
    x_default = True

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(settings.SITE.origin).scheme or super().get_protocol(protocol)

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.SITE.origin).netloc or super().get_domain(site)


class ArticleSitemap(TranslatedSitemap):
    def items(self) -> list[str]:
        return list(sources.slugs())

    def location(self, item: str) -> str:
        return reverse("rules_pages:article", args=[item])

    def lastmod(self, item: str) -> date:
        """Django does not say which language it is asking about, so this is the latest of all."""
        return max(library.front_matter(item, code).updated for code, _name in settings.LANGUAGES)
