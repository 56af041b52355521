from game.progress.records import *  # noqa: F403
