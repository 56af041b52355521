"""The actions that ask the coach."""

from game.engine import coach, story
from game.engine.board import Board
from game.engine.deal import Difficulty
from game.engine.layout import Pair
from game.engine.logic.locks import Sighting
from game.engine.logic.runs import Run, is_all_free, sure_runs
from game.engine.solver import BUDGET, Verdict, solve
from game.solitaire.notices import Notice, Topic
from game.solitaire.sitting import Sitting

Result = tuple[Sitting, Notice]

_VERDICT_TOPICS = {
    Verdict.WINNABLE: Topic.WINNABLE,
    Verdict.UNWINNABLE: Topic.LOST,
    Verdict.UNKNOWN: Topic.UNDECIDED,
}
_HINT_TOPICS = {
    Verdict.WINNABLE: Topic.SAFE_HINT,
    Verdict.UNWINNABLE: Topic.LOST_HINT,
    Verdict.UNKNOWN: Topic.UNPROVEN_HINT,
}
_STORY_TOPICS = {
    Sighting.SEEN: Topic.WHY_SEEN,
    Sighting.HIDDEN: Topic.WHY_HIDDEN,
    Sighting.UNSURE: Topic.WHY_UNSURE,
}


def verdict_notice(verdict: Verdict) -> Notice:
    return Notice(_VERDICT_TOPICS[verdict])


def hint(sitting: Sitting) -> Result:
    """Asked again, it gives the next sure run or, where there is none, the next safe pair."""
    board = sitting.game.board
    if board.is_stuck:
        return sitting, Notice(Topic.LOST)
    if runs := sure_runs(board):
        firsts = [run.pairs[0] for run in runs]
        run = runs[(firsts.index(sitting.hint) + 1) % len(runs) if sitting.hint in firsts else 0]
        return _hinting(sitting, run.pairs[0]), Notice(_reason(board, run), run.pairs[0], run.kinds)
    found = coach.hint(sitting.game, sitting.plan, sitting.hint)
    topic = Topic.ONLY_SAFE_HINT if found.is_only_safe_pair else _HINT_TOPICS[found.verdict]
    after = _hinting(sitting, found.pair)._replace(plan=found.plan)
    return after, Notice(topic, found.pair, _has_guessed(sitting))


def check(sitting: Sitting) -> Result:
    solution = coach.assess(sitting.game, sitting.plan)
    after = sitting.coached()._replace(plan=solution.moves, playing_solution=False)
    return after, verdict_notice(solution.verdict)._replace(number=_has_guessed(sitting))


def rewind(sitting: Sitting) -> Result:
    verdict = coach.assess(sitting.game, sitting.plan).verdict
    if verdict is not Verdict.UNWINNABLE:
        return sitting.coached(), verdict_notice(verdict)
    turning = coach.turning_point(sitting.game, verdict)
    after = sitting.coached().moved(sitting.game.take_back(turning.pairs_ago), turning.plan)
    if not turning.losing_pair:
        return after, Notice(Topic.REWOUND_UNPROVEN, number=turning.pairs_ago)
    pairs = turning.losing_pair + story.better_pair(after.game, turning)
    return after, Notice(Topic.REWOUND, pairs, turning.pairs_ago)


def why(sitting: Sitting) -> Result:
    """It moves nothing, and spends one budget at most."""
    game, pairs = sitting.game, _pairs_of_the_loss(sitting)
    if pairs and game.board.can_remove(*pairs[0]):  # After Rewind.
        told = story.story_at(game, *pairs, BUDGET)
    else:
        verdict, _moves, work = solve(game.board, BUDGET // 2)
        is_known = sitting.said and sitting.said.topic in (Topic.LOST, Topic.LOST_HINT)
        if verdict is not Verdict.UNWINNABLE and not is_known:
            return sitting.coached(), verdict_notice(verdict)
        told = story.story_of(game, BUDGET - work)
    tiles = (told.losing_pair or ()) + (told.better_pair or ())
    notice = Notice(_STORY_TOPICS[told.lock.sighting], tiles, told.lock.kinds)
    return sitting.coached().moved(game, sitting.plan), notice


def try_again(sitting: Sitting) -> Result:
    """Back to the very move that the story was about."""
    if not (pairs := _pairs_of_the_loss(sitting)):
        return rewind(sitting)
    game = sitting.game
    while not game.board.holds(pairs[0][0]) and game.pairs_since_shuffle:
        game = game.undo()
    pairs_ago = len(sitting.game.history) - len(game.history)
    return sitting.moved(game), Notice(Topic.REWOUND, pairs[0] + pairs[1], pairs_ago)


def show_better(sitting: Sitting) -> Result:
    pairs = _pairs_of_the_loss(sitting)
    if not pairs or not all(sitting.game.board.can_remove(*pair) for pair in pairs):
        return hint(sitting)
    return _hinting(sitting, pairs[1]), Notice(Topic.BETTER_HINT, pairs[1])


def back_to_sure(sitting: Sitting) -> Result:
    if not _has_guessed(sitting):
        return check(sitting)
    game = story.last_sure(sitting.game)
    pairs_ago = len(sitting.game.history) - len(game.history)
    return sitting.coached().moved(game), Notice(Topic.BACK_TO_SURE, number=pairs_ago)


def show_solution(sitting: Sitting) -> Result:
    game, plan = coach.winning_line(sitting.game, sitting.plan)
    assistance = sitting.assistance._replace(solution_shown=True)
    after = playing_solution(sitting.moved(game, plan)._replace(assistance=assistance))
    return after, Notice(Topic.SOLUTION_BEGUN, number=len(sitting.game.history) - len(game.history))


def playing_solution(sitting: Sitting) -> Sitting:
    """Each step is an ordinary match of the pair that is hinted."""
    if sitting.plan and sitting.game.board.can_remove(*sitting.plan[0]):
        return sitting._replace(playing_solution=True, hint=sitting.plan[0])
    return sitting


def stop(sitting: Sitting) -> Result:
    return sitting._replace(playing_solution=False, hint=None), Notice(Topic.SOLUTION_STOPPED)


def _hinting(sitting: Sitting, pair: Pair) -> Sitting:
    assistance = sitting.assistance._replace(hints=sitting.assistance.hints + 1)
    return sitting._replace(hint=pair, assistance=assistance, playing_solution=False, selected=None)


def _reason(board: Board, run: Run) -> Topic:
    if len(run.pairs) == 1:
        return Topic.LAST_TWO_HINT
    if len(run.pairs) == 2 and run.depth == 1:
        return Topic.ALL_FREE_HINT if is_all_free(board, run) else Topic.OPENING_HINT
    return Topic.RUN_HINT


def _has_guessed(sitting: Sitting) -> int:
    return int(sitting.game.difficulty is Difficulty.LOGIC and story.has_guessed(sitting.game))


def _pairs_of_the_loss(sitting: Sitting) -> tuple[Pair, Pair] | None:
    """The one that lost and a better one, if the coach has just named them."""
    if not (sitting.said and sitting.said.has_pairs_of_a_loss):
        return None
    first, second, third, fourth = sitting.said.tiles
    return (first, second), (third, fourth)
