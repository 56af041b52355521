"""What starting, dropping and winning a game do to the records."""

import secrets
from collections.abc import Callable

from game.engine.memory import Progress
from game.progress import sets
from game.progress.records import Best, Count, Key, Records, Tally, key_of
from game.solitaire.saved import SavedGame, SavedGames

ORIGIN_LIMIT = 2**32


def score(
    before: SavedGames | None, after: SavedGames, load: Callable[[], Records], *, warned: bool
) -> tuple[SavedGames, Records | None]:
    """Gives the records only where they changed. Few actions concern them, or even read them."""
    if warned and after.current.is_begun:
        after = after.playing(after.current.coached())
    is_same_game = before is not None and before.version.game_id == after.version.game_id
    others = [] if is_same_game else [*after.waiting, *(after.dropped or ())[:1]]
    begun = {
        saved.deal: key_of(saved)
        for saved in (after.current, *others)
        if saved.is_begun and not saved.counted.play
    }
    has_ended = after.current.game.is_won and not (before and before.current.game.is_won)
    gave_up = _gave_up(after, has_ended)
    if not (begun or has_ended or gave_up):
        return after, None

    records = load()._replace(streak=0) if gave_up else load()
    for key in begun.values():
        records = _adding(records, key, Count(played=1))

    def counted(saved: SavedGame) -> SavedGame:
        is_new = saved.deal in begun
        return saved._replace(counted=saved.counted._replace(play=True)) if is_new else saved

    after = after.playing(counted(after.current))
    if others:
        after = after._replace(waiting=tuple(map(counted, after.waiting)))
    if has_ended and after.current.stars:
        saved, records = _after_win(after.current, records)
        after = after.playing(saved)
    return after, records


def score_memory(progress: Progress, records: Records) -> tuple[Progress, Records]:
    """Of a memory game that has just been won."""
    best = records.memory.get(progress.mode)
    if best and best <= progress.score:
        return progress, records
    bests = {**records.memory, progress.mode: progress.score}
    return progress._replace(new_best=bool(best)), records._replace(memory=bests)


def _gave_up(games: SavedGames, has_ended: bool) -> bool:
    """By having the solution played out, or by pushing out the last try at a deal."""
    if has_ended:
        return not (games.current.stars or games.current.counted.win)
    if not games.dropped:
        return False
    dropped, was_slip = games.dropped
    has_another_try = any(each.deal == dropped.deal for each in (games.current, *games.waiting))
    return not (was_slip or dropped.counted.win or has_another_try)


def _after_win(saved: SavedGame, records: Records) -> tuple[SavedGame, Records]:
    """A deal that is restarted and won again can better a time, but counts once."""
    key, seconds = key_of(saved), saved.clock.seconds
    old, is_sure = records.best(key), records.is_sure_of(key)
    best = old.with_best_of(Best(seconds, None if saved.assistance.was_used else seconds))
    if not saved.counted.win or not records.won:  # A reset forgets the win, or the game's start.
        records = _adding(
            records, key, Count(played=records.played == records.won, won=1), saved.is_flawless
        )
        streak = records.streak + 1
        records = records._replace(
            streak=streak, longest_streak=max(records.longest_streak, streak)
        )
    records = records._replace(
        bests={**records.bests, key: best},
        doubtful=records.doubtful if is_sure else records.doubtful | {key},
    )
    is_first_win = saved.level not in records.levels and saved.day not in records.days
    if saved.level and saved.stars > records.levels.get(saved.level, 0):
        records = records._replace(levels={**records.levels, saved.level: saved.stars})
    if saved.day and saved.stars > records.days.get(saved.day, 0):
        records = records._replace(days={**records.days, saved.day: saved.stars})
    saved = saved._replace(counted=saved.counted._replace(win=True))
    return saved.showing(
        new_best=is_sure and old.time not in (None, best.time),
        sets_completed=sets.complete_around(saved, records) if is_first_win else 0,
    ), records


def _adding(records: Records, key: Key, more: Count, flawless: bool = False) -> Records:
    origin = records.origin or 1 + secrets.randbelow(ORIGIN_LIMIT - 1)
    tally = records.tallies.get(origin, Tally(is_own=True))
    by_layout = dict(tally.by_layout or {})
    played, won = by_layout.get(key, Count())
    by_layout[key] = Count(played + more.played, won + more.won)
    tally = tally._replace(
        played=tally.played + more.played,
        won=tally.won + more.won,
        flawless=tally.flawless + flawless,
        by_layout=by_layout,
    )
    return records._replace(tallies={**records.tallies, origin: tally}, origin=origin)
