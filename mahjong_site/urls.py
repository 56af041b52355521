from django.conf.urls.i18n import i18n_patterns
from django.urls import include, path

from game.views import records
from mahjong_site.views import crawlers, errors, home_screen, languages

urlpatterns = [
    *i18n_patterns(
        path("", include("game.urls")),
        path("", include("rules_pages.urls")),
        path("manifest.webmanifest", home_screen.manifest, name="manifest"),
        prefix_default_language=False,
    ),
    path("robots.txt", crawlers.robots),
    path("sitemap.xml", crawlers.sitemap, name="sitemap"),
    path("favicon.ico", crawlers.favicon),
    path("worker.js", home_screen.worker),  # A worker serves only the folder that it is in.
    path("play/restore/<slug:copy>/", records.restore, name="restore_records"),
    path("play/offer/<slug:language>/", languages.offer),
    path("play/cookies.css", errors.cookie_check, name="cookie_check"),
]

handler400 = "mahjong_site.views.errors.bad_request"
handler403 = "mahjong_site.views.errors.forbidden"
handler404 = "mahjong_site.views.errors.not_found"
handler500 = "mahjong_site.views.errors.server_error"
