"""A seeded fuzz of every route: no 500, and what is refused leaves the saved game as it was."""

import json
import random
import re
from http.cookies import SimpleCookie
from urllib.parse import quote, urlencode

import pytest
from django.core import signing
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import URLResolver, get_resolver
from django.utils import timezone

from game.catalogue.codes import Drawing
from game.engine.layout_files import writing
from game.preferences import PREFERENCES, Preferences
from game.solitaire.results import Result
from game.storage import records_file, records_format, saved_records
from tests.conftest import thorough
from tests.server import ROOT
from tests.web.largest import veteran_records
from tests.web.player import GAME_COOKIE, Player, session_of, signed_session

ODD_TEXT = [
    *[
        "",
        " ",
        "0",
        "-1",
        "1e9",
        "9" * 30,
        "9" * 5000,
        "٣",
        "²",
        "nan",
        "\0",
        "\r\nX: y",
        "%",
        "%00",
    ],
    *["<script>", "../..", "龜", "true", "turtle", "normal", "2026-02-30", "0001-01-01", "rules"],
    *["9999-12-31", "match:1:999", "tap:999@99999999999", "match::", "undo undo@", "1-2", "999-1"],
    *["covered", "lost_ago", "rewound", "matched", "went_back", "safe_hint", "143", "pause"],
]
ODD_JSON = [None, True, -1, 0, 1, 143, 144, 1.5, 10**30, "", "x", "é", [], [1], [[1, 2]], [[]], {}]
ACTIONS = "undo redo hint check rewind solution shuffle go-back restart stop pause unselect"
ACTIONS += " tap:0 match:0:11"
# The routes that may change a game, with what their buttons send.
ACTION_ROUTES = {
    "/play/tap/": ACTIONS,
    "/play/think/": ACTIONS,
    "/play/think/deal/": ACTIONS,
    "/play/think/editor/": "play play check txt layout",
    "/play/memory/": "turn:0 turn:1@900 turn:99 previous deal deal:small erase",
}
# Chance alone would seldom bring these fields to the routes that read them.
OWN_FIELDS = {
    "/": "say tiles tapped number focus open",
    "/deal/<slug:slug>/<slug:difficulty>/<int:number>/": "beat",
    "/layouts/": "q size page",
    "/editor/": "from name author",
    "/records/import/": "code settings with_settings link",
    "/play/dealt/": "number beat",
    "/play/preferences/": "do next tiles",
    "/play/restore/<slug:copy>/": "next",
    "/play/think/deal/": "deal number beat played_ms",
    "/play/think/editor/": "spaces text name author played_ms",
}
ROW = [(0, 0, 0), (2, 0, 0), (4, 0, 0), (6, 0, 0)]
ODD_COOKIES = {
    "mahjong_zone": ["Asia/Ho_Chi_Minh", "Pacific/Kiritimati", "Asia", "/UTC", "tzdata.zi", "-720"],
    **{
        f"mahjong_{name}": []
        for name in ("preferences", "records", "records_spare", "memory", "csrf")
    },
    **{f"mahjong_{kind}_{copy}": [] for kind in ("copy", "copied") for copy in ("page", "script")},
}


def routes(resolver=None, prefix="/"):
    for entry in (resolver or get_resolver()).url_patterns:
        if isinstance(entry, URLResolver):
            yield from routes(entry, prefix + str(entry.pattern))
        else:
            yield prefix + str(entry.pattern)


ROUTES = [route for route in dict.fromkeys(routes()) if not route.startswith("/vi/")]


