"""Layout files: our own drawings, and those of KMahjongg, Kyodai, GNOME Mahjongg and Mah."""

from game.engine.layout_files.reading import Design, read_file

__all__ = ["Design", "read_file"]
