import pytest
from django.conf import settings


@pytest.fixture(autouse=True)
def _static_files_first(collected_static):
    """Servers that share the tests' data folder then start at once."""


@pytest.fixture
def keyless(tmp_path):
    """The settings of a host who has no key yet. Static files are shared, to save time."""
    (tmp_path / "static").symlink_to(settings.DATA_DIR / "static")
    return {"MAHJONG_DATA_DIR": tmp_path, "MAHJONG_SECRET_KEY": None}
