import gettext
import re
import shutil
import subprocess
import sys
from collections import Counter

import polib
import pytest
from django.conf import settings
from django.utils import translation

from game import catalogue
from game.preferences import TILE_SETS
from game.presenter import phrases
from game.presenter.faces import face_names
from game.presenter.words import PHRASES
from rules_pages import library
from tests.catalogues import COMPLETE, OTHER_LANGUAGES, catalogue_path, entries, texts_of
from tests.conftest import program
from tests.server import MANAGE, ROOT, environment
from tests.web.player import Player

COUNTS = "count days faulty found hints layouts left levels minutes pairs stars tiles"
each_language = pytest.mark.parametrize("language", OTHER_LANGUAGES)
each_complete_language = pytest.mark.parametrize("language", COMPLETE)


def translations(catalogue):
    return {(entry.msgctxt, entry.msgid): texts_of(entry) for entry in catalogue}


def blanks(text):
    return set(re.findall(r"%\(\w+\)s|%", text))


def faults_in(catalogue):
    """A form that serves one number alone, such as Arabic's dual, may leave that number out."""
    count, rule = re.fullmatch(
        r"nplurals=(\d); plural=(.*);", catalogue.metadata["Plural-Forms"]
    ).groups()
    numbers = Counter(map(gettext.c2py(rule), range(300)))
    assert set(numbers) == set(range(int(count)))
    for entry in catalogue:
        texts, wanted = texts_of(entry), blanks(entry.msgid)
        forms = int(count) if entry.msgid_plural else 1
        if any(texts) and (not all(texts) or len(texts) != forms):
            yield entry.msgid, "plural forms"
        for form, text in enumerate(filter(None, texts)):
            is_lone = entry.msgid_plural and numbers[form] == 1
            spare = {f"%({name})s" for name in COUNTS.split() if is_lone}
            if not wanted - spare <= blanks(text) <= wanted:
                yield entry.msgid, "placeholders"
            if re.search('["<>&]', text):  # Templates trust a translation.
                yield entry.msgid, "markup"


@each_complete_language
@pytest.mark.slow
def test_the_catalogue_holds_exactly_the_strings_of_the_source(language, tmp_path):
    program("xgettext")
    for app in settings.OUR_APPS:
        shutil.copytree(ROOT / app, tmp_path / app, ignore=shutil.ignore_patterns("*.po", "*.pyc"))
    script = (
        "import django.conf, django.core.management as management;"
        "django.conf.settings.configure(LOCALE_PATHS=['mahjong_site/locale']); django.setup();"
        f"management.call_command('makemessages', locale=[{translation.to_locale(language)!r}])"
    )
    subprocess.run([MANAGE[0], "-c", script], cwd=tmp_path, env=environment(), check=True)
    in_source, kept = (polib.pofile(catalogue_path(language, root)) for root in (tmp_path, ROOT))
    assert translations(kept).keys() == translations(in_source).keys()


@each_complete_language
def test_no_translation_is_missing_or_fuzzy(language):
    assert [entry.msgid for entry in entries(language) if not entry.translated()] == []


@each_language
def test_placeholders_and_plurals_are_right(language):
    assert list(faults_in(entries(language))) == []


@pytest.mark.parametrize("forms", [["%(count)s a", "%(count)s b"], ["a", "b", "%(cuont)s c"]])
def test_a_wrong_plural_count_or_placeholder_is_caught(forms):
    polish = entries("pl")
    polish.find("%(count)s free tile.").msgstr_plural = dict(enumerate(forms))
    assert {text for text, _fault in faults_in(polish)} == {"%(count)s free tile."}


@each_language
def test_the_compiled_catalogue_is_fresh(language):
    compiled = polib.mofile(str(catalogue_path(language).with_suffix(".mo")))
    source = entries(language)
    assert translations(compiled) == translations(source.translated_entries())
    assert compiled.metadata["Plural-Forms"] == source.metadata["Plural-Forms"]


@each_language
def test_faces_and_layouts_have_names_of_their_own(language):
    with translation.override(language):
        for tile_set in TILE_SETS:
            assert [name for name, n in Counter(face_names(tile_set)).items() if n > 1] == []
        titles = Counter(entry.name for entry in catalogue.entries().values())
    assert [name for name, count in titles.items() if count > 1] == []


