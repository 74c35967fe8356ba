"""The Python module, beside the program and beside numpy."""

import json
from dataclasses import replace
from pathlib import Path

from programs import Result, execute, race
from report import check_agreement
from workloads import SOUP, Bench

HERE = Path(__file__).parent
PYTHON = (HERE.parent / "build-python/tools/bin/python", "-B")
TIMINGS = (*PYTHON, HERE / "in_python/timings.py")


def large_run() -> Result:
    output, result = execute(*TIMINGS, "large")
    return replace(result, **json.loads(output))


def speeds(bench: Bench) -> None:
    report = bench.report
    report.targets("Python, on one thread")
    program = bench.damier(*SOUP, "--gens", 5000)
    runs = race({"module": large_run, "program": program}, bench.repeats)
    check_agreement("the large run", runs)
    ours, theirs = runs["module"].stepping, runs["program"].stepping
    report.at_most(
        "A large run, against the program", f"{ours:.3f} s against {theirs:.3f} s", ours / theirs,
        1.05,
    )
    seconds = json.loads(execute(*TIMINGS, "short")[0])
    for name in ("glider", "r-pentomino"):
        report.at_most(f"Making the {name}, 100 steps, a count", "µs", seconds[name] * 1e6, 30)
    for way in ("in", "in, by columns", "in, of 64-bit integers", "out"):
        report.at_most(f"A 4096x4096 array {way}", "ms", seconds[way] * 1e3, 30)
    report.at_least(
        "A generation of it, against numpy's roll",
        f"{seconds['damier'] * 1e3:.3f} ms against {seconds['numpy'] * 1e3:.1f} ms",
        seconds["numpy"] / seconds["damier"], None,
    )
