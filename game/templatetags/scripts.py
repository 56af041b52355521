"""What a page hands to its scripts."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

register = template.Library()

_IMPORT = re.compile(r'^import\s[^"]*"([^"]+)";', re.MULTILINE)


@register.simple_tag
@cache
def module(name: str) -> SafeString:
    """A script, with all that it imports named beforehand, to be fetched in one round trip."""
    script = format_html('<script type="module" src="{}"></script>', static(name))
    links = [(static(each),) for each in sorted(_imports_of(name))]
    return format_html_join("", '<link rel="modulepreload" href="{}">\n', links) + script


@register.simple_tag
@cache
def next_module(name: str, page_module: str) -> str:
    """The addresses that the next page's script will need, beyond what this page's has."""
    return " ".join(map(static, sorted({name, *_imports_of(name)} - _imports_of(page_module))))


@cache
def _imports_of(name: str) -> frozenset[str]:
    source = Path(str(finders.find(name))).read_text(encoding="utf-8")
    folder = posixpath.dirname(name)
    direct = {posixpath.normpath(f"{folder}/{path}") for path in _IMPORT.findall(source)}
    return frozenset(direct).union(*map(_imports_of, direct))
