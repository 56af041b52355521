"""Refusals that lead on, and headers that caches and proxies read."""

import pytest
from django.http import Http404
from django.templatetags.static import static
from django.test import Client
from django.utils.translation import gettext_lazy

from game import catalogue
from mahjong_site.server.environment import Contact
from tests.web.player import TAP, THINK, Page, Player

DEAL = "/play/think/deal/"
FIELDS = {"layout": "turtle", "difficulty": "hard", "number": "77"}


@pytest.fixture
def stranger():
    """A browser with no cookie."""
    return Client(enforce_csrf_checks=True)


def fields_of(page):
    return {each["name"]: each["value"] for each in page.elements if each.tag == "input"}


@pytest.mark.parametrize("prefix", ["", "/vi"])
@pytest.mark.parametrize(
    "path", [TAP, THINK, DEAL, "/play/memory/", "/play/preferences/", "/play/reset/"]
)
@pytest.mark.slow
def test_opening_a_forms_address_leads_back(client, prefix, path):
    page = Page(client.get(prefix + path))
    assert (page.response.status_code, page.response["Allow"]) == (405, "POST")
    assert f'class="button primary" href="{prefix}/"' in page.html


@pytest.mark.parametrize("path", ["/rules/", "/robots.txt"])
def test_any_other_wrong_method_leads_back(client, path):
    response = client.post(path)
    assert (response.status_code, response["Allow"]) == (405, "GET, HEAD")
    assert "Back to the game" in response.text
    assert "Content-Security-Policy" in response


@pytest.mark.parametrize("reason", ["No <such> deal.", gettext_lazy("No <such> deal.")])
def test_a_404_gives_our_own_views_reason(client, monkeypatch, reason):
    def refuse(slug):
        raise Http404(reason)

    monkeypatch.setattr(catalogue, "find", refuse)
    response = client.get("/deal/turtle/easy/1/")
    assert response.status_code == 404
    assert "<p>No &lt;such&gt; deal.</p>" in response.text


@pytest.mark.parametrize("path", ["/no/such/page/", "/play/offer/planted/"])
def test_any_other_404_is_general(client, path):
    assert "<p>The address may be mistyped or out of date.</p>" in client.get(path).text


@pytest.mark.parametrize(("path", "language"), [("/rules/", "en"), ("/vi/rules/", "vi")])
def test_the_address_alone_decides_the_language(client, path, language):
    for wish in ("vi", "en"):
        response = client.get(path, headers={"Accept-Language": wish})
        assert (response["Vary"], response["Content-Language"]) == ("Accept-Encoding", language)


def test_text_is_compressed_for_those_who_ask(client):
    for path in ("/", "/rules/", "/layouts/turtle.svg", "/sitemap.xml", static("site/site.css")):
        packed = client.get(path, headers={"Accept-Encoding": "gzip"})
        assert packed["Content-Encoding"] == "gzip", path
        assert "Content-Encoding" not in client.get(path, headers={"Accept-Encoding": "identity"})


def test_the_contact_is_in_the_footer_as_text(player, settings):
    assert "Contact:" not in player.get("/new/").html
    settings.CONTACT = Contact("<b>An</b>")
    for path in ("/", "/new/", "/memory/", "/none/"):
        assert "Contact: &lt;b&gt;An&lt;/b&gt;" in player.get(path).html
    settings.CONTACT = Contact("a.org", 'https://a.org/"x')
    assert '<a href="https://a.org/&quot;x">a.org</a>' in player.get("/new/").html


def test_a_form_with_no_origin_names_the_cure(player):
    page = player.post(DEAL, {"Origin": "null"}, **FIELDS)
    assert page.response.status_code == 403
    assert "Referrer-Policy: same-origin" in page.html
    assert not fields_of(page)


def test_a_deal_refused_for_want_of_a_cookie_is_offered_again(stranger):
    sent = FIELDS | {"note": '"><b>', "csrfmiddlewaretoken": "old"}
    for _reload in range(2):  # The second time there is a cookie, and the token is stale.
        page = Page(stranger.post(DEAL, sent, headers={"Origin": "http://testserver"}))
        assert page.response.status_code == 403
        assert fields_of(page) | {"csrfmiddlewaretoken": "old"} == sent
    player = Player()
    player.client = stranger
    stranger.post(DEAL, fields_of(page))
    assert (player.saved.game.number, player.saved.game.difficulty) == (77, "hard")


@pytest.mark.parametrize(
    ("path", "headers"),
    [
        (DEAL, {"Origin": "http://elsewhere.example"}),
        (DEAL, {"Origin": "null"}),
        (DEAL, {"Sec-Fetch-Site": "cross-site"}),
        (DEAL, {"Sec-Fetch-Site": "same-site"}),
        ("/play/reset/", {}),
    ],
)
def test_no_other_form_is_offered_again(stranger, path, headers):
    page = Page(stranger.post(path, FIELDS, headers=headers))
    assert (page.response.status_code, fields_of(page), page.response.cookies) == (403, {}, {})
    assert ("Cookies are blocked" in page.html) == (not headers)
