"""The WSGI application. Importing it does all the work that a first request would wait for."""

import os
from importlib import import_module

import django
from django.conf import settings

from game import catalogue
from mahjong_site import static_files
from mahjong_site.handler import Application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mahjong_site.settings")
django.setup()
static_files.collect_once()
catalogue.entries()
import_module(settings.ROOT_URLCONF)
application = Application()
