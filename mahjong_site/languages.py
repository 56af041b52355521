"""The same page in another language."""

from django.conf import settings
from django.urls import translate_url


def in_language(path: str, language: str) -> str:
    """Django looks for the page without the site's own path, and answers with it."""
    page = path.removeprefix(settings.FORCE_SCRIPT_NAME or "")
    found = translate_url(page, language)
    return path if found == page else found
