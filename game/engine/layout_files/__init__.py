"""Layout files: our drawings, and those of KMahjongg, Kyodai, GNOME Mahjongg, Mah, xmahjongg."""

from game.engine.layout_files.reading import Design, read_file

__all__ = ["Design", "read_file"]
