"""The requests that the server benchmark sends, with the cookies and headers of a real player."""

import random
from urllib.parse import urlencode

from game import catalogue
from game.batches import Version, new_id
from game.engine.board import Board
from game.engine.deal import Difficulty, plain_deal
from game.engine.play import Game
from game.engine.rng import Rng
from game.solitaire.sitting import Sitting
from game.storage import saved_game
from tests.benchmarks.load import Request
from tests.hosting.visitor import Visitor as RealVisitor
from tests.web.player import TAP, Page, Player, signed_session


def as_a_browser(path, cookies, fields):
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


def batch(version, actions):
    return {"version": str(version), "tab": "k3j4h5g6f7d8", "first": 1, "do": actions}


class Visitor:
    def __init__(self):
        self.cookies = Player().deal().cookies

    def request(self, path, session, **fields):
        return as_a_browser(path, self.cookies | {"mahjong_game": signed_session(session)}, fields)

    def page(self, path, sitting):
        return self.request(path, {"game": saved_game.encode(sitting)})

    def act(self, sitting, actions, path=TAP):
        return self.request(
            path, {"game": saved_game.encode(sitting)}, **batch(sitting.version, actions)
        )

    def match(self, sitting):
        return self.act(sitting, "match:{}:{}@2500".format(*sitting.game.board.free_pairs()[0]))


def requests_after(server, entry, number, pairs=0, shuffles=0):
    """A match and the page, after play along the dealer's solution with shuffles spread in it."""
    player = RealVisitor(server.port)
    player.get("/new/")
    player.post("/play/think/deal/", layout=entry.slug, number=number)
    game = Game.dealt(entry.layout, Difficulty.NORMAL, number)

    def version():
        return Page(player.get())["state"]["value"]

    for _ in range(shuffles):
        game = game.shuffle()
        moves = game.last_arrangement().solution[: pairs // shuffles]
        for actions in "shuffle", " ".join("match:{}:{}@2500".format(*pair) for pair in moves):
            player.post("/play/think/", version=version(), do=actions)
        for pair in moves:
            game = game.match(*pair)
    match = batch(version(), "match:{}:{}@2500".format(*game.board.free_pairs()[0]))
    return as_a_browser(TAP, player.cookies, match), as_a_browser("/", player.cookies, {})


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
