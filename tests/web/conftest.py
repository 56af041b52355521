import pytest

from game import catalogue
from game.catalogue import added
from game.views import common
from tests.boards import tower_of_288, write_layout
from tests.web.player import Player


@pytest.fixture(autouse=True)
def _static_files(collected_static):
    """Every page names hashed files."""


@pytest.fixture(autouse=True)
def _clock_stands_still(monkeypatch):
    """So that no batch runs out of time, however slow the machine."""
    monkeypatch.setattr(common, "now_ms", lambda: 1_798_000_000_000)


@pytest.fixture
def player():
    """A browser with a turtle just dealt."""
    return Player().deal()


@pytest.fixture
def layouts_folder(settings, tmp_path):
    """An empty data folder. Call catalogue.entries.cache_clear() for a restart."""
    settings.DATA_DIR = tmp_path / "data"
    added.folder().mkdir(parents=True)
    catalogue.entries.cache_clear()
    yield added.folder()
    catalogue.entries.cache_clear()


@pytest.fixture
def largest_entry(layouts_folder):
    write_layout(
        layouts_folder / "a.mah", "A layout with a very long name " * 3, tower_of_288().spaces
    )
    return list(catalogue.entries().values())[-1]
