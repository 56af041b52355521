"""Loads the folder of added layouts, which may hold whole collections as they came."""

import logging
import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings
from django.utils.functional import lazy
from django.utils.text import slugify
from django.utils.translation import get_language

from game.catalogue import findings, layout_numbers
from game.catalogue.entry import Entry, Group, packed, packed_twin
from game.catalogue.findings import Finding, Found
from game.engine.layout import LayoutError
from game.engine.layout_files import Design, read_file
from game.engine.layout_files.bystanders import is_bystander
from game.engine.layout_files.desktop import NO_CREDIT, Credit, Credits
from game.engine.layout_files.text import label

if TYPE_CHECKING:
    from django.utils.functional import _StrOrPromise as Text

logger = logging.getLogger(__name__)

CACHE_NAME = "layouts.cache"
_PROGRESS_FROM, _PROGRESS_EVERY = 50, 200


def folder() -> Path:
    return Path(settings.DATA_DIR, "layouts")


def slug_of(design: Design) -> str:
    """The fingerprint keeps namesakes apart, whatever order they were added in."""
    name = slugify(design.name.lower().replace("đ", "d"))[:32].strip("-_") or "layout"
    return f"{name}-{design.layout.fingerprint[:6]}"


def load() -> Iterator[Entry]:
    """Slugs come from the layout files alone, so that no .desktop file ever changes one."""
    paths = _files_in(folder())
    found = _findings(paths, folder().with_name(CACHE_NAME))
    _report(found)
    described = Credits(paths, [code for code, _ in settings.LANGUAGES])
    # Of two copies of a layout the later is kept, so one with a .desktop file goes last.
    for path in sorted(paths, key=lambda path: described.of(path) is not NO_CREDIT):
        layouts = found[path].layouts
        credit = described.of(path) if len(layouts) == 1 else NO_CREDIT
        for slug, name, author, spaces, twin in layouts:
            number, title = layout_numbers.of_slug(slug), _title(credit, name)
            entry = Entry(
                slug, number, title, Group.ADDED, bytes.fromhex(spaces), credit.author or author
            )
            yield from entry.with_twin(bytes.fromhex(twin))


def _files_in(folder: Path) -> list[Path]:
    paths = []
    for parent, folders, files in os.walk(folder, onerror=_report_folder):
        folders[:] = [name for name in folders if name[0] != "."]
        paths += [Path(parent, name) for name in files if name[0] != "."]
    return sorted(paths)


def _report_folder(error: OSError) -> None:
    if not isinstance(error, FileNotFoundError):
        cure = (
            ". Give that folder to the site's user." if isinstance(error, PermissionError) else ""
        )
        logger.warning("Skipped the layouts in %s: %s%s", error.filename, error.strerror, cure)


def _findings(paths: list[Path], cache: Path) -> dict[Path, Finding]:
    kept = findings.load(cache)
    keys = {path: findings.key_of(path) for path in paths}
    found = {path: kept[key] for path, key in keys.items() if key and key in kept}
    for path in _with_progress([path for path in paths if path not in found]):
        found[path] = _examine(path)
        if findings.key_of(path) != keys[path]:  # It is still being copied in.
            keys[path] = None
    current = {key: found[path] for path, key in keys.items() if key}
    if current.keys() != kept.keys():
        try:
            findings.save(cache, current)
        except OSError as error:
            logger.info("Cannot write %s (%s), so each start reads anew.", cache, error.strerror)
    return {path: found[path] for path in paths}


def _with_progress(paths: list[Path]) -> Iterator[Path]:
    if is_long := len(paths) >= _PROGRESS_FROM:
        logger.info("Reading %d new files in the layouts folder.", len(paths))
    for done, path in enumerate(paths, 1):
        yield path
        if is_long and (done % _PROGRESS_EVERY == 0 or done == len(paths)):
            logger.info("Read %d of %d files.", done, len(paths))


def _examine(path: Path) -> Finding:
    layouts, errors = [], []
    for design in read_file(path):
        if isinstance(design, LayoutError):
            errors.append(str(design))
        else:
            spaces = packed(design.layout).hex(), packed_twin(design.layout).hex()
            layouts.append(Found(slug_of(design), design.name, design.author, *spaces))
    return Finding(layouts, [] if not layouts and is_bystander(path) else errors)


def _report(found: dict[Path, Finding]) -> None:
    others: Counter[str] = Counter()
    for path, (layouts, errors) in found.items():
        for error in errors:
            logger.warning("Skipped a layout in %r: %s", str(path), error)
        if not layouts and not errors:
            others[label(path.suffix.lower(), 12) or "without extension"] += 1
    if others:
        kinds = ", ".join(f"{count} {kind}" for kind, count in others.most_common(5))
        more = ", …" if len(others) > 5 else ""
        logger.info(
            "Passed over files that are no layouts: %d (%s%s).", others.total(), kinds, more
        )


def _title(credit: Credit, own_name: str) -> "Text":
    name = credit.name or own_name
    return _translated(name, credit.translations) if credit.translations else name


def _in_language(name: str, translations: dict[str, str]) -> str:
    return translations.get(get_language() or "", name)


_translated = lazy(_in_language, str)
