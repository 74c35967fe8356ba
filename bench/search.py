"""The search beside qfind and lifesrc. Each answer is checked too."""

import json
import re
import resource
import statistics
import subprocess
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from workloads import Bench

# Each is a rule, a speed, a symmetry and a full width.
BY_WIDTH = [
    ("B3/S23", "c/3", "even", 10),
    ("B3/S23", "c/3", "even", 12),
    ("B3/S23", "c/3", "none", 10),
    ("B3/S23", "c/4", "odd", 11),
    ("B3/S23", "c/4", "odd", 13),
    ("B3/S23", "c/4", "even", 14),
    ("B3/S23", "c/4", "even", 16),
    ("B3/S23", "2c/5", "odd", 13),
    ("B3/S23", "2c/5", "odd", 15),
    ("B3/S23", "c/5", "even", 16),
    ("B3/S23", "c/6", "even", 14),
    ("B3/S23", "2c/5", "gutter", 15),
    ("B36/S23", "c/5", "odd", 13),
    ("B3678/S34678", "c/4", "even", 14),
    ("B368/S245", "2c/5", "odd", 15),
    ("B34/S34", "c/4", "odd", 13),
    ("B3/S2-i34q", "c/4", "none", 8),
]
# Each is a period, the rows moved in it, a box, and whether it is mirrored left to right.
IN_A_BOX = [
    (3, 1, 16, 5, False),
    (3, 1, 12, 13, True),
    (3, 0, 5, 5, False),
    (4, 2, 6, 6, False),
    (3, 0, 6, 6, False),
    (4, 0, 6, 6, False),
    (5, 0, 8, 8, True),
    (2, 1, 21, 8, False),
    (3, 1, 8, 8, False),
    (4, 1, 7, 7, False),
]
GARDENS = ["1", "2", "3", "4", "5", "6", "11", "45cells"]
PEERS_PATIENCE = 10


@dataclass(frozen=True)
class Run:
    cpu: float
    wall: float
    output: str


def timed(command: Sequence[object], folder: Path, patience: float | None = None) -> Run:
    """The output is empty if the patience ran out. qfind may write files in `folder`."""
    def cpu_seconds() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    cpu, start = cpu_seconds(), time.perf_counter()
    try:
        # lifesrc exits with 1 when it finds nothing.
        output = subprocess.run(
            list(map(str, command)), cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, text=True, timeout=patience, check=False,
        ).stdout
    except subprocess.TimeoutExpired:
        output = ""
    return Run(cpu_seconds() - cpu, time.perf_counter() - start, output)


def quickest(bench: Bench, command: Sequence[object], patience: float | None = None) -> Run:
    runs = [timed(command, bench.folder, patience)]
    # A run of milliseconds varies much, and is cheap to repeat.
    first = runs[0].wall
    repeats = 100 if first < 0.01 else bench.repeats if first < 0.5 else bench.long_repeats
    runs += [timed(command, bench.folder, patience) for _ in range(repeats - 1)]
    return min(runs, key=lambda run: run.wall)


def ours(bench: Bench, *arguments: object, threads: int = 1) -> Run:
    program = bench.program.resolve()
    return quickest(bench, [program, "life", "search", *arguments, "--threads", threads, "--json"])


def compare(
    bench: Bench, case: str, own: Run, peer: Run, found: bool, least: float | None,
) -> float:
    result = json.loads(own.output)["result"]
    if result != ("found" if found else "none"):
        raise SystemExit(f"{case}: damier says {result}, and its peer does not")
    bench.report.faster(f"{case}: {result}", own.cpu, peer.cpu, least)
    return peer.cpu / own.cpu


def against_qfind(bench: Bench, qfind: Path) -> None:
    bench.report.targets("Ships by width, against qfind: processor time")
    ratios = []
    for rule, speed, symmetry, width in BY_WIDTH:
        columns = {"none": width, "odd": (width + 1) // 2}.get(symmetry, width // 2)
        peer = quickest(bench, [
            qfind.resolve(), "-r", rule, "-v", speed, "-w", columns, "-t", 1, "-f", 1,
            "-s", "asymmetric" if symmetry == "none" else symmetry,
        ])
        query = ("--rule", rule, "--speed", speed, "--symmetry", symmetry, "--width", width)
        own = ours(bench, "ship", *query)
        found = int(re.findall(r"(\d+) spaceships? found", peer.output)[-1]) > 0
        ratios.append(compare(bench, f"{rule} {speed} {symmetry} {width}", own, peer, found, 0.7))
    bench.report.at_least("Geometric mean, qfind", "", statistics.geometric_mean(ratios), 1.5)


def against_lifesrc(bench: Bench, lifesrc: Path) -> None:
    bench.report.targets("In a box, against lifesrc: processor time")
    ratios = []
    for period, shift, width, height, mirrored in IN_A_BOX:
        # lifesrc goes column by column, so it gets the better of the box and its transpose.
        ways = [(height, width, "-tr", "-sc1"), (width, height, "-tc", "-sr1")]
        peers = [
            quickest(bench, [
                lifesrc.resolve(), f"-r{rows}", f"-c{columns}", f"-g{period}", "-b", "-vb200",
                *[f"{move}{shift}"] * (shift > 0), *[mirror] * mirrored,
            ], PEERS_PATIENCE)
            for rows, columns, move, mirror in ways[:2 if shift or mirrored else 1]
        ]
        peer = min((run for run in peers if run.output), key=lambda run: run.cpu)
        what = f"{shift}c/{period}" if shift else f"period {period}"
        query = ("ship", "--speed", what) if shift else ("oscillator", "--period", period)
        symmetry = "even" if mirrored else "none"
        own = ours(bench, *query, "--box", f"{width}x{height}", "--symmetry", symmetry)
        case = f"{what} in {width}x{height}, {symmetry}"
        ratios.append(compare(bench, case, own, peer, "Object 1 found" in peer.output, None))
    bench.report.at_least("Geometric mean, lifesrc", "", statistics.geometric_mean(ratios), 1)


def gardens_of_eden(bench: Bench, wiki: Path) -> None:
    bench.report.targets("Gardens of Eden: seconds")
    for name in (f"gardenofeden{garden}" for garden in GARDENS):
        run = ours(bench, "parent", wiki.resolve() / f"{name}.rle")
        if not json.loads(run.output)["garden_of_eden"]:
            raise SystemExit(f"{name} was not proved to be a Garden of Eden")
        bench.report.at_most(name, "", run.cpu, 1)


def speeds(bench: Bench) -> None:
    if bench.qfind:
        against_qfind(bench, bench.qfind)
    if bench.lifesrc:
        against_lifesrc(bench, bench.lifesrc)
    if bench.wiki:
        gardens_of_eden(bench, bench.wiki)
    bench.report.targets("Ships by width, two threads against one: time on the clock")
    for speed, width in ("c/5", 16), ("c/6", 14):
        query = ("ship", "--speed", speed, "--symmetry", "even", "--width", width)
        one, two = (ours(bench, *query, threads=threads).wall for threads in (1, 2))
        bench.report.faster(f"{speed} even {width}, on two threads", two, one, 1.7)
