"""What a page asks for first, and the names under which browsers keep it."""

import re

import pytest

from mahjong_site.server.static_files import Storage
from tests.web.player import Player

CONNECTIONS = 6


@pytest.mark.parametrize("path", ["/new/", "/"])
def test_all_that_holds_up_the_first_paint_comes_in_one_round_trip(path):
    player = Player().deal()
    head = player.get(path).html.partition("</head>")[0]
    asked = re.findall(r'<link rel="(?:stylesheet|modulepreload)"[^>]*>|<script [^>]*>', head)
    blocking = [tag for tag in asked if not re.search("module| defer", tag)]
    assert any("double-tap" in tag for tag in blocking)
    assert set(blocking) <= set(asked[:CONNECTIONS])


def test_a_change_to_one_script_renames_those_that_may_import_it(tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/main.js").write_text('import "./part.js";')
    names = []
    for source in ("1", "2", "1"):
        (tmp_path / "game/part.js").write_text(source)
        names.append(Storage(location=tmp_path).hashed_name("game/main.js"))
    assert names[0] == names[2] != names[1]
