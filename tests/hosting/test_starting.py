"""Each way to start the site, and what a host is told when it cannot start."""

import re
import socket
import sys

import pytest

from tests.hosting.programs import bound_by_file_modes, listening, mahjong, run, site, succeed
from tests.hosting.visitor import Visitor
from tests.server import MANAGE, ROOT, free_port


def assert_one_line(done, *words):
    assert done.returncode != 0
    assert not done.stdout
    assert done.stderr.count("\n") == 1, done.stderr
    for word in words:
        assert word in done.stderr


def assert_plays_with_styles(port):
    visitor = Visitor(port)
    assert visitor.can_play()
    assert visitor.get(re.search(r'/static/[^"]+\.css', visitor.get().text)[0]).status == 200


def test_mahjong_alone_serves_on_loopback_whatever_port_says(tmp_path):
    try:
        socket.create_server(("127.0.0.1", 8000)).close()
    except OSError:
        pytest.skip("NOT TESTED: another program has port 8000")
    new_machine = {"MAHJONG_DATA_DIR": None, "MAHJONG_SECRET_KEY": None, "XDG_DATA_HOME": None}
    with listening(8000, *mahjong(), HOME=tmp_path, PORT=free_port(), **new_machine) as output:
        assert_plays_with_styles(8000)
        key, greeting = output().splitlines()
        assert key.startswith("Made a new key")
        assert greeting == "Mahjong Solitaire is at http://127.0.0.1:8000/ (Ctrl+C stops it)"
    assert list(tmp_path.rglob("mahjong-solitaire/secret-key"))


def test_runserver_serves(keyless):
    port = free_port()
    with listening(port, *MANAGE, "runserver", port, **keyless):
        assert_plays_with_styles(port)


def test_plain_gunicorn_serves_from_workers_that_each_set_themselves_up(tmp_path):
    port = free_port()
    gunicorn = [sys.executable, "-m", "gunicorn", "mahjong_site.wsgi", "--no-control-socket"]
    options = ["--bind", f"127.0.0.1:{port}", "--workers", 2]
    empty = {"MAHJONG_DATA_DIR": tmp_path, "MAHJONG_SECRET_KEY": None}
    with listening(port, *gunicorn, *options, **empty) as output:
        assert_plays_with_styles(port)
        assert "Traceback" not in output()


def test_a_phone_plays_by_address_when_every_address_is_bound():
    port = free_port()
    with listening(port, *mahjong(), "--bind", f"0.0.0.0:{port}", "--workers", 1) as output:
        assert Visitor(port, Host=f"192.168.1.20:{port}").can_play()
        assert "Other devices" in output()


def test_windows_is_told_a_command_that_serves_without_gunicorn(keyless):
    # Only this module is misled, since Python's own would look for Windows' libraries.
    pretend = (
        "import types, mahjong_site.management.commands.serve as serve\n"
        "serve.sys = types.SimpleNamespace(platform='win32')"
    )
    no_gunicorn = "import sys; sys.modules['gunicorn'] = None\n"
    done = run(*mahjong(no_gunicorn + pretend))
    assert_one_line(done, "Windows")
    advised = re.search(r"`mahjong (.+?)`", done.stderr)[1].split()
    port = free_port()
    with listening(port, *mahjong(no_gunicorn), *advised, port, **keyless):
        assert_plays_with_styles(port)


def test_the_deployment_check_is_clean_under_https(keyless):
    check = [*MANAGE, "check", "--deploy", "--fail-level", "DEBUG"]
    assert "no issues" in succeed(*check, MAHJONG_HTTPS="True", **keyless).stdout


def test_help_names_every_command_and_setting_even_beside_a_bad_one():
    shown = succeed(*mahjong(), "--help", MAHJONG_HTTPS="perhaps").stdout
    settings = set(re.findall(r"MAHJONG_\w+", (ROOT / "mahjong_site/settings.py").read_text()))
    commands = {path.stem for path in ROOT.glob("*/management/commands/[a-z]*.py")}
    manual = (ROOT / "docs/hosting.md").read_text()
    for word in (*settings, *commands, "--bind", "--workers"):
        assert word in shown
        assert word in manual
    assert "migrate" not in shown


def test_the_version_is_the_sites_own():
    assert succeed(*mahjong(), "--version").stdout.startswith("Mahjong Solitaire ")


@pytest.mark.parametrize(
    ("arguments", "settings", "words"),
    [
        ("--port 80", {}, ["--port", "--bind HOST:PORT"]),
        ("--bind localhost", {}, ["'localhost'", "127.0.0.1:8000"]),
        ("serve --workers 0", {}, ["--workers", "from 1 to"]),
        ("serv", {}, ["'serv'", "Did you mean serve?", "--help"]),
        ("", {"MAHJONG_HTTPS": "perhaps"}, ["MAHJONG_HTTPS", "'perhaps'", "true or false"]),
        ("", {"MAHJONG_CONTACT": "javascript:alert(1)"}, ["MAHJONG_CONTACT", "mailto"]),
        ("", {"WEB_CONCURRENCY": "0"}, ["WEB_CONCURRENCY", "'0'", "from 1 to"]),
    ],
)
def test_a_mistake_gets_its_cause_and_cure(arguments, settings, words):
    assert_one_line(run(*mahjong(), *arguments.split(), **settings), *words)


def test_a_busy_port_gets_its_cause_and_cure(server):
    done = run(*mahjong(), "--bind", f"127.0.0.1:{server.port}")
    assert_one_line(done, str(server.port), "in use", "--bind")


def test_an_unwritable_data_folder_gets_its_cause_and_cure(tmp_path):
    tmp_path.chmod(0o555)
    command = [*bound_by_file_modes(), *mahjong(), "--bind", "127.0.0.1:0"]
    done = run(*command, MAHJONG_DATA_DIR=tmp_path, MAHJONG_SECRET_KEY=None)
    assert_one_line(done, str(tmp_path), "Permission denied", "MAHJONG_DATA_DIR")


def test_having_no_temporary_folder_gets_its_cause_and_cure():
    nowhere = "import tempfile; tempfile._candidate_tempdir_list = list"
    assert_one_line(run(*mahjong(nowhere), "--bind", "127.0.0.1:0"), "temporary folder", "TMPDIR")


def test_a_given_key_lets_the_data_folder_be_read_only(tmp_path):
    data, scratch = tmp_path / "data", tmp_path / "scratch"
    data.mkdir(mode=0o555)
    scratch.mkdir()
    command = [*bound_by_file_modes(), *mahjong()]
    with site(command, MAHJONG_DATA_DIR=data, TMPDIR=scratch) as server:
        assert_plays_with_styles(server.port)
        server.process.terminate()
        server.process.wait()
        assert not server.log
    assert [*data.iterdir(), *scratch.iterdir()] == []
