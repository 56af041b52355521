"""Play that needs no guess: sure runs, deals made of them, and locks. See docs/logic.md."""
