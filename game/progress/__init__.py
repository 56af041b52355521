"""What lasts beyond one game: records, the daily deal, and the rules that score them."""
