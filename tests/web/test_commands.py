import json
import subprocess

import pytest

from tests import checker
from tests.boards import write_layout
from tests.server import MANAGE, environment

ROW = [(0, 0, 0), (2, 0, 0), (4, 0, 0), (6, 0, 0)]


@pytest.fixture
def mahjong(tmp_path):
    def run(*arguments, stdin="", status=0):
        done = subprocess.run(
            [*MANAGE, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            env=environment(MAHJONG_DATA_DIR=tmp_path / "data"),
        )
        assert bool(done.returncode) == bool(status), done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    return run


@pytest.mark.slow
def test_deal_prints_solved_deals_that_solve_reads(mahjong):
    deals, _ = mahjong("deal", "--number", 41, "--count", 2)
    assert [list(deal) for deal in deals] == [
        ["layout", "difficulty", "number", "tiles", "solution"]
    ] * 2
    assert [list(deal.values())[:3] for deal in deals] == [
        ["turtle", "normal", n] for n in (41, 42)
    ]
    answers, _ = mahjong("solve", "-", stdin="\n".join(map(json.dumps, deals)))
    for deal, answer in zip(deals, answers, strict=True):
        checker.replay(deal["tiles"], deal["solution"])
        checker.replay(deal["tiles"], answer["solution"])
        assert list(answer) == ["verdict", "solution", "seconds"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.slow
def test_solve_answers_in_the_coordinates_that_it_was_given(mahjong, tmp_path, encoding):
    positions = [
        [[30, -9, 2, "flower-1"], [5, 7, 2, "flower-2"]],
        [[3, 3, 1, "dots-1"], [3, 3, 2, "dots-1"]],
        [[3, 3, 1, "dots-1"], [9, 3, 1, "dots-2"]],
        [],
    ]
    file = tmp_path / "positions.jsonl"
    file.write_text("\r\n\r\n".join(json.dumps({"tiles": tiles}) for tiles in positions), encoding)
    answers, _ = mahjong("solve", file, "--effort", 2)
    verdicts = [answer["verdict"] for answer in answers]
    assert verdicts == ["winnable", "unwinnable", "unwinnable", "winnable"]
    checker.replay(positions[0], answers[0]["solution"])


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        ("deal --layout nothing", "", "nothing"),
        ("deal --number 0", "", "--number"),
        ("deal --number 999999999 --count 2", "", "999,999,999"),
        ("deal --difficulty brutal", "", "brutal"),
        ("solve no-such-file", "", "no-such-file"),
        ("solve -", "{", "line 1"),
        ("solve -", '\n{"tiles": [[0, 0, 0, "joker"]]}', "line 2: 'joker'"),
        ("solve -", '{"tiles": [[0, 0, 0, "dots-1"], [1, 0, 0, "dots-1"]]}', "overlap"),
        ("layouts check", "", "FILE"),
    ],
)
@pytest.mark.slow
def test_a_mistake_gets_one_line(mahjong, arguments, stdin, cause):
    printed, message = mahjong(*arguments.split(), stdin=stdin, status=1)
    assert not printed
    assert message.count("\n") == 1
    assert cause in message


def test_solve_refuses_a_long_line_without_waiting_for_its_end(tmp_path):
    good = json.dumps({"tiles": []}).ljust(1_000_000)
    with subprocess.Popen(
        [*MANAGE, "solve", "-"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=environment(MAHJONG_DATA_DIR=tmp_path),
    ) as solver:
        solver.stdin.write(f"{good}\n{good} ".encode())
        solver.stdin.flush()
        assert solver.wait(timeout=60) == 1
        assert json.loads(solver.stdout.read())["verdict"] == "winnable"
        assert b"line 2: it is too long" in solver.stderr.read()


def test_layouts_check_goes_on_after_an_error(mahjong, tmp_path):
    odd = write_layout(tmp_path / "odd.mah", "Odd", ROW[:3])
    good = write_layout(tmp_path / "good.mah", "Good", [(x + 4, 2, 1) for x, _y, _z in ROW])
    (error, layout), _ = mahjong("layouts", "check", odd, good, status=1)
    assert (list(error), error["file"]) == (["file", "error"], str(odd))
    assert layout == {"file": str(good), "name": "Good", "spaces": [list(space) for space in ROW]}


@pytest.mark.slow
def test_added_namesakes_both_stay_and_never_replace_ours(mahjong, tmp_path):
    files = []
    for folder, spaces in [("a", ROW), ("b", ROW[:2])]:
        (tmp_path / folder).mkdir()
        files.append(write_layout(tmp_path / folder / "turtle.mah", "Turtle", spaces))
    added, message = mahjong("layouts", "add", *files, tmp_path / "missing.mah", status=1)
    assert "missing.mah" in message
    listed = {layout["slug"]: layout for layout in mahjong("layouts")[0]}
    slugs = ["turtle", *(layout["slug"] for layout in added)]
    assert [len(listed[slug]["spaces"]) for slug in slugs] == [144, 4, 2]
    assert mahjong("deal", "--layout", files[0])[0] == mahjong("deal", "--layout", slugs[1])[0]


def test_layouts_gives_each_its_group(mahjong, tmp_path):
    write_layout(tmp_path / "row.mah", "Row", ROW)
    (added,), _ = mahjong("layouts", "add", tmp_path / "row.mah")
    groups = {layout["slug"]: layout["group"] for layout in mahjong("layouts")[0]}
    slugs = ("turtle", "turtle-upright", "sprout", "camel", added["slug"])
    assert [groups[slug] for slug in slugs] == ["classic", "classic", "compact", "broad", "added"]
    assert "camel-upright" not in groups
