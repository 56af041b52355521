"""Records as text, for their cookie and for links. It is not signed, so it is outside input.

docs/save-format.md has the format.
"""

import zlib
from collections.abc import Iterable, Mapping
from datetime import date
from itertools import accumulate, pairwise

from django.core.signing import b64_decode, b64_encode

from game.bits import Reader, Writer
from game.catalogue import layout_numbers, levels
from game.catalogue.daily import FIRST_DAY
from game.engine.clock import LONGEST_TIME_MS
from game.engine.deal import Difficulty
from game.engine.memory import Score, Size
from game.progress.records import Best, Count, Key, Records, Tally
from game.progress.scoring import ORIGIN_LIMIT
from game.storage.fields import count, require

FORMAT = 3
MOST_DAYS = 100 * 366
MOST_SCORES = 2500
MOST_COUNTS = 8200
"""Of all browsers together. Each takes three bits or more, so no cookie holds so many."""
MOST_GAMES = 10**7
MOST_BROWSERS = 200
"""That an import may lead to."""

_DIFFICULTIES = list(Difficulty)
_DIFFICULTY_PLACES = {difficulty: place for place, difficulty in enumerate(Difficulty)}
_ROOM_FOR_DIFFICULTIES = 5
_FIRST_OTHER_KEY = layout_numbers.FIRST_OTHER * _ROOM_FOR_DIFFICULTIES
_FIRST_DAY = FIRST_DAY.toordinal()
_STARS_OF_BYTE = [bytes(byte >> shift & 3 for shift in (0, 2, 4, 6)) for byte in range(256)]


def encode(records: Records) -> str:
    writer = Writer()
    keys = _write_keys(writer, records.keys_in_use())
    places = {key: place for place, key in enumerate(keys)}
    _write_bests(writer, records.bests, places)
    _write_rising(writer, sorted(places[key] for key in records.doubtful))
    _write_tallies(writer, records, places)
    for number in records.streak, records.longest_streak, records.has_forgotten:
        writer.number(number)
    for size in Size:
        writer.fixed(size in records.memory, 1)
        for number in records.memory.get(size, ()):
            writer.number(number, 5)
    text = f"{FORMAT}.{_pack_stars(records)}.{writer.text()}"
    return f"{text}.{checksum(text)}"


def decode(code: str) -> Records:
    text, _dot, its_checksum = code.rpartition(".")
    format_number, stars, bits = text.split(".")
    require(format_number == str(FORMAT) and its_checksum == checksum(text))
    reader = Reader(bits)
    keys = _read_keys(reader)
    bests = _read_bests(reader, keys)
    doubtful = frozenset(keys[place] for place in _read_rising(reader))
    tallies, origin = _read_tallies(reader, keys)
    streak, longest_streak, has_forgotten = (reader.number() for _ in range(3))
    memory = {size: Score(reader.number(5), reader.number(5)) for size in Size if reader.fixed(1)}
    level_stars, day_stars = _unpack_stars(stars)
    return checked(
        Records(
            tallies, origin, streak, longest_streak, bests, level_stars, day_stars, memory,
            bool(has_forgotten), doubtful,
        )
    )  # fmt: skip


