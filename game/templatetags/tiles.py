"""Tiles outside the game, for pictures and figures; and stars."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.engine.tiles import FACE_BY_NAME
from game.presenter.faces import face_names, sprite_of
from game.solitaire.results import MOST_STARS

register = template.Library()


@register.simple_tag
def face_picture(face: str) -> SafeString:
    """What goes inside an element of the class `tile`."""
    return format_html('<svg><use href="{}#{}"/></svg>', sprite_of("traditional"), face)


@register.simple_tag
def tile(face: str) -> SafeString:
    picture = face_picture(face)
    return format_html(
        '<span class="tile" role="img" aria-label="{}">{}</span>', name(face), picture
    )


@register.simple_tag(takes_context=True)
def tile_row(context: template.Context, faces: str) -> SafeString:
    """Ornaments, in the player's own set."""
    own_sprite = sprite_of(context["preferences"].tiles)
    return format_html_join(
        "",
        '<span class="tile"><svg><use href="{}#{}"/></svg></span>',
        [(own_sprite, face) for face in faces.split()],
    )


@register.filter("face_name")
def name(face: str) -> str:
    return face_names()[FACE_BY_NAME[face]]


@register.simple_tag
def stars(count: int) -> SafeString:
    return format_html(
        '<span class="stars" role="img" aria-label="{}">{}<span>{}</span></span>',
        _("%(count)s of 3 stars") % {"count": count},
        "★" * count,
        "☆" * (MOST_STARS - count),
    )
