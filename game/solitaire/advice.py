"""What the coach says unasked: the warning, and when a stuck game was lost."""

from game.engine import coach
from game.engine.solver import Verdict
from game.solitaire.messages import Notice, Topic
from game.solitaire.saved import SavedGame


def advise(saved: SavedGame) -> Notice | None:
    game = saved.game
    if game.board.is_stuck:
        pairs_ago, _plan, losing_pair = coach.turning_point(game, Verdict.UNWINNABLE)
        return Notice(Topic.LOST_AGO, pairs_ago=pairs_ago) if losing_pair else None
    if not saved.assistance.coached:
        return None
    is_lost = coach.assess(game, saved.screen.plan).verdict is Verdict.UNWINNABLE
    return Notice(Topic.LOST) if is_lost else None
