"""The requests that the server benchmark sends, with the cookies and headers of a real player."""

import random
from urllib.parse import urlencode

from game import catalogue
from game.batches import Version, new_id
from game.engine.board import Board
from game.engine.deal import Difficulty, plain_deal
from game.engine.play import Game
from game.engine.rng import Rng
from game.sitting import Sitting
from game.storage import saved_game
from tests.benchmarks.load import Request
from tests.web.player import TAP, Player, signed_session


class Visitor:
    def __init__(self):
        self.cookies = Player().deal().cookies

    def request(self, path, session, **fields):
        cookies = self.cookies | {"mahjong_game": signed_session(session)}
        headers = {
            "Accept-Encoding": "gzip, deflate, br",
            "Cookie": "; ".join(f"{name}={value}" for name, value in cookies.items()),
        }
        if fields:
            headers |= {
                "Content-Type": "application/x-www-form-urlencoded",
                "HX-Request": "true",
                "X-CSRFToken": cookies["mahjong_csrf"],
            }
        return Request(path, headers, urlencode(fields))

    def baseline(self):
        rng, filler = random.Random(1), ""
        while len(signed_session(session := {"count": 1, "filler": filler})) < 500:
            filler += rng.choice("0123456789abcdef")
        return self.request("/baseline/", session, do="count")

    def page(self, path, sitting):
        return self.request(path, {"game": saved_game.encode(sitting)})

    def act(self, sitting, actions, path=TAP):
        fields = {"version": str(sitting.version), "tab": "k3j4h5g6f7d8", "first": 1, "do": actions}
        return self.request(path, {"game": saved_game.encode(sitting)}, **fields)

    def match(self, sitting):
        return self.act(sitting, "match:{}:{}@2500".format(*sitting.game.board.free_pairs()[0]))


def played(entry, number, pairs=0, shuffles=0):
    """Along the dealer's solution, with the shuffles spread among the pairs."""
    sitting = Sitting.dealt(entry, Difficulty.NORMAL, number)
    game = sitting.game
    for _ in range(shuffles):
        game = game.shuffle()
        for pair in game.last_arrangement().solution[: pairs // shuffles]:
            game = game.match(*pair)
    return sitting._replace(game=game)


def new_players(visitor, count):
    """Each with a game of their own, over all our layouts and both languages."""
    rng = random.Random(1)
    entries = list(catalogue.entries().values())
    for number in range(1, count + 1):
        entry, prefix = rng.choice(entries), rng.choice(["", "/vi"])
        layout = entry.layout
        board = Board(layout, plain_deal(layout, Rng(number)).faces, layout.full)
        sitting = Sitting(entry, Game(Difficulty.NORMAL, number, board), Version(new_id()))
        match = visitor.match(sitting)
        yield match._replace(path=prefix + match.path)
        if number % 10 == 0:
            yield Request(f"{prefix}/deal/{entry.slug}/easy/{number}/", {})
            yield visitor.page(f"{prefix}/", sitting)
        if number % 500 == 0:
            yield visitor.act(sitting, "deal-wide", "/play/think/")
            yield visitor.act(sitting, "hint", "/play/think/")
