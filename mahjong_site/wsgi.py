"""The WSGI application. Importing it does all the work that a first request would wait for."""

import os

import django
from django.core.wsgi import get_wsgi_application

from game import catalogue
from mahjong_site import static_files

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
django.setup()
static_files.collect_once()
catalogue.entries()
application = get_wsgi_application()
