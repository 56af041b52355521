"""Holds what the articles say to the engine and to the simulation's data.

Each caption, and each paragraph that judges a tip, is followed by `<!-- holds: CLAIM; CLAIM -->`.
A claim names a method of one of the classes here.
"""

import re
from collections import Counter

import pytest
from django.conf import settings
from django.test import Client
from django.utils import translation

from game.engine import tips
from game.engine.drawings import built_in
from game.engine.layout import tiles_in
from game.engine.logic.expert import LEAST_TILES
from game.engine.logic.runs import sure_runs, tiles_by_kind, tiles_of
from game.engine.rng import Rng
from game.engine.shuffle import UnclearableError, shuffle
from game.engine.sight import Sight
from game.engine.solver import Verdict, solve
from game.engine.tiles import FACES, KIND, draw_groups
from rules_pages import evidence, figures, positions, sources
from rules_pages.positions import Position, read_position
from rules_pages.practice import explanation
from rules_pages.quiz import choices, sure_run_from
from tests.boards import assert_clears
from tests.judge import Judge
from tests.web.player import Page

FIGURE = re.compile(r"^::: (\w+) (.+?)\n(.*?)^:::$", re.DOTALL | re.MULTILINE)
HOLDS = re.compile(r"<!-- holds: (.*?) -->")
FILES = sorted(sources.FOLDER.glob("*/*.md"))


class PositionClaims:
    """A move is two letters, as in AB."""

    def __init__(self, name):
        self.board, self.tile = read_position(name)

    def after(self, *moves):
        board = self.board
        for first, second in moves:
            board = board.remove(self.tile[first], self.tile[second])
        return board

    def free(self, letter):
        return self.board.is_free(self.tile[letter])

    def covered(self, letter):
        return self.board.is_covered(self.tile[letter])

    def closed(self, letter):
        return not self.free(letter) and not self.covered(letter)

    def in_sight(self, letter):
        return self.board.in_sight(self.tile[letter])

    def hidden(self, letter):
        return not self.in_sight(letter)

    def lies_on(self, upper, lower):
        return self.tile[upper] in tiles_in(self.board.layout.above[self.tile[lower]])

    def open_only_on(self, letter, side):
        layout, tile = self.board.layout, self.tile[letter]
        return [name for name in ("left", "right") if not getattr(layout, name)[tile]] == [side]

    def idle(self, letter):
        return not self.board.layout.blocks[self.tile[letter]]

    def match(self, first, second):
        return len({KIND[self.board.faces[self.tile[letter]]] for letter in (first, second)}) == 1

    def differ(self, first, second):
        return not self.match(first, second)

    def free_tiles(self, count):
        return len(self.board.layout.free_tiles(self.board.present)) == int(count)

    def frees(self, move, letter):
        return not self.free(letter) and self.after(move).is_free(self.tile[letter])

    def wins(self, *moves):
        board = self.after(*moves)
        solution = solve(board)
        assert_clears(board, solution.moves)
        return solution.verdict is Verdict.WINNABLE

    def loses(self, *moves):
        return solve(self.after(*moves)).verdict is Verdict.UNWINNABLE

    def stuck(self, *moves):
        return self.after(*moves).is_stuck

    def clears(self, *moves):
        return not self.after(*moves).present

    def goes_last(self, last, *moves):
        board, pair = self.after(*moves), sorted(self.tile[letter] for letter in last)
        while others := [other for other in board.free_pairs() if sorted(other) != pair]:
            board = board.remove(*others[0])
        return not board.remove(*pair).present

    def unclearable(self):
        with pytest.raises(UnclearableError):
            shuffle(self.board, Rng("test"))
        return True

    def winnable(self):
        return self.wins()

    def copies(self, letter, count):
        return self.copies_of(FACES[self.board.faces[self.tile[letter]]], count)

    def copies_of(self, face, count):
        return len(tiles_of(self.board, 1 << KIND[FACES.index(face)])) == int(count)

    def each_has(self, count):
        return {tiles.bit_count() for tiles in tiles_by_kind(self.board).values()} == {int(count)}

    def sure(self, *moves):
        """The moves are a whole sure run."""
        tiles = [self.tile[letter] for move in moves for letter in move]
        kinds = sum({1 << KIND[self.board.faces[tile]] for tile in tiles})
        left = tiles_of(self.after(*moves), kinds)
        return not left and not any(map(self.board.is_covered, tiles))

    def in_turn(self, move, *letters):
        """A sure run: each letter is freed by the step before, and then all of its kind go."""
        before, board = self.board, self.after(move)
        for tile in map(self.tile.get, letters):
            copies = tiles_of(board, 1 << KIND[board.faces[tile]])
            if before.is_free(tile) or not all(map(board.is_free, copies)):
                return False
            before, board = (
                board,
                board._replace(present=board.present - sum(1 << t for t in copies)),
            )
        gone = tiles_in(self.board.present - board.present)
        kinds = sum({1 << KIND[board.faces[tile]] for tile in gone})
        return not tiles_of(board, kinds) and not any(map(self.board.is_covered, gone))

    def guess(self, move):
        return sure_run_from(self.board, tuple(self.tile[letter] for letter in move)) is None

    def depth(self, kinds):
        """Of the simplest sure run on the table."""
        return sure_runs(self.board)[0].depth == int(kinds)

    def lock(self, *letters):
        tiles = sum(1 << self.tile[letter] for letter in letters)
        is_whole = all(tiles & group in (0, group) for group in tiles_by_kind(self.board).values())
        return is_whole and solve(self.board._replace(present=tiles)).verdict is Verdict.UNWINNABLE

    def sure_choices(self, sure, offered):
        answers = [choice.is_sure for choice in choices(Position(self.board, self.tile))]
        return (sum(answers), len(answers)) == (int(sure), int(offered))

    def score(self, tip, letter):
        return tip(Sight(self.board), (self.tile[letter],) * 2) / 2

    def weighs(self, letter, weight):
        return self.score(tips.heaviest_first, letter) == int(weight)

    def row_and_layers(self, letter, row, layers):
        in_row = self.score(tips.long_rows_first, letter)
        return in_row == int(row) and self.weighs(letter, int(row) + int(layers))


