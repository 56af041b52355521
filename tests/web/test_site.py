"""Error pages, headers and what crawlers read."""

import gzip

import brotli
import pytest
from defusedxml import ElementTree
from django.http import HttpResponse
from django.test import Client

from game.views import gallery
from mahjong_site.server.compression import brotli_pages
from tests.web.player import GAME_COOKIE, Page, Player


@pytest.mark.parametrize(("prefix", "way_back"), [("", "Back to the game"), ("/vi", "Trở lại")])
def test_error_pages_are_styled_and_lead_back(prefix, way_back, monkeypatch):
    monkeypatch.setattr(gallery, "Paginator", None)
    player = Player(prefix).deal()
    player.client.raise_request_exception = False
    pages = {
        400: player.submit("nonsense"),
        403: Page(player.client.post(f"{prefix}/play/tap/")),
        404: player.get("/no/such/page/"),
        413: player.submit("x" * 70_000),
        500: player.get("/layouts/"),
    }
    for status, page in pages.items():
        assert page.response.status_code == status
        assert f'href="{prefix}/">{way_back}' in page.html
        assert "stylesheet" in [link["rel"] for link in page.having("rel")]
        assert GAME_COOKIE not in page.response.cookies


def test_the_policy_allows_no_inline_script_no_eval_and_no_other_origin(player):
    page = player.get()
    directives = dict(
        part.split(" ", 1) for part in page.response["Content-Security-Policy"].split("; ")
    )
    assert directives.pop("style-src") == "'self' 'unsafe-inline'"
    assert directives["default-src"] == directives["style-src-elem"] == "'self'"
    assert set(directives.values()) == {"'self'", "'none'"}


def test_every_cookie_is_http_only_and_lax(player):
    player.play(player.solution[:1])
    assert len(player.client.cookies) == 6
    for cookie in player.client.cookies.values():
        assert (cookie["httponly"], cookie["samesite"]) == (True, "Lax")
        assert cookie["max-age"] >= 364 * 24 * 60 * 60


@pytest.mark.parametrize("path", ["/healthz", "/layouts/turtle.svg", "/sitemap.xml", "/robots.txt"])
def test_what_is_the_same_for_everyone_sets_no_cookie(client, path):
    client.cookies.load({"mahjong_csrf": "damaged", GAME_COOKIE: "damaged-too"})
    response = client.get(path)
    assert (response.status_code, response.cookies) == (200, {})


def test_the_sitemap_lists_pages_that_name_themselves_and_their_translations():
    client = Client()
    assert b"Sitemap: http://testserver/sitemap.xml" in client.get("/robots.txt").content
    sitemap = ElementTree.fromstring(client.get("/sitemap.xml").content)
    addresses = {element.text for element in sitemap.findall(".//{*}loc")}
    assert {
        f"http://testserver{path}" for path in ("/", "/vi/", "/vi/faq/", "/rules/")
    } <= addresses
    titles = set()
    for address in addresses:
        page = Page(client.get(address))
        links = {
            link.get("hreflang") or link["rel"]: link["href"]
            for link in page.having("rel")
            if link.tag == "link"
        }
        assert links["canonical"] == links[page.response["Content-Language"]] == address
        assert {links["en"], links["vi"], links["x-default"]} <= addresses
        graph = {tag["property"]: tag["content"] for tag in page.having("property")}
        assert all(graph[f"og:{name}"] for name in ("title", "description", "url", "image"))
        titles.add((graph["og:title"], graph["og:description"]))
    assert len(titles) == len(addresses)


@pytest.mark.parametrize(
    ("accepted", "encoding", "unpack"),
    [
        ("gzip, deflate", "gzip", gzip.decompress),
        ("gzip, br;q=0", "gzip", gzip.decompress),
        ("gzip, deflate, br, zstd", "br", brotli.decompress),
    ],
)
def test_pages_are_compressed_only_for_those_who_ask(player, accepted, encoding, unpack):
    plain = player.client.get("/")
    packed = player.client.get("/", headers={"Accept-Encoding": accepted})
    assert "Content-Encoding" not in plain
    assert (packed["Content-Encoding"], int(packed["Content-Length"])) == (
        encoding,
        len(packed.content),
    )
    assert len(unpack(packed.content)) == len(plain.content)
    assert "Accept-Encoding" in plain["Vary"]
    assert "Accept-Encoding" in packed["Vary"]


def test_brotli_blurs_the_length_of_a_private_page(rf):
    page = b"A secret. " * 200
    compress = brotli_pages(lambda request: HttpResponse(page))
    request = rf.get("/", headers={"Accept-Encoding": "br"})
    bodies = {compress(request).content for _ in range(3000)}
    assert len({len(body) for body in bodies}) == 100
    assert {brotli.decompress(body) for body in bodies} == {page}
