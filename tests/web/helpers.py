"""Steps and readings of pages that more than one test file needs."""

import re

from django.core.files.uploadedfile import SimpleUploadedFile

from game import catalogue
from tests.cards import GAME, START, pairs_of
from tests.web.player import GAME_COOKIE, Player, session_of, signed_session, stored_in

IMPORT = "/records/import/"
PAGE, ACT = "/memory/", "/play/memory/"
SOLUTION = [f"turn:{card}" for pair in pairs_of(GAME) for card in pair]


class MemoryPlayer(Player):
    def __init__(self, saved=START, prefix=""):
        super().__init__(prefix)
        if saved:
            self.client.cookies[GAME_COOKIE] = signed_session(session_of(memory=saved))
        self.version = self.get(PAGE)["state"]["value"]

    @property
    def memory(self):
        return stored_in(self.cookies).memory

    def press(self, action):
        """With scripts off."""
        page = self.post(ACT, version=self.version, do=action)
        self.version = page["state"]["value"]
        return page

    def ask(self, *actions, **fields):
        """As the script does, but the answer is never taken in."""
        usual = {"version": self.version, "tab": "one", "first": self.sequence}
        return self.post(ACT, {"HX-Request": "true"}, do=" ".join(actions), **usual | fields)

    def queue(self, *actions):
        answer = self.ask(*actions)
        self.version = answer["state"]["value"]
        self.sequence += int(answer["state"]["data-done"])
        return answer


def marked(page, attribute, value=None):
    return {int(tile["id"][1:]) for tile in page.having(attribute) if tile[attribute] == value}


def cards(page):
    """{slug: (its group, whether it is marked as won)}"""
    found, group, slug = {}, None, None
    for element in page.elements:
        if element.tag == "section":
            group = element["id"]
        elif element.get("href", "").startswith("/new/?layout="):
            slug = element["href"].partition("=")[2]
            found[slug] = group, False
        elif element.get("class") == "is-won":
            found[slug] = group, True
    return found


def added():
    catalogue.entries.cache_clear()
    return [entry for entry in catalogue.entries().values() if entry.group == "added"]


def scores_on(page):
    """For each layout and difficulty: won / played, the best time, and the best with no help."""
    score = r"([\d:–]+)\s*Won (\d+) of (\d+)\.\s*(?:With no hint or coach: (\d+(?::\d\d)+))?"
    return [
        cell
        for best, won, played, unaided in re.findall(score, page["main"].text)
        for cell in (f"{won} / {played}", best, unaided or "–")
    ]


def totals(player):
    records = player.records
    return records.played, records.won, records.streak, records.longest_streak


def upload(player, content):
    return player.post(IMPORT, file=SimpleUploadedFile("records.json", content))


def agree(player, page, **ticked):
    return player.click_on(page, "Add these records", **ticked)


def swap(one, other):
    files = [each.client.get("/records/export/").content for each in (one, other)]
    for player, file in zip((other, one), files, strict=True):
        if "nothing to add" not in (page := upload(player, file)).html:
            agree(player, page)


def win_sprouts(player, count):
    for _ in range(count):
        player.deal("sprout", "").win()
