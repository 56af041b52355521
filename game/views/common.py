"""What the views share."""

import time
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.cache import cache_control

from game import batches
from game.batches import Action, Outcome, Rules, Said, State
from game.storage.player import PlayerRequest

# For a GET that shows a player's own state, or Back would bring up an old one.
no_store = cache_control(no_store=True)


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def render_page(
    request: PlayerRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """A context processor would also reach the articles, which are cached for everyone."""
    own = {"player": request.player, "preferences": request.player.preferences}
    return render(request, template, own | context, status=status)


def run_posted(
    request: HttpRequest, saved: State, rules: Rules[State, Action, Said]
) -> Outcome[State, Action, Said]:
    """Applies the batch that a game's page or its form has sent."""
    try:
        return batches.run(saved, batches.read_batch(request.POST, rules.parse), rules, now_ms)
    except batches.MalformedActionError as error:
        raise BadRequest(str(error)) from None


def asked_dialog(request: HttpRequest, *names: str) -> str:
    """With scripts off, the address says which of a page's dialogs is open."""
    return name if (name := request.GET.get("open", "")) in names else ""


def choices_in(fields: QueryDict) -> dict[str, str]:
    """What Home had been given, to be handed back to it."""
    return {name: text[:20] for name in ("difficulty", "number") if (text := fields.get(name))}
