"""Menus and questions. A script opens them as modal dialogs; with none, `?open=NAME` does."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag(takes_context=True)
def dialog(context: template.Context, content: str, name: str, role: str = "dialog") -> SafeString:
    """Its title has the id NAME-title. The view names the one that is open, as `open_dialog`."""
    return format_html(
        '<dialog id="{0}" role="{1}" aria-modal="true" aria-labelledby="{0}-title"{2}>'
        '<div class="sheet">{3}</div></dialog>',
        name,
        role,
        " open" if context.get("open_dialog") == name else "",
        content,
    )
