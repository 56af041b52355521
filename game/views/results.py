"""The player's records, and taking them to another browser."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game.presenter import records as presenter
from game.progress import daily
from game.progress.merging import merge
from game.progress.records import Records
from game.storage import records_file, saved_preferences, saved_records
from game.views.common import asked_dialog, no_store
from game.views.redirects import SeeOther


@require_safe
@no_store
def records(request: HttpRequest) -> HttpResponse:
    kept = saved_records.load(request)
    address = reverse("game:import", query={"code": records_file.as_code(kept)})
    link = request.build_absolute_uri(address)
    context = presenter.summary(kept) | {
        "title": _("Records"),
        "description": _("Your results, kept in this browser and nowhere else."),
        "preferences": saved_preferences.load(request),
        "open_dialog": asked_dialog(request, "confirm-reset"),
        "records_unreadable": saved_records.are_unreadable(request),
        "daily_streak": daily.streak(kept.days_won, timezone.localdate()),
        "link": link,
        "qr_code": presenter.qr_code(link),
        "were_added": "added" in request.GET,
    }
    return render(request, "game/lobby/records.html", context)


@require_POST
def reset(request: HttpRequest) -> HttpResponse:
    response = SeeOther(reverse("game:records"))
    saved_records.erase(request, response)
    return response


@require_safe
@no_store
def export(request: HttpRequest) -> HttpResponse:
    name = f"mahjong-records-{timezone.localdate()}.json"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    text = records_file.as_file(saved_records.load(request))
    return HttpResponse(text, content_type="application/json", headers=headers)


@require_http_methods(["GET", "HEAD", "POST"])
@no_store
def add(request: HttpRequest) -> HttpResponse:
    """A file or a link shows what would change. Only the answer to that changes anything."""
    context: dict[str, Any] = {
        "title": _("Add records"),
        "preferences": saved_preferences.load(request),
    }
    try:
        brought = _brought(request)
    except records_file.RecordsFileError as error:
        return render(request, "game/lobby/import.html", context | {"message": error}, status=400)
    if brought:
        own = saved_records.load(request)
        merged = merge(own, brought)
        if "code" in request.POST:
            response = SeeOther(reverse("game:records") + "?added")
            saved_records.save(response, merged, request)
            return response
        kept = saved_records.as_kept(merged)
        context |= {
            "code": records_file.as_code(brought),
            "changes": presenter.changes(own, kept),
            "would_overflow": kept.is_full and kept is not merged,
        }
    return render(request, "game/lobby/import.html", context)


def _brought(request: HttpRequest) -> Records | None:
    if file := request.FILES.get("file"):
        return records_file.from_file(file.read())
    if code := request.POST.get("code", request.GET.get("code")):
        return records_file.from_code(code)
    if request.method == "POST":
        raise records_file.RecordsFileError(_("Choose a file first."))
    return None