def is_newer(code: str) -> bool:
    number, dot, _rest = code.partition(".")
    return bool(dot) and number.isdecimal() and len(number) < 3 and int(number) > FORMAT


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def checked(records: Records) -> Records:
    """Whatever passes can be written, read again and shown."""
    numbers = [records.streak, records.longest_streak]
    for origin, tally in records.tallies.items():
        count(origin, ORIGIN_LIMIT - 1)
        numbers += tally[:3]
        numbers += map(max, (tally.by_layout or {}).values())
    numbers += map(max, records.memory.values())
    require(max(numbers) <= MOST_GAMES and len(records.tallies) <= 2 * MOST_BROWSERS)
    times = [time or 0 for best in records.bests.values() for time in best]
    require(max(times, default=0) <= LONGEST_TIME_MS // 1000)
    keys = records.keys_in_use()
    require(len(keys) <= MOST_SCORES and records.doubtful <= records.bests.keys())
    require(all(number < layout_numbers.LIMIT for number, _difficulty in keys))
    return records


def _write_rising(writer: Writer, values: list[int]) -> None:
    writer.number(len(values), 4)
    writer.numbers([value - before - 1 for before, value in pairwise([-1, *values])])


def _read_rising(reader: Reader) -> list[int]:
    gaps = reader.numbers(count(reader.number(4), MOST_SCORES))
    return [place + total for place, total in enumerate(accumulate(gaps))]


def _write_keys(writer: Writer, keys: Iterable[Key]) -> list[Key]:
    """Ours lie close together and the others far apart, so each list has its own usual gap."""
    numbered = {key[0] * _ROOM_FOR_DIFFICULTIES + _place_of(key[1]): key for key in keys}
    numbers = sorted(numbered)
    _write_rising(writer, [number for number in numbers if number < _FIRST_OTHER_KEY])
    _write_rising(writer, [number for number in numbers if number >= _FIRST_OTHER_KEY])
    return [numbered[number] for number in numbers]


def _place_of(difficulty: Difficulty) -> int:
    if (place := _DIFFICULTY_PLACES[difficulty]) >= _ROOM_FOR_DIFFICULTIES:
        raise OverflowError(f"format {FORMAT} has no room for {difficulty}")
    return place


def _read_keys(reader: Reader) -> list[Key]:
    return [
        (number // _ROOM_FOR_DIFFICULTIES, _DIFFICULTIES[number % _ROOM_FOR_DIFFICULTIES])
        for number in _read_rising(reader) + _read_rising(reader)
    ]


def _write_bests(writer: Writer, bests: Mapping[Key, Best], places: dict[Key, int]) -> None:
    """Most best times were made with no help, which then takes one bit to say."""
    rows = [bests.get(key, Best()) for key in places]
    writer.numbers([0 if time is None else time + 1 for time, _unaided in rows])
    slower = []
    for time, unaided in rows:
        if time is not None:
            writer.number(0 if unaided == time else 1 if unaided is None else 2)
            slower += [] if unaided in (None, time) else [unaided or 0]
    writer.numbers(slower)


def _read_bests(reader: Reader, keys: list[Key]) -> dict[Key, Best]:
    times = zip(keys, reader.numbers(len(keys)), strict=True)
    rows = [(key, time - 1, min(reader.number(), 2)) for key, time in times if time]
    slower = iter(reader.numbers(sum(kind == 2 for _key, _time, kind in rows)))
    return {
        key: Best(time, next(slower) if kind == 2 else None if kind else time)
        for key, time, kind in rows
    }


def _write_tallies(writer: Writer, records: Records, places: dict[Key, int]) -> None:
    writer.number(len(records.tallies))
    for origin, tally in sorted(records.tallies.items()):
        writer.fixed(origin, 32)
        for flag in origin == records.origin, tally.is_own, tally.by_layout is not None:
            writer.fixed(flag, 1)
        for number in tally[:3]:
            writer.number(number, 3)
        if tally.by_layout is not None:
            rows = sorted((places[key], *counts) for key, counts in tally.by_layout.items())
            _write_rising(writer, [place for place, _played, _won in rows])
            writer.numbers([won for _place, _played, won in rows])
            writer.numbers([_unsigned(played - won) for _place, played, won in rows])


def _read_tallies(reader: Reader, keys: list[Key]) -> tuple[dict[int, Tally], int]:
    tallies, own_origin, counts = {}, 0, 0
    for _ in range(count(reader.number(), 2 * MOST_BROWSERS)):
        origin, is_in_use, is_own, has_counts = map(reader.fixed, (32, 1, 1, 1))
        played, won, flawless = (reader.number(3) for _ in range(3))
        by_layout = None
        if has_counts:
            places = _read_rising(reader)
            counts = count(counts + len(places), MOST_COUNTS)
            rows = list(zip(reader.numbers(len(places)), reader.numbers(len(places)), strict=True))
            made = {(won, lost): Count(max(won + _signed(lost), 0), won) for won, lost in set(rows)}
            by_layout = {keys[place]: made[row] for place, row in zip(places, rows, strict=True)}
        tallies[origin] = Tally(played, won, flawless, by_layout, bool(is_own))
        own_origin = origin if is_in_use else own_origin
    return tallies, own_origin


def _unsigned(number: int) -> int:
    """A game can be won under one origin that was begun under another."""
    return 2 * number - 1 if number > 0 else -2 * number


def _signed(number: int) -> int:
    return (number + 1) // 2 if number % 2 else -(number // 2)


def _pack_stars(records: Records) -> str:
    """Two bits for each level, then for each day. Compression makes the gaps nearly free."""
    days = {day.toordinal() - _FIRST_DAY: stars for day, stars in records.days.items()}
    stars = bytearray(levels.COUNT + max(days, default=0) + 4)
    for number, each in records.levels.items():
        stars[number - 1] = each
    for number, each in days.items():
        stars[levels.COUNT + number] = each
    if max(stars) > 3:
        raise OverflowError("stars take two bits")
    fours = zip(*(stars[start::4] for start in range(4)), strict=False)
    packed = bytes(a | b << 2 | c << 4 | d << 6 for a, b, c, d in fours)
    return b64_encode(zlib.compress(packed.rstrip(b"\0"), 9, wbits=-15)).decode()


def _unpack_stars(text: str) -> tuple[dict[int, int], dict[date, int]]:
    unpacker = zlib.decompressobj(wbits=-15)
    packed = unpacker.decompress(b64_decode(text.encode()), (levels.COUNT + MOST_DAYS) // 4 + 1)
    require(unpacker.eof)
    stars = b"".join(_STARS_OF_BYTE[byte] for byte in packed)
    level_stars, day_stars = stars[: levels.COUNT], stars[levels.COUNT :][:MOST_DAYS]
    return (
        {number: each for number, each in enumerate(level_stars, 1) if each},
        {date.fromordinal(day): each for day, each in enumerate(day_stars, _FIRST_DAY) if each},
    )
