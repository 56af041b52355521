"""The manifest, and the service worker as it is sent."""

import gzip
import struct
from pathlib import Path

import pytest
from django.conf import settings

from tests.web.player import Page


@pytest.mark.parametrize("prefix", ["", "/vi"])
@pytest.mark.parametrize("path", ["/", "/memory/", "/rules/", "/no/such/page/"])
def test_every_page_names_the_manifest_of_its_language(client, prefix, path):
    page = Page(client.get(prefix + path))
    manifests = [link["href"] for link in page.having("rel") if link["rel"] == "manifest"]
    assert manifests == [f"{prefix}/manifest.webmanifest"]
    assert "theme-color" in [tag["name"] for tag in page.having("name")]


@pytest.mark.parametrize(
    ("home", "language", "name"),
    [("/", "en", "Mahjong Solitaire"), ("/vi/", "vi", "Mạt chược Solitaire")],
)
def test_the_app_opens_in_the_language_that_it_was_added_in(client, home, language, name):
    response = client.get(f"{home}manifest.webmanifest")
    app = response.json()
    assert response["Content-Type"] == "application/manifest+json"
    assert (app["start_url"], app["lang"], app["name"]) == (home, language, name)
    assert (app["scope"], app["display"]) == ("/", "standalone")


def test_the_icons_are_small_and_of_the_sizes_that_they_claim(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {(icon["sizes"], icon["purpose"]) for icon in icons} == {
        (sizes, purpose) for sizes in ("192x192", "512x512") for purpose in ("any", "maskable")
    }
    for icon in icons:
        png = Path(settings.STATIC_ROOT, icon["src"].removeprefix(settings.STATIC_URL)).read_bytes()
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", png[16:24]))
        assert len(png) < 10_000


@pytest.mark.parametrize(
    ("path", "caching"),
    [("/vi/manifest.webmanifest", {"public", "max-age=600"}), ("/worker.js", {"no-cache"})],
)
def test_they_are_the_same_for_everyone_and_cheap_to_check(client, player, path, caching):
    response = client.get(path)
    assert set(response["Cache-Control"].split(", ")) == caching
    assert not response.cookies
    assert "Cookie" not in response.get("Vary", "")
    assert player.client.get(path, headers={"If-None-Match": response["ETag"]}).status_code == 304


@pytest.mark.parametrize("code", [code for code, _name in settings.LANGUAGES])
def test_the_worker_is_small_with_a_page_in_the_language_asked_for(client, code):
    response = client.get(f"/worker.js?language={code}")
    assert rf"<html lang=\"{code}\"" in response.text
    assert len(gzip.compress(response.content)) < 1_700
    assert client.get("/worker.js?language=%3C").text == client.get("/worker.js").text
