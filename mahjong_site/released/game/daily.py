from game.progress.daily import *  # noqa: F403
