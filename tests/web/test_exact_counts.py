"""Any play and any transfers, beside a plain model: each browser knows a set of games."""

import random
from collections import Counter

import pytest

from game import catalogue
from game.engine.deal import Difficulty
from game.games import Games
from game.preferences import Preferences
from game.progress import scoring
from game.progress.merging import merge
from game.progress.records import Records
from game.solitaire.dealing import replace
from game.storage import records_file, records_format
from tests.boards import won
from tests.web.helpers import scores_on, swap, win_sprouts
from tests.web.player import Player, dealt

FRESH = [dealt(catalogue.find(slug), Difficulty.EASY) for slug in ("sprout", "kite", "ring")]
CLEARED = {saved.entry: won(saved.game) for saved in FRESH}


class Browser:
    def __init__(self):
        self.records, self.known = Records(), set()

    def play(self, rng):
        saved, seconds, wins = rng.choice(FRESH), rng.randint(1, 999), rng.random() < 0.7
        before = replace(Games(saved), saved)
        game = CLEARED[saved.entry] if wins else saved.game
        after = before.playing(saved.played_on(1000 * seconds)._replace(game=game))
        _games, records = scoring.score(before, after, lambda: self.records, warned=False)
        self.keep(records)
        self.known.add((rng.random(), saved.entry.number, seconds if wins else None))

    def keep(self, records):
        self.records = records_format.decode(records_format.encode(records))

    def export(self, rng):
        if rng.random() < 0.5:
            brought = records_file.from_fields(records_format.encode(self.records))
        else:
            brought = records_file.from_file(
                records_file.as_file(self.records, Preferences()).encode()
            )
        return brought.records, set(self.known)

    def add(self, records, known):
        self.keep(merge(self.records, records))
        assert merge(self.records, records) == self.records, "a repeated transfer changes nothing"
        self.known |= known

    def check(self):
        wins = [(number, seconds) for _id, number, seconds in self.known if seconds]
        assert (self.records.played, self.records.won) == (len(self.known), len(wins))
        played, won = Counter(game[1] for game in self.known), Counter(game[0] for game in wins)
        counts = {key[0]: count for key, count in self.records.counts().items()}
        assert counts == {number: (played[number], won[number]) for number in played}
        bests = {key[0]: best.time for key, best in self.records.bests.items()}
        assert bests == dict(sorted(wins, reverse=True))


@pytest.mark.parametrize("browsers", [2, 3, 5, 30])
@pytest.mark.parametrize("seed", range(3))
def test_the_counts_equal_the_games_really_played(browsers, seed):
    rng = random.Random(seed)
    everyone, files = [Browser() for _ in range(browsers)], []
    for _ in range(250):
        browser, chance = rng.choice(everyone), rng.random()
        if chance < 0.45:
            browser.play(rng)
        elif chance < 0.65 or not files:
            files.append(browser.export(rng))
        elif chance < 0.98:
            browser.add(*rng.choice(files))  # However old, and whoever's.
        else:
            browser.records, browser.known = Records(), set()
        browser.check()


def test_an_empty_browser_that_adds_a_file_goes_on_to_count_its_own_games():
    one, other = Player(), Player()
    win_sprouts(one, 3)
    swap(one, other)
    win_sprouts(other, 2)
    win_sprouts(one, 1)
    swap(one, other)
    for page in one.get("/records/"), other.get("/records/"):
        assert (page["won"].text, scores_on(page)[0]) == ("6", "6 / 6")
        assert "Wins in a row, in this browser" in page.html
