"""A player who reaches a real server over loopback, with no browser."""

import http.client
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urlencode

from game.engine.deal import Difficulty, deal
from game.engine.drawings import built_in
from tests.web.player import TAP, Page

PATIENCE = 60
"""Seconds. It guards against a hang and measures nothing."""


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    content: bytes

    @property
    def text(self):
        return self.content.decode()


class Visitor:
    def __init__(self, port, tls=None, prefix="", **headers):
        """The prefix is the site's path less its last slash, and goes before every request's."""
        self.port, self.tls, self.prefix = port, tls, prefix
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}
        self.cookies = {}

    def connect(self):
        if self.tls:
            return http.client.HTTPSConnection(
                "127.0.0.1", self.port, timeout=PATIENCE, context=self.tls
            )
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)

    @property
    def usual_headers(self):
        line = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        return self.headers | ({"Cookie": line} if line else {})

    @property
    def form_headers(self):
        host = self.headers.get("Host", f"127.0.0.1:{self.port}")
        return {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": f"{'https' if self.tls else 'http'}://{host}",
            "X-CSRFToken": self.cookies.get("mahjong_csrf", ""),
        } | self.usual_headers

    def request(self, method, path, body=None, headers=None):
        connection = self.connect()
        try:
            headers = self.usual_headers | (headers or {})
            connection.request(method, self.prefix + path, body, headers)
            return self.receive(connection)
        finally:
            connection.close()

    def receive(self, connection):
        response = connection.getresponse()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: each.coded_value for name, each in SimpleCookie(line).items()}
        return Answer(response.status, response.headers, response.read())

    def get(self, path="/", headers=None):
        return self.request("GET", path, headers=headers)

    def post(self, path, **fields):
        return self.request("POST", path, urlencode(fields), self.form_headers)

    def deal(self):
        assert self.get("/new/").status == 200
        assert self.post("/play/think/deal/", layout="turtle", number=1).status == 303
        return self

    @property
    def tiles_left(self):
        """None without a game."""
        page = Page(self.get())
        return int(page["tiles-left"].text) if "tiles-left" in page else None

    def next_match(self):
        """The form that plays the dealer's next pair."""
        page = Page(self.get())
        played = (144 - int(page["tiles-left"].text)) // 2
        first, second = deal(built_in("turtle"), Difficulty.NORMAL, 1).solution[played]
        return {"version": page["state"]["value"], "do": f"match:{first}:{second}"}

    def match(self):
        assert self.post(TAP, **self.next_match()).status == 303
        return self

    def can_play(self):
        return self.deal().match().tiles_left == 142
