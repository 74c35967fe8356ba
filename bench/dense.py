"""Soups on a torus, in cell updates a second."""

import re
from dataclasses import replace
from pathlib import Path

import programs
from programs import Result, Runner, execute, lifealg, race
from workloads import ISOTROPIC_RULES, Bench

# Each run makes about this many updates. It is also at least 1,000 generations long, so that the
# first touch of a large world's memory counts for little.
UPDATES = 4096**2 * 1000
SIDES = [1000, 1100, 1501, 2100, 3001, 4097, 6000, 8192, 13_001, 32_768]
# A name, the flags, and the least share of the speed of Conway's rule.
SETTINGS: list[tuple[str, tuple[str, ...], float]] = [
    ("A dead border", ("--edges", "dead"), 0.8),
    ("B36/S23", ("--rule", "B36/S23"), 0.7),
    ("B3678/S34678", ("--rule", "B3678/S34678"), 0.7),
    ("Just Friends", ("--rule", ISOTROPIC_RULES["Just Friends"]), 0.15),
    ("Snowflakes", ("--rule", ISOTROPIC_RULES["Snowflakes"]), 0.15),
    ("Ageing", ("--ageing",), 0.4),
    ("Critters, a Margolus rule", ("--rule", "Critters"), 0.25),
]


def soup(program: Path, side: int, *flags: str, threads: int = 1) -> Runner:
    """The result's `stepping` is scaled to UPDATES."""
    generations = max(1000, UPDATES // side**2)
    start = ("--random", f"{side}x{side}", "--seed", 1, "--gens", generations)
    runner = programs.damier(program, *start, *flags, threads=threads)

    def run() -> Result:
        result = runner()
        return replace(result, stepping=result.stepping * UPDATES / (side**2 * generations))

    return run


def wavefront(program: Path) -> Runner:
    def run() -> Result:
        output, result = execute(program)
        rate = float(re.findall(r"(\S+) G updates/s", output)[0])
        return replace(result, stepping=UPDATES / rate / 1e9)

    return run


def speeds(bench: Bench) -> None:
    has_avx512 = "avx512vl" in Path("/proc/cpuinfo").read_text()
    runners = {"Conway": soup(bench.program, 4096), "two": soup(bench.program, 4096, threads=2)}
    rows: list[tuple[str, str, str, float]] = [("Two threads, against one", "two", "Conway", 1.7)]
    if bench.lifealg:
        runners["avx23"] = lifealg(bench.lifealg, "avx23", 1000, "-w", 4096, "-h", 4096, "-r")
        rows.append(("Against lifealg's avx23", "Conway", "avx23", 2.7 if has_avx512 else 1.7))
    if bench.wavefront:
        runners["wavefront"] = wavefront(bench.wavefront)
        rows.append(("Against a kernel for this one width", "Conway", "wavefront", 1))
    for side in SIDES:
        # A small soup settles in so long a run, and `auto` would then skip most of the work.
        runners[str(side)] = soup(bench.program, side, "--engine", "dense")
        rows.append((f"{side}x{side}, against 4096x4096", str(side), "Conway", 0.8))
    for name, flags, target in SETTINGS:
        runners[name] = soup(bench.program, 4096, *flags)
        rows.append((f"{name}, against Conway's rule", name, "Conway", target))
        if bench.release and "Critters" not in flags:
            runners[f"{name} before"] = soup(bench.release, 4096, *flags)
            rows.append((f"{name}, against the release", name, f"{name} before", 1))
    results = race(runners, bench.repeats)

    report = bench.report
    report.targets("Dense: a soup on a 4096x4096 torus, in G cell updates a second")
    rates = {name: UPDATES / result.stepping / 1e9 for name, result in results.items()}
    for what, name, baseline, target in rows:
        figures = f"{rates[name]:.0f} against {rates[baseline]:.0f}"
        report.at_least(what, figures, rates[name] / rates[baseline], target)
    megabytes = results["32768"].megabytes
    report.at_most("Bits a cell at 32768x32768", f"{megabytes:.0f} MB", megabytes / 128, 2.5)
