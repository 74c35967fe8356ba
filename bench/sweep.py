"""Hunts for work on which `auto` is slow: over Golly's collection, and over generated cases."""

import json
import random
import re
import subprocess
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from workloads import PATTERNS, Bench

# A run is cut off here, and counts as having taken this long.
LONGEST_SECONDS = 2.0
GENERATED_CASES = 120
# Cells times generations, which keeps the slowest engine's runs near a second.
MOST_WORK = 3e9

RULES = ["B3/S23", "B36/S23", "B2-a/S12", "B2/S34H", "B013568/S01", "345/2/4", "LifeHistory"]
GRIDS = ["", ":T{w},{h}", ":P{w},{h}", ":K{w}*,{h}", ":C{w},{h}", ":T{w}+3,{h}", ":T0,{h}", ":S{w}"]
# A world's size, and that of the soup in its middle.
SHAPES = [
    ((24, 24), (24, 24)),
    ((300, 200), (300, 200)),
    ((1500, 1500), (1500, 1500)),
    ((8, 20_000), (8, 20_000)),
    ((20_000, 8), (20_000, 8)),
    ((6000, 6000), (40, 40)),
]


@dataclass(frozen=True)
class Case:
    name: str
    file: Path
    generations: int
    step: int  # Generations between counts of the population.


@dataclass(frozen=True)
class Outcome:
    case: Case
    auto: float
    best_engine: str
    best: float
    golly: float | None


def collection() -> Iterator[Case]:
    for file in sorted(PATTERNS.rglob("*")):
        # bgolly opens no archive, and would be timed on reading one as a picture.
        if file.is_file() and file.suffix != ".zip":
            yield Case(f"{file.name}, 2,000", file, 2000, 2000)


def generated(bench: Bench) -> Iterator[Case]:
    dice = random.Random(1)
    for _ in range(GENERATED_CASES):
        grid = dice.choice(GRIDS)
        shapes = [shape for shape in SHAPES if "S" not in grid or shape[0][0] == shape[0][1]]
        (width, height), soup = dice.choice(shapes)
        rule = dice.choice(RULES) + grid.format(w=width, h=height)
        density = dice.choice([0.03, 0.15, 0.4])
        # In an infinite world, many of these rules grow for ever.
        cells = max(soup[0] * soup[1], 1000**2 if grid in ("", ":T0,{h}") or soup[0] == 40 else 0)
        lengths = [n for n in (10, 300, 3000, 100_000) if n * cells <= MOST_WORK]
        generations = dice.choice(lengths)
        step = dice.choice([generations, generations, 1, 25])
        file = bench.folder / "case.rle"
        start = ("--random", f"{soup[0]}x{soup[1]}", "--seed", 1, "--density", density)
        edges = () if grid else ("--edges", "none")
        bench.damier(*start, "--rule", rule, *edges, "--gens", 0, "-o", file)()
        steps = f" by {step}" if step < generations else ""
        name = f"{rule}, {soup[0]}x{soup[1]} at {density}, {generations:,}{steps}"
        yield Case(name, file, generations, min(step, generations))


def timed(*command: object) -> tuple[float, str] | None:
    """The seconds and the output, which is empty if it was cut off. None if it refused."""
    start = time.perf_counter()
    try:
        result = subprocess.run(
            [str(word) for word in command], capture_output=True, text=True, errors="replace",
            timeout=LONGEST_SECONDS, check=False,
        )
    except subprocess.TimeoutExpired:
        return LONGEST_SECONDS, ""
    return (time.perf_counter() - start, result.stdout) if result.returncode == 0 else None


def fastest(repeats: int, *command: object) -> tuple[float, str] | None:
    """Repeats only short runs, on which the machine's noise tells most."""
    best = timed(*command)
    for _ in range(repeats - 1 if best and best[0] < 0.1 else 0):
        best = min(filter(None, [best, timed(*command)]))
    return best


