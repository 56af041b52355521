"""Hashed, compressed static files, collected at start-up so that hosts have no step to run."""

import atexit
import os
import re
import secrets
import shutil
import tempfile
from functools import cached_property, partial
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.management.commands import collectstatic
from django.core.exceptions import ImproperlyConfigured
from django.core.files.base import ContentFile, File
from django.core.management import call_command
from rcssmin import cssmin
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

_UNUSED_HTMX_FILES = ["ext", "htmax-*", "htmx-4*", "htmx-2.js"]
_SCRATCH_PREFIX = "mahjong-static-"
_OUR_FOLDERS = ("game/", "game.", "rules_pages/", "site/")
# rjsmin knows no template literal inside another, and would drop the spaces in the inner one.
_MINIFIERS = {
    ".js": jsmin,
    ".css": cssmin,
    ".svg": partial(re.compile(rb"<!--.*?-->|(?<=>)\n\s*", re.DOTALL).sub, b""),
}


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def hashed_name(
        self, name: str, content: "File[bytes] | None" = None, filename: str | None = None
    ) -> str:
        """The game's scripts share one hash, in their folder's name, so that imports need none."""
        if name.startswith("game/") and name.endswith(".js"):
            return f"game.{self._scripts_hash}{name.removeprefix('game')}"
        return str(super().hashed_name(name, content, filename))

    @cached_property
    def _scripts_hash(self) -> str:
        folder, digest = Path(self.path("game")), sha256()
        for path in sorted(folder.rglob("*.js")):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
        return digest.hexdigest()[:12]

    def _save(self, name: str, content: "File[bytes]") -> str:
        """Django's documented hook for a storage. Minifying saves a sixth of a first visit."""
        if name.startswith(_OUR_FOLDERS) and (minify := _MINIFIERS.get(Path(name).suffix)):
            content.seek(0)
            content = ContentFile(minify(content.read()))
        return str(super()._save(name, content))


def choose_root(data_dir: Path, source_dirs: list[Path]) -> Path:
    """A folder named after the sources, so that an upgrade never serves stale files."""
    digest = sha256(version("django-htmx").encode())
    for folder in source_dirs:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    root = data_dir / "static" / digest.hexdigest()[:12]
    if _is_usable(root):
        return root
    try:
        return Path(tempfile.gettempdir(), _SCRATCH_PREFIX + secrets.token_hex(8))
    except FileNotFoundError:
        return root  # Nowhere can be written, which matters only to a command that serves.


def _is_usable(root: Path) -> bool:
    """Files that another user left, as after a restore, may be there and yet be closed to us."""
    if os.access(root, os.F_OK):
        return all(os.access(path, os.R_OK) for path in (root, *root.rglob("*")))
    nearest = next(folder for folder in root.parents if os.access(folder, os.F_OK))
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)


def collect_once() -> None:
    """Collect into a draft and rename it, so that workers that start together do not clash."""
    root = Path(settings.STATIC_ROOT)
    if root.exists():
        return
    draft = root.with_name(f"{root.name}-draft-{secrets.token_hex(4)}")
    command = collectstatic.Command()
    command.storage = Storage(location=draft)
    try:
        call_command(command, interactive=False, verbosity=0, ignore_patterns=_UNUSED_HTMX_FILES)
        draft.rename(root)
    except OSError as error:
        if not root.exists():
            raise ImproperlyConfigured(
                f"Cannot write static files to {root.parent}: {error.strerror}. "
                "Make room there, or let this user write there. If you move MAHJONG_DATA_DIR, "
                "take the file secret-key along."
            ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    if root.name.startswith(_SCRATCH_PREFIX):
        atexit.register(_remove_scratch, root, os.getpid())


def _remove_scratch(root: Path, owner: int) -> None:
    if os.getpid() == owner:  # Forked workers inherit exit handlers.
        shutil.rmtree(root, ignore_errors=True)
