"""Templates that are rendered once and filled in many times.

A template loop over 144 tiles costs as much as twenty whole requests. So a small template is
rendered once for each language and set of flags, with marks for its blanks, and filled with `%`.
"""

import re
from functools import lru_cache

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import mark_safe

_MARK = "\0"


class _Blanks:
    def __getitem__(self, name: str) -> str:
        return mark_safe(f"{_MARK}({name})s")


@lru_cache(maxsize=512)
def stencil(template_name: str, language: str, *flags: str) -> str:
    """The template sees each flag as true, and `{{ blank.name }}` becomes `%(name)s`.

    Whatever fills a blank must be escaped already.
    """
    with translation.override(language):
        html = render_to_string(template_name, {"blank": _Blanks(), **dict.fromkeys(flags, True)})
    return re.sub(r"\s*\n\s*", " ", html.strip()).replace("%", "%%").replace(_MARK, "%")
