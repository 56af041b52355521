"""Work, counted and not timed, so that a position always gets the same answer.

The prices were fitted to make a unit about a microsecond on the machine in docs/solver.md at its
quickest. The budget leaves room for a busy one.
"""

BUDGET = 200_000


class Budget:
    """The work that one request may do, shared by all its searches."""

    def __init__(self, units: int = BUDGET, whole: "Budget | None" = None) -> None:
        self.left, self._whole = units, whole

    @property
    def is_spent(self) -> bool:
        return self.left <= 0

    def spend(self, units: int) -> None:
        self.left -= units
        if self._whole:
            self._whole.spend(units)

    def part(self, parts: int) -> "Budget":
        """One of so many parts of what is left. Only what is spent of it comes off the whole."""
        return Budget(self.left // parts, self)


class Meter:
    """Counts the steps of one search, each sort apart."""

    def __init__(self, budget: int, link_count: int) -> None:
        self.calls = 0
        self.tiles = 0
        self.neighbours = 0
        self.link_tests = 0
        self.clauses = 0
        self._budget = budget
        # Prices are in nanoseconds. Sets of links are wider, and slower, when kinds are large.
        self._setup_price = 165 * link_count
        self._tile_price = 340 + link_count // 20
        self._link_test_price = 46 + link_count // 55
        self._clause_price = 160 + link_count // 100

    @property
    def work(self) -> int:
        nanoseconds = (
            self._setup_price
            + 1230 * self.calls
            + self._tile_price * self.tiles
            + 120 * self.neighbours
            + self._link_test_price * self.link_tests
            + self._clause_price * self.clauses
        )
        return nanoseconds // 1000

    @property
    def is_spent(self) -> bool:
        return self.work >= self._budget
