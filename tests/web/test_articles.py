import gzip
import json
import re
import shutil
from datetime import date
from xml.etree import ElementTree

import pytest
from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from django.urls import reverse
from django.utils import translation

from rules_pages import library, markup, sources
from tests.web.player import Page

LANGUAGES = [code for code, _name in settings.LANGUAGES]
GZIP = {"Accept-Encoding": "gzip, br"}
FRONT = "---\ntitle: A title\ndescription: A description\ndate: 2020-02-03\n---\n"

# In Arabic also those that open in English.
_PAGES = {(slug, code) for slug in sources.slugs() for code in [*sources.languages_of(slug), "ar"]}
each_article = pytest.mark.parametrize(("slug", "language"), sorted(_PAGES))


def address(slug, language):
    with translation.override(language):
        return reverse("rules_pages:article", args=[slug])


def read(slug, language="en"):
    return Page(Client().get(address(slug, language)))


def tagged(page, tag):
    return [element for element in page.elements if element.tag == tag]


def structured(page):
    scripts = [each for each in page.having("type") if each["type"] == "application/ld+json"]
    return {thing["@type"]: thing for thing in (json.loads(script.text) for script in scripts)}


@pytest.fixture(autouse=True)
def _default_language():
    """A request leaves its language active."""
    with translation.override(settings.LANGUAGE_CODE):
        yield


