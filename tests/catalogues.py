"""The translations' files."""

import polib
from django.conf import settings
from django.utils import translation

from tests.server import ROOT

OTHER_LANGUAGES = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
COMPLETE = ["vi"]
"""The others may lack a new string, which then shows in English."""


def catalogue_path(language, root=ROOT):
    locale = translation.to_locale(language)
    return root / "mahjong_site/locale" / locale / "LC_MESSAGES/django.po"


def entries(language):
    return polib.pofile(catalogue_path(language))


def texts_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]
