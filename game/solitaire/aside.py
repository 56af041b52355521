"""A game is never thrown away: whatever replaces it sets it aside, and one is kept."""

from game.engine.board import IllegalMoveError
from game.solitaire.sitting import Assistance, Sitting


def replace(current: Sitting | None, new: Sitting) -> Sitting:
    """An untouched or finished game never pushes out the one that is set aside."""
    if not current:
        return new
    if current.is_in_progress:
        return new._replace(aside=_put_away(_informed(current, current.aside or current)))
    return new._replace(aside=current.aside and _informed(current.aside, current))


def would_drop(current: Sitting) -> Sitting | None:
    """The game in progress that a new deal would push out."""
    aside = current.aside
    return aside if aside and aside.is_in_progress and current.is_in_progress else None


def change_places(current: Sitting) -> Sitting:
    if not current.aside:
        raise IllegalMoveError("no game is set aside")
    back = _informed(current.aside, current)
    # With scripts off the clock counts gaps, and time spent set aside is none of this game's.
    back = back._replace(clock=back.clock._replace(read_at_ms=current.clock.read_at_ms))
    return back._replace(aside=None if current.game.is_won else _put_away(current))


def _put_away(sitting: Sitting) -> Sitting:
    """What goes here is only for the moment, or can be worked out again."""
    return sitting._replace(
        aside=None,
        clock=sitting.clock._replace(paused=False),
        selected=None,
        plan=(),
        playing_solution=False,
        said=None,
    )


def _informed(sitting: Sitting, other: Sitting) -> Sitting:
    """Two tries at one deal share their help and their win, so changing places gains nothing."""
    if sitting.deal != other.deal:
        return sitting
    mine, theirs = sitting.assistance, other.assistance
    hints = max(mine.hints, theirs.hints)
    return sitting._replace(
        assistance=Assistance(
            hints, mine.coached or theirs.coached, mine.solution_shown or theirs.solution_shown
        ),
        earlier_hints=hints - sitting.own_hints,
        win_counted=sitting.win_counted or other.win_counted,
    )
