"""Modules of earlier releases that have moved or retired. Nothing in the project imports them.

Each folder here is on the `__path__` of the package that it is named after, so `import
game.actions` finds game/actions.py below. tests/test_released_names.py covers them all.
"""
