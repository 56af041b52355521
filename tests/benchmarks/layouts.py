"""What a start costs with a large collection of added layouts. Needs Unix."""

import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from game.catalogue.names import BUILT_IN
from game.engine.drawings import built_in, group_of
from tests.benchmarks.dealer import row, table
from tests.boards import write_layout
from tests.server import ROOT, environment

COUNT, STARTS = 1300, 5


def write_collection(folder):
    """Each is a classic layout less two tiles, with a picture and a much translated .desktop."""
    rng = random.Random(1)
    classics = [built_in(slug).spaces for slug in BUILT_IN if group_of(slug) == "classic"]
    translations = "".join(f"Name[l{n}]=Bố cục\nDescription[l{n}]=Một bố cục\n" for n in range(100))
    folder.mkdir()
    for number in range(COUNT):
        spaces = rng.choice(classics)
        write_layout(folder / f"{number}.mah", f"{number}", rng.sample(spaces, len(spaces) - 2))
        (folder / f"{number}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + rng.randbytes(30_000))
        about = f"[KMahjonggLayout]\nFileName={number}.mah\nName=Layout {number}\nAuthor=Ann\n"
        (folder / f"{number}.desktop").write_text(about + translations, encoding="utf-8")


def cpu_of_a_start(data):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command = [sys.executable, "-c", "import mahjong_site.wsgi"]
    env = environment(MAHJONG_DATA_DIR=data)
    subprocess.run(command, cwd=ROOT, env=env, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    table("Starting the site", "Start", "CPU")
    with tempfile.TemporaryDirectory() as data:

        def measure(title, starts):
            row(title, f"{median(cpu_of_a_start(data) for _ in range(starts)):.2f} s")

        cpu_of_a_start(data)  # Collects the static files.
        measure("With no added layouts", STARTS)
        write_collection(Path(data, "layouts"))
        measure(f"The first with {COUNT:,}", 1)
        measure("Later ones", STARTS)
