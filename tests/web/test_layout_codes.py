"""A layout that lives in its link."""

import random
from hashlib import sha256

import pytest

from game import catalogue
from game.bits import Writer
from game.catalogue import codes
from game.catalogue.codes import Drawing, DrawingError
from game.engine.drawings import built_in
from tests.benchmarks.dealer import block
from tests.web.largest import largest_drawing
from tests.web.player import Player

# Links last for ever. If one of these fails, mend the code and leave them alone.
PINNED = [
    ("Kite", "kite", "L1EjQoIiW0ujLXCuqrqvDycPbwrwgAb77e"),
    (
        "Rùa vàng",
        "turtle",
        "L1Oj0gJSlh3LCQO2HQNzPCqqq-Sqq-Wqqr46qqq11sKqqr46qqvlqqvkqqqr8Qqvoqr6Kq-iqvoqr6Kq_oivqq-qr6qv8ePsv9LAAAa640",
    ),
]
KITE = PINNED[0][2]


@pytest.mark.parametrize(("name", "slug", "code"), PINNED)
def test_codes_are_frozen(name, slug, code):
    assert Drawing.of(name, built_in(slug).spaces).code == code
    assert codes.read(code) == (name, built_in(slug).spaces)


def test_a_link_gives_the_same_tiles_under_any_key(settings):
    settings.SECRET_KEY = "another host's key"
    faces = Player().deal(KITE, 7).saved.game.board.faces
    assert sha256(faces).hexdigest()[:12] == "969eefef24ab"


def test_links_are_short():
    for entry in catalogue.entries().values():
        code = Drawing.of(entry.name, entry.spaces).code
        link = (
            f"https://mahjong.example.org/vi/deal/{code}/normal/999999999/?beat=3599-10-10-1-0000"
        )
        assert len(link) < 300, entry.slug
    assert 500 < len(largest_drawing().code) <= codes.LONGEST


def test_it_plays_like_any_layout_and_its_name_stays_text():
    code = Drawing.of('<b>"Mine"', built_in("kite").spaces).code
    player = Player()
    for path in f"/new/?layout={code}", f"/deal/{code}/logic/3/":
        page = player.get(path).html
        assert "&lt;b&gt;&quot;Mine&quot;" in page
        assert '<b>"Mine' not in page
        assert "A visitor made this" in page
        assert 'content="noindex"' in page
    player.deal(code, difficulty="logic", remember="1").send("hint")
    player.deal("turtle")
    assert '<b>"Mine' not in player.submit("previous").html
    page = player.win(75)
    assert page["best-time"].text == "1:15"
    assert "Beat 1:15" in Player().get(page.having("data-link")[0]["data-link"]).html
    assert player.get("/records/")["won"].text == "1"
    assert len(player.cookies["mahjong_preferences"]) < 100


def written(*fields, gaps=()):
    writer = Writer()
    for value, bits in zip(fields, (7, 7, 9, 4, 6), strict=True):
        writer.fixed(value, bits)
    for gap in gaps:
        writer.number(gap)
    return sealed(writer.text())


def sealed(text):
    return f"L1{text}{codes._checksum(text)}"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (KITE[:-1], "cut short or damaged"),
        (KITE[:9] + "xyz" + KITE[12:], "cut short or damaged"),
        (sealed("A" * 2000), "cut short or damaged"),
        (written(0, 0, 2, 0, 0, gaps=[0, 0]), "cut short or damaged"),
        ("L2" + KITE[2:], "newer version"),
        (written(79, 79, 290, 0, 0, gaps=[1] * 290), "too many tiles"),
        (written(127, 1, 2, 0, 0, gaps=[0, 99]), "too large"),
        (written(1, 1, 2, 0, 0, gaps=[0, 10**9]), "too large"),
        (Drawing.of("", block(3, 1, 1)).code, "count is odd"),
        (Drawing.of("", [(0, 0, 0), (1, 0, 0)]).code, "overlap"),
        (Drawing.of("", block(1, 1, 2)).code, "cannot be cleared"),
    ],
    ids=range(11),
)
@pytest.mark.slow
def test_a_bad_code_gets_its_cause(player, code, cause):
    before, page = player.saved, player.get(f"/deal/{code}/normal/1/")
    assert (page.response.status_code, cause in page.html) == (404, True)
    assert cause in player.post("/play/think/deal/", layout=code).html
    assert player.saved == before


def test_only_the_limited_path_searches(player, monkeypatch):
    code = Drawing.of("", block(1, 1, 4) + block(2, 1, 1, left=4)).code
    assert "cannot be cleared" in player.post("/play/think/deal/", layout=code).html
    monkeypatch.setattr("game.engine.clearing._search", None)
    for path in "/deal/{}/hard/1/", "/new/?layout={}", "/editor/?from={}", "/layouts/{}.svg":
        assert player.client.get(path.format(code)).status_code == 200


@pytest.mark.slow
def test_the_reader_gives_a_layout_or_a_cause_whatever_the_bits():
    rng, alphabet, layouts = random.Random(1), "ABCgwz09_-", 0
    for _ in range(1500):
        text = list(rng.choice(PINNED)[2][2:-4])
        for _change in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(alphabet)
        try:
            entry = catalogue.named(sealed("".join(text)))
        except DrawingError:
            continue
        layouts += 1
        assert catalogue.named(entry.slug).spaces == entry.spaces
        assert entry.name.isprintable()
    assert layouts > 50
    assert catalogue._drawn.cache_info().currsize <= 32
