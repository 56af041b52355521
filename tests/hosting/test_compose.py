"""compose.yaml as Docker Compose reads it. No engine is asked, so nothing is built or started."""

import json
import re
import shlex
import shutil

import pytest
from platformdirs import user_cache_path

from tests.hosting.programs import DEPLOY, substituted, succeed
from tests.server import ROOT


@pytest.fixture(scope="module")
def compose():
    """From conda-forge, since Debian 12's is too old. It is kept in the user's cache folder."""
    prefix = user_cache_path("mahjong-solitaire-tests", ensure_exists=True) / "compose"
    if not (prefix / "complete").exists():
        if not shutil.which("micromamba"):
            pytest.skip("NOT TESTED: Docker Compose needs micromamba, which is not on PATH")
        shutil.rmtree(prefix, ignore_errors=True)
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", prefix]
        source = ["--override-channels", "--channel", "conda-forge", "docker-compose"]
        succeed(*create, *source, timeout=600)
        (prefix / "complete").touch()
    return prefix / "bin/docker-compose"


@pytest.mark.parametrize(
    ("line", "published"), [("", ("127.0.0.1", "8000")), ("BIND=0.0.0.0:80", ("0.0.0.0", "80"))]
)
def test_the_manuals_command_gives_a_fresh_image_its_settings_and_its_key(
    compose, tmp_path, line, published
):
    settings, file = tmp_path / "mahjong.env", tmp_path / "docs/deploy/compose.yaml"
    settings.write_text(f"MAHJONG_URL=https://example.org/games/\n{line}\n")
    changes = {"/etc/mahjong.env": settings}
    shutil.copytree(DEPLOY, file.parent)
    file.write_text(substituted(file.read_text(), changes))
    manual = (ROOT / "docs/hosting.md").read_text()
    (options,) = set(re.findall(r"^docker compose (.*) up -d --build$", manual, re.MULTILINE))
    command = [compose, *shlex.split(substituted(options, changes)), "config", "--format", "json"]
    project = json.loads(succeed(*command, cwd=tmp_path, BIND=None).stdout)

    (service,) = project["services"].values()
    build, (port,), (volume,) = service["build"], service["ports"], service["volumes"]
    assert (build["context"], build["pull"], build["no_cache"]) == (str(tmp_path), True, True)
    assert service["environment"]["MAHJONG_URL"] == "https://example.org/games/"
    assert (port["host_ip"], port["published"]) == published
    image = (tmp_path / build["dockerfile"]).read_text()
    assert f'"0.0.0.0:{port["target"]}"' in image
    assert f"MAHJONG_DATA_DIR={volume['target']}\n" in image
    assert f"-v {project['volumes'][volume['source']]['name']}:{volume['target']} " in manual