def damaged(value, rng):
    """With one value somewhere inside it replaced or removed."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(ODD_JSON)
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = damaged(copy[key], rng)
    return copy


def nearly(valid, rng):
    """One of these, as it is or slightly wrong, or else anything."""
    if not valid or rng.random() < 0.2:
        return rng.choice(ODD_TEXT)
    text = rng.choice(valid)
    place, odd = rng.randint(0, len(text)), rng.choice(ODD_TEXT)
    slips = [text[:place], text[:place] + odd + text[place + 1 :], text + odd, text.upper()]
    return rng.choice([text, rng.choice(slips)])


def valid_fields(player):
    """For each field of any form or address, values that the site itself might send."""
    drawn, version = Drawing.of("Café", ROW).code, str(player.games.version)
    brought = records_file.Brought(player.records, Preferences().choosing("theme", "dark"))
    layouts = ["umbrella", "kite-upright", drawn]
    flags = "whole with_settings remember upright or_later dealt added"
    return {
        **{name: ["1", "true"] for name in flags.split()},
        **{name: list(row.values) for name, row in PREFERENCES.items()},
        **{name: [value] for name, value in brought.fields.items()},  # `code` and `settings`
        **{name: ["1", "2"] for name in ("first", "page", "chapter", "card", "seed")},
        **{name: ["Café", "a/b\\c"] for name in ("name", "author", "q")},
        "do": [*ACTIONS.split(), "theme:dark", "shade:false@1"],
        "version": [version],
        "at": [version],
        "tab": ["one", "two"],
        "layout": layouts,
        "from": layouts,
        "difficulty": ["easy", "normal", "logic"],
        "number": ["1", "#123 456", "999999999"],
        "deal": ["umbrella/normal/1", f"{drawn}/easy/2"],
        "beat": [Result(61, 1, 0, 2).written(("umbrella", "normal", 1))],
        "day": ["2026-01-01"],
        "today": [str(timezone.now().date())],
        "played_ms": ["1500", "9999999999"],
        "link": [f"https://example.org/records/import/?{brought.query}"],
        "next": ["/settings/", "/vi/new/?layout=kite"],
        "spaces": [" ".join(",".join(map(str, space)) for space in ROW), "0,0,0 0,0,1"],
        "text": [writing.as_drawing("Café", "Me", ROW)],
        "tiles": [*PREFERENCES["tiles"].values, "1-2"],
        "tapped": ["0", "143", "1-2"],
        "say": ["covered", "matched", "lost_ago", "stale"],
        "did": ["turn:0", "turn:99", "deal"],
        "focus": ["t0", "undo", "pause"],
        "open": ["pause", "memory-menu", "confirm-erase"],
        "size": ["small", "large"],
    }


def odd_path(route, valid, rng):
    names = {"slug": [*valid["layout"], "rules"], "written_day": valid["day"]}
    parts = valid | names | {"number": ["1", "1000"], "copy": ["page", "script"]}
    parts["language"] = ["de", "zh-hant"]
    path = re.sub(r"<\w+:(\w+)>", lambda found: quote(nearly(parts[found[1]], rng)), route)
    return rng.choice(["", "/vi"]) + path


def odd_fields(valid, rng):
    """Few enough, most times, for the request to get past the first check."""
    share = rng.choice([0.03, 0.1, 0.4])
    return {name: nearly(values, rng) for name, values in valid.items() if rng.random() < share}


def odd_cookies(usual, rng):
    return {
        name: quote(nearly([usual[name]] if name in usual else valid, rng), safe="/:")
        for name, valid in ODD_COOKIES.items()
        if rng.random() < (0.4 if valid else 0.04)
    }


@pytest.fixture
def veteran():
    """With something in every cookie."""
    player = Player().deal("umbrella", day="2026-01-01")
    player.play(player.solution[:1])
    player.deal(difficulty="easy")
    player.play(player.solution[:5])
    player.post("/play/preferences/", warn="true", theme="dark")
    for action in ("shuffle", "shuffle", "undo", "hint"):
        player.send(action)
    return player


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *map(thorough, (1, 2, 3))])
@pytest.mark.parametrize("route", ROUTES)
def test_odd_requests(veteran, route, seed):
    rng, valid = random.Random(f"{route} {seed}"), valid_fields(veteran)
    saved, version = veteran.cookies[GAME_COOKIE], str(veteran.games.version)
    files = [veteran.client.get("/records/export/").content.decode(), *valid["text"]]
    usual = {"at": version, "version": version, "layout": "umbrella"}
    if route == "/play/memory/":
        usual["version"] = veteran.get("/memory/")["state"]["value"]
    client, applied = Client(raise_request_exception=False), 0
    for _ in range(200 if route in OWN_FIELDS or route in ACTION_ROUTES else 60):
        path = odd_path(route, valid, rng)
        fields = usual | {"do": rng.choice(ACTION_ROUTES.get(route, ACTIONS).split())}
        own = OWN_FIELDS.get(route, "").split()
        fields |= {name: nearly(valid[name], rng) for name in own if rng.random() < 0.5}
        fields |= odd_fields(valid, rng)
        method = rng.choice(["get", "get", "post", "post", "post", "put", "delete", "head"])
        if method == "post":
            path += "?" + urlencode(odd_fields(valid, rng))
            if rng.random() < (0.9 if route.endswith("/open/") else 0.2):
                fields["file"] = SimpleUploadedFile("a.txt", nearly(files, rng).encode())
        cookies = odd_cookies(veteran.cookies, rng)
        client.cookies = SimpleCookie(veteran.cookies | cookies)
        headers = rng.choice([{}, {"HX-Request": "true"}])
        response = getattr(client, method)(path, fields, headers=headers)
        sent = f"{method} {path} {fields} {headers} {cookies}"
        assert response.status_code < 500, sent
        if client.cookies[GAME_COOKIE].value != saved:
            applied += 1
            assert (method, response.status_code < 400) == ("post", True), sent
            for _copy in saved_records.COPIES:  # Damaged records go round by each copy in turn.
                if (page := client.get("/")).status_code == 302:
                    client.get(page.url)
            assert b'id="board"' in client.get("/").content, sent
    assert (applied > 0) == (route in ACTION_ROUTES)


def test_the_routes_that_get_more_still_exist():
    assert {*ACTION_ROUTES, *OWN_FIELDS} <= set(ROUTES)


@pytest.mark.parametrize(
    "route", [route for route in ROUTES if re.match("/play/(?!restore|.*<)", route)]
)
@pytest.mark.slow
def test_every_action_checks_csrf(veteran, route):
    response = veteran.client.post(route, {"do": "undo", "version": str(veteran.games.version)})
    assert response.status_code == 403


def test_odd_actions_on_the_current_state(veteran):
    rng = random.Random(1)
    before = veteran.saved.game
    for action in ODD_TEXT:
        response = rng.choice([veteran.send, veteran.submit])(action).response
        assert response.status_code in (200, 400)
        assert veteran.saved.game == before


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, *map(thorough, (1, 2, 3))])
def test_damaged_games_that_are_correctly_signed(veteran, seed):
    rng = random.Random(seed)
    session, opened = json.loads(json.dumps(session_of(veteran.games))), 0
    for _ in range(150):
        data = damaged(session, rng)
        veteran.client.cookies[GAME_COOKIE] = signed_session(data)
        response = veteran.client.get("/")
        assert response.status_code == 200
        assert GAME_COOKIE not in response.cookies
        if b'id="board"' in response.content:
            opened += 1
            version = str(veteran.games.version)
            for action in rng.sample(ACTIONS.split(), 3):
                assert veteran.send(action, version=version).response.status_code == 200
                version = veteran.get()["state"]["value"] if "state" in veteran.get() else "gone"
    assert opened


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["records-1", "records-2", "preferences-1-settings"])
def test_old_cookies_that_anyone_could_have_written(veteran, sample):
    sample = json.loads((ROOT / f"tests/samples/cookies/{sample}.json").read_text())
    rng, name = random.Random(sample["name"]), sample["name"]
    whole, usual = signing.loads(sample["value"], salt=name), veteran.cookies
    for _ in range(40):
        veteran.client.cookies.clear()
        veteran.client.cookies.load({each: usual[each] for each in ("mahjong_csrf", GAME_COOKIE)})
        veteran.client.cookies[name] = signing.dumps(damaged(whole, rng), key="any")
        for path in ("/", "/new/", "/records/", "/daily/", "/records/export/"):
            assert veteran.client.get(path).status_code == 200
        assert veteran.send("deal-wide").response.status_code == 200


@pytest.mark.slow
def test_records_with_any_bits_and_a_right_checksum(veteran):
    rng, opened = random.Random(1), 0
    whole = records_format.encode(veteran_records(20, 5, days=30, levels=30)).rpartition(".")[0]
    for _ in range(300):
        place = rng.randrange(2, len(whole))
        text = whole[:place] + rng.choice("AZ_-9g") * rng.choice([1, 1, 3, 40]) + whole[place + 1 :]
        veteran.client.cookies.load({"mahjong_copied_page": "", "mahjong_copied_script": ""})
        veteran.client.cookies["mahjong_records"] = f"{text}.{records_format.checksum(text)}"
        opened += bool(veteran.records.bests)
        records_format.encode(veteran.records)
        for path in ("/records/", "/records/export/"):
            assert veteran.client.get(path).status_code == 200
    assert opened > 10
