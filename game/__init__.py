from pathlib import Path

# Modules that have moved since a release are still found by their old names.
__path__.append(str(Path(__file__).parents[1] / "mahjong_site/released/game"))
