"""A browser without the browser: it keeps cookies, passes the CSRF check and reads pages."""

from html.parser import HTMLParser

from django.conf import settings
from django.core import signing
from django.test import Client, RequestFactory

from game.batches import Version
from game.engine.deal import Difficulty, deal
from game.games import Games
from game.solitaire.dealing import Offer
from game.storage import player as storage
from game.storage import records_format, records_room, saved_games

TAP, THINK = "/play/tap/", "/play/think/"
GAME_COOKIE = settings.SESSION_COOKIE_NAME
VERSION = Version("0123abcd")
_VOID = {"br", "img", "input", "link", "meta", "hr", "wbr"}


class Element(dict):
    """Its attributes, with its tag and all the text inside it."""

    tag = text = ""
    form = None


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.response = response
        is_download = response.headers.get("Content-Type") == "application/octet-stream"
        self.html = "" if is_download else response.content.decode()
        self.elements, self._open = [], []
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        element = Element(attributes)
        element.tag = tag
        element.form = next((each for each in self._open if each.tag == "form"), None)
        self.elements.append(element)
        if tag not in _VOID:
            self._open.append(element)

    def handle_startendtag(self, tag, attributes):
        self.handle_starttag(tag, attributes)
        if tag not in _VOID:
            self._open.pop()

    def handle_endtag(self, tag):
        assert self._open.pop().tag == tag, f"</{tag}> closes another element"

    def handle_data(self, data):
        for element in self._open:
            element.text += data

    def __getitem__(self, element_id):
        (element,) = [element for element in self.elements if element.get("id") == element_id]
        return element

    def __contains__(self, element_id):
        return any(element.get("id") == element_id for element in self.elements)

    def having(self, attribute):
        return [element for element in self.elements if attribute in element]

    @property
    def status(self):
        return self["status"].text

    @property
    def tiles(self):
        """Those in play, as [x, y, z, face]."""
        shown = [tile for tile in self.having("data-tile") if "hidden" not in tile]
        return [[*map(int, tile["data-tile"].split(",")), tile["data-face"]] for tile in shown]


def signed_session(data):
    return signing.dumps(data, salt=saved_games.SALT, compress=True)


def stored_in(cookies):
    """What the site reads in them."""
    request = RequestFactory().get("/")
    request.COOKIES, request.session = {name: each for name, each in cookies.items() if each}, {}
    return storage.Player(request)


def session_of(games=None, memory=None):
    """As the site would save them, with nothing counted."""
    stored = stored_in({})
    if games:
        stored._session.save_solitaire(games)
    if memory:
        stored.save_memory(memory)
    return stored._request.session


def game_cookie(saved, *waiting):
    return signed_session(session_of(Games(saved, waiting, VERSION)))


def dealt(entry, difficulty=Difficulty.NORMAL, number=1):
    return Offer(entry, difficulty, number).dealt()


class Player:
    def __init__(self, prefix=""):
        self.client = Client(enforce_csrf_checks=True)
        self.prefix = prefix
        self.sequence = 1
        self.get("/new/")

    @property
    def cookies(self):
        """The test client keeps a deleted one, as empty."""
        return {name: each.value for name, each in self.client.cookies.items() if each.value}

    @property
    def games(self):
        games = stored_in(self.cookies).games
        return games._replace(waiting=tuple(games.waiting))

    @games.setter
    def games(self, games):
        self.client.cookies[GAME_COOKIE] = signed_session(session_of(games))

    @property
    def saved(self):
        return self.games.current

    @saved.setter
    def saved(self, saved):
        self.client.cookies[GAME_COOKIE] = game_cookie(saved)

    @property
    def records(self):
        return stored_in(self.cookies).records

    @records.setter
    def records(self, records):
        self.client.cookies["mahjong_records"] = records_format.encode(records_room.fitted(records))

    @property
    def solution(self):
        game = self.saved.game
        return deal(game.board.layout, game.difficulty, game.number).solution

    def get(self, path="/", **options):
        return Page(self.client.get(self.prefix + path, follow=True, **options))

    def win_card(self):
        """Without `at`, a won game gives way to Home."""
        return self.get(f"/?at={self.games.version}")

    def post(self, path, headers=None, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies[settings.CSRF_COOKIE_NAME]
        return Page(self.client.post(self.prefix + path, fields, follow=True, headers=headers))

    def deal(self, layout="turtle", number=1, **fields):
        self.post("/play/think/deal/", layout=layout, number=number, **fields)
        return self

    def submit(self, action, path=THINK, **fields):
        """As a form does with scripts off."""
        return self.post(path, **{"version": str(self.games.version), "do": action} | fields)

    def send(self, *actions, path=THINK, **fields):
        """As the script does."""
        usual = {"version": str(self.games.version), "tab": "one", "first": self.sequence}
        self.sequence += len(actions)
        return self.post(path, {"HX-Request": "true"}, do=" ".join(actions), **usual | fields)

    def play(self, pairs, ms=0):
        """Returns the last answer."""
        for first, second in pairs:
            answer = self.send(f"match:{first}:{second}@{ms}", path=TAP)
        return answer

    def win(self, seconds=60):
        """From any position on the dealer's way since the last shuffle. Returns the answer."""
        game = self.saved.game
        *most, last = [
            pair for pair in game.last_arrangement().solution if game.board.holds(pair[0])
        ]
        self.send(*(f"match:{first}:{second}@0" for first, second in most), path=TAP)
        return self.play([last], ms=seconds * 1000)

    def click(self, path, name):
        """Opens a page and presses the first button with this text, as a browser would."""
        return self.click_on(self.get(path), name)

    def click_on(self, page, name, **typed):
        button = next(
            each
            for each in page.elements
            if each.tag == "button" and name in (each.text.strip(), each.get("aria-label"))
        )
        form = page[button["form"]] if "form" in button else button.form
        fields = {
            each["name"]: each.get("value", "")
            for each in page.elements
            if each.form is form and each.tag == "input" and "name" in each
            if each.get("type") not in ("radio", "checkbox", "file") or "checked" in each
        }
        fields |= {button["name"]: button["value"]} if "name" in button else {}
        address = button.get("formaction", form["action"]).removeprefix(self.prefix)
        return self.post(address, **fields | typed)
