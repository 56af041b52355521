"""The key: made once, agreed on, and replaced without loss."""

import os
import re
import shutil
import stat
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.templatetags.static import static

from mahjong_site.server import secret_key
from mahjong_site.server.secret_key import kept_key
from tests.boards import write_layout
from tests.hosting.programs import bound_by_file_modes, mahjong, run, site, succeed
from tests.hosting.visitor import PATIENCE, Visitor
from tests.web.player import Page


def test_the_key_is_made_once_for_its_owner_alone(tmp_path):
    folder = tmp_path / "not" / "there"
    key = kept_key(folder)
    assert kept_key(folder) == key != kept_key(tmp_path)
    assert len(key) >= 50
    assert stat.S_IMODE((folder / "secret-key").stat().st_mode) == 0o600


def test_a_host_is_told_once_that_a_key_was_made(keyless):
    first, second = (succeed(*mahjong(), "check", **keyless).stderr for _ in range(2))
    path = keyless["MAHJONG_DATA_DIR"] / "secret-key"
    (line,) = first.splitlines()
    assert str(path) in line
    assert "MAHJONG_SECRET_KEY" in line
    assert path.read_text().strip() not in line
    assert not second


def test_workers_that_start_together_agree(tmp_path, monkeypatch, caplog):
    all_found_none, create = threading.Barrier(8, timeout=PATIENCE), secret_key._create

    def create_together(path):
        all_found_none.wait()
        create(path)

    monkeypatch.setattr(secret_key, "_create", create_together)
    with ThreadPoolExecutor(8) as pool:
        assert len(set(pool.map(kept_key, [tmp_path] * 8))) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["secret-key"]
    assert len(caplog.records) == 1


def test_an_emptied_key_file_is_reported_and_not_replaced(tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match=r"is empty\. Restore it"):
        kept_key(tmp_path)


@pytest.mark.parametrize("is_anothers", [True, False], ids=["owner", "mode"])
@pytest.mark.parametrize("name", ["secret-key", ""], ids=["file", "folder"])
def test_a_key_that_is_closed_to_the_site_gets_a_cure_that_keeps_it(tmp_path, name, is_anothers):
    key, barred = kept_key(tmp_path), tmp_path / name
    if not is_anothers:
        barred.chmod(0)
    elif os.geteuid():
        pytest.skip("only root can give a file away")
    else:
        os.chown(barred, 4321, 4321)
    command = [*bound_by_file_modes(), *mahjong(), "check"]
    keyless = {"MAHJONG_DATA_DIR": tmp_path, "MAHJONG_SECRET_KEY": None}
    (line,) = run(*command, **keyless).stderr.splitlines()
    assert (f"{barred} belongs to user 4321" if is_anothers else f"mode of {barred} ") in line
    assert "MAHJONG_" not in line  # Either setting would lead to a new key.
    succeed("sh", "-c", re.search("`(.+)`", line)[1])
    succeed(*command, **keyless)
    assert kept_key(tmp_path) == key


@pytest.mark.parametrize("make", [os.mkdir, lambda path: path.symlink_to("gone")])
def test_a_folder_or_a_broken_link_is_not_taken_for_a_missing_key(tmp_path, make):
    make(tmp_path / "secret-key")
    with pytest.raises(ImproperlyConfigured, match="Restore the file itself"):
        kept_key(tmp_path)


def test_other_closed_files_are_named_or_made_anew(tmp_path):
    copy = shutil.copytree(settings.STATIC_ROOT, tmp_path / "static" / settings.STATIC_ROOT.name)
    (folder := tmp_path / "layouts" / "closed").mkdir(parents=True)
    file = write_layout(folder.with_name("pair.mah"), "Pair", [(0, 0, 0), (2, 0, 0)])
    for path in folder, file, copy / "site":
        path.chmod(0)
    command = [*bound_by_file_modes(), *mahjong()]
    with site(command, MAHJONG_DATA_DIR=tmp_path, TMPDIR=tmp_path) as server:
        assert Visitor(server.port).get(static("site/share.png")).status == 200
        for path, line in zip((folder, file), server.log.splitlines(), strict=True):
            assert str(path) in line
            assert "permission denied" in line.lower()


def shown(player):
    """The game, the records and a preference."""
    records = player.get("/records/")
    return player.tiles_left, Page(records)["played"].text, 'data-theme="dark"' in records.text


def test_rotation_keeps_the_game_the_records_and_the_preferences(keyless):
    with site(**keyless) as server:
        player = Visitor(server.port)
        nothing = shown(player)
        player.deal().match().post("/play/preferences/", theme="dark")
        before = shown(player)
    assert all(kept != lost for kept, lost in zip(before, nothing, strict=True))
    absent_cookies = dict(player.cookies)

    old_key = (keyless["MAHJONG_DATA_DIR"] / "secret-key").read_text()
    new = {"MAHJONG_SECRET_KEY": "the new key"}
    with site(**new, MAHJONG_SECRET_KEY_FALLBACKS=f"older, {old_key}") as server:
        player.port = server.port
        assert shown(player) == before
        after = shown(player.deal().match())

    with site(**new) as server:
        player.port = server.port
        assert shown(player) == after
        player.cookies = absent_cookies
        assert shown(player) == (None, *before[1:])  # Only the games need their key.
