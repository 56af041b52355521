"""Mahjong Solitaire as one browser plays it: the sitting, its actions, and what it says."""
