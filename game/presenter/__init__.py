"""A game, or the change between two games, as what templates show."""

from pathlib import Path

# Modules that have moved since a release are still found by their old names.
__path__.append(str(Path(__file__).parents[2] / "mahjong_site/released/game/presenter"))
