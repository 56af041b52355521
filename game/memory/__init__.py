"""The memory game as one browser plays it: the sitting, its actions, and what it says."""
