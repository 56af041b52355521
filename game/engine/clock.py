"""The time that a game has taken. The present moment is always passed in."""

from typing import NamedTuple

LONGEST_GAP_MS = 5 * 60 * 1000
LONGEST_TIME_MS = 999 * 60 * 60 * 1000


class Clock(NamedTuple):
    elapsed_ms: int = 0
    started: bool = False
    paused: bool = False
    read_at_ms: int = 0

    @property
    def seconds(self) -> int:
        return self.elapsed_ms // 1000

    def advanced(self, now_ms: int, measured_ms: int | None) -> "Clock":
        """Add what the page measured since the last action or, with scripts off, the gap."""
        if measured_ms is None:
            gap = min(max(now_ms - self.read_at_ms, 0), LONGEST_GAP_MS)
            measured_ms = gap if self.started and not self.paused else 0
        elapsed = min(self.elapsed_ms + measured_ms, LONGEST_TIME_MS)
        return Clock(elapsed, self.started or measured_ms > 0, self.paused, now_ms)

    def running(self) -> "Clock":
        return Clock(self.elapsed_ms, True, False, self.read_at_ms)
