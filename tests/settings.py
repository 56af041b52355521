"""The site's own settings, kept away from the user's data folder and environment."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("MAHJONG_")]:
    del os.environ[name]
os.environ["MAHJONG_DATA_DIR"] = tempfile.mkdtemp(prefix="mahjong-tests-")
os.environ["MAHJONG_SECRET_KEY"] = "a key for tests only, which signs the samples in tests/samples"
atexit.register(shutil.rmtree, os.environ["MAHJONG_DATA_DIR"], ignore_errors=True)

from mahjong_site.settings import *  # noqa: E402, F403

NAMED_HOSTS = ALLOWED_HOSTS = ["testserver"]
