"""Format 1 of the preferences: signed JSON."""

from game.storage.fields import require
from game.storage.migrations import signed


def words(cookie: str) -> dict[str, str]:
    old = signed.payload(cookie)
    require(old["format"] == 1)
    # Free pairs were shown before there was a switch for them.
    found = {"pairs": "true"} | {name: str(value).lower() for name, value in old.items()}
    if old.get("plain"):
        found["tiles"] = "plain"
    # What lay under Bigger and clearer was not kept. Any other choice is the player's own.
    if "tiles" in found and not (old.get("bigger") and found["tiles"] == "plain"):
        found["own_tiles"] = found["tiles"]
    return found | {"own_shade": found.get("shade", "true")}
