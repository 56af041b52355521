"""An exact solver: can this position be won, and how? docs/solver.md explains the method."""

from game.engine.solver.budget import BUDGET, Budget
from game.engine.solver.search import Solution, Verdict, solve, solve_within

__all__ = ["BUDGET", "Budget", "Solution", "Verdict", "solve", "solve_within"]
