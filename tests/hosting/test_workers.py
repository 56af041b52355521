"""How many workers start."""

import os
import time

import pytest

from mahjong_site.server import cores
from tests.benchmarks.load import workers
from tests.hosting.programs import mahjong
from tests.hosting.visitor import PATIENCE, Visitor
from tests.server import Server

V1 = {"cpu,cpuacct/cpu.cfs_period_us": "100000\n"}


@pytest.mark.parametrize(
    ("groups", "files", "expected"),
    [
        ("0::/", {"cpu.max": "100000 100000\n"}, 1),
        ("0::/", {"cpu.max": "10000 100000\n"}, 1),
        ("0::/", {"cpu.max": "250000 100000\n"}, 3),
        ("0::/", {"cpu.max": "900000 100000\n"}, 6),
        ("0::/", {"cpu.max": "max 100000\n"}, 6),
        ("0::/a/b", {"a/cpu.max": "200000 100000", "a/b/cpu.max": "max 100000"}, 2),
        ("4:cpu,cpuacct:/docker/1", V1 | {"cpu,cpuacct/cpu.cfs_quota_us": "200000\n"}, 2),
        ("4:cpu,cpuacct:/", V1 | {"cpu,cpuacct/cpu.cfs_quota_us": "-1\n"}, 6),
        ("nonsense", {}, 6),
    ],
)
def test_usable_cores_follow_the_quota(groups, files, expected, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(6), raising=False)
    tree = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (tree | {"proc/self/cgroup": groups}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert cores.usable(tmp_path) == expected
    assert cores.usable(tmp_path / "not-linux") == 6


@pytest.mark.parametrize(
    ("arguments", "variable", "expected"),
    [([], "", 1), ([], '"3"', 3), (["--workers", "2"], "many", 2)],
)
def test_the_flag_comes_before_the_variable_and_that_before_the_cores(
    arguments, variable, expected
):
    one_core = mahjong("import os; os.sched_getaffinity = lambda pid: {0}")
    with Server([*one_core, *arguments], WEB_CONCURRENCY=variable) as server:
        deadline = time.monotonic() + PATIENCE
        while len(workers(server)) < expected:
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert Visitor(server.port).can_play()
        assert len(workers(server)) == expected
