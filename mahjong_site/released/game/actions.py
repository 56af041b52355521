from game.solitaire.actions import *  # noqa: F403
