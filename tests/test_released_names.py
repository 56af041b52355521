"""Every public Python name of a release still imports, and takes the arguments that it took.

The samples list them: each function's or tuple's parameters, with a star before a keyword.
"""

import gzip
import inspect
import json
from importlib import import_module
from operator import attrgetter

import pytest

from game import catalogue
from game.batches import MalformedActionError, Version, read_batch
from game.engine.deal import Difficulty
from game.engine.memory import Game, NoSuchCardError, Progress, Size
from game.memory.sitting import News, Saved
from game.preferences import Preferences
from game.solitaire.notices import Topic
from game.solitaire.sitting import Sitting
from tests.server import ROOT

NAMES = json.loads((ROOT / "tests/samples/names-1.0.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("module", NAMES)
def test_a_released_module_has_its_names(module, collected_static):
    imported = import_module(module)
    for name, parameters in NAMES[module].items():
        found = attrgetter(name)(imported)
        if parameters is None:
            continue
        signature = inspect.signature(found)
        now = [each for each in signature.parameters if each != "self"]
        positional = [each for each in parameters.split() if each[0] != "*"]
        assert now[: len(positional)] == positional, name
        given = dict.fromkeys(parameters.replace("*", "").split())
        signature.bind(*[None] * ("self" in signature.parameters), **given)


def batch_of(saved, actions, parse, **fields):
    return read_batch({"version": str(saved.version), "tab": "a", "do": actions} | fields, parse)


def test_the_solitaires_old_runner():
    protocol, actions = import_module("game.protocol"), import_module("game.actions")
    sitting = Sitting.dealt(catalogue.find("umbrella"), Difficulty.EASY, 1)
    batch = batch_of(sitting, "shuffle@5", actions.Action.parse)
    after, notice, done, was_current = protocol.run(sitting, batch, allow_costly=True)
    assert (after.game.shuffles, notice.topic, done, was_current) == (1, Topic.SHUFFLED, 1, True)
    with pytest.raises(MalformedActionError):
        protocol.run(sitting, batch, allow_costly=False)


def test_the_memory_games_old_runner():
    protocol = import_module("game.memory_protocol")
    saved = Saved(Progress(Game(Size.SMALL, 1)), Version("game"))
    outcome = protocol.run(saved, batch_of(saved, "turn:3", protocol.Action.parse))
    assert (outcome.saved.progress.game.showing, outcome.last_card) == ((3,), 3)
    stale = batch_of(saved, "erase", protocol.Action.parse, version="other")
    assert protocol.run(saved, stale).news is News.STALE
    with pytest.raises(NoSuchCardError):
        protocol.run(saved, batch_of(saved, "turn:99", protocol.Action.parse))


def test_stencils_and_kept_pages(rf, collected_static):
    stencil, pages = import_module("game.presenter.stencil"), import_module("rules_pages.pages")
    assert 'id="status"' in stencil.stencil("game/solitaire/status.html", "en") % {}
    pages.forget()
    page = pages.page_for(rf.get("/faq/", headers={"Accept-Encoding": "gzip"}), "faq")
    assert b"<h1>" in page.plain
    assert gzip.decompress(page.gzipped) == page.plain
    pages.forget()


def test_the_plain_switch_still_chooses_the_plain_set():
    assert Preferences(plain=True).tile_set == "plain"
    assert Preferences().choosing("tiles", "plain").plain
    assert Preferences(plain=True).choosing("plain", "false") == Preferences()
