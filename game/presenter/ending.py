"""What a game is for, and what its win leads to."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.catalogue import levels
from game.presenter.labels import DIFFICULTY_NAMES, duration
from game.presenter.offers import occasion
from game.presenter.player import Player
from game.solitaire.results import MOST_STARS, Result
from game.solitaire.saved import SavedGame


def dare(result: Result) -> str:
    values = {"time": duration(result.seconds), "hints": result.hints}
    if not result.hints:
        return _("Beat %(time)s, with no hints") % values
    return (
        ngettext(
            "Beat %(time)s, with %(hints)s hint",
            "Beat %(time)s, with %(hints)s hints",
            result.hints,
        )
        % values
    )


def link_to(request: HttpRequest, saved: SavedGame) -> str:
    """After a win it carries the result."""
    query = {"beat": saved.result.written(saved.deal)} if saved.stars else None
    return request.build_absolute_uri(reverse("game:deal_link", args=saved.deal, query=query))


def win(saved: SavedGame, player: Player) -> dict[str, Any]:
    level, stars = saved.level, saved.stars
    advice = {
        1: _("For a second star, win with no shuffle."),
        2: _("For the third star, win with no hint or coach."),
    }
    return {
        "star_advice": advice.get(stars, ""),
        "next_level": level and levels.level(level + 1),
        "daily_streak": saved.day and player.records.days_in_a_row(player.today),
        "again": _again(saved),
        "share_text": _share_text(saved) if stars else "",
    }


def _again(saved: SavedGame) -> str:
    """A level's page or, for another try against a friend, that of the challenge."""
    if saved.challenge:
        query = {"beat": saved.challenge.written(saved.deal)}
        return reverse("game:deal_link", args=saved.deal, query=query)
    return reverse("game:level", args=[saved.level]) if saved.level else ""


def _share_text(saved: SavedGame) -> str:
    """It names no tile, so it spoils nothing."""
    name = (
        occasion(saved.level, saved.day)
        or f"{saved.entry.name} · {DIFFICULTY_NAMES[saved.game.difficulty]}"
    )
    stars = "★" * saved.stars + "☆" * (MOST_STARS - saved.stars)
    return f"{_('Mahjong Solitaire')} · {name}\n{stars} {dare(saved.result)}"