def golly_algorithms(rule: str) -> list[str]:
    name = rule.partition(":")[0]
    if name in ("JvN29", "Nobili32", "Hutton32"):
        return ["JvN"]
    if re.match(r"R\d+,", name):
        return ["Larger than Life"]
    if name.count("/") == 2 and not name.startswith("MAP"):
        return ["Generations"]
    is_formula = "/" in name or re.match(r"MAP|W\d+$", name)
    return ["QuickLife", "HashLife"] if is_formula else ["RuleLoader"]


def measure(bench: Bench, case: Case) -> Outcome | None:
    """None for a file that damier does not run."""
    run = (bench.program, "life", "run", case.file, "--threads", 1, "--json")
    opened = timed(*run, "--gens", 0)
    if not opened or not opened[1]:
        return None
    start = json.loads(opened[1])
    trace = ("--trace", bench.folder / "trace.csv", "--trace-every", case.step)
    work = (*run, "--gens", case.generations, *(trace if case.step < case.generations else ()))
    results = {
        engine: result
        for engine in ("auto", "dense", "sparse", "hash")
        if (result := fastest(bench.repeats, *work, "--engine", engine))
    }
    if len({json.loads(output)["population"] for _, output in results.values() if output}) > 1:
        raise SystemExit(f"{case.name}: the engines' populations differ")
    auto = results.pop("auto")[0]
    best = min(results, key=lambda engine: results[engine][0])
    end = int(start["generation"]) + case.generations
    golly = [
        result[0]
        for algorithm in golly_algorithms(start["rule"])
        if (result := fastest(
            bench.repeats, "bgolly", "-a", algorithm, "-M", 4000, "-s", "/usr/share/golly/Rules/",
            "-i", case.step, "-m", end, case.file,
        ))
    ]
    return Outcome(case, auto, best, results[best][0], min(golly, default=None))


def rank(bench: Bench, title: str, rows: list[tuple[Outcome, str, float]], target: float) -> None:
    rows.sort(key=lambda row: -row[0].auto / row[2])
    report = bench.report
    report.table(f"The ten worst of {len(rows)} against {title}", "Case", "auto", "Other", "Ratio")
    for outcome, other, seconds in rows[:10]:
        ratio = outcome.auto / seconds
        report.row(outcome.case.name, f"{outcome.auto:.3f} s", f"{other} {seconds:.3f} s",
                   f"{ratio:.2f}")
    ratios = [outcome.auto / seconds for outcome, _, seconds in rows]
    report.targets(f"Time of auto, against {title}")
    report.at_most(f"The median against {title}", "", median(ratios), target)
    above = f"{sum(ratio > target for ratio in ratios)} above the target"
    report.at_most(f"The worst against {title}", above, ratios[0], target)


def start(bench: Bench) -> None:
    """A glider's hundred generations take no time, so this is the time to start and to end."""
    file = bench.folder / "glider.rle"
    file.write_text("x = 3, y = 3\nbo$2bo$3o!\n")
    commands: list[tuple[object, ...]] = [
        (bench.program, "life", "run", file, "--gens", 100),
        ("bgolly", "-q", "-q", "-m", 100, file),
    ]

    # A wait with a time limit polls, which would blur so short a run.
    def seconds_of(command: tuple[object, ...]) -> float:
        before = time.perf_counter()
        subprocess.run([str(word) for word in command], stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - before

    rounds = [[seconds_of(command) for command in commands] for _ in range(100 * bench.repeats)]
    ours, theirs = (median(times[side] for times in rounds) for side in (0, 1))
    bench.report.targets("Starting")
    figures = f"{1000 * ours:.2f} ms against {1000 * theirs:.2f} ms"
    bench.report.at_most("The time of a glider, over bgolly's", figures, ours / theirs, 1.2)


def sweep(bench: Bench) -> None:
    outcomes = [
        outcome
        for cases in (collection(), generated(bench))
        for case in cases
        if (outcome := measure(bench, case))
    ]
    rank(bench, "our best engine", [(o, o.best_engine, o.best) for o in outcomes], 1.3)
    rank(bench, "bgolly", [(o, "bgolly", o.golly) for o in outcomes if o.golly], 1.5)
