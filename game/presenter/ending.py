"""What a game is for, and what its win leads to."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.catalogue import levels
from game.presenter import keepsakes
from game.presenter.labels import DIFFICULTY_NAMES, duration
from game.presenter.links import absolute
from game.presenter.offers import occasion
from game.presenter.player import Player
from game.progress.records import Records, key_of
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
    """After a win it carries the result, and a reply also the one that it answers."""
    results = {"beat": saved.result, "to": saved.challenge} if saved.stars else {}
    query = {name: result.written(saved.deal) for name, result in results.items() if result}
    return absolute(reverse("game:deal_link", args=saved.deal, query=query), request)


def win(saved: SavedGame, player: Player) -> dict[str, Any]:
    stars, records = saved.stars, player.records
    advice = {
        1: _("For a second star, win with no shuffle."),
        2: _("For the third star, win with no hint or coach."),
    }
    headline, verdict = _outcome(saved, records)
    if moment := keepsakes.moment(saved, records):
        headline, verdict = moment.headline, headline if saved.challenge else ""
    onward = saved.level + 1 if saved.level else saved.day and records.next_level
    return {
        "headline": headline,
        "verdict": verdict,
        "moment": moment,
        "is_celebrated": moment
        or (stars and (not saved.challenge or saved.result.beats(saved.challenge))),
        "is_reply": stars and saved.challenge,
        "star_advice": advice.get(stars, ""),
        "next_level": levels.level(onward or 0),
        "daily_streak": stars and saved.day and records.days_in_a_row(player.today),
        "again": _again(saved),
        "share_text": _share_text(saved) if stars else "",
    }


def of_reply(reply: Result, own: Result) -> tuple[str, str]:
    """The headline and the reason, for the one who sent the challenge."""
    if reply.beats(own):
        return _("Your friend beat you!"), ""
    if reply == own:
        return _("A tie!"), ""
    had_more_help = reply.seconds < own.seconds
    return _("You won the challenge!"), _(
        "Your friend was faster, but had more help."
    ) * had_more_help


def _outcome(saved: SavedGame, records: Records) -> tuple[str, str]:
    """The headline, and a line under it."""
    if not saved.stars:
        return _("Solved"), _("The solution was shown, so this game sets no record.")
    if theirs := saved.challenge:
        if saved.result.beats(theirs):
            return _("You beat your friend!"), ""
        if saved.result == theirs:
            return _("A tie!"), ""
        had_more_help = saved.clock.seconds < theirs.seconds
        return _("Your friend wins this one"), _(
            "You were faster, but had more help."
        ) * had_more_help
    if saved.day:
        return _("You won the daily!"), ""
    best = records.best(key_of(saved)).time
    if saved.level or best in (None, saved.clock.seconds) or not records.is_sure_of(key_of(saved)):
        return _("You won!"), ""
    return _("You won!"), _("Your best time is still %(best_time)s.") % {
        "best_time": duration(best)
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
    if saved.is_flawless:
        stars = f"{stars} {_('Flawless!')}"
    words = dare(saved.result)
    if saved.challenge:
        times = {"mine": duration(saved.clock.seconds), "yours": duration(saved.challenge.seconds)}
        words = _("%(mine)s against your %(yours)s") % times
    return f"{_('Mahjong Solitaire')} · {name}\n{stars} {words}"
