"""The solitaire, as the batch runner sees it."""

from game.batches import Effect, MalformedActionError, Outcome, Rules, Standing
from game.solitaire.actions import Action
from game.solitaire.messages import Notice, Topic
from game.solitaire.saved import SavedGames

Played = Outcome[SavedGames, Action, Notice]


def _step(games: SavedGames, action: Action, now_ms: int) -> Effect[SavedGames, Notice]:
    after, notice = action.apply(games, now_ms)
    is_kept = action.is_costly(games.current.game) or notice.topic is Topic.NEXT_IN_RUN
    said = notice if is_kept else None
    if action.changes_version and said != after.current.screen.said:
        after = after.playing(after.current.showing(said=said))
    return Effect(after, notice, action.changes_version)


def _cheap_step(games: SavedGames, action: Action, now_ms: int) -> Effect[SavedGames, Notice]:
    if action.is_costly(games.current.game):
        raise MalformedActionError("that action belongs on the other path")
    return _step(games, action, now_ms)


def _is_milestone(before: SavedGames, after: SavedGames) -> bool:
    """A deal or a win is for the records to see."""
    return after.version.game_id != before.version.game_id or after.current.game.is_won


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
            return played.said or played.state.current.screen.said or Notice()
    return played.said or Notice()
