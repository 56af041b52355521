"""The rules of the game, in plain Python. Nothing here imports Django."""
