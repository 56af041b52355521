"""Ways to make and check positions in tests."""

import itertools
import json
import random

from game.engine.board import Board
from game.engine.clearing import can_clear
from game.engine.deal import Difficulty
from game.engine.drawings import built_in
from game.engine.layout import Layout, normalise, tiles_in
from game.engine.logic.runs import sure_runs
from game.engine.play import Game
from game.engine.solver import Verdict, solve
from game.engine.tiles import FACE_BY_NAME, FACES
from tests import checker


def board_of(tiles):
    """From {(x, y, z): face name}."""
    ordered = sorted(tiles, key=lambda space: space[::-1])
    layout = Layout(normalise(ordered))
    return Board(layout, bytes(FACE_BY_NAME[tiles[space]] for space in ordered), layout.full)


def table_of(board):
    """As the checker sees it."""
    spaces = board.layout.spaces
    return {spaces[tile]: FACES[board.faces[tile]] for tile in tiles_in(board.present)}


def assert_clears(board, solution):
    spaces = board.layout.spaces
    tiles = [[*space, face] for space, face in table_of(board).items()]
    checker.replay(tiles, [(spaces[first], spaces[second]) for first, second in solution])


def random_play(game, rng):
    """Uniformly random free pairs, until the game is won or stuck."""
    while pairs := game.board.free_pairs():
        game = game.match(*rng.choice(pairs))
    return game


def stuck_games(slug="turtle", difficulty=Difficulty.HARD):
    """An endless, seeded supply."""
    rng = random.Random(slug)
    for number in itertools.count(1):
        game = Game.dealt(built_in(slug), difficulty, number)
        for _ in range(25):
            if not (ended := random_play(game, rng)).is_won:
                yield ended


def unclearable_game(slug="turtle"):
    """Stuck, on spaces that no arrangement clears."""
    games = stuck_games(slug, Difficulty.NORMAL)
    return next(game for game in games if not can_clear(game.board.layout, game.board.present))


def lost_game():
    """Just after the pair that lost it, with pairs still free."""
    for game in stuck_games():
        while solve(game.undo().board).verdict is Verdict.UNWINNABLE:
            game = game.undo()
        if len(game.board.free_pairs()) > 2 and len(game.history) > 2:
            return game
    raise AssertionError("unreachable")


def tower_of_288():
    """The most tiles that a layout may have."""
    return Layout((2 * x, 2 * y, z) for x in range(12) for y in range(8) for z in range(3))


def write_layout(path, name, spaces, author=""):
    """As Mah writes one."""
    board = {"id": "1", "name": name, "by": author, "map": [[z, [[y, x]]] for x, y, z in spaces]}
    path.write_text(json.dumps({"mah": "1.0", "boards": [board]}))
    return path


def won(game):
    game = game.restart()
    for pair in game.last_arrangement().solution:
        game = game.match(*pair)
    return game


def guessed_game():
    """A Logic game with pairs still free, but no sure run."""
    games = (game.take_back(3) for game in stuck_games("turtle", Difficulty.LOGIC))
    return next(game for game in games if not sure_runs(game.board))
