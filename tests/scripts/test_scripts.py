"""The scripts' own tests, under Node."""

import subprocess
from pathlib import Path

import pytest

from tests.conftest import program, thorough
from tests.server import environment


@pytest.mark.parametrize("schedules", [100, thorough(2000)])
def test_the_scripts(schedules):
    files = sorted(Path(__file__).parent.glob("*.test.mjs"))
    command = [program("node"), "--test", *files]
    run = subprocess.run(
        command, env=environment(SCHEDULES=schedules), capture_output=True, text=True
    )
    assert files
    assert run.returncode == 0, run.stdout + run.stderr
