"""The memory game as its templates show it. No face of a card that is down gets past here."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.engine.memory import CardState, Game, Progress, Score, Size
from game.engine.tiles import FACES
from game.memory.actions import News
from game.presenter.faces import face_names
from game.presenter.labels import duration

_SIZE_NAMES = {
    Size.SMALL: gettext_lazy("Small"),
    Size.MEDIUM: gettext_lazy("Medium"),
    Size.LARGE: gettext_lazy("Large"),
}


NEWS_WORDS = {
    News.STALE: gettext_lazy("The game changed in another tab. This one has caught up."),
    News.DAMAGED: gettext_lazy("Your saved memory game could not be read, so this is a new one."),
    News.BLOCKED: gettext_lazy(
        "Your browser blocked or removed this game’s cookie. Allow cookies to play."
    ),
    News.ERASED: gettext_lazy("Your best results are erased."),
    News.SET_ASIDE: gettext_lazy("Your last game is set aside."),
}
SCRIPT_WORDS = {
    "down": gettext_lazy("Face down"),
    "wait": gettext_lazy("One moment: the tiles are on their way."),
    "stale": NEWS_WORDS[News.STALE],
}


class Card(NamedTuple):
    number: int
    state: CardState
    place: str
    label: str
    face: str


def changed_cards(before: Progress, after: Progress) -> list[int] | None:
    """None where more than cards and counts changed, so that only the whole table will do."""
    old, new = before.game, after.game
    if (old.seed, old.is_won) != (new.seed, new.is_won):
        return None
    # The same miss can be made twice running, and the page has turned the first one back.
    shown_again = new.showing if new != old else ()
    return [
        card
        for card in new.size.cards
        if old.state_of(card) != new.state_of(card) or card in shown_again
    ]


def change(progress: Progress, cards: Iterable[int], tile_set: str) -> dict[str, Any]:
    game = progress.game
    return {
        "cards": [_card(game, card, tile_set) for card in cards],
        "turns": str(game.turns),
        "pairs": f"{game.pairs_found}/{game.size.pairs}",
        "elapsed": str(progress.clock.elapsed_ms),
        "running": progress.clock.started and not game.is_won,
    }


def whole_screen(progress: Progress, bests: Mapping[Size, Score], tile_set: str) -> dict[str, Any]:
    game, clock, new_best = progress
    return change(progress, game.size.cards, tile_set) | {
        "size": game.size,
        "sizes": best_rows(bests),
        "time": duration(clock.seconds),
        "best": _result(bests.get(game.size)),
        "is_best_better": bests.get(game.size, progress.score) < progress.score,
        "new_best": new_best,
        "won": game.is_won,
    }


def best_rows(bests: Mapping[Size, Score]) -> list[tuple[Size, str, str]]:
    return [(size, str(name), _result(bests.get(size))) for size, name in _SIZE_NAMES.items()]


def status_of(game: Game, news: News | None, last_card: int | None, tile_set: str) -> str:
    if news:
        return str(NEWS_WORDS[news])
    if game.is_won:
        return _("You found every pair!")
    names = [_name(game, card, tile_set) for card in game.showing]
    if game.shows_miss:
        return _("%(first)s and %(second)s: no match.") % {"first": names[0], "second": names[1]}
    if names:
        return _("%(face)s. Where is the other?") % {"face": names[0]}
    if last_card is not None and last_card in game.matched:
        left = game.size.pairs - game.pairs_found
        return ngettext(
            "A pair: %(face)s. %(count)s pair to go.",
            "A pair: %(face)s. %(count)s pairs to go.",
            left,
        ) % {"face": _name(game, last_card, tile_set), "count": left}
    return _("Turn two cards to find a pair.")


def _card(game: Game, card: int, tile_set: str) -> Card:
    row, column = divmod(card, game.size.columns)
    place = _("row %(row)s, column %(column)s") % {"row": row + 1, "column": column + 1}
    state = game.state_of(card)
    if state is CardState.DOWN:
        return Card(card, state, place, f"{_('Face down')}, {place}", face="")
    standing = {
        CardState.UP: _("face up"),
        CardState.MISSED: _("no match"),
        CardState.MATCHED: _("matched"),
    }[state]
    label = f"{_name(game, card, tile_set)}, {place}, {standing}"
    return Card(card, state, place, label, FACES[game.faces[card]])


def _name(game: Game, card: int, tile_set: str) -> str:
    return face_names(tile_set)[game.faces[card]]


def _result(result: Score | None) -> str:
    if not result:
        return duration(None)
    words = ngettext("%(count)s turn, %(time)s", "%(count)s turns, %(time)s", result.turns)
    return words % {"count": result.turns, "time": duration(result.seconds)}
