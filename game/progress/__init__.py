"""What lasts beyond one game: records, and the rules that score them."""
