from game.solitaire.sitting import *  # noqa: F403
