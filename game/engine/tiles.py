"""The 42 faces, and which of them match. A face is its index in FACES."""

from game.engine.rng import Rng

FACES: tuple[str, ...] = (
    *(f"{suit}-{rank}" for suit in ("dots", "bamboo", "characters") for rank in range(1, 10)),
    *(f"wind-{wind}" for wind in ("east", "south", "west", "north")),
    *(f"dragon-{colour}" for colour in ("red", "green", "white")),
    *(f"{group}-{rank}" for group in ("flower", "season") for rank in range(1, 5)),
)
FACE_BY_NAME = {name: face for face, name in enumerate(FACES)}

FLOWERS, SEASONS = 34, 35
KIND_COUNT = 36

# Two faces match when they are of one kind. Each of the first 34 is a kind of its own.
KIND: tuple[int, ...] = (*range(34), *[FLOWERS] * 4, *[SEASONS] * 4)


def four_of(kind: int) -> list[int]:
    """The four tiles of this kind in a full set."""
    faces = [face for face in range(len(FACES)) if KIND[face] == kind]
    return faces * (4 // len(faces))


def draw_groups(tile_count: int, rng: Rng) -> list[list[int]]:
    """Faces for a layout, as matching groups of four; the last may hold only two.

    144 tiles take one full set. Fewer take some of its kinds, and more open a second set.
    """
    groups: list[list[int]] = []
    kinds: list[int] = []
    for dealt in range(0, tile_count, 4):
        kinds = kinds or list(range(KIND_COUNT))
        group = four_of(rng.take(kinds))
        rng.shuffle(group)
        groups.append(group[: tile_count - dealt])
    return groups
