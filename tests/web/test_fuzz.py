"""A seeded fuzz of every route: no 500, and what is refused leaves the saved game as it was."""

import json
import random
import re

import pytest
from django.core import signing
from django.test import Client
from django.urls import URLResolver, get_resolver

from game.storage import records_format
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
FIELDS = "do version tab first whole layout difficulty number day theme shade size card seed page"
FIELDS += " at say tiles focus today"
ACTIONS = "undo redo hint check rewind solution shuffle go-back restart stop pause unselect"
ACTIONS += " tap:0 match:0:11"
ACTION_ROUTES = ("/play/tap/", "/play/think/", "/play/think/deal/")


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
@pytest.mark.parametrize(
    "route", [thorough(each) if n % 3 else each for n, each in enumerate(ROUTES)]
)
def test_odd_requests(veteran, route):
    rng = random.Random(route)
    saved, version = veteran.cookies[GAME_COOKIE], str(veteran.games.version)
    client, applied = Client(), 0
    for _ in range(60):
        path = rng.choice(["", "/vi"]) + re.sub("<.+?>", lambda _: rng.choice(ODD_TEXT), route)
        fields = {"at": version, "version": version, "do": rng.choice(ACTIONS.split())}
        fields["layout"] = "umbrella"
        fields |= {name: rng.choice(ODD_TEXT) for name in FIELDS.split() if rng.random() < 0.2}
        client.cookies.load(veteran.cookies)
        method = rng.choice(["get", "get", "post", "post", "post", "put", "delete", "head"])
        headers = rng.choice([{}, {"HX-Request": "true"}])
        response = getattr(client, method)(path, fields, headers=headers)
        assert response.status_code < 500
        if client.cookies[GAME_COOKIE].value != saved:
            applied += 1
            assert (method, response.status_code < 400) == ("post", True), (path, fields)
            assert b'id="board"' in client.get("/").content, (path, fields)
    assert (applied > 0) == (route in ACTION_ROUTES)


@pytest.mark.parametrize(
    "route", [route for route in ROUTES if re.match("/play/(?!restore)", route)]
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
