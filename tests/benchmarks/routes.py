"""The CPU that each route can cost, of those that a proxy does not limit. None may pass 100 ms."""

import gc
import random
import sys
from collections import defaultdict
from time import process_time
from typing import NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.core.cache import cache
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.handlers.wsgi import WSGIHandler
from django.test import RequestFactory
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from django.urls import URLResolver, get_resolver

from game import catalogue
from game.batches import MAX_ACTIONS
from game.catalogue.codes import Drawing
from game.engine.deal import Difficulty
from game.games import Games
from game.memory.actions import UNSAVED
from game.preferences import Preferences
from game.presenter.records import _LONGEST_TO_SCAN
from game.solitaire.saved import Counted, Screen
from game.storage import records_file, records_format
from game.storage.saved_records import NAME as RECORDS
from rules_pages import sources
from tests.benchmarks import odd_records
from tests.benchmarks.dealer import ODD_LAYOUTS, row, table
from tests.benchmarks.visitors import batch, veterans_cookies
from tests.web.largest import largest_drawing, longest_game, veteran_records
from tests.web.player import GAME_COOKIE, TAP, VERSION, Player, dealt, session_of, signed_session

LIMIT_MS, RUNS = 100, 5
LONGEST_ADDRESS, LONGEST_COOKIE = 4070, 16_000
FORM = "application/x-www-form-urlencoded"
IMPORT = "/records/import/"
PAGES = [
    "/", "/?open=coach", "/new/?change", "/layouts/", "/layouts/?q=" + "e+" * 50,
    "/layouts/?unwon&size=standard", "/daily/", "/daily/2023-01-01/", "/daily/9999-12-31/",
    "/records/", "/records/?page=999", "/records/keepsakes/", "/records/export/", IMPORT,
    "/journey/", "/journey/?chapter=50", "/journey/1000/", "/settings/", "/editor/", "/memory/",
    "/play/dealt/", "/deal/turtle/expert/999999999/",
]  # fmt: skip


class Case(NamedTuple):
    name: str
    path: str
    cookies: dict
    body: bytes | None = None
    content_type: str = FORM
    is_honest: bool = True


def post(name, path, cookies, **fields):
    return Case(name, path, cookies, urlencode(fields).encode())


def upload(name, path, cookies, **fields):
    return Case(name, path, cookies, encode_multipart(BOUNDARY, fields), MULTIPART_CONTENT)


def odd(cases):
    return [case._replace(is_honest=False) for case in cases]


def holding(cookies, *games):
    session = session_of(Games(games[0], games[1:], VERSION))
    return cookies | {GAME_COOKIE: signed_session(session)}


