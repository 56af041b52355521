"""Plays the same deals with and without each tip. `python -m rules_pages.simulation` runs it."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from hashlib import sha256
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import Any, NamedTuple

from game.engine import tips
from game.engine.board import Board
from game.engine.careful_player import Tip, careful_moves, wins_with
from game.engine.deal import GRADED, Difficulty, deal
from game.engine.drawings import built_in
from game.engine.rng import Rng

DATA_FILE = Path(__file__).parent / "data" / "tips.json"
LAYOUTS = ("turtle", "turtle-upright")
GAMES = 2000

_Z_95 = 1.96
_FINGERPRINTED_DEALS = 5


class Strategy(NamedTuple):
    description: str
    tips: Sequence[Tip]
    role: str


STRATEGIES = {
    "random": Strategy("Take any free pair, each as likely as the next.", (), "baseline"),
    "long-rows": Strategy(
        "Take long rows from their ends: choose the pair whose rows are longest.",
        [tips.long_rows_first],
        "popular",
    ),
    "top-down": Strategy(
        "Bring tall stacks down first: choose the pair that lies highest.",
        [tips.top_down],
        "popular",
    ),
    "frees-most": Strategy("Choose the pair that frees most tiles.", [tips.frees_most], "popular"),
    "look-ahead": Strategy(
        "Look one move ahead: choose the pair that frees a match for a tile already free.",
        [tips.opens_a_match],
        "popular",
    ),
    "four-free": Strategy(
        "When all four copies are free, take them all at once.", [tips.take_all_four], "popular"
    ),
    "three-free": Strategy(
        "When three copies are free, leave the one with fewest tiles beneath and beside it.",
        [tips.leave_the_idle_third],
        "popular",
    ),
    "on-its-twin": Strategy(
        "When a tile is seen to lie on its twin, match it first and never leave those two for "
        "last; on a turtle only the top tile shows what it lies on.",
        [tips.lift_off_its_copy],
        "popular",
    ),
    "last-two": Strategy(
        "Take the last two copies of a tile as soon as both are free.",
        [tips.last_two_first],
        "popular",
    ),
    "safe-first": Strategy(
        "Play safe pairs first (four free, or the last two) and put off every real choice.",
        [tips.safe_first],
        "popular",
    ),
    "last-two-apart": Strategy(
        "Look at the other two copies first: if they share a row or a stack and are not both "
        "free, play something else.",
        [tips.keep_last_two_apart],
        "found",
    ),
    "heaviest": Strategy(
        "Weigh rows and stacks together: a tile counts one for each tile in its row and four for "
        "each layer under it; take the heaviest pair.",
        [tips.heaviest_first],
        "found",
    ),
    "all-tips": Strategy(
        "Our tips in order: play safe pairs first, keep the last two copies apart, then take the "
        "heaviest pair.",
        tips.OUR_TIPS,
        "combined",
    ),
    "all-but-safe-first": Strategy(
        "Our tips, without playing safe pairs first.",
        [tips.keep_last_two_apart, tips.heaviest_first],
        "one-left-out",
    ),
    "all-but-last-two-apart": Strategy(
        "Our tips, without keeping the last two copies apart.",
        [tips.safe_first, tips.heaviest_first],
        "one-left-out",
    ),
    "all-but-heaviest": Strategy(
        "Our tips, without taking the heaviest pair.",
        [tips.safe_first, tips.keep_last_two_apart],
        "one-left-out",
    ),
}

_PLAYED_AT = {
    Difficulty.EASY: ["random", "all-tips"],
    Difficulty.NORMAL: list(STRATEGIES),
    Difficulty.HARD: ["random", "last-two-apart", "heaviest", "all-tips"],
}

_KEY = {
    "games": "Deals 1 to this number, each played once by each strategy with no undo or shuffle.",
    "strategies": "Each sees only the tiles in sight, and settles ties at random.",
    "role": "baseline; popular, a common tip; found, by our search; combined; or one-left-out.",
    "results": "By layout, then difficulty, then strategy.",
    "percent": "Games won, in percent.",
    "margin": "95% margin of percent, in points: the longer arm of the Wilson interval.",
    "gain": "Points above the random player on the same deals.",
    "gain_margin": "95% margin of gain, from the differences deal by deal.",
    "verdict": "helps or hurts where gain is beyond its margin, and otherwise unclear.",
    "fingerprints": "Digests of the first deals and games. A test fails when they are stale.",
}


def simulate(games: int) -> dict[str, Any]:
    return {
        "about": "Written by `python -m rules_pages.simulation`. Do not edit.",
        "key": _KEY,
        "games": games,
        "fingerprints": fingerprints(),
        "strategies": {
            name: {"description": strategy.description, "role": strategy.role}
            for name, strategy in STRATEGIES.items()
        },
        "results": {
            slug: {difficulty: _results(slug, difficulty, games) for difficulty in GRADED}
            for slug in LAYOUTS
        },
    }


def fingerprints() -> dict[str, str]:
    dealer, players = sha256(), sha256()
    for slug in LAYOUTS:
        for difficulty in GRADED:
            for number in range(1, _FINGERPRINTED_DEALS + 1):
                board = _board(slug, difficulty, number)
                dealer.update(board.faces)
                for name in _PLAYED_AT[difficulty]:
                    moves = careful_moves(board, STRATEGIES[name].tips, _tie_breaker(number))
                    players.update(repr(list(moves)).encode())
    return {"dealer": dealer.hexdigest()[:16], "players": players.hexdigest()[:16]}


def summarise(won: Sequence[bool], baseline: Sequence[bool]) -> dict[str, Any]:
    """One strategy's games against the random player's, deal by deal."""
    games, rate = len(won), fmean(won)
    spread = _Z_95 * sqrt(rate * (1 - rate) / games + (_Z_95 / (2 * games)) ** 2)
    pull = _Z_95**2 / games
    margin = (spread + pull * abs(0.5 - rate)) / (1 + pull)
    differences = [mine - theirs for mine, theirs in zip(won, baseline, strict=True)]
    gain = round(100 * fmean(differences), 1)
    gain_margin = round(100 * _Z_95 * stdev(differences) / sqrt(games), 1)
    return {
        "wins": sum(won),
        "percent": round(100 * rate, 1),
        "margin": round(100 * margin, 1),
        "gain": gain,
        "gain_margin": gain_margin,
        "verdict": "unclear" if abs(gain) <= gain_margin else "helps" if gain > 0 else "hurts",
    }


def _results(slug: str, difficulty: Difficulty, games: int) -> dict[str, Any]:
    won: dict[str, list[bool]] = {name: [] for name in _PLAYED_AT[difficulty]}
    for number in range(1, games + 1):
        board = _board(slug, difficulty, number)
        for name, outcomes in won.items():
            outcomes.append(wins_with(board, STRATEGIES[name].tips, _tie_breaker(number)))
    return {name: summarise(outcomes, won["random"]) for name, outcomes in won.items()}


def _board(slug: str, difficulty: Difficulty, number: int) -> Board:
    layout = built_in(slug)
    return Board(layout, deal(layout, difficulty, number).faces, layout.full)


def _tie_breaker(number: int) -> Rng:
    return Rng("tips", number)


def main() -> None:
    parser = ArgumentParser(description="Play each tip and rewrite the articles' figures.")
    parser.add_argument("--games", type=int, default=GAMES, help="deals for each figure")
    parser.add_argument("--output", type=Path, default=DATA_FILE, help="where to write them")
    options = parser.parse_args()
    if options.games < 2:
        parser.error("a margin needs at least 2 games")
    figures = simulate(options.games)
    options.output.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {options.output}")


if __name__ == "__main__":
    main()
