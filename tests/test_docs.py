"""What the docs show is so."""

import re
import subprocess
import sys
import tomllib

from tests.server import ROOT

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


def text_of(path):
    return (ROOT / path).read_text(encoding="utf-8")


def test_the_python_example_prints_a_solution():
    (example,) = re.findall(r"```python\n(.*?)```", text_of("docs/commands.md"), re.DOTALL)
    printed = subprocess.check_output([sys.executable, "-c", example], cwd=ROOT, text=True)
    spaces = re.findall(r"\(\d+, \d+, 0\)", printed)
    assert len(spaces) == len(set(spaces)) == 24


def test_the_changelog_begins_with_this_version():
    version = tomllib.loads(text_of("pyproject.toml"))["project"]["version"]
    assert re.search(r"^## (.*)", text_of("docs/changelog.md"), re.MULTILINE)[1] == version


def test_every_file_that_a_page_links_to_or_names_exists():
    missing = []
    for page in PAGES:
        text = text_of(page)
        prose = re.sub("`.*?`", "", text)
        linked = [page.parent / path for path in re.findall(r"\]\(([\w./-]+)[#)]", prose)]
        named = re.findall(r"`((?:game|tests|mahjong_site|rules_pages)/[a-z_./-]+)`", text)
        missing += [path for path in [*linked, *map(ROOT.joinpath, named)] if not path.exists()]
    assert not missing
