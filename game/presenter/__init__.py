"""A game, or the change between two games, as what templates show."""
