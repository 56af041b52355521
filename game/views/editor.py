"""The layout editor. The browser keeps the drawing, and the server is its judge."""

from typing import Any

from django.http import HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy
from django.views.decorators.csrf import csrf_exempt, csrf_protect
from django.views.decorators.http import require_POST, require_safe

from game import catalogue, editing
from game.catalogue import codes
from game.catalogue.codes import Drawing, DrawingError, NoTilesError
from game.editing import Sketch
from game.engine.layout import MAX_TILES
from game.engine.layout_files import writing
from game.engine.layout_files.text import MAX_LABEL
from game.presenter import offers, phrases
from game.presenter.board import PLACE
from game.presenter.links import absolute
from game.solitaire.dealing import Offer
from game.solitaire.saved import Mode
from game.storage.player import PlayerRequest
from game.views import start
from game.views.common import no_store, render_page
from game.views.redirects import SeeOther

_SAVE_BUTTONS = ("txt", "layout")
_FIRST_TEXT = writing.as_drawing(
    "", "", [(0, 0, 0), (2, 0, 0), (4, 0, 0), (6, 0, 0), (2, 0, 1), (4, 0, 1)]
)
_NOTHING_TO_SAVE = gettext_lazy("There is nothing to save yet. Put a tile down first.")


@require_safe
@no_store
def page(request: PlayerRequest) -> HttpResponse:
    if not request.GET.get("from"):
        return _page(request)
    try:
        return _page_with(request, _sketch_named(request.GET))
    except DrawingError as error:
        return _page(request, message=error, status=404)


# A browser that blocks storage often blocks the CSRF cookie too, and a file is then the only way
# to keep a drawing. Saving changes nothing on the site, and all else is protected below.
@csrf_exempt
@require_POST
def act(request: PlayerRequest) -> HttpResponse:
    """Does with the drawing what the button says."""
    return _save(request) if request.POST.get("do") in _SAVE_BUTTONS else _judge(request)


@require_POST
def open_file(request: PlayerRequest) -> HttpResponse:
    if not (file := request.FILES.get("file")):
        return _page(request, message=_("Choose a file first."), status=400)
    try:
        sketches, errors = editing.sketches_in(file.read(), file.name or "")
    except DrawingError as error:
        return _page(request, message=error, status=400)
    if len(sketches) == 1 and not errors:
        (only,) = sketches
        fits_a_link = len(only.spaces) <= MAX_TILES and not only.warning
        return SeeOther(_address_of(only)) if fits_a_link else _page_with(request, only)
    context = {
        "title": _("Choose a layout"),
        "choices": [(sketch, sketch.for_link().code, _address_of(sketch)) for sketch in sketches],
        "errors": errors,
    }
    return render_page(request, "game/editor/choose.html", context)


@require_safe
def link_check(request: PlayerRequest, code: str) -> HttpResponse:
    """A style sheet that shows the warning on a link's page, if its layout cannot be cleared.

    That page may run no search, and a style sheet needs no script.
    """
    try:
        editing.judge(codes.read(code))
        rule = ""
    except DrawingError:
        rule = "#unclearable { display: block !important; }\n"
    headers = {"Cache-Control": "max-age=86400"}
    return HttpResponse(rule, content_type="text/css", headers=headers)


def _address_of(sketch: Sketch) -> str:
    """`name` and `author` bring what a code has no room for."""
    query = {"from": sketch.for_link().code, "name": sketch.name, "author": sketch.author}
    return reverse("game:editor", query=query)


def _sketch_named(query: QueryDict) -> Sketch:
    if codes.is_code(source := query.get("from", "")):
        drawing = codes.read(source)
        return Sketch.of(query.get("name", drawing.name), query.get("author", ""), drawing.spaces)
    entry = catalogue.named(source)
    return Sketch.of(str(entry.title), entry.author, entry.spaces)


@csrf_protect
def _judge(request: PlayerRequest) -> HttpResponse:
    """Says what is still wrong. If nothing is, it plays the drawing or gives its link."""
    verdict: dict[str, Any] = {}
    try:
        sketch = editing.sketch_in(request.POST)
        verdict |= {"count": len(sketch.spaces), "message": sketch.warning}
        drawing = sketch.for_link()
        editing.judge(drawing)
    except DrawingError as error:
        verdict["fault"] = error
    else:
        if request.POST.get("do") == "play":
            return _play(request, drawing)
        address = reverse("game:new", query={"layout": drawing.code})
        verdict |= {"link": absolute(address, request), "code": drawing.code}
        if drawing.name != sketch.name:
            verdict["short_name"] = drawing.name
    if request.htmx:
        return render(request, "game/editor/verdict.html", verdict)
    return _page_as_sent(request, **verdict)


def _play(request: PlayerRequest, drawing: Drawing) -> HttpResponse:
    offer = Offer(catalogue.named(drawing.code), request.player.preferences.difficulty)
    return start.play(request, offer)


def _save(request: PlayerRequest) -> HttpResponse:
    """The drawing is not judged, so that unfinished work can be kept."""
    try:
        sketch = editing.sketch_in(request.POST)
    except NoTilesError:
        return _page_as_sent(request, fault=_NOTHING_TO_SAVE)
    except DrawingError as error:
        return _page_as_sent(request, fault=error)
    name, content = sketch.for_kmahjongg() if request.POST["do"] == "layout" else sketch.as_file()
    # As plain text, a phone would add .txt to the name.
    return HttpResponse(
        content,
        content_type="application/octet-stream",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


def _page_with(request: PlayerRequest, sketch: Sketch) -> HttpResponse:
    fields = {"name": sketch.name, "author": sketch.author}
    text, _extension = sketch._replace(name="", author="").as_text()  # They have their own fields.
    first = fields | {"spaces": sketch.spaces}
    return _page(request, 200, start=first, text=text, message=sketch.warning, **fields)


def _page_as_sent(request: PlayerRequest, **verdict: Any) -> HttpResponse:
    sent: dict[str, Any] = {name: request.POST.get(name, "") for name in ("name", "author", "text")}
    return _page(request, was_judged=True, **sent, **verdict)


def _page(request: PlayerRequest, status: int = 200, **more: Any) -> HttpResponse:
    context = {
        "title": _("Layout editor"),
        "description": _("Draw a layout of your own, play it, and share it as a link."),
        "text": _FIRST_TEXT,
        "entries": [entry for entry in catalogue.entries().values() if not entry.is_upright],
        "longest_name": MAX_LABEL,
        "prospect": offers.prospect(request.player.games, Mode.FREE),
        "words": {
            "place": PLACE,
            "tile": _("a tile"),
            "floating_tile": _("a floating tile"),
            "empty": _("empty"),
            "floating": phrases.for_script(
                ngettext_lazy("%(count)s tile floats.", "%(count)s tiles float.", "count")
            ),
            "about_floating": _(
                "A red tile floats: nothing lies just beneath it. Tap it to take it off, "
                "or leave it and it will float in the game."
            ),
            "nothing_to_save": _NOTHING_TO_SAVE,
        },
    }
    return render_page(request, "game/editor/page.html", context | more, status)
