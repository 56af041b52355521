"""The signs beside the words of a menu, each drawn in strokes on a grid of 24."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

_PATHS = {
    "home": "M3 11l9-8 9 8M5 10v11h5v-6h4v6h5V10",
    "play": "M7 4l13 8-13 8z",
    "journey": "M5 21V3m0 1h14l-3 4 3 4H5",
    "daily": "M4 5h16v16H4zm0 5h16M8 3v4m8-4v4",
    "layouts": "M3 13h8v8H3zm10 0h8v8h-8zM8 3h8v8H8z",
    "memory": "M3 5h8v14H3zm11 0h7v14h-7zm-7 7h0",
    "editor": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "records": "M12 3l3 6 6 1-4.5 4.5L18 21l-6-3-6 3 1.5-6.5L3 10l6-1z",
    "rules": "M12 6v14m0-14C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1",
    "tips": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4",
    "faq": "M8 8a4 4 0 1 1 6 3.5c-2 1-2 2-2 4M12 20h0",
    "settings": "M3 7h9m6 0h3M3 17h3m6 0h9M18 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0zM12 17a3 3 0 1 1-6 0 3 3 0 0 1 6 0z",  # noqa: E501
    "language": "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "more": "M3 6h18M3 12h18M3 18h18",
}


@register.simple_tag
def icon(name: str) -> SafeString:
    return format_html(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>',
        _PATHS[name],
    )