class FaceClaims:
    def __init__(self, groups):
        self.shown = [
            face for face, name in enumerate(FACES) if name.startswith((*groups.split(),))
        ]

    def faces(self, count):
        return len(self.shown) == int(count)

    def ranks(self, first, last):
        ranks = [int(FACES[face].split("-")[1]) for face in self.shown]
        return ranks == list(range(int(first), int(last) + 1))

    def copies(self, count):
        full_set = Counter(face for group in draw_groups(144, Rng("test")) for face in group)
        return {full_set[face] for face in self.shown} == {int(count)}

    def kinds(self, count):
        return len({KIND[face] for face in self.shown}) == int(count)


class LayoutClaims:
    def __init__(self, slug):
        self.layout = built_in(slug)

    def tiles(self, count):
        return len(self.layout) == int(count)

    def free_tiles(self, count):
        return len(self.layout.free_tiles(self.layout.full)) == int(count)

    def layers(self, *counts):
        return list(Counter(z for _x, _y, z in self.layout.spaces).values()) == [*map(int, counts)]

    def out_at_the_ends(self, left, right):
        between_rows = [x for x, y, z in self.layout.spaces if y % 2 and z == 0]
        on_the_left = sum(x < self.layout.columns for x in between_rows)
        return (on_the_left, len(between_rows) - on_the_left) == (int(left), int(right))


class TipClaims:
    """A result is named by layout, difficulty and strategy."""

    def helps(self, *name):
        return evidence.verdict(*name) == "helps"

    def hurts(self, *name):
        return evidence.verdict(*name) == "hurts"

    def little(self, *name):
        return not self.hurts(*name) and evidence.result(*name)["gain"] < evidence.LITTLE_GAIN

    def slight(self, *name):
        return evidence.verdict(*name) == "little"

    def unclear(self, *name):
        return evidence.verdict(*name) == "unclear"

    def best(self, layout, difficulty, tip):
        strategies = evidence.data()["strategies"]
        single = [name for name in strategies if strategies[name]["role"] in ("popular", "found")]
        return all(self.beats(layout, difficulty, tip, other) for other in single if other != tip)

    def adds_little(self, layout, difficulty, more, fewer):
        high, low = (evidence.result(layout, difficulty, name)["percent"] for name in (more, fewer))
        return 0 <= high - low < evidence.LITTLE_GAIN

    def little_is_under(self, points):
        return int(points) == evidence.LITTLE_GAIN

    def above(self, percent, *name):
        result = evidence.result(*name)
        return result["percent"] - result["margin"] > int(percent)

    def beats(self, layout, difficulty, better, worse):
        high, low = (evidence.result(layout, difficulty, name) for name in (better, worse))
        return high["percent"] - high["margin"] > low["percent"] + low["margin"]


CLAIMS_ABOUT = {
    "position": PositionClaims,
    "practice": PositionClaims,
    "quiz": PositionClaims,
    "faces": FaceClaims,
    "layout": LayoutClaims,
    "layers": LayoutClaims,
}


def claims_in(text):
    return [claim for comment in HOLDS.findall(text) for claim in comment.split("; ")]


