"""The key that is made once and kept in the data folder."""

import logging
import os
import secrets
import tempfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

logger = logging.getLogger(__name__)


def kept_key(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    try:
        if not path.exists():
            _create(path)
        key = path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"Cannot keep the key in {data_dir}: {error.strerror}. "
            "Set MAHJONG_DATA_DIR to a folder that you can write to, or set MAHJONG_SECRET_KEY."
        ) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to get a new key.")
    return key


def mark_of(key: str) -> str:
    """For a cookie's name, so that sites with different keys never overwrite each other's."""
    return sha256(f"cookie name {key}".encode(errors="replace")).hexdigest()[:8]


def _create(path: Path) -> None:
    """Of workers that start together, one links its finished draft and the rest read that."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)  # Mode 600.
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(secrets.token_urlsafe(48) + "\n")
            file.flush()
            os.fsync(descriptor)
        with suppress(FileExistsError):
            os.link(draft, path)
            logger.warning(
                "Made a new key in %s. Keep that file, or set MAHJONG_SECRET_KEY: "
                "players' games cannot be read without it.",
                path,
            )
    finally:
        Path(draft).unlink()
