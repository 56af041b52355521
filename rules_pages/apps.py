from typing import Any

from django.apps import AppConfig
from django.core.cache import cache
from django.utils.autoreload import file_changed


def _forget_pages(**_details: Any) -> None:
    cache.clear()


class RulesPagesConfig(AppConfig):
    name = "rules_pages"

    def ready(self) -> None:
        # runserver takes in an edited template without restarting, and so would keep old pages.
        file_changed.connect(_forget_pages)