def false_claims(subject, text):
    def holds(verb, *arguments):
        return getattr(subject, verb.replace("-", "_"))(*arguments)

    return [claim for claim in claims_in(text) if not holds(*claim.split())]


def source(path):
    return path.read_text(encoding="utf-8")


each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: "/".join(path.parts[-2:]))


@each_file
def test_every_caption_is_true(path):
    for kind, argument, caption in FIGURE.findall(source(path)):
        assert claims_in(caption), f"the caption of {argument} is held to nothing"
        assert not false_claims(CLAIMS_ABOUT[kind](argument), caption), argument


@each_file
def test_every_letter_and_number_in_a_caption_is_in_a_claim(path):
    for kind, argument, caption in FIGURE.findall(source(path)):
        words, claims = HOLDS.sub("", caption), " ".join(claims_in(caption))
        letters = set(re.findall(r"\*\*([A-Z])\*\*", words))
        assert letters == set(re.findall("[A-Z]", claims)), argument
        assert set(re.findall(r"\d+", words)) <= set(re.findall(r"\d+", claims)), argument
        if kind == "position":
            assert letters == set(read_position(argument).lettered), argument


@each_file
def test_every_claim_about_a_tip_agrees_with_the_simulation(path):
    assert not false_claims(TipClaims(), FIGURE.sub("", source(path)))


def test_a_false_claim_is_noticed():
    claims = "<!-- holds: wins AC; loses AC; free D -->"
    assert false_claims(PositionClaims("one-row"), claims) == ["loses AC", "free D"]
    false = ["sure AB", "guess AC", "lock C D", "lock A B C D", "depth 1"]
    assert false_claims(PositionClaims("one-row"), f"<!-- holds: {'; '.join(false)} -->") == false
    false = ["in-turn AB D C E", "in-turn AB C D", "in-turn BF C D E"]
    assert (
        false_claims(PositionClaims("partner-back"), f"<!-- holds: {'; '.join(false)} -->") == false
    )


@pytest.mark.parametrize("name", ["ring", "partner-back", "find-the-ring", "two-doors"])
def test_the_judge_finds_one_run_of_three_kinds_and_none_simpler(name):
    board = read_position(name).board
    table = {space: FACES[board.faces[tile]] for tile, space in enumerate(board.layout.spaces)}
    assert [len(Judge(table).sure_kinds(table, depth)) for depth in (1, 2, 3)] == [0, 0, 1]


@pytest.mark.parametrize(("language", "words"), [("en", "under {} tiles"), ("vi", "dưới {} quân")])
def test_the_faq_gives_the_least_tiles_of_an_expert_deal(language, words):
    assert words.format(LEAST_TILES) in source(sources.path_of("faq", language))


@each_file
def test_no_win_rate_is_typed_in(path):
    confidence = re.match(r"\d+%", evidence.data()["key"]["margin"])[0]
    assert set(re.findall(r"[\d.,]+ ?%", source(path))) <= {confidence}


def test_a_paragraph_that_judges_a_tip_is_held_to_the_data():
    text = FIGURE.sub("", source(sources.path_of("tips", "en")))
    judging = [part for part in text.split("\n\n") if re.search(r"helps|hurts|worse|\{wins", part)]
    assert judging
    assert [part for part in judging if not claims_in(part)] == []


@each_file
def test_a_translation_has_the_same_figures_numbers_and_claims(path):
    def skeleton(text):
        return re.findall(r"^::: .*|^::::|<!--.*?-->|\{\w+\}`.*?`|^#+ ", text, re.MULTILINE)

    original = sources.path_of(path.stem, settings.LANGUAGE_CODE)
    assert skeleton(source(path)) == skeleton(source(original))


def test_the_tips_that_are_played_together_are_those_that_the_article_lists():
    assert list(tips.OUR_TIPS) == [tips.safe_first, tips.keep_last_two_apart, tips.heaviest_first]


@pytest.mark.parametrize(("prefix", "point"), [("", "."), ("/vi", ",")])
def test_the_tips_page_prints_the_data_file(prefix, point):
    page = Page(Client().get(f"{prefix}/tips/"))
    cells = [cell for cell in page.having("style") if "result" in cell.get("class", "")]
    names = re.findall(r"\{result\}`(.*?)`", source(sources.path_of("tips", "en")))
    for cell, name in zip(cells, names, strict=True):
        result = evidence.result(*name.split())
        printed = f"{result['percent']:.1f}%"
        if "random" not in name:
            printed += f" {result['gain']:+.1f} ± {result['gain_margin']:.1f}"
            # The verdict follows from the two numbers beside it.
            assert (abs(result["gain"]) > result["gain_margin"]) == (result["verdict"] != "unclear")
        printed = printed.replace(".", point).replace("-", "\N{MINUS SIGN}")
        assert cell.text.split()[:4] == printed.split()
        verdict = "baseline" if "random" in name else result["verdict"]
        is_little = verdict == "helps" and result["gain"] < evidence.LITTLE_GAIN
        assert cell["class"].split()[1] == ("little" if is_little else verdict)


