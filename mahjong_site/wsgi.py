"""The WSGI application. Importing it does all the work that a first request would wait for."""

import os
import re
from importlib import import_module
from typing import Any

import django
from django.conf import settings
from django.core.wsgi import get_wsgi_application

from game import catalogue
from mahjong_site.server import static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
django.setup()
import_module("game.storage.saved_preferences").first()  # Stops at a wrong MAHJONG_DEFAULTS.
static_files.collect_once()
catalogue.entries()
import_module(settings.ROOT_URLCONF)
_django = get_wsgi_application()


def application(environ: dict[str, Any], start_response: Any) -> Any:
    """Our forms are UTF-8. Django would raise on an odd charset, before any middleware ran."""
    if content_type := environ.get("CONTENT_TYPE"):
        environ["CONTENT_TYPE"] = re.sub(r"(?i);(?!\s*boundary=)[^;]*", "", content_type)
    return _django(environ, start_response)
