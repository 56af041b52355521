import json

import pytest

from rules_pages import simulation

FIGURES = json.loads(simulation.DATA_FILE.read_text(encoding="utf-8"))
STALE = "The figures are stale: run `python -m rules_pages.simulation`."


@pytest.mark.slow
def test_the_figures_come_from_this_dealer_and_these_players():
    assert FIGURES["fingerprints"] == simulation.fingerprints(), STALE


def test_the_figures_describe_the_strategies_as_they_are():
    described = {name: entry["description"] for name, entry in FIGURES["strategies"].items()}
    current = {name: strategy.description for name, strategy in simulation.STRATEGIES.items()}
    assert described == current, STALE


def test_every_figure_rests_on_enough_games():
    assert FIGURES["games"] >= 2000


@pytest.mark.parametrize("slug", simulation.LAYOUTS)
def test_our_tips_help_at_every_difficulty_and_most_on_hard(slug):
    results = FIGURES["results"][slug]
    assert results["normal"].keys() == simulation.STRATEGIES.keys()
    assert all(figures["all-tips"]["verdict"] == "helps" for figures in results.values())
    assert results["hard"]["all-tips"]["wins"] >= 3 * results["hard"]["random"]["wins"]


def test_margins_match_a_worked_example():
    won = [True] * 50 + [False] * 50
    baseline = [True] * 30 + [False] * 70
    assert simulation.summarise(won, baseline) == {
        "wins": 50,
        "percent": 50.0,
        "margin": 9.6,
        "gain": 20.0,
        "gain_margin": 7.9,
        "verdict": "helps",
    }
    assert simulation.summarise(baseline, won)["verdict"] == "hurts"


def test_no_wins_still_leave_a_margin():
    assert simulation.summarise([False] * 100, [False] * 100)["margin"] == 3.7
