"""The rules once more, as plainly as they can be put. It shares no code with the engine."""


def kind(face):
    group = face.split("-")[0]
    return group if group in ("flower", "season") else face


def is_free(space, spaces):
    x, y, z = space
    near = [(ox - x, oz - z) for ox, oy, oz in spaces if abs(oy - y) < 2 and abs(ox - x) <= 2]
    covered = any(abs(dx) < 2 and dz > 0 for dx, dz in near)
    return not covered and not ((-2, 0) in near and (2, 0) in near)


def free_pairs(table):
    """The table is {(x, y, z): face}."""
    free = [space for space in table if is_free(space, table)]
    return [(a, b) for a in free for b in free if a < b and kind(table[a]) == kind(table[b])]


def replay(tiles, solution):
    """Fail unless the solution clears [[x, y, z, face], ...] by the rules."""
    table = {(x, y, z): face for x, y, z, face in tiles}
    assert len(table) == len(tiles)
    for first, second in solution:
        first, second = tuple(first), tuple(second)
        assert is_free(first, table), f"{first} is blocked"
        assert is_free(second, table), f"{second} is blocked"
        assert kind(table.pop(first)) == kind(table.pop(second)), f"{first} and {second} differ"
    assert not table, f"{len(table)} tiles are left"
