"""The numbers that an article quotes as {role}`argument`, from the simulation's data file."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from django.template.loader import render_to_string
from django.utils.formats import number_format

DATA_FILE = Path(__file__).parent / "data" / "tips.json"
LITTLE_GAIN = 5  # Points.


@cache
def data() -> dict[str, Any]:
    figures: dict[str, Any] = json.loads(DATA_FILE.read_text(encoding="utf-8"))
    return figures


def result(layout: str, difficulty: str, strategy: str) -> dict[str, Any]:
    found: dict[str, Any] = data()["results"][layout][difficulty][strategy]
    return found


def verdict(layout: str, difficulty: str, strategy: str) -> str:
    """The simulation's, but a gain can be certain and still too small to be worth the effort."""
    if data()["strategies"][strategy]["role"] == "baseline":
        return "baseline"
    found = result(layout, difficulty, strategy)
    if found["verdict"] == "helps" and found["gain"] < LITTLE_GAIN:
        return "little"
    return str(found["verdict"])


def quote(role: str, argument: str) -> str:
    """As HTML, in the active language."""
    if role == "simulation":
        return number_format(data()[argument], force_grouping=True)
    if role not in ("wins", "result"):
        raise ValueError(f"there is no role {role!r}")
    layout, difficulty, strategy = argument.split()
    found = result(layout, difficulty, strategy)
    percent = number_format(f"{found['percent']:.1f}")
    if role == "wins":
        return f"{percent}%"
    gain = number_format(f"{abs(found['gain']):.1f}")
    context = {
        "percent": percent,
        "gain": ("\N{MINUS SIGN}" if found["gain"] < 0 else "+") + gain,
        "margin": number_format(f"{found['gain_margin']:.1f}"),
        "share": f"{found['percent']:g}%",
        "verdict": verdict(layout, difficulty, strategy),
    }
    return render_to_string("rules_pages/result.html", context).strip()
