"""How well and how fast Boum's solver plays."""

import json
import re
from typing import Any

from programs import execute
from workloads import Bench


def auto(bench: Bench, *flags: object) -> Any:
    # Training draws its games from another generator, so no seed of a real game is among them.
    return json.loads(execute(bench.program, "boum", "auto", "--seed", 1000, "--json", *flags)[0])


def win_rates(bench: Bench) -> None:
    bench.report.targets("Solver: percent of games won, at 1 ms a move")
    for what, flags, games, target in [
        ("4x4 without bombs, to 2048", "--no-bombs", 200, 97),
        ("4x4 with bombs, to 1024", "--target 1024", 100, 95),
        ("4x4 with bombs, to 2048", "", 50, 50),
        ("4x4 with bombs, to 4096", "--target 4096", 50, 50),
        ("5x5 with bombs, to 2048", "--size 5x5", 50, 90),
    ]:
        results = auto(bench, "--ms", 1, "--games", games, *flags.split())
        low, high = results["win_interval"]
        figures = f"{results['wins']} of {games}; {low:.1%} to {high:.1%}"
        bench.report.at_least(what, figures, 100 * results["wins"] / games, target)


def random_play(bench: Bench) -> None:
    ours = theirs = 0.0
    for _ in range(bench.repeats):
        results = auto(bench, "--random", "--games", 50_000, "--threads", 1)
        ours = max(ours, results["rounds"] / results["seconds"] / 1e6)
        if bench.tdl:
            output = execute(bench.tdl, "-n", "none", "-e", "200", "mode=random", "-p", 1)[0]
            theirs = max(theirs, float(re.findall(r"summary .* ([\d.]+)ops", output)[-1]) / 1e6)
    bench.report.targets("Random play on 4x4 with bombs, in M moves a second")
    if bench.tdl:
        figures = f"{ours:.1f} against {theirs:.1f}"
        bench.report.at_least("Against TDL2048's classic game", figures, ours / theirs, 0.5)
    else:
        bench.report.at_least("Not checked without --tdl", "", ours, None)
