"""How a game was won, and that as a challenge in a link."""

import re
import zlib
from typing import NamedTuple

from game.engine.clock import LONGEST_TIME_MS

MOST_STARS = 3
_WRITTEN = re.compile("([0-9]{1,7})-([0-9]{1,6})-([0-9]{1,6})-([1-3])-[0-9]{4}")


class Result(NamedTuple):
    seconds: int
    hints: int
    shuffles: int
    stars: int

    def beats(self, challenge: "Result") -> bool:
        """In less time, with no more help of any kind."""
        is_as_unaided = self.hints <= challenge.hints and self.shuffles <= challenge.shuffles
        return self.seconds < challenge.seconds and is_as_unaided and self.stars >= challenge.stars

    def written(self, deal: tuple[str, str, int]) -> str:
        """Numbers only. The last is a checksum, which shows damage but proves nothing."""
        numbers = "-".join(map(str, self))
        checked = "/".join(map(str, (*deal, numbers)))
        return f"{numbers}-{zlib.crc32(checked.encode()) % 10_000:04}"

    @classmethod
    def read(cls, text: str, deal: tuple[str, str, int]) -> "Result | None":
        if not (found := _WRITTEN.fullmatch(text)):
            return None
        result = cls(*map(int, found.groups()))
        is_sound = result.written(deal) == text and result.seconds * 1000 <= LONGEST_TIME_MS
        return result if is_sound else None