def test_every_position_is_used():
    used = {name for path in FILES for _kind, name, _caption in FIGURE.findall(source(path))}
    assert {path.stem for path in positions.FOLDER.iterdir()} <= used


def test_the_rules_picture_and_name_all_42_faces():
    html = Client().get("/rules/").content.decode()
    named = re.findall(r'#([\w-]+)"/></svg></span><span class="name">\w', html)
    assert named == list(FACES)


def test_the_layers_figure_draws_and_counts_each_layer():
    layers = figures.picture("layers", "turtle").split("<li>")[1:]
    assert [layer.count('class="tile"') for layer in layers] == [87, 36, 16, 4, 1]
    assert "Layer 2: 36 tiles" in layers[1]


@pytest.mark.parametrize("name", [path.stem for path in sorted(positions.FOLDER.iterdir())])
def test_pictures_and_practice_agree_with_the_engine(name):
    board = read_position(name).board
    free = [board.is_free(tile) for tile in tiles_in(board.present)]
    shades = re.findall(r'class="tile( blocked)?"', figures.picture("position", name))
    answers = re.findall(r'class="(right|wrong)"', figures.picture("practice", name))
    assert [not shade for shade in shades] == [answer == "right" for answer in answers] == free


@pytest.mark.parametrize(
    ("name", "tile", "words"),
    [
        ("rows", 0, "Dots 2 is free: nothing lies on it, and its left side is open."),
        ("rows", 1, "Bamboo 5 is not free: both its sides are closed, by Dots 2 and Red dragon."),
        ("rows", 3, "Characters 3 is free: nothing lies on it, and its right side is open."),
        ("stack", 0, "Bamboo 2 is not free: it lies under Bamboo 7."),
        ("stack", 7, "Bamboo 7 is free: nothing lies on it, and both its sides are open."),
    ],
)
def test_practice_gives_the_reason(name, tile, words):
    with translation.override("en"):
        assert explanation(read_position(name).board, tile) == words


@pytest.mark.parametrize("name", [path.stem for path in sorted(positions.FOLDER.iterdir())])
def test_a_quiz_agrees_with_the_coach_and_the_solver(name):
    board = read_position(name).board
    runs = {pair: sure_run_from(board, pair) for pair in board.free_pairs()}
    assert any(runs.values()) == bool(sure_runs(board))
    for run in sure_runs(board):
        assert runs[run.pairs[0]]
    for pair in filter(runs.get, runs):
        assert solve(board.remove(*pair)).verdict is solve(board).verdict


@pytest.mark.parametrize(
    ("name", "move", "verdict", "reason"),
    [
        ("last-two", "AB", "sure", "These are the last two."),
        ("count-them", "CD", "sure", "All four are free."),
        ("count-them", "AB", "guess", "Another Dots 5 is covered"),
        ("shut-in", "AB", "sure", "It opens the way for the other two."),
        ("shut-in", "AC", "loses", "a lock, made of Dots 9 and Green dragon."),
        ("long-row", "EF", "sure", "in turn: Red dragon, Bamboo 3, Red dragon."),
        ("long-row", "CD", "guess", "could not go until a covered tile has gone."),
        (
            "find-the-ring",
            "CD",
            "sure",
            "in turn: Bamboo 6, Dots 5, Green dragon,",
        ),
        ("find-the-ring", "AB", "guess", "could not go until a covered tile has gone."),
        ("find-the-ring", "EF", "guess", "Another North wind is covered"),
        ("two-doors", "AC", "sure", "in turn: Dots 9, Bamboo 4, Red dragon."),
        ("two-doors", "AB", "guess", "could not go until a covered tile has gone."),
        ("two-doors", "BC", "guess", "could not go until a covered tile has gone."),
        ("guess", "BC", "guess", "is covered"),  # It loses, but by a tile that is hidden.
    ],
)
def test_a_quiz_gives_the_reason(name, move, verdict, reason):
    with translation.override("en"):
        answers = {each.first + each.second: each for each in choices(read_position(name))}
    assert verdict in answers[move].verdict
    assert reason in answers[move].reason


def test_a_quiz_tells_a_listener_no_hidden_face():
    with translation.override("en"):
        (label,) = re.findall(r'aria-label="(.*?)"', figures.picture("quiz", "count-them"))
    assert (label.count("a hidden tile"), label.count("Dots 5"), label.count("free")) == (4, 2, 8)
