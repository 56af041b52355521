"""Imports run one way, from the URLs down to the engine. docs/architecture.md draws the layers."""

import ast
import re
import shlex
import subprocess
import sys

import pytest

from tests.server import ROOT, environment

# From the bottom up. A module may import its own room and the layers below, but not its neighbours.
LAYERS = [
    ["game.engine", "game.bits"],
    ["game.batches", "game.catalogue"],
    ["game.games"],
    ["game.solitaire", "game.memory", "game.preferences"],
    ["game.progress"],
    ["game.storage", "game.presenter"],
    ["game.forms", "game.editing", "game.templatetags", "game.management"],
    ["game.views", "rules_pages"],
    ["game.urls"],
    ["mahjong_site"],
]
SOURCES = [
    path for app in ("game", "rules_pages", "mahjong_site") for path in (ROOT / app).rglob("*.py")
]
TEST_SOURCES = sorted((ROOT / "tests").rglob("*.py"))


def module_name(path, root=ROOT):
    return ".".join(path.relative_to(root).with_suffix("").parts)


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def is_within(name, *packages):
    return f"{name}.".startswith(tuple(f"{package}." for package in packages))


def place_of(name):
    """Its layer and its room. A module that is in no room is an error."""
    (place,) = [
        (height, room)
        for height, layer in enumerate(LAYERS)
        for room in layer
        if is_within(name, room)
    ]
    return place


def test_imports_run_one_way():
    wrong = []
    for path in set(SOURCES) - {ROOT / "game/__init__.py"}:
        height, room = place_of(module_name(path))
        for name in imports(path):
            if is_within(name, "game", "rules_pages", "mahjong_site", "tests"):
                other_height, other_room = place_of(name)
                if other_room != room and other_height >= height:
                    wrong.append((module_name(path), name))
    assert not wrong


@pytest.mark.parametrize(
    ("room", "forbidden"),
    [("game.engine", ["django", "django_htmx"]), ("rules_pages", ["game.storage"])],
)
def test_what_a_room_does_without(room, forbidden):
    names = [
        name for path in SOURCES if is_within(module_name(path), room) for name in imports(path)
    ]
    assert names
    assert not [name for name in names if is_within(name, *forbidden)]


def test_only_storage_touches_cookies():
    for path in [*ROOT.glob("game/**/*.py"), *ROOT.glob("rules_pages/**/*.py")]:
        source = path.read_text(encoding="utf-8")
        touches = any(word in source for word in (".COOKIES", ".session", "set_cookie"))
        assert not touches or "storage" in path.parts[-3:], path


def test_nothing_imports_a_test_file():
    """What two of them share belongs in their folder's helpers.py, or beside boards.py."""
    test_files = {path.stem for path in TEST_SOURCES if path.match("test_*.py")}
    wrong = [
        (module_name(path), name)
        for path in TEST_SOURCES
        for name in imports(path)
        if test_files.intersection(name.split("."))
    ]
    assert not wrong


@pytest.mark.slow
def test_ci_runs_every_test_function():
    """Only further samples may be thorough. conftest.py sees to it that CI skips nothing."""
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    options = re.search(r"^python3 .*pytest(.*)", readme, re.MULTILINE)[1]  # As .ci/run finds it.
    command = [sys.executable, "-m", "pytest", *shlex.split(options), "--collect-only", "-q"]
    listed = subprocess.run(
        command, cwd=ROOT, env=environment(PYTEST_ADDOPTS=None), capture_output=True, text=True
    )
    assert listed.returncode == 0, listed.stdout + listed.stderr
    in_ci = set(re.findall(r"^(tests/\S+?\.py)::(?:\w+::)*(\w+)", listed.stdout, re.MULTILINE))
    written = {
        (path.relative_to(ROOT).as_posix(), node.name)
        for path in TEST_SOURCES
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.FunctionDef) and node.name.startswith("test_")
    }
    assert written
    assert not written - in_ci
