"""MAHJONG_URL, MAHJONG_DEFAULTS and MAHJONG_EMBED_IN, and the addresses that are printed."""

import re

import pytest
from django.core.exceptions import ImproperlyConfigured

from mahjong_site.server import environment, greeting
from mahjong_site.server.environment import Address
from tests.hosting.programs import mahjong, run, site, succeed
from tests.hosting.visitor import Visitor
from tests.server import MANAGE

PUBLIC = "https://example.org/games/mahjong/"


@pytest.mark.parametrize(
    ("typed", "origin", "path"),
    [
        (PUBLIC, "https://example.org", "/games/mahjong/"),
        (' "HTTPS://Example.ORG:443/Games/mahjong" ', "https://example.org", "/Games/mahjong/"),
        ("http://raspberrypi.local:8000", "http://raspberrypi.local:8000", "/"),
        ("https://bücher.example./~ann/v1.2//", "https://xn--bcher-kva.example", "/~ann/v1.2/"),
        ("http://[::1]:8000/", "http://[::1]:8000", "/"),
    ],
)
def test_an_address_is_read_as_people_type_it(monkeypatch, typed, origin, path):
    monkeypatch.setenv("TYPED", typed)
    found = environment.address("TYPED")
    assert (found.origin, found.path) == (origin, path)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("example.org/mahjong/", "Give http:// or https://"),
        ("/mahjong/", "Give http:// or https://"),
        ("ftp://example.org/", "Give http:// or https://"),
        ("https://ann:secret@example.org/", "Give http:// or https://"),
        ("https://example.org:99999/", "A port"),
        ("https://example.org/?lang=en", "Leave out"),
        ("https://example.org/a/#top", "Leave out"),
        ("https://example.org/my games/", "A path"),
        ("https://example.org/a//b/", "A path"),
        ("https://example.org/a/../b/", "A path"),
        ("https://example.org/a;b/", "A path"),
        ("https://example.org/" + "a" * 80, "A path"),
        ("https://exa,mple.org/", "not a host name"),
        ("https://*.example.org/", "not a pattern"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(monkeypatch, typed, cause):
    monkeypatch.setenv("TYPED", typed)
    with pytest.raises(ImproperlyConfigured, match=cause) as refusal:
        environment.address("TYPED")
    assert "secret" not in str(refusal.value)


def test_origins_may_be_pasted_pages_or_patterns(monkeypatch):
    monkeypatch.setenv("TYPED", "https://Club.example:443/a b?c, http://*.example.org:81")
    assert environment.origins("TYPED") == ["https://club.example", "http://*.example.org:81"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"MAHJONG_URL": "example.org"}, "MAHJONG_URL holds"),
        ({"MAHJONG_URL": "https://example.org/daily/"}, "site's own pages"),
        ({"MAHJONG_URL": "https://example.org/vi"}, "site's own pages"),
        ({"MAHJONG_URL": "http://example.org/", "MAHJONG_HTTPS": "true"}, "Remove MAHJONG_HTTPS"),
        ({"MAHJONG_DEFAULTS": "biger=true"}, "'biger'. Choose from"),
        ({"MAHJONG_DEFAULTS": "theme=pink"}, "theme=dark"),
        ({"MAHJONG_EMBED_IN": "https://a.example; script-src *"}, "MAHJONG_EMBED_IN"),
        ({"MAHJONG_EMBED_IN": "https://*"}, "must name each site"),
    ],
)
def test_a_bad_value_stops_the_start_in_one_line(settings, cause):
    done = run(*mahjong(), "--bind", "127.0.0.1:0", **settings)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1), done.stderr
    assert cause in done.stderr


def test_the_deployment_check_is_clean_under_a_path_and_in_a_frame():
    settings = {"MAHJONG_URL": PUBLIC, "MAHJONG_EMBED_IN": "https://club.example"}
    check = [*MANAGE, "check", "--deploy", "--fail-level", "DEBUG"]
    assert "no issues" in succeed(*check, **settings).stdout


def test_the_address_alone_is_enough_even_if_the_proxy_hides_the_host():
    with site(MAHJONG_URL=PUBLIC) as running:
        plain = Visitor(running.port)
        assert plain.get("/games/mahjong/rules/").headers["Location"] == f"{PUBLIC}rules/"
        assert plain.get("/games/mahjong?a=b").headers["Location"] == "/games/mahjong/?a=b"
        assert plain.get("/healthz").text == plain.get("/games/mahjong/healthz").text == "ok\n"

        visitor = Visitor(running.port, X_Forwarded_Proto="https", Origin="https://example.org")
        page = visitor.get("/new/")
        assert "Strict-Transport-Security" not in page.headers
        assert all("Secure" in line for line in page.headers.get_all("Set-Cookie"))
        assert visitor.post("/play/think/deal/", layout="turtle", number=1).status == 303
        for path in ("/", "/vi/rules/", "/records/", "/sitemap.xml", "/robots.txt"):
            text = visitor.get(path).text
            assert PUBLIC in text
            assert "127.0.0.1" not in text
        assert not visitor.get("/rules/").headers.get_all("Set-Cookie")
        for way_back in ("/elsewhere/", "/games/mahjong/../x/", "/games/mahjong/%2E%2e/x/"):
            answer = visitor.post("/play/preferences/", sound="true", next=way_back)
            assert answer.headers["Location"].startswith("/games/mahjong/")
            assert "x/" not in answer.headers["Location"]
        for host, status in ("example.org", 200), ("other.example", 400):
            assert visitor.get("/rules/", {"Host": host}).status == status


@pytest.mark.parametrize(
    "host", ["raspberrypi.local:8000", "RaspberryPi.local.", "mypc", "nas.home.arpa", "10.0.0.7"]
)
def test_a_home_networks_names_need_no_setting(client, settings, collected_static, host):
    settings.NAMED_HOSTS, settings.ALLOWED_HOSTS = [], ["*"]
    assert client.get("/new/", headers={"Host": host}).status_code == 200
    for public in ("local.example", "a.local.example", "myhome.arpa", "example.glocal"):
        assert client.get("/new/", headers={"Host": public}).status_code == 400


@pytest.fixture
def at_home(monkeypatch, settings):
    settings.NAMED_HOSTS = []
    monkeypatch.setattr(greeting, "_address_for_phones", lambda: "192.168.1.20")
    monkeypatch.setattr(greeting, "_qr_code", lambda address: f"<{address}>")


@pytest.mark.usefixtures("at_home")
@pytest.mark.parametrize("host", ["0.0.0.0", "::", "192.168.1.20"])
def test_beyond_this_machine_it_prints_what_a_phone_can_open(host):
    words = greeting.greeting(host, host, 8000)
    assert re.search(r"http\S+", words)[0] == "http://192.168.1.20:8000/"
    assert "<http://192.168.1.20:8000/>" in words


@pytest.mark.usefixtures("at_home")
def test_no_code_is_printed_for_an_address_that_would_not_open(settings, monkeypatch):
    assert "<" not in greeting.greeting("localhost", "127.0.0.1", 8000)
    settings.NAMED_HOSTS = ["example.org"]
    assert "<" not in greeting.greeting("0.0.0.0", "0.0.0.0", 8000)
    settings.NAMED_HOSTS = []
    monkeypatch.setattr(greeting, "_address_for_phones", str)
    assert "no network" in greeting.greeting("0.0.0.0", "0.0.0.0", 8000)
    settings.SITE = Address("http://pi.local", "pi.local", "/a/")
    assert "<http://pi.local/a/>" in greeting.greeting("0.0.0.0", "0.0.0.0", 8000)
