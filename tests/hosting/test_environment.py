"""Settings as people type them."""

import pytest
from django.core.exceptions import ImproperlyConfigured

from mahjong_site.server import environment


@pytest.fixture
def read(monkeypatch):
    def read(reader, typed):
        monkeypatch.setenv("SETTING", typed)
        return reader("SETTING")

    return read


@pytest.mark.parametrize("typed", ["True", "true", "1", "yes", "ON", " yes\r", '"true"', "'1'"])
def test_yes(read, typed):
    assert read(environment.flag, typed) is True


@pytest.mark.parametrize("typed", ["False", "0", "no", "off", "", '""'])
def test_no(read, typed):
    assert read(environment.flag, typed) is False


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("a.org, b.org ,", ["a.org", "b.org"]),
        ('"a.org, b.org"', ["a.org", "b.org"]),
        ("'a.org', 'b.org'", ["a.org", "b.org"]),
        ("HTTPS://Example.org:8443/rules/?a=1", ["example.org"]),
        ("http://example.org?from=mail", ["example.org"]),
        ("example.org.", ["example.org"]),
        ("*.example.org", [".example.org"]),
        ("http://[::1]:8000/, 192.168.1.20:8000", ["[::1]", "192.168.1.20"]),
        ("bücher.example", ["xn--bcher-kva.example"]),
        ("*", ["*"]),
        ('""', []),
    ],
)
def test_host_names(read, typed, meant):
    assert read(environment.hosts, typed) == meant


@pytest.mark.parametrize("typed", ["a.org b.org", "a.org;b.org", "https://", "a..org", "a" * 64])
def test_what_is_no_host_name_is_named_with_the_cure(read, typed):
    with pytest.raises(ImproperlyConfigured, match=r"SETTING holds .* separated by commas"):
        read(environment.hosts, typed)


@pytest.mark.parametrize("typed", ["k-1", '"k-1"', " 'k-1'\n"])
def test_a_key_reads_the_same_when_it_becomes_a_fallback(read, typed):
    assert read(environment.text, typed) == "k-1"
    assert read(environment.items, f"{typed}, {typed}") == ["k-1", "k-1"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("", None),
        ("https://a.org/imprint?a=1", ("https://a.org/imprint?a=1",) * 2),
        ('"me@a.org"', ("me@a.org", "mailto:me@a.org")),
        ("mailto:me@a.org?subject=Hi", ("me@a.org", "mailto:me@a.org?subject=Hi")),
        ("Post: Lê Văn An, Huế", ("Post: Lê Văn An, Huế", "")),
        ("An <me@a.org>", ("An <me@a.org>", "")),
    ],
)
def test_a_contact(read, typed, meant):
    assert read(environment.contact, typed) == meant


@pytest.mark.parametrize(
    "typed",
    ["JavaScript:x()", "data:,x", "https://", "http://a b", "mailto:", "a\nb", "\udcff", "a" * 301],
)
def test_what_is_no_contact_is_named_with_the_cure(read, typed):
    with pytest.raises(ImproperlyConfigured, match=r"SETTING is .* an email address"):
        read(environment.contact, typed)
