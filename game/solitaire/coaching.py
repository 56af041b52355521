"""The actions that ask the coach. All that one of them does comes out of one budget."""

from game.engine import coach, story
from game.engine.board import Board, IllegalMoveError
from game.engine.layout import Pair
from game.engine.logic.locks import Sighting
from game.engine.logic.runs import Run, freed_by, is_all_free, rest_of_run, sure_runs
from game.engine.solver import Budget, Verdict, solve_within
from game.solitaire.messages import Marks, Notice, Topic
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
_BUDGET_OF_A_STEP = 5000
"""Small, since a plain match may spend it."""


def verdict_notice(verdict: Verdict) -> Notice:
    return Notice(_VERDICT_TOPICS[verdict])


def hint(saved: SavedGame) -> Reply:
    """Asked again, it gives the next sure run or, where there is none, the next safe pair."""
    board, budget = saved.game.board, Budget()
    if board.is_stuck:
        return saved, Notice(Topic.LOST)
    if runs := sure_runs(board, budget.part(4)):
        return _sure_hint(saved, runs, solve_within(board, budget).verdict)
    has_guessed = story.has_guessed(saved.game, budget.part(4))
    found = coach.hint(saved.game, budget, saved.screen.plan, saved.screen.hint)
    topic = Topic.ONLY_SAFE_HINT if found.is_only_safe_pair else _HINT_TOPICS[found.verdict]
    after = _hinting(saved, found.pair).showing(plan=found.plan)
    return after, Notice(topic, found.pair, has_guessed=has_guessed)


def _sure_hint(saved: SavedGame, runs: list[Run], verdict: Verdict) -> Reply:
    """A deal that needs no guess is there to be thought about, so its hint comes in two halves."""
    said, board = saved.screen.said or Notice(), saved.game.board
    if said.topic is Topic.LOOK_HINT and (run := _run_on_show(saved)):
        return saved.showing(hint=run.pairs[0], selected=None), _reason(board, run)
    firsts = [run.pairs[0] for run in runs]
    last = firsts.index(saved.screen.hint) if saved.screen.hint in firsts else -1
    run = runs[(last + 1) % len(runs)]
    if verdict is Verdict.UNWINNABLE:  # A sure run does no harm, but it cannot save the game.
        return _hinting(saved, run.pairs[0]), Notice(Topic.LOST_HINT, run.pairs[0])
    if saved.game.difficulty.needs_no_guess and run.kinds != said.kinds:
        return _hinting(saved, None), Notice(Topic.LOOK_HINT, kinds=run.kinds)
    return _hinting(saved, run.pairs[0]), _reason(board, run)


def step(saved: SavedGame) -> Reply:
    """Takes the pink pair of the run on show."""
    if not (saved.screen.hint and _run_on_show(saved)):
        raise IllegalMoveError("no run is on show")
    after = saved.moved(saved.game.match(*saved.screen.hint))
    return next_in_run(saved, after) or (after, Notice(Topic.RUN_OVER))


def next_in_run(before: SavedGame, after: SavedGame) -> Reply | None:
    """It is part of the hint that showed the run, and counts as no other."""
    if not (run := _run_on_show(after.showing(said=before.screen.said))):
        return None
    notice = Notice(Topic.NEXT_IN_RUN, run.pairs[0], kinds=run.kinds)
    return after.showing(hint=run.pairs[0]), notice


def check(saved: SavedGame) -> Reply:
    return _check(saved, Budget())


def _check(saved: SavedGame, budget: Budget) -> Reply:
    has_guessed = story.has_guessed(saved.game, budget.part(4))
    solution = coach.assess(saved.game, budget, saved.screen.plan)
    after = saved.coached().showing(plan=solution.moves, playing_solution=False)
    return after, verdict_notice(solution.verdict)._replace(has_guessed=has_guessed)


def rewind(saved: SavedGame) -> Reply:
    budget = Budget()
    verdict = coach.assess(saved.game, budget, saved.screen.plan).verdict
    if verdict is not Verdict.UNWINNABLE:
        return saved.coached(), verdict_notice(verdict)
    turning = coach.turning_point(saved.game, verdict, budget)
    after = saved.coached().moved(saved.game.take_back(turning.pairs_ago), turning.plan)
    if turning.losing_pair and (better := story.better_pair(after.game, turning, budget)):
        return after, Notice(Topic.REWOUND, turning.losing_pair + better, turning.pairs_ago)
    return after, Notice(Topic.REWOUND_UNPROVEN, pairs_ago=turning.pairs_ago)


def why(saved: SavedGame) -> Reply:
    """It moves nothing."""
    game, pairs, budget = saved.game, _pairs_of_the_loss(saved), Budget()
    if pairs and game.board.can_remove(*pairs[0]):  # After Rewind.
        loss = story.story_at(game, *pairs, budget)
    else:
        verdict = solve_within(game.board, budget.part(2)).verdict
        is_known = saved.screen.said and saved.screen.said.message.verdict is Verdict.UNWINNABLE
        if verdict is not Verdict.UNWINNABLE and not is_known:
            return saved.coached(), verdict_notice(verdict)
        loss = story.story_of(game, budget)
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
    budget = Budget()
    if not story.has_guessed(saved.game, budget.part(4)):
        return _check(saved, budget)
    game = story.last_sure(saved.game, budget)
    pairs_ago = len(saved.game.history) - len(game.history)
    return saved.coached().moved(game), Notice(Topic.BACK_TO_SURE, pairs_ago=pairs_ago)


def show_solution(saved: SavedGame) -> Reply:
    game, plan = coach.winning_line(saved.game, Budget(), saved.screen.plan)
    if not plan:
        return saved, Notice(Topic.UNDECIDED)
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


def _hinting(saved: SavedGame, pair: Pair | None) -> SavedGame:
    assistance = saved.assistance._replace(hints=saved.assistance.hints + 1)
    after = saved._replace(assistance=assistance)
    return after.showing(hint=pair, playing_solution=False, selected=None)


def _reason(board: Board, run: Run) -> Notice:
    topic, pair = Topic.RUN_HINT, run.pairs[0]
    if len(run.pairs) == 1:
        topic = Topic.LAST_TWO_HINT
    elif len(run.pairs) == 2 and run.depth == 1:
        topic = Topic.ALL_FREE_HINT if is_all_free(board, run) else Topic.OPENING_HINT
    elif freed_by(board, pair, run.kinds):
        topic = Topic.FREEING_HINT
    return Notice(topic, pair, kinds=run.kinds)


def _run_on_show(saved: SavedGame) -> Run | None:
    said = saved.screen.said
    if not said or said.message.marks is not Marks.RUN:
        return None
    return rest_of_run(saved.game.board, said.kinds, Budget(_BUDGET_OF_A_STEP))


def _pairs_of_the_loss(saved: SavedGame) -> tuple[Pair, Pair] | None:
    """The one that lost and a better one, if the coach has just named them."""
    if not (saved.screen.said and saved.screen.said.has_pairs_of_a_loss):
        return None
    first, second, third, fourth = saved.screen.said.tiles
    return (first, second), (third, fourth)