def taps(name, cookies, saved):
    """The dealer's solution, and the longest batches."""
    board = saved.game.board
    matches = ["match:{}:{}@900".format(*pair) for pair in saved.game.last_arrangement().solution]
    batches = {
        "a match": matches[:1],
        "a win": matches,
        "a win after 400 undos": [matches[0], "undo"] * 400 + matches,
        "1,000 taps": [f"tap:{board.free_pairs()[0][0]}"] * MAX_ACTIONS,
        "1,000 matches and undos": [matches[0], "undo"] * (MAX_ACTIONS // 2),
    }
    for what, actions in batches.items():
        yield post(f"{what}, {name}", TAP, cookies, whole=1, **batch(VERSION, " ".join(actions)))


def visits(name, cookies):
    return [Case(name, path, cookies) for path in PAGES]


def drawn_layouts(veteran):
    shapes = "288 all free", "288 flat", "288 laid like bricks"
    drawings = {shape: Drawing.of("", ODD_LAYOUTS[shape]) for shape in shapes}
    for name, drawing in (drawings | {"the longest code": largest_drawing()}).items():
        code = drawing.code
        entry = catalogue.named(code)
        paths = [f"/deal/{code}/{each}/999999999/" for each in Difficulty]
        paths += [f"/deal/{code}/", f"/deal/{code}/hard/", f"/new/?layout={code}"]
        paths += [f"/layouts/{code}.svg", f"/editor/?from={code}"]
        paths += [f"/play/dealt/?layout={code}&difficulty=logic&number=1"]
        yield from (Case(name, path, veteran) for path in paths)
        fresh = dealt(entry, Difficulty.EASY)
        late = longest_game(entry, 12)._replace(counted=Counted(play=True), screen=Screen())
        late = late._replace(game=late.game.shuffle())
        for saved, other in (fresh, late), (late, fresh):
            cookies = holding(veteran, saved, other)
            yield from (Case(name, path, cookies) for path in ("/", "/new/", "/daily/"))
            yield from taps(name, cookies, saved)


def imports(name, cookies, code):
    if len(code) < LONGEST_ADDRESS - 30:
        yield Case(f"a link with {name}", f"{IMPORT}?code={code}", cookies)
    yield post(f"a pasted link with {name}", IMPORT, cookies, link=f"/?code={code}")
    yield post(f"adding {name}", IMPORT, cookies, code=code)


def file_import(name, cookies, content):
    return upload(f"a file with {name}", IMPORT, cookies, file=SimpleUploadedFile("a", content))


def honest_cases(new, veteran, game):
    yield from visits("a newcomer", new)
    yield from visits("a veteran", veteran)
    yield from taps("a veteran", veteran, game)
    yield from drawn_layouts(veteran)

    full = Player()
    full.records = veteran_records(400, 200, days=odd_records.DAYS_SO_FAR)
    crammed = veteran | {RECORDS: full.cookies[RECORDS]}
    yield from visits("full records", crammed)
    yield from taps("full records", crammed, game)
    other = veteran_records(600, 300, days=odd_records.DAYS_SO_FAR)
    other = other._replace(tallies={7: other.tallies[other.origin]}, origin=7)
    full.records = other
    yield from imports("full records, to full ones", crammed, full.cookies[RECORDS])
    text = records_file.as_file(full.records, Preferences())
    yield file_import("full records, to full ones", crammed, text.encode())
    for scores in range(1, 100):
        records = veteran_records(scores, levels=200, days=200)
        if len(records_format.encode(records)) < _LONGEST_TO_SCAN - 80:
            scanned = new | {RECORDS: records_format.encode(records)}
    yield Case("the largest QR code", "/records/", scanned)

    for action in "turn:0", "deal", "deal:large deal:small", "erase":
        actions = " ".join([action] * (MAX_ACTIONS // len(action.split())))
        yield post(f"1,000 of {action}", "/play/memory/", crammed, **batch(UNSAVED, actions))
    yield post("5,000 changes", "/play/preferences/", crammed, do="theme:dark " * 5000)
    for path in "/play/choose/", "/play/reset/":
        yield post("full records", path, crammed, number=1)
    copy = {"mahjong_copy_page": crammed[RECORDS]}
    yield Case("full records", "/play/restore/page/", copy)
    paths = [f"{prefix}/{slug}/?fresh" for prefix in ("", "/vi") for slug in sources.slugs()]
    paths += ["/sitemap.xml", "/robots.txt", "/favicon.ico", "/worker.js", "/manifest.webmanifest"]
    paths += ["/play/cookies.css", "/play/faces/?tiles=traditional", "/Rules/", "/healthz"]
    yield from (Case("not cached", path, new) for path in paths)


def odd_cases(new, veteran, game):
    for name, code in odd_records.codes().items():
        yield from imports(name, new, code)
        yield from imports(f"{name}, to a veteran's", veteran, code)
        if len(code) < LONGEST_COOKIE - 3000:
            cookie = code if "." in code else f".{code}:0:0"
            cookies = veteran | {RECORDS: cookie}
            yield from visits(f"a cookie with {name}", cookies)
            yield from taps(f"a cookie with {name}", cookies, game)
            yield from imports(f"{name}, to the same", cookies, code)
            yield post(name, "/play/memory/", cookies, **batch(UNSAVED, "erase"))
            yield Case(name, "/play/restore/page/", {"mahjong_copy_page": cookie})
            cookies |= {f"{RECORDS}_spare": cookie}
            yield Case(f"a spare with {name}", "/records/", cookies)
            yield from taps(f"a spare with {name}", cookies, game)
    for name, content in odd_records.files().items():
        yield file_import(name, veteran, content)
    strangers = {f"mahjong_game_{n:x}": "a:b:c" for n in range(LONGEST_COOKIE // 24)}
    yield from visits("600 other keys' games", new | strangers)
    yield post("600 other keys' games", "/play/preferences/", new | strangers, theme="dark")
    yield upload("1,000 parts", "/play/choose/", new, **{f"{n:x}": "" for n in range(999)})
    letters = "".join(random.Random(1).choices("aB/", k=LONGEST_ADDRESS - 10))
    yield Case("the longest address", f"/{letters}", new)
    yield Case("the longest address", f"/journey/{'9' * 4000}/", new)


def measure(handler, case):
    """Milliseconds, and the route. Nothing is left from an earlier request for the same thing."""
    cache.clear()
    catalogue._drawn.cache_clear()
    headers = {
        "Accept-Encoding": "gzip, br",
        "Cookie": "; ".join(map("=".join, case.cookies.items())),
        "X-CSRFToken": case.cookies.get(settings.CSRF_COOKIE_NAME, ""),
    } | ({"HX-Request": "true"} if case.path in (TAP, "/play/memory/") else {})
    method = "GET" if case.body is None else "POST"
    request = RequestFactory().generic(
        method, case.path, case.body or b"", case.content_type, headers=headers
    )
    began = process_time()
    response = handler.get_response(request)
    spent = (process_time() - began) * 1000
    expected = (200, 204, 301, 302, 303, 307, 404) if case.is_honest else range(500)
    assert response.status_code in expected, (case.name, case.path, response.status_code)
    found = request.resolver_match
    return spent, found and found.route.removeprefix("vi/")


def routes(patterns, prefix=""):
    for each in patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern)


def main():
    new, (veteran, game) = Player().cookies, veterans_cookies()
    cases = [*honest_cases(new, veteran, game), *odd(odd_cases(new, veteran, game))]
    gc.freeze()  # As the server does.
    handler, worst, warm_ups, over = WSGIHandler(), defaultdict(dict), {}, []
    for case in cases:
        first, route = measure(handler, case)
        # A busy machine only ever adds to a time, and can double it.
        ms = min(measure(handler, case)[0] for _ in range(RUNS if first > LIMIT_MS / 4 else 1))
        found = worst[route]
        found[case.is_honest] = max(found.get(case.is_honest, (0, "")), (ms, case.name))
        if ms > LIMIT_MS:
            over.append(f"{ms:.0f} ms for {case.path[:40]}, {case.name}")
        elif first > LIMIT_MS and first > 3 * ms:
            warm_ups[case.path[:40]] = f"{first:.0f} ms"
    table(f"{len(cases)} requests", "Route", "Honest, ms", "With", "Odd, ms", "With")
    for route, found in sorted(worst.items(), key=lambda each: -max(each[1].values())[0]):
        cells = [(f"{found[h][0]:.0f}", found[h][1]) if h in found else ("", "") for h in (1, 0)]
        row("No route" if route is None else f"`/{route}`", *cells[0], *cells[1])
    print(f"\nOver {LIMIT_MS} ms the first time only: {warm_ups or 'none'}")
    unlimited = {each for each in routes(get_resolver().url_patterns) if "play/think/" not in each}
    if faults := over + [f"Not measured: /{route}" for route in sorted(unlimited - set(worst))]:
        sys.exit("\n".join(faults))
