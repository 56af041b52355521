"""What the coach says unasked: the warning, and when a stuck game was lost."""

from game.engine import coach
from game.engine.solver import Verdict
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting


def advise(sitting: Sitting) -> Notice | None:
    game = sitting.game
    if game.board.is_stuck:
        pairs_ago, _plan, losing_pair = coach.turning_point(game, Verdict.UNWINNABLE)
        return Notice(Topic.LOST_AGO, number=pairs_ago) if losing_pair else None
    if not sitting.assistance.coached:
        return None
    is_lost = coach.assess(game, sitting.plan).verdict is Verdict.UNWINNABLE
    return Notice(Topic.LOST) if is_lost else None
