"""Building large patterns from the LifeWiki's small ones, in Python."""

import json
from dataclasses import replace
from pathlib import Path

from programs import Result, execute, race
from python_module import HERE, PYTHON
from workloads import Bench


def placing(bench: Bench, source: Path, count: int, spacing: int, watches: bool = False) -> Result:
    def run() -> Result:
        output, result = execute(
            *PYTHON, HERE / "in_python/building.py", source, count, spacing, watches)
        return replace(result, **json.loads(output))

    return race({"damier": run}, bench.repeats)["damier"]


def speeds(bench: Bench) -> None:
    if not bench.wiki:
        print("\nWithout --wiki, building is not measured.")
        return
    report = bench.report
    report.targets("Building, one piece at a time")
    metapixel, gun = bench.wiki / "otcametapixel.rle", bench.wiki / "simkinglidergun.rle"
    # An odd spacing gives each gun another place in its leaf, so that few are alike.
    works = {"metapixels": (metapixel, 4096, 2048, 2), "Simkin guns": (gun, 2000, 101, 0.2)}
    for name, (source, count, spacing, seconds) in works.items():
        some, more = (placing(bench, source, count * times, spacing) for times in (1, 10))
        report.at_most(f"{count:,} {name}", "s", some.stepping, seconds)
        report.at_most("Their memory", "MB", some.megabytes, 200)
        report.at_most("Ten times as many", f"{more.stepping:.3f} s against {some.stepping:.3f} s",
                       more.stepping / some.stepping, 13)
    watched = placing(bench, gun, 2000, 101, watches=True)
    report.at_most("The guns, with a test for overlap before each", "s", watched.stepping, 0.2)
