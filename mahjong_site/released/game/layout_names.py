from game.catalogue.names import *  # noqa: F403
