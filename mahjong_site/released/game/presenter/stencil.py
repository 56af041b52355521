"""Templates that are rendered once and filled in many times.

A template loop over 144 tiles costs as much as twenty whole requests. So a template is rendered
once for each way that its conditions can go, with marks for its blanks, and then filled with `%`.
Whatever fills a blank must be escaped already.
"""

import re
from functools import lru_cache
from typing import Any

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import mark_safe

_MARK = "\0"


class Blanks:
    def __getitem__(self, name: str) -> str:
        return mark_safe(f"{_MARK}({name})s")


def cut(template_name: str, context: dict[str, Any], request: HttpRequest | None = None) -> str:
    """`{{ blank.name }}` in the template becomes `%(name)s`."""
    html = render_to_string(template_name, context | {"blank": Blanks()}, request)
    return re.sub(r"\s*\n\s*", " ", html.strip()).replace("%", "%%").replace(_MARK, "%")


@lru_cache(maxsize=512)
def stencil(template_name: str, language: str, *flags: str) -> str:
    """The template sees each flag as true."""
    with translation.override(language):
        return cut(template_name, dict.fromkeys(flags, True))
