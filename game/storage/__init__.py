"""The only code that reads or writes cookies. docs/save-format.md describes each of them."""
