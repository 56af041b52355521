"""The layout editor. The browser keeps the drawing, and the server is its judge."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game import catalogue, editing
from game.catalogue import codes
from game.catalogue.codes import Drawing, DrawingError
from game.engine.layout_files import writing
from game.presenter.board import PLACE
from game.views import start
from game.views.common import HtmxRequest, no_store
from game.views.redirects import SeeOther

_FILES = {"txt": writing.as_drawing, "layout": writing.as_kmahjongg}
_FIRST_TEXT = writing.as_drawing(
    "", [(0, 0, 0), (2, 0, 0), (4, 0, 0), (6, 0, 0), (2, 0, 1), (4, 0, 1)]
)


@require_safe
@no_store
def page(request: HttpRequest) -> HttpResponse:
    if not (source := request.GET.get("from")):
        return _page(request)
    try:
        drawing = _drawing_named(source)
    except DrawingError as error:
        return _page(request, message=error, status=404)
    text = writing.as_drawing("", drawing.spaces)
    return _page(request, start=drawing._asdict(), name=drawing.name, text=text)


@require_POST
def act(request: HtmxRequest) -> HttpResponse:
    """Judges the drawing and, if it passes, does with it what the button says."""
    verdict: dict[str, Any] = {}
    try:
        drawing = editing.drawing_in(request.POST)
        verdict["count"] = len(drawing.spaces)
        editing.judge(drawing)
    except DrawingError as error:
        verdict["fault"] = error
    else:
        if (button := request.POST.get("do")) == "play":
            return _play(request, drawing)
        if button in _FILES:
            return _file(drawing, button)
        address = reverse("game:new", query={"layout": drawing.code})
        verdict |= {"link": request.build_absolute_uri(address), "code": drawing.code}
    if request.htmx:
        return render(request, "game/editor/verdict.html", verdict)
    sent: dict[str, Any] = {name: request.POST.get(name, "") for name in ("name", "text")}
    return _page(request, was_judged=True, **sent, **verdict)


@require_POST
def open_file(request: HttpRequest) -> HttpResponse:
    if not (file := request.FILES.get("file")):
        return _page(request, message=_("Choose a file first."), status=400)
    try:
        drawings, errors = editing.drawings_in(file.read(), file.name or "")
    except DrawingError as error:
        return _page(request, message=error, status=400)
    if len(drawings) == 1 and not errors:
        return SeeOther(reverse("game:editor", query={"from": drawings[0].code}))
    context = {
        "title": _("Choose a layout"),
        "choices": [(each.name, len(each.spaces), each.code) for each in drawings],
        "errors": errors,
    }
    return render(request, "game/editor/choose.html", start.start_context(request) | context)


def _drawing_named(source: str) -> Drawing:
    if codes.is_code(source):
        return codes.read(source)
    entry = catalogue.named(source)
    return Drawing.of(str(entry.title), entry.spaces)


def _play(request: HttpRequest, drawing: Drawing) -> HttpResponse:
    fields = {name: request.POST.get(name) for name in ("difficulty", "played_ms")}
    return start.deal_from(request, fields | {"layout": drawing.code})


def _file(drawing: Drawing, extension: str) -> HttpResponse:
    name = f"{slugify(drawing.name, allow_unicode=True) or 'layout'}.{extension}"
    # As plain text, a phone would add .txt to the name.
    return HttpResponse(
        _FILES[extension](*drawing).encode(),
        content_type="application/octet-stream",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _page(request: HttpRequest, status: int = 200, **more: Any) -> HttpResponse:
    context = {
        "title": _("Layout editor"),
        "description": _("Draw a layout of your own, play it, and share it as a link."),
        "text": _FIRST_TEXT,
        "entries": [entry for entry in catalogue.entries().values() if not entry.is_upright],
        "longest_name": codes.LONGEST_NAME,
        "words": {"place": PLACE, "tile": _("a tile"), "empty": _("empty")},
    }
    context |= start.start_context(request) | more
    return render(request, "game/editor/page.html", context, status=status)
