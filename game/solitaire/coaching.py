"""The actions that ask the coach."""

from game.engine import coach, story
from game.engine.board import Board
from game.engine.deal import Difficulty
from game.engine.layout import Pair
from game.engine.logic.locks import Sighting
from game.engine.logic.runs import Run, is_all_free, sure_runs
from game.engine.solver import BUDGET, Verdict, solve
from game.solitaire.messages import Notice, Topic
from game.solitaire.saved import SavedGame

Reply = tuple[SavedGame, Notice]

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


def hint(saved: SavedGame) -> Reply:
    """Asked again, it gives the next sure run or, where there is none, the next safe pair."""
    board = saved.game.board
    if board.is_stuck:
        return saved, Notice(Topic.LOST)
    if runs := sure_runs(board):
        firsts = [run.pairs[0] for run in runs]
        last = firsts.index(saved.screen.hint) if saved.screen.hint in firsts else -1
        run = runs[(last + 1) % len(runs)]
        pair = run.pairs[0]
        return _hinting(saved, pair), Notice(_reason(board, run), pair, kinds=run.kinds)
    found = coach.hint(saved.game, saved.screen.plan, saved.screen.hint)
    topic = Topic.ONLY_SAFE_HINT if found.is_only_safe_pair else _HINT_TOPICS[found.verdict]
    after = _hinting(saved, found.pair).showing(plan=found.plan)
    return after, Notice(topic, found.pair, has_guessed=_has_guessed(saved))


def check(saved: SavedGame) -> Reply:
    solution = coach.assess(saved.game, saved.screen.plan)
    after = saved.coached().showing(plan=solution.moves, playing_solution=False)
    return after, verdict_notice(solution.verdict)._replace(has_guessed=_has_guessed(saved))


def rewind(saved: SavedGame) -> Reply:
    verdict = coach.assess(saved.game, saved.screen.plan).verdict
    if verdict is not Verdict.UNWINNABLE:
        return saved.coached(), verdict_notice(verdict)
    turning = coach.turning_point(saved.game, verdict)
    after = saved.coached().moved(saved.game.take_back(turning.pairs_ago), turning.plan)
    if not turning.losing_pair:
        return after, Notice(Topic.REWOUND_UNPROVEN, pairs_ago=turning.pairs_ago)
    pairs = turning.losing_pair + story.better_pair(after.game, turning)
    return after, Notice(Topic.REWOUND, pairs, turning.pairs_ago)


def why(saved: SavedGame) -> Reply:
    """It moves nothing, and spends one budget at most."""
    game, pairs = saved.game, _pairs_of_the_loss(saved)
    if pairs and game.board.can_remove(*pairs[0]):  # After Rewind.
        loss = story.story_at(game, *pairs, BUDGET)
    else:
        verdict, _moves, work = solve(game.board, BUDGET // 2)
        is_known = saved.screen.said and saved.screen.said.message.verdict is Verdict.UNWINNABLE
        if verdict is not Verdict.UNWINNABLE and not is_known:
            return saved.coached(), verdict_notice(verdict)
        loss = story.story_of(game, BUDGET - work)
    tiles = (loss.losing_pair or ()) + (loss.better_pair or ())
    notice = Notice(_STORY_TOPICS[loss.lock.sighting], tiles, kinds=loss.lock.kinds)
    return saved.coached().moved(game, saved.screen.plan), notice


def try_again(saved: SavedGame) -> Reply:
    """Back to the very move that the story was about."""
    if not (pairs := _pairs_of_the_loss(saved)):
        return rewind(saved)
    game = saved.game
    while not game.board.holds(pairs[0][0]) and game.pairs_since_shuffle:
        game = game.undo()
    pairs_ago = len(saved.game.history) - len(game.history)
    return saved.moved(game), Notice(Topic.REWOUND, pairs[0] + pairs[1], pairs_ago)


def show_better(saved: SavedGame) -> Reply:
    pairs = _pairs_of_the_loss(saved)
    if not pairs or not all(saved.game.board.can_remove(*pair) for pair in pairs):
        return hint(saved)
    return _hinting(saved, pairs[1]), Notice(Topic.BETTER_HINT, pairs[1])


def back_to_sure(saved: SavedGame) -> Reply:
    if not _has_guessed(saved):
        return check(saved)
    game = story.last_sure(saved.game)
    pairs_ago = len(saved.game.history) - len(game.history)
    return saved.coached().moved(game), Notice(Topic.BACK_TO_SURE, pairs_ago=pairs_ago)


def show_solution(saved: SavedGame) -> Reply:
    game, plan = coach.winning_line(saved.game, saved.screen.plan)
    assistance = saved.assistance._replace(solution_shown=True)
    after = playing_solution(saved.moved(game, plan)._replace(assistance=assistance))
    pairs_ago = len(saved.game.history) - len(game.history)
    return after, Notice(Topic.SOLUTION_BEGUN, pairs_ago=pairs_ago)


def playing_solution(saved: SavedGame) -> SavedGame:
    """Each step is an ordinary match of the pair that is hinted."""
    if saved.screen.plan and saved.game.board.can_remove(*saved.screen.plan[0]):
        return saved.showing(playing_solution=True, hint=saved.screen.plan[0])
    return saved


def stop(saved: SavedGame) -> Reply:
    return saved.showing(playing_solution=False, hint=None), Notice(Topic.SOLUTION_STOPPED)


def _hinting(saved: SavedGame, pair: Pair) -> SavedGame:
    assistance = saved.assistance._replace(hints=saved.assistance.hints + 1)
    after = saved._replace(assistance=assistance)
    return after.showing(hint=pair, playing_solution=False, selected=None)


def _reason(board: Board, run: Run) -> Topic:
    if len(run.pairs) == 1:
        return Topic.LAST_TWO_HINT
    if len(run.pairs) == 2 and run.depth == 1:
        return Topic.ALL_FREE_HINT if is_all_free(board, run) else Topic.OPENING_HINT
    return Topic.RUN_HINT


def _has_guessed(saved: SavedGame) -> bool:
    return saved.game.difficulty is Difficulty.LOGIC and story.has_guessed(saved.game)


def _pairs_of_the_loss(saved: SavedGame) -> tuple[Pair, Pair] | None:
    """The one that lost and a better one, if the coach has just named them."""
    if not (saved.screen.said and saved.screen.said.has_pairs_of_a_loss):
        return None
    first, second, third, fourth = saved.screen.said.tiles
    return (first, second), (third, fourth)
