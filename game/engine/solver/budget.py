"""Work, counted and not timed, so that a position always gets the same answer."""

BUDGET = 3_400_000


class Meter:
    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps = 0
