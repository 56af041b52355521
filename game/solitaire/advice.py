"""What the coach says unasked: the warning, and that no shuffle can help a stuck game."""

from game.engine.clearing import can_clear
from game.engine.solver import Budget, Verdict, solve_within
from game.solitaire.messages import Notice, Topic
from game.solitaire.saved import SavedGame


def advise(saved: SavedGame) -> Notice | None:
    game = saved.game
    if game.board.is_stuck:
        return None if can_clear(game.board.layout, game.board.present) else Notice(Topic.DEAD_END)
    if not saved.assistance.coached:
        return None
    is_lost = solve_within(game.board, Budget()).verdict is Verdict.UNWINNABLE
    return Notice(Topic.LOST) if is_lost else None
