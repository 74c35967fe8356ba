"""The census beside apgsearch, on two threads, and against Catagolue's frequencies."""

import json
import math
import re
import subprocess
import time
from pathlib import Path
from typing import Any

from programs import execute
from workloads import Bench

ROOT = "damier_b_"
# Of Catagolue's b3s23/C1, in percent. They are given to a hundredth.
FREQUENCIES = {
    "xs4_33": 30.89, "xp2_7": 28.69, "xs6_696": 16.37, "xq4_153": 8.78, "xs7_2596": 4.83,
    "xs5_253": 4.47, "xs6_356": 3.08, "xs4_252": 0.97, "xs8_6996": 0.95,
}


def take(bench: Bench, soups: int, *options: object, root: str = ROOT) -> tuple[Any, float, float]:
    """The census, the seconds of the whole process, and its peak in megabytes."""
    output, result = execute(
        bench.program, "life", "census", "--root", root, "--soups", soups, "--json", *options
    )
    return json.loads(output), result.wall, result.megabytes


def apgsearch(program: Path, soups: int, folder: Path) -> tuple[str, float]:
    """Its haul, and its seconds."""
    start = time.perf_counter()
    subprocess.run(
        [program.resolve(), "-n", str(soups), "-s", ROOT, "-t", "1"],
        cwd=folder, check=True, stdout=subprocess.DEVNULL,
    )
    seconds = time.perf_counter() - start
    log = next(folder.glob("log.*"))
    haul = log.read_text()
    log.unlink()
    return haul, seconds


def against_apgsearch(bench: Bench, program: Path) -> None:
    # It is compiled for one rule and one symmetry, which its haul names.
    haul, seconds = apgsearch(program, 200, bench.folder)
    rule, symmetry = re.findall(r"^@(?:RULE|SYMMETRY) (\S+)", haul, re.MULTILINE)
    is_usual = (rule, symmetry) == ("b3s23", "C1")
    soups = 30_000 if is_usual else round(200 * 10 / seconds)
    options = ("--rule", rule, "--symmetry", symmetry, "--threads", 1)
    rounds = [
        (take(bench, soups, *options)[1], apgsearch(program, soups, bench.folder)[1])
        for _ in range(bench.long_repeats)
    ]
    ours, theirs = (soups / min(times) for times in zip(*rounds))
    bench.report.at_least(
        f"{rule} in {symmetry}", f"{ours:.0f} soups a second against {theirs:.0f}", ours / theirs,
        5 if is_usual else None,
    )


def frequencies(bench: Bench) -> None:
    """Objects come in groups, so the error is estimated from the spread among ten censuses."""
    parts = [take(bench, 100_000, root=f"{ROOT}{part}_")[0]["objects"] for part in "abcdefghij"]
    for code, expected in FREQUENCIES.items():
        shares = [100 * part[code] / sum(part.values()) for part in parts]
        mean = sum(shares) / len(shares)
        variance = sum((share - mean) ** 2 for share in shares) / (len(shares) - 1) / len(shares)
        error = math.sqrt(variance + 0.01**2 / 12)
        bench.report.at_most(
            f"{code}: standard errors from Catagolue", f"{mean:.3f}% against {expected}%",
            abs(mean - expected) / error, 3,
        )


def soups(bench: Bench) -> None:
    report = bench.report
    report.targets("Census: whole process")
    for program in bench.apgsearch:
        against_apgsearch(bench, program)
    rounds = [
        [take(bench, 100_000, "--threads", threads) for threads in (1, 2)]
        for _ in range(bench.long_repeats)
    ]
    one, two = (min(seconds for _, seconds, _ in runs) for runs in zip(*rounds))
    report.faster("Two threads against one", two, one, 1.9)
    small, large = rounds[0][1][2], take(bench, 1_000_000, "--threads", 2)[2]
    report.at_least("Peak MB of a million soups", f"{small:.0f} for a tenth of them", large, None)
    frequencies(bench)
