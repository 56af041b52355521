"""What a game is for, and what its win leads to."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.catalogue import levels
from game.presenter.labels import DIFFICULTY_NAMES, duration
from game.progress import daily
from game.progress.records import Records
from game.solitaire.results import MOST_STARS, Result
from game.solitaire.sitting import Sitting


def occasion(sitting: Sitting) -> str:
    if sitting.level:
        return _("Level %(number)s") % {"number": sitting.level.number}
    if sitting.day:
        return f"{_('Daily deal')} · {date_format(sitting.day)}"
    return ""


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


def link_to(request: HttpRequest, sitting: Sitting) -> str:
    """After a win it carries the result."""
    query = {"beat": sitting.result.written(sitting.deal)} if sitting.stars else None
    return request.build_absolute_uri(reverse("game:deal_link", args=sitting.deal, query=query))


def win(sitting: Sitting, records: Records) -> dict[str, Any]:
    level, stars = sitting.level, sitting.stars
    advice = {
        1: _("For a second star, win with no shuffle."),
        2: _("For the third star, win with no hint or coach."),
    }
    return {
        "star_advice": advice.get(stars, ""),
        "next_level": level and levels.level(level.number + 1),
        "daily_streak": sitting.day and daily.run_through(records.days_won, sitting.day),
        "share_text": _share_text(sitting) if stars else "",
    }


def _share_text(sitting: Sitting) -> str:
    """It names no tile, so it spoils nothing."""
    name = (
        occasion(sitting) or f"{sitting.entry.name} · {DIFFICULTY_NAMES[sitting.game.difficulty]}"
    )
    stars = "★" * sitting.stars + "☆" * (MOST_STARS - sitting.stars)
    return f"{_('Mahjong Solitaire')} · {name}\n{stars} {dare(sitting.result)}"
