"""What a deal or a win does to the records."""

from collections.abc import Callable
from typing import NamedTuple

from game.progress.records import Records
from game.solitaire.sitting import Sitting


class Scored(NamedTuple):
    sitting: Sitting
    records: Records | None = None
    """Only where they changed."""


def score(
    before: Sitting | None, after: Sitting, records: Callable[[], Records], *, warned: bool = False
) -> Scored:
    """Few actions concern the records, so they are read only then."""
    if not before or after.version.game_id != before.version.game_id:
        return Scored(after, records().after_deal(after, before))
    if warned:
        after = after.coached()
    if not after.game.is_won or after.assistance.solution_shown:
        return Scored(after)
    old = records()
    new = old.after_win(after)
    new_best = new.score_for(after).best != old.score_for(after).best
    return Scored(after._replace(win_counted=True, new_best=new_best), new)
