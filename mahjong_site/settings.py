"""Settings. Hosts change them through the environment: see docs/hosting.md."""

from pathlib import Path

from platformdirs import user_data_path

from mahjong_site.server import environment, static_files
from mahjong_site.server.secret_key import kept_key, mark_of

BASE_DIR = Path(__file__).resolve().parent.parent
DATA_DIR = (
    Path(environment.text("MAHJONG_DATA_DIR") or user_data_path("mahjong-solitaire", False))
    .expanduser()
    .absolute()
)

DEBUG = environment.flag("MAHJONG_DEBUG")
SITE = environment.address("MAHJONG_URL")
HTTPS = environment.is_https("MAHJONG_HTTPS", SITE)
EMBED_IN = environment.origins("MAHJONG_EMBED_IN")
FIRST_PREFERENCES = environment.pairs("MAHJONG_DEFAULTS")
CONTACT = environment.contact("MAHJONG_CONTACT")

# Django has no pattern for "any IP address", so the default is kept by middleware.guard.
NAMED_HOSTS = environment.hosts("MAHJONG_ALLOWED_HOSTS")
ALLOWED_HOSTS = [*filter(None, [SITE.host]), *(NAMED_HOSTS or ["*"])]
# With a public address, a proxy need not pass the Host header.
CSRF_TRUSTED_ORIGINS = [SITE.origin] if SITE.origin else []
FORCE_SCRIPT_NAME = SITE.path.rstrip("/") or None

SECRET_KEY = environment.text("MAHJONG_SECRET_KEY") or kept_key(DATA_DIR)
SECRET_KEY_FALLBACKS = environment.items("MAHJONG_SECRET_KEY_FALLBACKS")

OUR_APPS = ["mahjong_site", "game", "rules_pages"]
INSTALLED_APPS = [
    *OUR_APPS,
    "django.contrib.staticfiles",
    "django_htmx",
]

MIDDLEWARE = [
    "mahjong_site.server.middleware.headers_only",
    "mahjong_site.server.middleware.signature",
    "mahjong_site.server.sub_path.strip_prefix",
    "mahjong_site.server.middleware.health_check",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "mahjong_site.server.middleware.content_security_policy",
    "game.storage.sub_path.SubPathCookies",
    "game.storage.player.PlayerMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "mahjong_site.server.middleware.language",
    "mahjong_site.server.middleware.guard",
    "mahjong_site.server.middleware.front_door",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.gzip.GZipMiddleware",  # Inside the one that sets Content-Length.
    "mahjong_site.server.compression.brotli_pages",
    "mahjong_site.server.middleware.wrong_method",
    "django.middleware.csrf.CsrfViewMiddleware",
    *([] if EMBED_IN else ["django.middleware.clickjacking.XFrameOptionsMiddleware"]),
    "django_htmx.middleware.HtmxMiddleware",
]

ROOT_URLCONF = "mahjong_site.urls"
WSGI_APPLICATION = "mahjong_site.wsgi.application"
DATABASES: dict[str, dict[str, str]] = {}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "OPTIONS": {
            "context_processors": ["django.template.context_processors.request"],
            "loaders": [
                ("django.template.loaders.cached.Loader", ["mahjong_site.server.templates.Loader"])
            ],
        },
    }
]

# Holds only the articles, which are the same for every reader.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.dummy.DummyCache"
        if DEBUG
        else "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100},
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("id", "Bahasa Indonesia"),
    ("cs", "Čeština"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("it", "Italiano"),
    ("nl", "Nederlands"),
    ("pl", "Polski"),
    ("pt-br", "Português (Brasil)"),
    ("sv", "Svenska"),
    ("vi", "Tiếng Việt"),
    ("tr", "Türkçe"),
    ("ru", "Русский"),
    ("uk", "Українська"),
    ("ar", "العربية"),
    ("hi", "हिन्दी"),
    ("th", "ไทย"),
    ("ko", "한국어"),
    ("ja", "日本語"),
    ("zh-hans", "简体中文"),
    ("zh-hant", "繁體中文"),
]
FIRST_LANGUAGE = environment.language("MAHJONG_LANGUAGE", LANGUAGES) or LANGUAGE_CODE
LOCALE_PATHS = [BASE_DIR / "mahjong_site" / name for name in ("locale", "django_corrections")]
TIME_ZONE = "UTC"

STATIC_URL = f"{SITE.path}static/"
STATIC_ROOT = static_files.choose_root(DATA_DIR, [BASE_DIR / app / "static" for app in OUR_APPS])
STORAGES = {"staticfiles": {"BACKEND": "mahjong_site.server.static_files.Storage"}}
WHITENOISE_IMMUTABLE_FILE_TEST = r"\.[0-9a-f]{12}[./]"  # A hash, in a file's name or its folder's.

# Cookies ignore the port, so Django's default names would clash with other sites on a host.
SESSION_ENGINE = "django.contrib.sessions.backends.signed_cookies"
SESSION_COOKIE_NAME = f"mahjong_game_{mark_of(SECRET_KEY)}"
SESSION_COOKIE_AGE = 400 * 24 * 60 * 60  # The longest that browsers allow.
SESSION_COOKIE_SECURE = HTTPS
# Browsers send no other kind to a frame in another site's page, and take it only over HTTPS.
SESSION_COOKIE_SAMESITE = CSRF_COOKIE_SAMESITE = "None" if EMBED_IN and HTTPS else "Lax"
CSRF_COOKIE_NAME = "mahjong_csrf"
CSRF_COOKIE_HTTPONLY = True
CSRF_COOKIE_SECURE = HTTPS
CSRF_FAILURE_VIEW = "mahjong_site.views.errors.csrf_failure"

DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

if HTTPS:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = SITE.origin.removeprefix("https://") or None
    if SITE.path == "/":  # HSTS binds a whole host name, and under a path that is not ours.
        SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60

SILENCED_SYSTEM_CHECKS = [
    "security.W005",  # HSTS for subdomains would bind a host's other sites.
    "security.W021",  # HSTS preloading is hard to undo, so it is the host's choice.
    *(["security.W004"] if SITE.path != "/" else []),  # No HSTS: see above.
    *(["security.W002"] if EMBED_IN else []),  # X-Frame-Options cannot name origins.
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "[%(asctime)s] [%(levelname)s] %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # Not every 404.
        "django.security": {"level": "CRITICAL"},  # Nor a traceback for each bad request.
        "django.security.csrf": {"level": "WARNING"},  # One line, which shows a proxy set up wrong.
        "game.catalogue": {"level": "INFO"},  # The progress of a first start.
    },
}
