"""An exact solver: can this position be won, and how? docs/solver.md explains the method."""

from game.engine.solver.budget import BUDGET
from game.engine.solver.search import Solution, Verdict, solve

__all__ = ["BUDGET", "Solution", "Verdict", "solve"]
