"""Records that no play leads to, made to cost as much as their size allows."""

import json
import random
from datetime import timedelta
from zlib import compress

from django.core.signing import b64_encode
from django.utils import timezone

from game.catalogue.daily import FIRST_DAY
from game.engine.deal import Difficulty
from game.preferences import Preferences
from game.progress.records import Best, Count, Records, Tally
from game.storage import records_file
from game.storage.records_format import MOST_DAYS, MOST_SCORES, encode
from game.storage.records_room import MOST_DAYS_WON

KEYS = [(number, each) for number in range(MOST_SCORES // 5) for each in Difficulty]
DAYS_SO_FAR = (timezone.now().date() - FIRST_DAY).days


def with_days(count, vary=False):
    rng = random.Random(1)
    stars = {FIRST_DAY + timedelta(n): rng.randint(1, 3) if vary else 3 for n in range(count)}
    return Records(days=stars)


def with_counts(browsers, rows=MOST_SCORES, first_origin=1):
    """A count takes three bits."""
    tally = Tally(rows, 0, 0, dict.fromkeys(KEYS[:rows], Count()), is_own=True)
    return Records(tallies={first_origin + n: tally for n in range(browsers)})


def with_bests(longest):
    rng = random.Random(longest)
    bests = {key: Best(rng.randint(1, longest), rng.randint(1, longest)) for key in KEYS}
    counts = {key: Count(rng.randint(1, longest), 1) for key in KEYS}
    tallies = {longest: Tally(9, 9, 0, counts, is_own=True)}
    return with_days(DAYS_SO_FAR, vary=True)._replace(bests=bests, tallies=tallies)


def first_format(days, layouts):
    """It is compressed, so a short link holds much."""
    rows = [[difficulty, 1, 1, 60, 60] for difficulty in range(4)]
    scores = {f"a-{number:06x}": rows for number in range(layouts)}
    data = {"format": 1, "totals": [0] * 4, "scores": scores, "days": f"{(1 << days) - 1:x}"}
    return b64_encode(compress(json.dumps(data, separators=(",", ":")).encode())).decode()


def codes():
    """Each is tried wherever it fits: in a link, a cookie or a form."""
    found = {
        "a century of days": encode(with_days(MOST_DAYS)),
        "a century of mixed days": encode(with_days(MOST_DAYS, vary=True)),
        "25 years of days": encode(with_days(MOST_DAYS_WON)),
        "25 years of mixed days": encode(with_days(MOST_DAYS_WON, vary=True)),
        "200 browsers": encode(with_counts(200, rows=16)),
        "400 browsers": encode(with_counts(400, rows=16)),
        "the first format's century": first_format(MOST_DAYS, 400),
        "the first format's 25 years": first_format(MOST_DAYS_WON, 400),
        "the first format's 1,600 scores": first_format(DAYS_SO_FAR, 400),
        "the first format's 6,000 scores": first_format(DAYS_SO_FAR, 1500),
    }
    for browsers in 1, 2, 3, 4, 11, 48:
        found[f"2,500 counts of {browsers} browsers"] = encode(with_counts(browsers))
    found["2,000 counts of 3 browsers"] = encode(with_counts(3, rows=2000))
    for longest in 1, 2, 60, 3000:
        found[f"2,500 best times under {longest} s"] = encode(with_bests(longest))
    return found


def files():
    empty = json.loads(records_file.as_file(Records(), Preferences()))
    months = {f"{2023 + n // 12}-{n % 12 + 1:02}": "3" * 28 for n in range(1500)}
    rows = [[f"a-{n:06x}", "easy", 1, 1, n, n] for n in range(1700)]
    changes = {
        "125 years of days": {"daily_stars_by_month": months},
        "30,000 levels": {"journey": {"stars_from_level": {"1": [1] * 30_000}}},
        "1,700 best times": {"scores": empty["scores"] | {"rows": rows}},
        "10,000 counts": {
            "scores": empty["scores"] | {"rows": rows[:1]},
            "browsers": {"own": 1, "added": [], "by_row": {"1": "0:1:1 " * 10_000}},
        },
    }
    return {
        name: json.dumps(empty | change, separators=(",", ":")).encode()
        for name, change in changes.items()
    }
