from game.solitaire.actions import *  # noqa: F403
from game.solitaire.coaching import verdict_notice  # noqa: F401
