"""What starting, dropping and winning a game do to the records."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.memory import Progress
from game.progress.records import Records
from game.solitaire.sitting import Sitting


class Scored(NamedTuple):
    sitting: Sitting
    records: Records | None = None
    """Only where they changed."""


def score(
    before: Sitting | None, after: Sitting, load: Callable[[], Records], *, warned: bool = False
) -> Scored:
    """Few actions concern the records, so they are read only then."""
    if warned and after.is_touched:
        after = after.coached()
    gave_up = before is not None and _gave_up(before, after)
    uncounted = [game for game in _games(after) if game.was_played and not game.play_counted]
    is_win = after.game.is_won and not after.assistance.solution_shown
    if not (gave_up or uncounted or is_win):
        return Scored(after)

    records = load().after_giving_up() if gave_up else load()
    for game in {game.deal: game for game in uncounted}.values():
        records = records.after_start(game)
    after = _counted(after)._replace(aside=after.aside and _counted(after.aside))
    if not is_win:
        return Scored(after, records)
    won = records.after_win(after)
    new_best = won.score_for(after).best != records.score_for(after).best
    return Scored(after._replace(win_counted=True, new_best=new_best), won)


def score_memory(before: Progress, after: Progress, records: Records) -> Records | None:
    """The records, where a win or an erasure changed them."""
    return records._replace(memory=after.bests) if after.bests != before.bests else None


def _games(sitting: Sitting) -> list[Sitting]:
    return [sitting, sitting.aside] if sitting.aside else [sitting]


def _gave_up(before: Sitting, after: Sitting) -> bool:
    """Whether a deal that was played and never won is now neither on the table nor set aside."""
    settled = {game.deal for game in _games(after)}
    settled |= {game.deal for game in _games(before) if game.win_counted}
    return any(game.was_played and game.deal not in settled for game in _games(before))


def _counted(sitting: Sitting) -> Sitting:
    return sitting._replace(play_counted=sitting.play_counted or sitting.was_played)
