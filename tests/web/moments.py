"""Players who have just won the last level or day of a set."""

from datetime import date, timedelta

from game.progress.records import Records
from tests.web.player import Player


def days_from(first, count):
    return [first + timedelta(n) for n in range(count)]


def having(levels=(), days=()):
    player = Player()
    player.records = Records(levels=dict.fromkeys(levels, 1), days=dict.fromkeys(days, 1))
    return player


def win_level(player, number):
    player.click(f"/journey/{number}/", "Deal tiles")
    return player.win()


def at_the_end_of(name):
    """With years of months besides, which fill the pages of keepsakes."""
    days = set(days_from(date(2023, 1, 1), 900)) - {date(2023, 1, 25)}
    if name == "month":
        player = having(days=days)
        player.deal(day="2023-01-25").win()
        return player
    player = having(set(range(1, {"chapter": 21, "land": 101, "journey": 1001}[name])) - {4}, days)
    win_level(player, 4)
    return player
