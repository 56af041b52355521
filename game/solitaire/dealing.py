"""Starting a game, or continuing it. Whatever was on the table waits, or is set aside."""

import secrets
from datetime import date
from typing import NamedTuple

from game.batches import Version, new_id
from game.catalogue import Entry, Group, daily, levels
from game.catalogue.codes import unclearable
from game.engine.clearing import can_clear
from game.engine.clock import Clock
from game.engine.deal import MAX_NUMBER, Difficulty
from game.engine.logic.runs import is_all_free, sure_runs
from game.engine.play import Game
from game.engine.tiles import FLOWERS
from game.games import Games
from game.solitaire.messages import Notice, Topic
from game.solitaire.results import Result
from game.solitaire.saved import Assistance, Counted, Mode, SavedGame, SavedGames, Screen


class Offer(NamedTuple):
    """A deal that a page offers. With no number, it is a new one."""

    entry: Entry
    difficulty: Difficulty
    number: int = 0
    challenge: Result | None = None

    @classmethod
    def of_level(cls, level: levels.Level) -> "Offer":
        return cls(level.entry, level.difficulty, level.deal_number)

    @classmethod
    def of_day(cls, day: date, *, upright: bool = False) -> "Offer":
        entry = daily.entry_for(day).upright if upright else daily.entry_for(day)
        return cls(entry, daily.difficulty_for(day), daily.number_for(day))

    @property
    def deal(self) -> tuple[str, Difficulty, int]:
        return self.entry.slug, self.difficulty, self.number

    @property
    def level(self) -> int:
        """A level's or a day's tiles are that level or day, however the player came by them."""
        level = levels.level_of(*self.deal)
        return level.number if level else 0

    @property
    def day(self) -> date | None:
        return daily.day_of(self.entry, self.difficulty, self.number)

    @property
    def mode(self) -> Mode:
        return Mode.JOURNEY if self.level else Mode.DAILY if self.day else Mode.FREE

    def in_progress(self, games: SavedGames | None) -> SavedGame | None:
        begun = games.in_progress() if games else []
        found = [saved for saved in begun if saved.deal == self.deal]
        if self.level and not self.challenge:  # It may have been begun with other tiles.
            found += [saved for saved in begun if saved.level == self.level]
        return next(iter(found), None)

    def dealt(self) -> SavedGame:
        """May raise NoLogicDealError or, for a visitor's layout, DrawingError."""
        layout = self.entry.layout
        if self.entry.group is Group.DRAWN and not can_clear(layout, layout.full):
            raise unclearable()
        number = self.number or secrets.randbelow(MAX_NUMBER) + 1
        game = Game.dealt(layout, self.difficulty, number)
        return with_first_pair(
            SavedGame(self.entry, game, Clock(), self.level, self.day, self.challenge)
        )


def start_or_continue(games: SavedGames | None, offer: Offer, now_ms: int) -> SavedGames:
    if not games:
        return Games(offer.dealt(), version=Version(new_id()))
    games = _put_away(games)
    if saved := offer.in_progress(games):
        games = _continue(games, saved, now_ms)
        return games.playing(games.current._replace(challenge=offer.challenge or saved.challenge))
    if rivals := games.in_progress(offer.mode):
        games = games.continuing(rivals[0])  # It is the one that this deal replaces.
    after = games.with_new(offer.dealt())
    return after.playing(after.current.showing(said=Notice(Topic.SET_ASIDE))) if rivals else after


def replace(games: SavedGames, new: SavedGame) -> SavedGames:
    """From the game's own menu."""
    return _put_away(games).with_new(new)


def previous(games: SavedGames) -> SavedGame | None:
    """Where Back to previous game leads. Just after a deal, that is to what it replaced."""
    last = games.waiting[0] if games.waiting else None
    return (games.set_aside or last) if games.current.is_begun else last


def back_to_previous(games: SavedGames, now_ms: int) -> SavedGames | None:
    games = _put_away(games)
    return _continue(games, saved, now_ms) if (saved := previous(games)) else None


def _continue(games: SavedGames, saved: SavedGame, now_ms: int) -> SavedGames:
    # With scripts off the clock counts gaps, and time spent waiting is none of this game's.
    clock = saved.clock._replace(read_at_ms=now_ms)
    return games.continuing(saved).playing(saved._replace(clock=clock))


def _put_away(games: SavedGames) -> SavedGames:
    """The current game keeps its pink pair. The rest of its screen was only for the moment."""
    current = games.current
    return games._replace(
        current=current._replace(
            clock=current.clock._replace(paused=False), screen=Screen(current.screen.hint)
        ),
        waiting=tuple(_informed(saved, current) for saved in games.waiting),
    )


def _informed(saved: SavedGame, other: SavedGame) -> SavedGame:
    """Two tries at one deal share their help and their win, so changing places gains nothing."""
    if saved.deal != other.deal:
        return saved
    mine, theirs = saved.assistance, other.assistance
    hints = max(mine.hints, theirs.hints)
    return saved._replace(
        assistance=Assistance(
            hints,
            mine.coached or theirs.coached,
            mine.solution_shown or theirs.solution_shown,
            earlier_hints=hints - mine.own_hints,
        ),
        went_back=saved.went_back or other.went_back,
        counted=Counted(*map(max, saved.counted, other.counted)),
    )


def with_first_pair(saved: SavedGame) -> SavedGame:
    """A lesson shows the one with the most to teach. It is unasked, so it counts as no hint."""
    board = saved.game.board
    if saved.level not in levels.LESSONS or not (runs := sure_runs(board)):
        return saved
    run = max(runs, key=lambda run: (run.kinds == 1 << FLOWERS, not is_all_free(board, run)))
    return saved.showing(hint=run.pairs[0])
