"""The Settings page as plain forms, and what its choices do to a game."""

import pytest
from django.utils import translation

from game.engine.tiles import FACES
from game.preferences import PREFERENCES, TILE_SETS
from game.presenter.faces import OWN_NAMES, face_names, sprite_of
from tests.web.player import Player

OFFERED = [name for name, row in PREFERENCES.items() if row.section]


def choose(player, **choice):
    return player.post("/play/preferences/", next="/settings/", **choice)


def chosen(page, name):
    """As the page's controls show it."""
    controls = [each for each in page.having("form") if each.get("name") == name]
    (word,) = [
        each.get("aria-checked", each["value"])
        for each in controls
        if each.get("aria-pressed") != "false"
    ]
    return word


@pytest.mark.parametrize("name", OFFERED)
@pytest.mark.slow
def test_each_preference_has_its_control_and_is_kept(player, name):
    assert player.get("/settings/")["preferences"].tag == "form"
    for word in PREFERENCES[name].values:
        page = choose(player, **{name: word})
        assert page.response.redirect_chain == [(f"/settings/#{name}-name", 303)]
        assert f"{name}-name" in page
        assert chosen(page, name) == player.get().elements[0][f"data-{name}"] == word


def test_bigger_and_clearer_brings_plain_faces_and_shading():
    player = Player()
    choose(player, shade="false", tiles="pictures")
    page = choose(player, bigger="true")
    assert (chosen(page, "tiles"), chosen(page, "shade")) == ("plain", "true")
    page = choose(player, bigger="false")
    assert (chosen(page, "tiles"), chosen(page, "shade")) == ("pictures", "false")
    choose(player, bigger="true")
    choose(player, tiles="traditional")
    assert chosen(choose(player, bigger="false"), "tiles") == "traditional"


@pytest.mark.parametrize("address", ["//elsewhere.example/", "https://elsewhere.example/"])
def test_the_way_back_stays_on_the_site(address):
    page = Player().post("/play/preferences/", next=address, theme="dark")
    assert page.response.redirect_chain == [("/", 303)]


@pytest.mark.parametrize("language", ["en", "vi"])
@pytest.mark.parametrize("tile_set", OWN_NAMES)
def test_each_picture_has_a_name_of_its_own(language, tile_set):
    assert set(OWN_NAMES[tile_set]) == {face for face in FACES if not face.startswith("season")}
    with translation.override(language):
        assert len(set(face_names(tile_set))) == len(FACES)


@pytest.mark.parametrize("tile_set", TILE_SETS)
def test_a_flower_is_called_a_flower(tile_set):
    with translation.override("en"):
        for face, name in zip(FACES, face_names(tile_set), strict=True):
            assert name.endswith("flower") == face.startswith("flower")


def test_a_game_page_knows_only_the_set_in_use(player):
    choose(player, tiles="papercuts")
    html = player.client.get("/").content.decode()
    for tile_set in TILE_SETS:
        is_in_use = tile_set == "papercuts"
        assert (sprite_of(tile_set) in html) == is_in_use
        assert (f'"{face_names(tile_set)[0]}"' in html) == is_in_use


@pytest.mark.parametrize(("prefix", "name"), [("", "Apple"), ("/vi", "Quả táo")])
def test_a_script_can_ask_for_another_set(client, prefix, name):
    told = client.get(f"{prefix}/play/faces/?tiles=pictures").json()
    assert told["sprite"] == sprite_of("pictures")
    assert told["names"][FACES.index("dots-1")] == name


@pytest.mark.parametrize("query", ["", "?tiles=", "?tiles=marble"])
def test_an_unknown_set_is_refused(client, query):
    assert client.get(f"/play/faces/{query}").status_code == 400


@pytest.mark.parametrize(
    ("tile_set", "prefix", "name"),
    [
        ("pictures", "", "Apple"),
        ("pictures", "/vi", "táo"),
        ("papercuts", "", "Whale"),
        ("ceramics", "", "Heart"),
    ],
)
def test_pictures_are_spoken_by_their_own_names(tile_set, prefix, name):
    player = Player(prefix).deal()
    choose(player, tiles=tile_set)
    tiles = [tile for tile in player.get().having("data-face") if tile["data-face"] == "dots-1"]
    assert len(tiles) == 4
    assert all(name.lower() in tile["aria-label"].lower() for tile in tiles)


def test_a_hint_names_the_picture(player):
    choose(player, tiles="pictures")
    page = player.submit("hint")
    face = page.having("data-hinted")[0]["data-face"]
    assert face_names("pictures")[FACES.index(face)] in page.status
