import pytest

from tests.web.player import Player


@pytest.fixture(autouse=True)
def _static_files(collected_static):
    """Every page names hashed files."""


@pytest.fixture
def player():
    """A browser with a turtle just dealt."""
    return Player().deal()
