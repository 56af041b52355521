"""Imports run one way: URLs, then views, then storage and presenter, then the engine."""

import ast

import pytest

from tests.server import ROOT

OUTSIDE_THE_ENGINE = ["django", "django_htmx", "mahjong_site", "rules_pages", "game"]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize(
    ("files", "forbidden"),
    [
        ("game/engine/**/*.py", OUTSIDE_THE_ENGINE),
        ("game/**/*.py", ["rules_pages", "mahjong_site", "tests"]),
        ("game/storage/*.py", ["game.views", "game.presenter", "game.urls"]),
        ("game/presenter/*.py", ["game.views", "game.storage", "game.urls"]),
        ("game/views/*.py", ["game.urls"]),
        ("rules_pages/**/*.py", ["game.views", "game.storage", "tests"]),
    ],
)
def test_imports_run_one_way(files, forbidden):
    paths = list(ROOT.glob(files))
    assert paths
    wrong = [
        (path.name, name)
        for path in paths
        for name in imports(path)
        if f"{name}.".startswith(tuple(f"{package}." for package in forbidden))
        and not name.startswith("game.engine.")
    ]
    assert not wrong


def test_only_storage_touches_cookies():
    for path in [*ROOT.glob("game/**/*.py"), *ROOT.glob("rules_pages/**/*.py")]:
        source = path.read_text(encoding="utf-8")
        touches = any(word in source for word in (".COOKIES", ".session", "set_cookie"))
        assert not touches or path.parent.name == "storage", path
