"""The solitaire, as the batch runner sees it."""

from game.batches import MalformedActionError, Outcome, Rules, Standing, Step
from game.solitaire.actions import Action
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting

Played = Outcome[Sitting, Action, Notice]


def _step(sitting: Sitting, action: Action, now_ms: int) -> Step[Sitting, Notice]:
    after, notice = action.apply(sitting, now_ms)
    if action.changes_version:
        after = after._replace(said=notice if action.is_costly(sitting.game) else None)
    return Step(after, notice, action.changes_version)


def _cheap_step(sitting: Sitting, action: Action, now_ms: int) -> Step[Sitting, Notice]:
    if action.is_costly(sitting.game):
        raise MalformedActionError("that action belongs on the other path")
    return _step(sitting, action, now_ms)


def _is_milestone(saved: Sitting, sitting: Sitting) -> bool:
    """A deal or a win is for the records to see."""
    return sitting.version.game_id != saved.version.game_id or sitting.game.is_won


RULES = Rules(Action.parse, _step, _is_milestone)
CHEAP_RULES = Rules(Action.parse, _cheap_step, _is_milestone)
"""For the path that proxies do not limit, where neither the dealer nor the solver may run."""


def notice_of(played: Played) -> Notice:
    """A page that is behind is told again what the dealer or the coach last said."""
    match played.standing:
        case Standing.STALE:
            return Notice(Topic.STALE)
        case Standing.REFUSED:
            return Notice(Topic.REFUSED)
        case Standing.BEHIND:
            return played.said or played.state.said or Notice()
    return played.said or Notice()
