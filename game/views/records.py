"""The player's records, and taking them to another browser."""

from typing import Any

from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.presenter import keepsakes
from game.presenter import records as presenter
from game.presenter.links import absolute
from game.progress.merging import merge
from game.progress.records import Records
from game.storage import records_file, records_room, saved_records
from game.storage.player import PlayerRequest
from game.storage.records_file import Brought, RecordsFileError
from game.storage.records_format import MOST_BROWSERS, MOST_GAMES
from game.views.common import asked_dialog, no_store, render_page
from game.views.redirects import SeeOther, is_own_address

_LAYOUTS_A_PAGE = 36
_LONGEST_ADDRESS = 4000
"""gunicorn refuses a request whose first line is longer than 4,094 bytes."""
_MOST_ROWS_UNLIMITED = 3000
"""Merging more can take 100 ms, so it is done under the path that a proxy limits."""


@require_safe
@no_store
def page(request: PlayerRequest) -> HttpResponse:
    player, records = request.player, request.player.records
    layouts = Paginator(presenter.layouts_played(records), _LAYOUTS_A_PAGE)
    shown = layouts.get_page(request.GET.get("page"))
    address = f"{reverse('game:import')}?{Brought(records, player.preferences).query}"
    link = absolute(address, request) if len(address) <= _LONGEST_ADDRESS else ""
    context = presenter.summary(records) | keepsakes.shelf(records)
    context |= {
        "title": _("Records"),
        "description": _("Your results, kept in this browser and nowhere else."),
        "open_dialog": asked_dialog(request, "confirm-reset"),
        "daily_streak": records.days_in_a_row(player.today),
        "page": shown,
        "cards": presenter.cards(records, shown),
        "link": link,
        "qr_code": link and presenter.can_be_scanned(link) and presenter.qr_code(link),
        "were_added": "added" in request.GET,
    }
    return render_page(request, "game/lobby/records.html", context)


@require_safe
@no_store
def all_keepsakes(request: PlayerRequest) -> HttpResponse:
    context = keepsakes.collection(request.player.records) | {
        "title": _("Keepsakes"),
        "description": _(
            "One for each chapter, each land and each month of daily deals that you complete."
        ),
    }
    return render_page(request, "game/lobby/keepsakes.html", context)


@require_POST
def reset(request: PlayerRequest) -> HttpResponse:
    request.player.erase_records()
    return SeeOther(reverse("game:records"))


@require_safe
@no_store
def export(request: PlayerRequest) -> HttpResponse:
    player = request.player
    name = f"mahjong-records-{player.today}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    text = records_file.as_file(player.records, player.preferences)
    return HttpResponse(text, content_type="application/json", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def add(request: PlayerRequest, is_limited: bool = False) -> HttpResponse:
    """A file or a link shows what would change. Only the answer to that changes anything."""
    player, own = request.player, request.player.records
    context: dict[str, Any] = {"title": _("Add records")}
    try:
        if not (brought := _brought(request)):
            return render_page(request, "game/lobby/import.html", context)
        if not is_limited and _rows(own) + _rows(brought.records) > _MOST_ROWS_UNLIMITED:
            address = reverse("game:import_many", query=request.GET)
            return HttpResponseRedirect(address, preserve_request=request.method == "POST")
        merged = merge(own, brought.records)
        if len(merged.tallies) > MOST_BROWSERS or merged.played > MOST_GAMES:
            raise RecordsFileError(_("Records can hold the games of 200 browsers, and no more."))
        if player.records_are_newer:
            raise RecordsFileError(_("Nothing can be added to these records."))
    except RecordsFileError as error:
        context |= {"message": error, "pasted": request.POST.get("link", "")}
        return render_page(request, "game/lobby/import.html", context, status=400)
    if "code" in request.POST:
        player.save_records(merged)
        if brought.preferences and "with_settings" in request.POST:
            player.save_preferences(brought.preferences)
        return SeeOther(reverse("game:records") + "?added")
    kept = records_room.fitted(merged)
    context |= {
        "fields": brought.fields,
        "changes": presenter.changes(own, kept),
        "has_settings": brought.preferences
        and brought.preferences.words != player.preferences.words,
        "would_forget": (kept.bests, kept.days) != (merged.bests, merged.days),
    }
    return render_page(request, "game/lobby/import.html", context)


@csrf_exempt  # Whatever request brought it here is checked when it is made again.
@never_cache
def restore(request: PlayerRequest, copy: str) -> HttpResponse:
    """The one address that a copy of the records is sent to."""
    if copy not in saved_records.COPIES:
        raise Http404
    address = request.GET.get("next", "")
    address = address if is_own_address(address) else reverse("game:records")
    response = HttpResponseRedirect(address, preserve_request=request.method == "POST")
    saved_records.restore(request, response, copy)
    return response


def _rows(records: Records) -> int:
    tallies = records.tallies.values()
    return len(records.bests) + sum(1 + len(tally.by_layout or ()) for tally in tallies)


def _brought(request: PlayerRequest) -> Brought | None:
    if file := request.FILES.get("file"):
        return records_file.from_file(file.read())
    if link := request.POST.get("link", "").strip():
        return records_file.from_link(link)
    fields = request.POST if "code" in request.POST else request.GET
    if code := fields.get("code"):
        return records_file.from_fields(code, fields.get("settings", ""))
    if request.method == "POST":
        raise RecordsFileError(_("Choose a file, or paste a link."))
    return None
