"""A chapter of the journey as a winding path, and what its lessons say."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from game.catalogue import levels
from game.presenter import keepsakes, offers
from game.presenter.labels import DIFFICULTY_NAMES
from game.presenter.lands import LANDS, Land
from game.progress import sets
from game.progress.records import Records
from game.solitaire.dealing import Offer
from game.solitaire.results import MOST_STARS
from game.solitaire.saved import SavedGame, SavedGames


class Stop(NamedTuple):
    level: levels.Level
    difficulty_name: str
    stars: int


class Goal(NamedTuple):
    """A chapter or a land, as the map offers it."""

    chapter: int
    """The one that it opens at."""
    keepsake: keepsakes.Keepsake
    levels_left: int


class LessonLine(NamedTuple):
    """One thing that a lesson says, while from `least` to `most` tiles are left."""

    text: str
    least: int
    most: int


def chapter(number: int, records: Records) -> dict[str, Any]:
    stops = [
        Stop(level, str(DIFFICULTY_NAMES[level.difficulty]), records.levels.get(level.number, 0))
        for level in filter(None, map(levels.level, sets.levels_in(number)))
    ]
    left, land = sets.levels_left(records), sets.land_of(number)
    chapters = {
        each: Goal(each, keepsakes.of_chapter(each), left[each]) for each in sets.chapters_in(land)
    }
    lands = [_land(each, left) for each in range(1, len(LANDS) + 1)]
    return {
        "stops": stops,
        "stars": sum(stop.stars for stop in stops),
        "most_stars": MOST_STARS * len(stops),
        "goal": chapters[number],
        "chapters": chapters.values(),
        "land": LANDS[land - 1],
        "land_goal": lands[land - 1][1],
        "lands": lands,
    }


def onward(records: Records, games: SavedGames | None) -> dict[str, Any]:
    """The level that the journey's Continue leads to."""
    if not (level := levels.level(records.next_level or 0)):
        return {}
    offer = Offer.of_level(level)
    prospect = offers.prospect(games, offer)
    return {
        "own_level": level,
        "own_deal": "/".join(map(str, offer.deal)),
        "own_prospect": prospect,
        "has_begun": bool(records.levels or prospect.continues),
        "is_newcomer": not records.won,
    }


def lesson(saved: SavedGame) -> list[LessonLine]:
    """A step for each of the first pairs. The last stays for one pair more, and then goes."""
    texts = _lesson_texts(saved.level)
    tops = [saved.entry.tile_count - 2 * pairs for pairs in range(len(texts))]
    return [
        LessonLine(text, top - 2 if top == tops[-1] else top, top)
        for text, top in zip(texts, tops, strict=True)
    ]


def _land(number: int, left: dict[int, int]) -> tuple[Land, Goal, int]:
    """With the count of its cleared levels. It opens at its first unfinished chapter."""
    chapters = sets.chapters_in(number)
    levels_left = sum(left[each] for each in chapters)
    first = next((each for each in chapters if left[each]), chapters[0])
    goal = Goal(first, keepsakes.of_land(number), levels_left)
    return LANDS[number - 1], goal, sets.LAND_LENGTH - levels_left


def _lesson_texts(number: int) -> list[str]:
    match number:
        case 1:
            return [
                _("Tap two tiles that look the same, and they go. The pink ones are a pair."),
                _("Well done! Now find another pair by yourself."),
                _("Take every pair to win. Undo takes a move back."),
            ]
        case 2:
            return [
                _(
                    "A tile is blocked if it is covered, or shut in on both sides. "
                    "Tap a grey one to see."
                ),
                _("A free tile has nothing on it, and its left or right side is open."),
                _("Take tiles from the top and from the ends of rows, to free the rest."),
            ]
        case 3:
            return [
                _("Any two flowers match, though their pictures differ. Try the pink ones."),
                _("Any two seasons match as well: spring, summer, autumn and winter."),
                _("All other tiles must be exactly alike. That is every rule!"),
            ]
        case levels.FIRST_LOGIC:
            return [
                _(
                    "Logic’s one rule: take a pair only if you see how the other two will go. "
                    "Try the pink one."
                ),
                _("Now take the other two of that kind. With all four gone, nothing can go wrong."),
                _("Keep to that rule and you never need a guess. Hint gives its reasons."),
            ]
        case levels.FIRST_EXPERT:
            return [
                _("In Expert, kinds wait on each other. The pink pair frees another kind."),
                _("Now take the tile that you have freed, and see what that frees in turn."),
                _("Begin only when you see how two or three kinds will all go. Hint shows where."),
            ]
    return []
