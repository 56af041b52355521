"""The requests that the server benchmark sends, with the cookies and headers of a real player."""

import random
from datetime import date
from urllib.parse import urlencode

from game import catalogue
from game.engine.board import Board
from game.engine.deal import Difficulty, plain_deal
from game.engine.play import Game
from game.engine.rng import Rng
from game.games import Games
from game.solitaire.saved import Counted, SavedGame, Screen
from tests.benchmarks.load import Request
from tests.hosting.visitor import Visitor as RealVisitor
from tests.web.largest import longest_game, veteran_records
from tests.web.player import GAME_COOKIE, TAP, VERSION, Page, Player, game_cookie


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

    def request(self, path, saved, **fields):
        return as_a_browser(path, self.cookies | {GAME_COOKIE: game_cookie(saved)}, fields)

    def page(self, path, saved):
        return self.request(path, saved)

    def act(self, saved, actions, path=TAP):
        return self.request(path, saved, **batch(VERSION, actions))

    def match(self, saved):
        return self.act(saved, "match:{}:{}@2500".format(*saved.game.board.free_pairs()[0]))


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


def veterans_cookies():
    """And the game on the table."""
    player = Player()
    player.records = veteran_records(400)
    occasions = [{}, {"level": 999}, {"day": date(2026, 1, 1)}] * 2
    current, *waiting = (
        longest_game(catalogue.find("turtle"), 12, number)._replace(
            **occasion, counted=Counted(play=True), screen=Screen()
        )
        for number, occasion in enumerate(occasions, 1)
    )
    current = current._replace(game=current.game.shuffle())
    player.games = Games(current, tuple(waiting), VERSION)
    player.get("/records/")
    return {
        name: value for name, value in player.cookies.items() if name != "mahjong_copy_page"
    }, current


def new_players(visitor, count):
    """Each with a game of their own, over all our layouts and both languages."""
    rng = random.Random(1)
    entries = list(catalogue.entries().values())
    for number in range(1, count + 1):
        entry, prefix = rng.choice(entries), rng.choice(["", "/vi"])
        layout = entry.layout
        board = Board(layout, plain_deal(layout, Rng(number)).faces, layout.full)
        saved = SavedGame(entry, Game(Difficulty.NORMAL, number, board))
        match = visitor.match(saved)
        yield match._replace(path=prefix + match.path)
        if number % 10 == 0:
            yield Request(f"{prefix}/deal/{entry.slug}/easy/{number}/", {})
            yield visitor.page(f"{prefix}/", saved)
        if number % 500 == 0:
            yield visitor.act(saved, "deal-wide", "/play/think/")
            yield visitor.act(saved, "hint", "/play/think/")
