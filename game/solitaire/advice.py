"""What the coach says unasked: the warning, and the story of a stuck game."""

from game.engine import coach
from game.engine.solver import Verdict
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting


def advise(sitting: Sitting) -> Notice | None:
    game = sitting.game
    if game.board.is_stuck:
        pairs_ago, _plan, losing_pair = coach.turning_point(game, Verdict.UNWINNABLE)
        twins = coach.blocked_twins(game.board) or ()
        if losing_pair or twins:
            return Notice(Topic.LOST_AGO, twins, pairs_ago if losing_pair else 0)
        return None
    if not sitting.assistance.coached:
        return None
    is_lost = coach.assess(game, sitting.plan).verdict is Verdict.UNWINNABLE
    return Notice(Topic.LOST) if is_lost else None
