"""Numbers packed bit by bit into text, for cookies and links."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import Counter
from collections.abc import Sequence

_USUAL_WIDTH_BITS = 5


class Writer:
    def __init__(self) -> None:
        self._bits: list[str] = []

    def fixed(self, value: int, width: int) -> None:
        if value >> width:
            raise OverflowError(f"{value} does not fit {width} bits")
        self._bits.append(f"{value:0{width}b}" if width else "")

    def number(self, value: int, usual_width: int = 0) -> None:
        self._bits.append(_written(value, usual_width))

    def numbers(self, values: Sequence[int]) -> None:
        """After the usual width that suits them. The reader must know how many there are."""
        if not values:
            return
        median, counts = sorted(values)[len(values) // 2].bit_length(), Counter(values)
        usual_width = min(
            range(max(median - 1, 0), median + 2),
            key=lambda width: sum(
                count * (2 * (value + (1 << width)).bit_length() - width)
                for value, count in counts.items()
            ),
        )
        self.fixed(usual_width, _USUAL_WIDTH_BITS)
        written = {value: _written(value, usual_width) for value in counts}
        self._bits += map(written.__getitem__, values)

    def text(self) -> str:
        bits = "".join(self._bits)
        bits += "0" * (-len(bits) % 24)  # Whole groups of Base64, which then needs no padding.
        return urlsafe_b64encode(int(bits or "0", 2).to_bytes(len(bits) // 8)).decode()


def _written(value: int, usual_width: int) -> str:
    """Of any size: a one for each bit past the usual width, a zero, then the bits."""
    if value < 0:
        raise OverflowError(f"{value} is negative")
    bits = f"{value + (1 << usual_width):b}"[1:]
    return "1" * (len(bits) - usual_width) + "0" + bits


class Reader:
    """Raises ValueError past the end."""

    def __init__(self, text: str) -> None:
        data = urlsafe_b64decode(text)
        self._bits = f"{int.from_bytes(data):0{8 * len(data)}b}"
        self._at = 0

    def fixed(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise ValueError("the bits end too soon")
        return int(self._bits[start : self._at] or "0", 2)

    def number(self, usual_width: int = 0) -> int:
        zero = self._bits.index("0", self._at)
        width = usual_width + zero - self._at
        self._at = zero + 1 + width
        if self._at > len(self._bits):
            raise ValueError("the bits end too soon")
        return int(self._bits[zero : self._at], 2) + (1 << width) - (1 << usual_width)

    def numbers(self, count: int) -> list[int]:
        """As `number` reads each, but without a call for each: records hold thousands."""
        usual_width = self.fixed(_USUAL_WIDTH_BITS) if count else 0
        bits, at, least, found = self._bits, self._at, 1 << usual_width, []
        for _ in range(count):
            zero = bits.index("0", at)
            width = usual_width + zero - at
            at = zero + 1 + width
            found.append(int(bits[zero:at], 2) + (1 << width) - least)
        self.fixed(at - self._at)
        return found
