"""What the real server's requests cost. Needs Linux and wrk."""

import gzip
import random
import socket
import time
from contextlib import nullcontext
from itertools import islice
from statistics import median

from game import catalogue
from game.catalogue import added
from game.engine.deal import Difficulty
from game.engine.layout import Layout
from game.engine.solver import Verdict, solve
from tests.benchmarks import load
from tests.benchmarks.dealer import row, table
from tests.benchmarks.visitors import (
    Visitor,
    as_a_browser,
    batch,
    new_players,
    requests_after,
    veterans_cookies,
)
from tests.boards import random_play, tower_of_288, write_layout
from tests.release import last_release
from tests.server import Server
from tests.web.player import TAP, VERSION, dealt

ROUNDS, SECONDS = 5, 2


def add_layout(name, spaces):
    added.folder().mkdir(parents=True, exist_ok=True)
    write_layout(added.folder() / f"{name}.mah", name, spaces)
    catalogue.entries.cache_clear()
    return next(entry for entry in catalogue.entries().values() if entry.name == name)


def check_that_it_removes_a_pair(server, request):
    response, body = request.send(server)
    body = gzip.decompress(body) if response.getheader("Content-Encoding") else body
    assert body.count(b" hidden ") == 2, body
    assert "mahjong_game" in response.getheader("Set-Cookie")


def kinds_of_request(server, large):
    """Each server's own cookies, got by playing on it."""
    turtle, numbers = catalogue.find("turtle"), range(1, 11)

    def after(entry, *history):
        return list(
            zip(*(requests_after(server, entry, n, *history) for n in numbers), strict=True)
        )

    first_matches, pages = after(turtle)
    kinds = {
        "First match": first_matches,
        "Match after 60 pairs and 10 shuffles": after(turtle, 60, 10)[0],
        "Match after 120 pairs and 10 shuffles, 288 tiles": after(large, 120, 10)[0],
        "Game page": pages,
        "Article": [pages[0]._replace(path="/rules/")],
    }
    for name, requests in kinds.items():
        if "match" in name.lower():
            check_that_it_removes_a_pair(server, requests[0])
        load.drive(server, requests, 3)  # Long enough for a cold worker to answer at all.
    return kinds


def throughput(server, release, large):
    """With a release, also the ratio to it."""
    ours, theirs = kinds_of_request(server, large), release and kinds_of_request(release, large)
    more = ["The release's", "Times its CPU"] if release else []
    table("Throughput", "Request", "A second", "CPU, ms", "Errors", *more)
    for name in ours:
        runs, old_ms = [], []
        for _ in range(ROUNDS):  # The machine's speed drifts within seconds, so the two take turns.
            runs.append(load.drive(server, ours[name], SECONDS))
            if release:
                old_ms.append(load.drive(release, theirs[name], SECONDS).cpu_ms)
        cells = [
            f"{median(run.per_second for run in runs):,.0f}",
            f"{median(run.cpu_ms for run in runs):.2f}",
            sum(run.errors for run in runs),
        ]
        if release:
            ratios = [run.cpu_ms / old for run, old in zip(runs, old_ms, strict=True)]
            cells += [f"{median(old_ms):.2f}", f"{median(ratios):.2f}"]
        row(name, *cells)
    return ours["First match"]


def veterans(server):
    """With all levels, ten years of dailies, 400 best times, and six games half done."""
    cookies, saved = veterans_cookies()
    print("| A veteran's request | CPU, ms | Errors |\n|---|---|---|")
    paths = ["/", "/new/", "/journey/", "/daily/", "/records/", "/layouts/", "/memory/"]
    paths += ["/records/keepsakes/"]
    requests = {f"`{path}`": as_a_browser(path, cookies, {}) for path in paths}
    pair = "match:{}:{}@2500".format(*saved.game.board.free_pairs()[0])
    requests["A late match"] = as_a_browser(TAP, cookies, batch(VERSION, pair))
    for name, request in requests.items():
        runs = [load.drive(server, [request], SECONDS, connections=2) for _ in range(3)]
        cpu_ms, errors = median(run.cpu_ms for run in runs), sum(run.errors for run in runs)
        print(f"| {name} | {cpu_ms:.1f} | {errors} |", flush=True)


def memory(server, visitor):
    requests = list(new_players(visitor, 20_000))
    load.drive(server, requests, 15)
    sizes, count, errors = [load.largest_worker_mb(server)], 0, 0
    for _ in range(30):
        run = load.drive(server, requests, 20)
        count, errors = count + run.requests, errors + run.errors
        sizes.append(load.largest_worker_mb(server))
        if count >= 50_000:
            break
    readings = ", ".join(f"{size:.1f}" for size in sizes)
    print(
        f"- Largest worker over {count:,} requests of new players: {readings} MB; {errors} errors"
    )


def crowds(server, matches):
    run = load.drive(server, matches, 10, connections=200)
    size = load.largest_worker_mb(server)
    print(f"- 200 connections: {run.requests:,} matches, {run.errors} errors, worker {size:.1f} MB")
    time.sleep(2)  # For the requests that wrk left queued.
    idle = [socket.create_connection(("127.0.0.1", server.port)) for _ in range(50)]
    waits = []
    for _ in range(100):
        began = time.perf_counter()
        matches[0].send(server)
        waits.append(time.perf_counter() - began)
    for connection in idle:
        connection.close()
    print(f"- Beside 50 idle sockets, the slowest of 100 matches: {max(waits) * 1000:.0f} ms")


def undecided_games(entry):
    """Positions from hard play on which the solver spends its whole budget."""
    for number in range(1, 30):
        saved = dealt(entry, Difficulty.HARD, number)
        game = random_play(saved.game, random.Random(number))
        game = game.take_back(len(game.history) * 3 // 4)
        if solve(game.board).verdict is Verdict.UNKNOWN:
            yield saved._replace(game=game)


def packed_requests(server, visitor, entry):
    costs = {}
    for saved in islice(undecided_games(entry), 4):
        for verb in ("hint", "shuffle", "rewind", "solution", "restart"):
            request = visitor.act(saved, f"{verb} " * 1000, "/play/think/")
            before = load.cpu_seconds(server)
            assert request.send(server)[0].status == 200
            costs[verb] = max(costs.get(verb, 0), load.cpu_seconds(server) - before)
    listed = ", ".join(f"{verb} {seconds:.2f} s" for verb, seconds in costs.items())
    print(f"- Most CPU for a request of 1,000 actions on undecided 288 tiles: {listed}")


def main(compare):
    visitor = Visitor()
    large = add_layout("large", tower_of_288().spaces)
    rows = add_layout("rows", Layout((2 * x, 2 * y, 0) for x in range(36) for y in range(8)).spaces)
    with Server() as server:
        with last_release() if compare else nullcontext() as release:
            matches = throughput(server, release, large)
        print()
        veterans(server)
        print()
        memory(server, visitor)
        crowds(server, matches)
        packed_requests(server, visitor, rows)
