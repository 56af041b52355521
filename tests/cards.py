"""One small memory game, and ways to play it in tests."""

from game.batches import Version
from game.engine.memory import Game, Progress, Size
from game.games import Games

GAME = Game(Size.SMALL, 1)
START = Games(Progress(GAME), version=Version("game"))


def pairs_of(game):
    """In the order of their first cards."""
    cards = {}
    for card, face in enumerate(game.faces):
        cards.setdefault(face, []).append(card)
    return list(cards.values())


(A, A_TWIN), (B, B_TWIN), (C, _), *_ = pairs_of(GAME)


def after(state, *cards):
    for card in cards:
        state = state.turned(card)
    return state


def won(progress, misses=0, ms=0):
    progress = after(progress, *[A, B] * misses, A).timed(0, ms)
    return after(progress, *(card for pair in pairs_of(GAME) for card in pair))
