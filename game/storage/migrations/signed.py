"""The JSON in a cookie that `django.core.signing` wrote, or in an old link."""

import json
import zlib
from typing import Any

from django.core.signing import b64_decode

from game.storage.fields import require

_MOST_BYTES = 100_000


def is_signed(cookie: str) -> bool:
    return cookie.startswith((".", "ey"))


def payload(cookie: str) -> Any:
    """Whatever key signed it. The caller checks every value."""
    text = cookie.partition(":")[0]
    return compressed(text[1:]) if text.startswith(".") else json.loads(b64_decode(text.encode()))


def compressed(text: str) -> Any:
    unpacker = zlib.decompressobj()
    data = unpacker.decompress(b64_decode(text.encode()), _MOST_BYTES)
    require(unpacker.eof)
    return json.loads(data)