@each_language
def test_a_script_gets_the_plural_that_the_server_would_choose(language):
    with translation.override(language):
        words = PHRASES["free_tiles"]
        given = phrases.for_script(words)
        for count in (0, 1, 2, 5, 11, 21, 22, 100, 144, 288):
            form = given["forms"][int(given["by_count"][: count + 1][-1])]
            assert form % {"count": count} == words % {"count": count}


@pytest.mark.parametrize(
    ("prefix", "first_row"), [("", 4), ("/de", 4), ("/pt-br", 3), ("/ja", 3), ("/vi", 4)]
)
def test_the_week_begins_as_the_language_has_it(client, prefix, first_row):
    """1 October 2026 is a Thursday."""
    page = client.get(f"{prefix}/daily/2026-10-01/").text
    week = page.partition("<tbody>")[2].partition("</tr>")[0]
    assert week.count("<a ") == first_row


@each_language
def test_each_language_has_a_calendar_and_says_who_translated_it(client, language):
    assert client.get(f"/{language}/daily/").text.count('<th scope="col">') == 7
    assert f'href="/{language}/settings/#language"' in client.get(f"/{language}/new/").text


@pytest.mark.parametrize(
    ("typed", "meant"), [("/pt/new/", "/pt-br/new/"), ("/zh-TW/rules/", "/zh-hant/rules/")]
)
def test_a_languages_other_codes_lead_to_it(client, typed, meant):
    assert client.get(typed)["Location"] == meant


@pytest.mark.slow
def test_a_page_loads_no_catalogue_but_its_own(collected_static):
    script = (
        "from mahjong_site import wsgi; from django.test import Client;"
        "from django.utils.translation import trans_real;"
        "paths = '/ /settings/ /de/new/ /de/tips/ /sitemap.xml /robots.txt /worker.js'.split();"
        "assert all(Client().get(path).status_code == 200 for path in paths);"
        "print(*sorted(trans_real._translations))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], env=environment()) == b"de en\n"


def test_the_switch_keeps_the_game_and_fragments_answer_in_the_pages_language(player):
    english = player.get()
    assert 'href="/vi/"' in english.html
    player.prefix = "/vi"
    page = player.get()
    assert page.tiles == english.tiles
    assert page.response["Content-Language"] == "vi"
    assert page["play"]["action"] == "/vi/play/tap/"
    assert page["t143"]["aria-label"].endswith("tầng 5, hàng 4,5, cột 7,5, tự do")
    assert "Gợi ý" in player.send("hint").status
    assert "tự do" in player.play(player.solution[:1]).html
    player.prefix = ""
    assert "Gợi ý" not in player.get().html + player.send("hint").html


def test_styles_and_links_keep_their_numbers_in_vietnamese():
    player = Player("/vi")
    for slug in ("turtle", "star", "lotus"):
        page = player.deal(slug, 123_456_789).get()
        assert all("," not in element["style"] for element in page.having("style"))
        assert f"/vi/deal/{slug}/normal/123456789/" in page.html


@pytest.mark.parametrize(("path", "language"), [("/new/", "en"), ("/vi/new/", "vi")])
def test_a_link_opens_in_its_own_language(client, path, language):
    for preferred in ("en", "vi"):
        assert (
            client.get(path, headers={"Accept-Language": preferred})["Content-Language"] == language
        )


@each_language
def test_the_coachs_anchors_are_in_the_tips_that_the_language_gets(language):
    anchors = [
        entry.msgstr or entry.msgid for entry in entries(language) if entry.msgctxt == "anchor"
    ]
    assert len(anchors) == 3
    assert set(anchors) <= set(library.article("tips", language).anchors)


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("mahjong_site/django_corrections/*/*/*.po")), ids=lambda p: p.parts[-3]
)
def test_our_corrections_overrule_djangos_names(path):
    with translation.override(translation.to_language(path.parts[-3])):
        for entry in polib.pofile(path):
            assert translation.gettext(entry.msgid) == entry.msgstr or entry.msgctxt
