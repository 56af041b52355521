"""Mahjong Solitaire as one browser plays it: saved games, their actions, and what they say."""
