from game.solitaire.notices import *  # noqa: F403
