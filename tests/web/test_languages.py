import re
import shutil
import subprocess

import polib
import pytest
from django.conf import settings
from django.utils import translation

from game.presenter.faces import face_names
from tests.conftest import program
from tests.server import MANAGE, ROOT, environment
from tests.web.player import Player

OTHER_LANGUAGES = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
each_language = pytest.mark.parametrize("language", OTHER_LANGUAGES)


def catalogue_path(language, root=ROOT):
    locale = translation.to_locale(language)
    return root / "mahjong_site/locale" / locale / "LC_MESSAGES/django.po"


def translations(catalogue):
    return {
        (entry.msgctxt, entry.msgid): list(entry.msgstr_plural.values()) or [entry.msgstr]
        for entry in catalogue
        if not entry.obsolete
    }


@each_language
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


@each_language
def test_no_translation_is_missing_or_fuzzy_or_loses_a_value(language):
    for entry in polib.pofile(catalogue_path(language)):
        assert entry.translated(), entry.msgid
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            blanks = [set(re.findall(r"%\(\w+\)", each)) for each in (entry.msgid, text)]
            assert blanks[0] == blanks[1], entry.msgid


@each_language
def test_the_compiled_catalogue_is_fresh(language):
    path = catalogue_path(language)
    compiled = polib.mofile(str(path.with_suffix(".mo")))
    assert translations(compiled) == translations(polib.pofile(path))


@each_language
def test_faces_have_names_of_their_own(language):
    with translation.override(language):
        names = face_names()
    assert len(set(names)) == 42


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
