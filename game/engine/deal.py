"""Deals: a winnable arrangement that follows from layout, difficulty and number alone.

A candidate is built to a recipe, then graded by random games. Players share deal numbers, so
nothing here, or in the modules that it builds and grades with, may change what it returns.
"""

from enum import StrEnum
from itertools import islice
from typing import NamedTuple

from game.engine.blueprint import draw_blueprint
from game.engine.board import Board
from game.engine.layout import Layout
from game.engine.logic import dealer as logic
from game.engine.logic import expert
from game.engine.random_player import random_games
from game.engine.rng import Rng
from game.engine.shuffle import Arrangement, shuffle
from game.engine.survey import Survey, survey_of
from game.engine.tiles import draw_groups
from game.engine.traps import lay_traps

MAX_NUMBER = 999_999_999


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    LOGIC = "logic"
    EXPERT = "expert"

    @property
    def needs_no_guess(self) -> bool:
        return self not in GRADED


GRADED = (Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD)
"""Those that can be dealt on any layout. Logic and Expert may raise NoLogicDealError."""


class _Recipe(NamedTuple):
    """In percent: of the solution's draws for the first, of the groups of four for the traps."""

    safe_fours: int = 0
    traps_in_sight: int = 0
    hidden_traps: int = 0


class _Grade(NamedTuple):
    first_recipe: _Recipe
    games: int
    least_wins: int
    most_wins: int


# From easiest to hardest. A deal climbs no further than it must, since each trap also narrows the
# way for a player who thinks. Hidden traps come last, for layouts with too few rows in sight.
_RECIPES = (
    *(_Recipe(safe_fours=percent) for percent in (100, 80, 50, 25, 0)),
    *(_Recipe(traps_in_sight=percent) for percent in (5, 10, 15, 20, 25, 30, 40, 50)),
    *(_Recipe(traps_in_sight=20, hidden_traps=percent) for percent in (5, 10, 20, 30)),
)

_GRADES = {
    Difficulty.EASY: _Grade(_Recipe(safe_fours=80), games=60, least_wins=51, most_wins=60),
    Difficulty.NORMAL: _Grade(_Recipe(), games=80, least_wins=25, most_wins=44),
    Difficulty.HARD: _Grade(_Recipe(traps_in_sight=15), games=120, least_wins=0, most_wins=2),
}

_MAX_CANDIDATES = 24
_MAX_BUILDS = 8
_MAX_WORK = 1_400_000
"""Counted in looks at a tile, since a limit in seconds would deal differently on each machine."""


INSTEAD = {Difficulty.LOGIC: Difficulty.NORMAL, Difficulty.EXPERT: Difficulty.LOGIC}
"""What to offer where a layout has no such deal."""


def deal(layout: Layout, difficulty: Difficulty, number: int) -> Arrangement:
    """The first candidate that makes the grade or, when the budget runs out, the nearest."""
    rng = Rng("deal", layout.fingerprint, difficulty, number)
    if difficulty == Difficulty.LOGIC:
        return logic.deal(layout, rng)
    if difficulty == Difficulty.EXPERT:
        return expert.deal(layout, rng)
    survey = survey_of(layout)
    grade = _GRADES[difficulty]
    rung = _RECIPES.index(grade.first_recipe)
    work_of_build, work_of_game = _work(layout)
    work = 0
    best, best_miss = None, grade.games + 1

    for _ in range(_MAX_CANDIDATES):
        if work >= _MAX_WORK:
            break
        candidate, builds = _candidate(survey, _RECIPES[rung], rng)
        work += builds * work_of_build
        if not candidate:
            continue
        miss, played = _miss(Board(layout, candidate.faces, layout.full), grade, best_miss, rng)
        work += played * work_of_game
        if not miss:
            return candidate
        if abs(miss) < best_miss:
            best, best_miss = candidate, abs(miss)
        rung = min(rung + 1, len(_RECIPES) - 1) if miss > 0 else max(rung - 1, 0)
    return best or plain_deal(layout, rng)


def plain_deal(layout: Layout, rng: Rng) -> Arrangement:
    """Winnable, and of whatever difficulty chance gives it."""
    faces = bytes(face for group in draw_groups(len(layout), rng) for face in group)
    return shuffle(Board(layout, faces, layout.full), rng)


def _work(layout: Layout) -> tuple[int, int]:
    """About how much it takes to build one candidate, and to play one game."""
    tiles = len(layout)
    # Past one set there are more copies of a kind, and so more pairs for each tile.
    game = tiles * (2 + tiles // 32) + sum(map(len, layout.blocks))
    return 5 * game + tiles * len(layout.free_tiles(layout.full)) // 2, game


def _candidate(survey: Survey, recipe: _Recipe, rng: Rng) -> tuple[Arrangement | None, int]:
    """One that looks random if a few builds find it, and how many builds were made."""
    in_sight, hidden = (
        -(-len(survey.layout) * percent // 400)  # That share of the fours, rounded up.
        for percent in (recipe.traps_in_sight, recipe.hidden_traps)
    )
    candidate = None
    for builds in range(1, _MAX_BUILDS + 1):
        traps = lay_traps(survey, in_sight, hidden, rng)
        if blueprint := draw_blueprint(survey, traps, recipe.safe_fours, rng):
            candidate = blueprint.with_faces(rng)
            if not survey.looks_clumped(candidate.faces):
                return candidate, builds
    return candidate, _MAX_BUILDS


def _miss(board: Board, grade: _Grade, limit: int, rng: Rng) -> tuple[int, int]:
    """Wins above the grade (+) or below it (-), and the games played. Stops at a miss of limit."""
    wins = played = miss = 0
    for won in islice(random_games(board, rng), grade.games):
        played += 1
        wins += won
        best_case = wins + grade.games - played
        miss = max(wins - grade.most_wins, 0) + min(best_case - grade.least_wins, 0)
        if abs(miss) >= limit:
            break
    return miss, played
