"""The memory game as one browser plays it."""
