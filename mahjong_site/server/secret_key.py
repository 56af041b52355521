"""The key that is made once and kept in the data folder."""

import logging
import os
import secrets
import shlex
import tempfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

logger = logging.getLogger(__name__)


def kept_key(data_dir: Path) -> str:
    path = data_dir / "secret-key"
    try:
        if _is_missing(path):
            _create(path)
        key = path.read_text(encoding="utf-8", errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(_explained(path, error)) from None
    if not key:
        raise ImproperlyConfigured(f"{path} is empty. Restore it, or delete it to get a new key.")
    return key


def mark_of(key: str) -> str:
    """For a cookie's name, so that sites with different keys never overwrite each other's."""
    return sha256(f"cookie name {key}".encode(errors="replace")).hexdigest()[:8]


def _is_missing(path: Path) -> bool:
    """Not if it may be there, behind a folder that we cannot enter."""
    try:
        path.lstat()
    except OSError as error:
        return not isinstance(error, PermissionError)
    return False


def _explained(path: Path, error: OSError) -> str:
    """Another folder gets another key, so it is advised only where there is none to lose."""
    if _is_missing(path):
        return (
            f"Cannot keep a new key in {path.parent}: {error.strerror}. Let this user write there, "
            "set MAHJONG_DATA_DIR to another folder, or set MAHJONG_SECRET_KEY."
        )
    cure = "Restore the file itself there."
    if isinstance(error, PermissionError) and os.name == "posix":
        cure = _way_in(path)
    return (
        f"Cannot read the key {path}: {error.strerror}. {cure} "
        "Do not replace the key: a new one cannot open the players' games."
    )


def _way_in(path: Path) -> str:
    """Names the file, or the folder above it, that bars the way."""
    barred = next(each for each in (path, *path.parents) if os.path.lexists(each))
    user, quoted = os.geteuid(), shlex.quote(str(barred))
    if barred.is_symlink() or barred not in (path, path.parent):  # Perhaps not ours to take.
        return f"The site runs as user {user}. Let that user through to what {barred} leads to."
    if (owner := barred.stat().st_uid) == user:
        return f"The mode of {barred} bars its owner. Run `chmod u+rwX {quoted}`."
    return (
        f"{barred} belongs to {f'user {owner}' if owner else 'root'}, and the site runs as "
        f"user {user}. As root, run `chown -R {user} {quoted}`."
    )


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
