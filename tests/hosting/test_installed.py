"""Installed away from the checkout. This needs a package index, as any install does."""

import gzip
import json
import os
import re
import shlex
import shutil
import sys
from pathlib import Path
from string import Template

import pytest
from packaging.version import Version

from tests.conftest import program
from tests.hosting.programs import DEPLOY, listening, substituted, succeed
from tests.hosting.visitor import Visitor
from tests.server import ROOT, free_port

# pip may have to download everything.
SLOW = {"timeout": 600}
PREFIX = "/games/mahjong"
OLD_PATCHES = {"django": "5.2.1", "gunicorn": "27.0.0"}


@pytest.fixture(scope="module")
def shared_venv(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    succeed(sys.executable, "-m", "venv", folder, **SLOW)
    return folder


@pytest.fixture
def shell(shared_venv, tmp_path):
    """Options for commands that see only that environment, with at most our dependencies in it."""
    options = {
        "cwd": tmp_path,
        "PATH": f"{shared_venv / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": None,
        "PIP_COMPILE": "false",  # It is most of an install's time.
        "MAHJONG_SECRET_KEY": None,
    }
    if (shared_venv / "bin" / "mahjong").exists():
        succeed("pip", "uninstall", "--yes", "mahjong-solitaire", **options)
    return options


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The working tree as a repository, less what git ignores."""
    folder, git = tmp_path_factory.mktemp("clone"), program("git")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    # Under a git hook, the inherited variables would point these commands at the checkout.
    alone = dict.fromkeys(name for name in os.environ if name.startswith("GIT_"))
    alone |= {"cwd": folder, "GIT_CONFIG_GLOBAL": os.devnull}
    succeed(git, "init", **alone)
    succeed(git, f"--work-tree={ROOT}", "add", "--all", **alone)
    succeed(git, *author, "commit", "--message", "Snapshot", **alone)
    succeed(git, "checkout-index", "--all", **alone)
    return folder


def assert_whole_site(port, shell, prefix=""):
    where = succeed("python", "-c", "import game; print(game.__file__)", **shell).stdout
    assert "site-packages" in where
    visitor = Visitor(port, prefix=prefix)
    assert visitor.can_play()

    paths = set(re.findall(rf'"{prefix}(/static/[^"#]+)', visitor.get().text))
    assert {"css", "js", "svg"} <= {path.rpartition(".")[2] for path in paths}
    for path in paths:
        assert re.search(r"\.[0-9a-f]{12}[./]", path)
        assert "immutable" in visitor.get(path).headers["Cache-Control"]
    script = next(path for path in paths if "/htmx" in path)
    assert visitor.get(script, {"Accept-Encoding": "br"}).headers["Content-Encoding"] == "br"
    packed = visitor.get(script, {"Accept-Encoding": "gzip"}).content
    assert gzip.decompress(packed) == visitor.get(script).content

    for path in ("/rules/", "/vi/rules/", "/layouts/", "/memory/", "/sitemap.xml"):
        assert visitor.get(path).status == 200, path
    assert "Deal tiles" in visitor.get("/new/").text
    vietnamese = visitor.get("/vi/new/").text
    assert 'lang="vi"' in vietnamese
    assert "Deal tiles" not in vietnamese


def under_a_path(port):
    return {"MAHJONG_URL": f"http://127.0.0.1:{port}{PREFIX}/"}


def test_the_manuals_upgrade_brings_the_patches_of_dependencies(shell, clone, shared_venv):
    pins = [f"{name}=={version}" for name, version in OLD_PATCHES.items()]
    succeed("pip", "install", *pins, **shell, **SLOW)
    section = (ROOT / "docs/hosting.md").read_text().partition("\n## Upgrade\n")[2]
    command = re.search(r"^/opt/mahjong/bin/pip .*", section, re.MULTILINE)[0]
    command = substituted(command, {"/opt/mahjong": shared_venv})
    succeed(*shlex.split(command), **shell | {"cwd": clone}, **SLOW)
    listed = json.loads(succeed("pip", "list", "--format=json", **shell, PIP_QUIET=None).stdout)
    installed = {each["name"].lower(): each["version"] for each in listed}
    assert "mahjong-solitaire" in installed
    for name, old in OLD_PATCHES.items():
        assert Version(installed[name]) > Version(old)


def test_from_a_wheel_it_plays_under_a_path(shell, clone, tmp_path):
    succeed("pip", "wheel", "--no-deps", clone, **shell, **SLOW)
    succeed("pip", "install", *tmp_path.glob("*.whl"), **shell, **SLOW)
    port = free_port()
    command = ["mahjong", "--bind", f"127.0.0.1:{port}"]
    with listening(
        port, *command, **shell, **under_a_path(port), MAHJONG_DATA_DIR=tmp_path / "data"
    ):
        assert_whole_site(port, shell, PREFIX)


def test_from_a_git_url_it_plays_under_a_path_as_systemd_starts_it(
    shell, clone, shared_venv, tmp_path
):
    succeed("pip", "install", f"git+{clone.as_uri()}", **shell, **SLOW)
    port = free_port()
    changes = {
        "/opt/mahjong": shared_venv,
        "/var/lib/mahjong": tmp_path / "data",
        "127.0.0.1:8000": f"127.0.0.1:{port}",
    }
    unit = substituted((DEPLOY / "mahjong.service").read_text(), changes)
    variables = dict(re.findall(r"^Environment=(\w+)=(.*)", unit, re.MULTILINE))
    start = Template(re.search(r"^ExecStart=(.*)", unit, re.MULTILINE)[1]).substitute(variables)
    with listening(port, *shlex.split(start), **shell, **variables, **under_a_path(port)):
        assert_whole_site(port, shell, PREFIX)


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit, changes = tmp_path / "mahjong.service", {"/opt/mahjong/bin/mahjong": sys.executable}
    unit.write_text(substituted((DEPLOY / unit.name).read_text(), changes))
    done = succeed(program("systemd-analyze"), "verify", unit)
    assert unit.name not in done.stderr  # A mistyped key is only a warning.


def copy_build_context(source, target):
    rules = [line for line in (source / ".dockerignore").read_text().splitlines() if line[0] != "#"]
    assert (rules[0], rules[-1]) == ("*", "**/__pycache__")
    target.mkdir()
    for rule in rules[1:-1]:
        path = source / rule.removeprefix("!")
        (shutil.copytree if path.is_dir() else shutil.copy)(path, target / path.name)


def test_the_dockerfiles_steps_give_a_healthy_site(shell, clone, tmp_path):
    """No image is built: the environment stands in for FROM, and our own user for USER."""
    port = free_port()
    changes = {
        " /src": f" {tmp_path}/src",
        " /data": f" {tmp_path}/data",
        "=/data": f"={tmp_path}/data",
        "-o 10001": f"-o {os.getuid()}",
        "0.0.0.0:8000": f"127.0.0.1:{port}",
        ":8000/healthz": f":{port}/healthz",
    }
    text = substituted((DEPLOY / "Dockerfile").read_text(), changes)
    steps = re.findall(r"^([^#\s]+) (.*)", text, re.MULTILINE)
    for instruction, argument in steps:
        match instruction, argument.split():
            case "COPY", [".", target]:
                copy_build_context(clone, tmp_path / target)
            case "RUN", _:
                succeed("sh", "-c", argument, **shell, **SLOW)
            case "ENV", pairs:
                shell |= dict(pair.split("=", 1) for pair in pairs)
            case _:
                assert instruction in {"FROM", "VOLUME", "USER", "EXPOSE", "HEALTHCHECK", "CMD"}

    last = dict(steps)
    with listening(port, *json.loads(last["CMD"]), **shell):
        succeed(*json.loads(last["HEALTHCHECK"].removeprefix("CMD")), **shell, no_proxy="*")
        assert_whole_site(port, shell)
    assert Path(last["VOLUME"], "secret-key").exists()