def forget():
    library.forget()
    cache.clear()


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Adds a file to a copy of the articles."""
    folder = shutil.copytree(sources.FOLDER, tmp_path / "articles")
    monkeypatch.setattr(sources, "FOLDER", folder)

    def write(name, text):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
        forget()

    yield write
    forget()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_exist_in_every_language_and_the_rest_in_two(language):
    written = {path.stem for path in (sources.FOLDER / language).glob("*.md")}
    assert set(sources.slugs()) >= {"rules", "tips", "faq", "logic"}
    assert written >= (set(sources.slugs()) if language in ("en", "vi") else {"rules"})


@each_article
@pytest.mark.slow
def test_an_article_has_its_title_date_time_and_contents(slug, language):
    page, article = read(slug, language), library.article(slug, language)
    assert [h1.text for h1 in tagged(page, "h1")] == [article.about.title]
    assert tagged(page, "time")[0]["datetime"] == article.about.published.isoformat()
    (dateline,) = [each for each in page.elements if each.get("class") == "dateline"]
    assert str(article.minutes) in dateline.text.rpartition("·")[2]
    metas = {meta.get("name") or meta.get("property"): meta for meta in tagged(page, "meta")}
    assert metas["description"]["content"] == article.about.description
    assert metas["og:type"]["content"] == "article"
    links = [link["href"] for link in tagged(page, "a")]
    for section in article.sections:
        assert page[section.anchor].text.split() == section.title.split()
        assert links.count(f"#{section.anchor}") >= 2  # The contents, and the heading itself.


@each_article
@pytest.mark.slow
def test_links_lead_somewhere_and_stay_in_the_language(slug, language):
    page = read(slug, language)
    links = {link["href"] for link in tagged(page, "a") if "hreflang" not in link}
    with translation.override(language):
        home = reverse("game:play")
        others = {address(each, language) for each in sources.slugs() if each != slug}
        assert {reverse("game:new"), *others} <= {link.partition("?")[0] for link in links}
    for link in links:
        path, _hash, anchor = link.partition("#")
        assert not path or path.startswith(home), link
        if anchor:
            assert anchor in (Page(Client().get(path)) if path else page), link


@each_article
def test_the_markup_is_sound(slug, language):
    page = read(slug, language)
    ids = [element["id"] for element in page.having("id")]
    assert len(ids) == len(set(ids))
    assert not re.search(r":::|\*\*|`|holds:", tagged(page, "article")[0].text)
    assert not [each for each in page.having("style") if "," in each["style"]]
    assert not [form for form in tagged(page, "form") if "method" in form]


def test_the_rules_take_about_five_minutes_and_point_to_the_memory_game():
    assert 4 <= library.article("rules", "en").minutes <= 6
    assert f'href="{reverse("game:memory")}"' in library.article("rules", "en").body


@pytest.mark.parametrize("language", ["en", "vi", "de"])
def test_the_other_articles_lead_to_logic_and_it_leads_to_a_logic_game(language):
    for slug in "rules", "tips", "faq":
        article = library.article(slug, language)
        assert f'href="{address("logic", language)}"' in article.opening + article.body
    assert 4 <= library.article("logic", language).minutes <= 8
    links = [link["href"] for link in tagged(read("logic", language), "a")]
    to_gallery, in_the_text, to_expert, on_the_card = (
        link for link in links if "?difficulty" in link
    )
    assert to_gallery.endswith("/layouts/?difficulty=logic")
    assert in_the_text == on_the_card
    assert "checked" in Page(Client().get(on_the_card))["logic"]
    assert "checked" in Page(Client().get(to_expert))["expert"]


@each_article
def test_structured_data_repeats_the_page(slug, language):
    page = read(slug, language)
    things = structured(page)
    assert things["Article"]["headline"] == tagged(page, "h1")[0].text
    assert things["Article"]["url"] == f"http://testserver{address(slug, language)}"
    assert things["Article"]["inLanguage"] == sources.language_of(slug, language)
    assert ("FAQPage" in things) == (slug == "faq")


@pytest.mark.parametrize("language", sources.languages_of("faq"))
def test_each_question_and_answer_is_on_the_page(language):
    page = read("faq", language)
    text = " ".join(tagged(page, "article")[0].text.split())
    questions = structured(page)["FAQPage"]["mainEntity"]
    assert len(questions) >= 7
    for question in questions:
        assert question["acceptedAnswer"]["text"]
        assert f"{question['name']} {question['acceptedAnswer']['text']}" in text


def test_text_cannot_become_markup(write):
    attack = "</script><script>alert(1)</script> & <!--"
    front = FRONT.replace("A title", attack).replace("date:", "kind: faq\ndate:")
    write("en/odd.md", f"{front}## Why {attack}?\n\nBecause {attack}\n")
    page = read("odd")
    assert "<script>" not in page.html
    assert structured(page)["Article"]["headline"] == attack
    assert structured(page)["FAQPage"]["mainEntity"][0]["name"] == f"Why {attack}?"


@each_article
@pytest.mark.slow
def test_an_article_is_the_same_for_everyone(slug, language, player):
    path = address(slug, language)
    stranger = Client().get(path)
    player.client.cookies[settings.CSRF_COOKIE_NAME] = "damaged"
    for response in stranger, player.client.get(f"{path}?from=search"):
        assert not response.cookies
        assert "Cookie" not in response["Vary"]
        assert response["Cache-Control"].startswith("public")
        assert response["Content-Language"] == language
        assert response.content == stranger.content


def test_the_first_reader_leaves_nothing_in_the_kept_page(player):
    expected = Client().get("/faq/").content
    forget()
    assert player.client.get("/faq/?from=search").content == expected


def test_a_page_is_sent_compressed_once_to_those_who_ask():
    plain, packed = Client().get("/rules/"), Client().get("/rules/", headers=GZIP)
    assert "Content-Encoding" not in plain
    assert packed["Content-Encoding"] == "gzip"
    assert gzip.decompress(packed.content) == plain.content
    assert int(packed["Content-Length"]) == len(packed.content) < 12_000
    assert "Accept-Encoding" in plain["Vary"]
    assert "Accept-Encoding" in packed["Vary"]


@pytest.mark.parametrize("headers", [{}, GZIP])
def test_a_conditional_request_gets_304(headers):
    etag = Client().get("/tips/", headers=headers)["ETag"]
    again = Client().get("/tips/", headers=headers | {"If-None-Match": etag})
    assert (again.status_code, again.content, again["ETag"]) == (304, b"", etag)
    assert again["Cache-Control"].startswith("public")
    assert "Content-Encoding" not in again
    assert Client().get("/vi/tips/", headers={"If-None-Match": etag}).status_code == 200


def test_the_etag_outlasts_a_restart_but_not_a_change_around_the_text(write, settings):
    etag = Client().get("/faq/")["ETag"]
    forget()
    assert Client().get("/faq/")["ETag"] == etag
    settings.LANGUAGES = [("en", "English"), ("vi", "Another name")]
    forget()
    assert Client().get("/faq/")["ETag"] != etag


def test_an_article_is_parsed_once_whatever_the_address(write, settings, monkeypatch):
    settings.ALLOWED_HOSTS = ["*"]
    parsed, parse = [], markup.parse
    monkeypatch.setattr(markup, "parse", lambda source: parsed.append(source) or parse(source))
    write("en/short.md", FRONT)
    for port in range(8000, 8005):
        for scheme in "http", "https":
            origin = {"headers": {"Host": f"localhost:{port}"}, "secure": scheme == "https"}
            html = Client().get("/short/", **origin).content.decode()
            assert f'rel="canonical" href="{scheme}://localhost:{port}/short/"' in html
    assert len(parsed) == 1


def test_a_kept_page_renders_no_template():
    Client().get("/faq/")
    assert not Client().get("/faq/").templates


@pytest.mark.parametrize("path", ["/nothing/", "/nothing", "/vi/nothing/", "/rules.md"])
def test_other_addresses_are_not_found(path):
    assert Client().get(path).status_code == 404


def test_only_reading_is_allowed():
    assert Client().head("/rules/").status_code == 200
    assert Client().post("/rules/").status_code == 405
    assert Client().get("/rules")["Location"] == "/rules/"


def test_adding_a_file_adds_an_article(write):
    text = f"\ufeff{FRONT}Hello.\n\n## Đi lại, or Undo\n\nSee [the tips](tips.md).\n"
    write("en/history.md", text.replace("\n", "\r\n"))
    assert "di-lai-or-undo" in read("history")
    assert 'href="/history/"' in read("faq").html
    assert re.findall(r"<loc>([^<]*history/)", Client().get("/sitemap.xml").text) == [
        "http://testserver/history/"
    ]


def test_an_untranslated_article_shows_the_original(write):
    write("en/history.md", f"{FRONT}See [this](tips.md).\n")
    page = read("history", "vi")
    assert tagged(page, "article")[0]["lang"] == "en"
    assert page["untranslated"]["lang"] == "vi"
    assert '<a href="/vi/tips/">this</a>' in page.html
    named = {link.get("hreflang", link["rel"]): link["href"] for link in tagged(page, "link")}
    assert named["canonical"] == named["en"] == "http://testserver/history/"
    assert "vi" not in named


def test_adding_a_folder_adds_a_language(write, settings):
    settings.LANGUAGES = [*settings.LANGUAGES, ("fi", "Suomi")]
    write("fi/rules.md", f"{FRONT.replace('A title', 'Säännöt')}[Pelaa](game:new)\n")
    page = read("rules", "fi")
    assert tagged(page, "h1")[0].text == "Säännöt"
    assert '<a href="/fi/new/">Pelaa</a>' in page.html


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Hello.", "must open with front matter"),
        (FRONT.replace("title: A title\n", ""), "has no title"),
        (FRONT.replace("date:", "auther: me\ndate:"), "unknown field, auther"),
        (FRONT.replace("2020-02-03", "May"), "May"),
        (f"{FRONT}::: photo cat\nA cat.\n:::\n", "no figure of the kind 'photo'"),
        (f"{FRONT}::: position nowhere\nLook.\n:::\n", "nowhere.txt"),
        (f"{FRONT}{{wins}}`turtle normal luck`\n", "unknown name 'luck'"),
        (f"{FRONT}::: quiz guess\nWhich?\n:::\n", "no lettered pair"),
        (f"{FRONT}:::: details\nMore.\n::::\n", "need a summary"),
        (FRONT.replace("date:", "difficulty: cruel\ndate:"), "cruel"),
        (f"{FRONT}[Tips](/tips/)\n", "leave the reader's language"),
        (f"{FRONT}[Tips](tisp.md)\n", "tisp.md"),
        (f"{FRONT}[Play](game:nowhere)\n", "nowhere"),
    ],
)
def test_a_mistake_names_its_file_and_cause(write, text, cause):
    write("en/draft.md", text)
    with pytest.raises(ImproperlyConfigured, match=rf"draft\.md: .*{cause}"):
        library.article("draft", "en")


def test_the_sitemap_dates_each_article_and_lists_its_translations():
    root = ElementTree.fromstring(Client().get("/sitemap.xml").content)
    entries = {entry.findtext("{*}loc"): entry for entry in root}
    for slug in sources.slugs():
        written = sources.languages_of(slug)
        assert sum(f"/{slug}/" in link for link in entries) == len(written)
        for language in written:
            entry = entries[f"http://testserver{address(slug, language)}"]
            updated = library.front_matter(slug, language).updated
            assert date.fromisoformat(entry.findtext("{*}lastmod")) >= updated
            named = {link.get("hreflang") for link in entry.findall("{*}link")}
            assert named == {*written, "x-default"}
