"""A browser without the browser: it keeps cookies, passes the CSRF check and reads pages."""

from html.parser import HTMLParser

from django.conf import settings
from django.contrib.sessions.backends.signed_cookies import SessionStore
from django.http import HttpResponse
from django.test import Client, RequestFactory

from game.engine.deal import deal
from game.storage import saved_game, saved_records

TAP, THINK = "/play/tap/", "/play/think/"
_VOID = {"br", "img", "input", "link", "meta", "hr"}


class Element(dict):
    """Its attributes, with its tag and all the text inside it."""

    tag = text = ""


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.response = response
        self.html = response.content.decode()
        self.elements, self._open = [], []
        self.feed(self.html)

    def handle_starttag(self, tag, attributes):
        element = Element(attributes)
        element.tag = tag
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
    session = SessionStore()
    session._session_cache = data
    return session._get_session_key()


class Player:
    def __init__(self, prefix=""):
        self.client = Client(enforce_csrf_checks=True)
        self.prefix = prefix
        self.sequence = 1
        self.get("/new/")

    @property
    def cookies(self):
        return {name: morsel.value for name, morsel in self.client.cookies.items()}

    @property
    def sitting(self):
        session = SessionStore(self.cookies[settings.SESSION_COOKIE_NAME])
        return saved_game.decode(session["game"])

    @sitting.setter
    def sitting(self, sitting):
        cookie = signed_session({"game": saved_game.encode(sitting)})
        self.client.cookies[settings.SESSION_COOKIE_NAME] = cookie

    @property
    def records(self):
        request = RequestFactory().get("/")
        request.COOKIES = self.cookies
        return saved_records.load(request)

    @records.setter
    def records(self, records):
        response = HttpResponse()
        saved_records.save(response, records)
        self.client.cookies.update(response.cookies)

    @property
    def solution(self):
        game = self.sitting.game
        return deal(game.board.layout, game.difficulty, game.number).solution

    def get(self, path="/", **options):
        return Page(self.client.get(self.prefix + path, follow=True, **options))

    def post(self, path, headers=None, **fields):
        fields["csrfmiddlewaretoken"] = self.cookies[settings.CSRF_COOKIE_NAME]
        return Page(self.client.post(self.prefix + path, fields, follow=True, headers=headers))

    def deal(self, layout="turtle", number=1, **fields):
        self.post("/play/think/deal/", layout=layout, number=number, **fields)
        return self

    def submit(self, action, path=THINK, **fields):
        """As a form does with scripts off."""
        return self.post(path, **{"version": str(self.sitting.version), "do": action} | fields)

    def send(self, *actions, path=THINK, **fields):
        """As the script does."""
        usual = {"version": str(self.sitting.version), "tab": "one", "first": self.sequence}
        self.sequence += len(actions)
        return self.post(path, {"HX-Request": "true"}, do=" ".join(actions), **usual | fields)

    def play(self, pairs, ms=0):
        """Returns the last answer."""
        for first, second in pairs:
            answer = self.send(f"match:{first}:{second}@{ms}", path=TAP)
        return answer
