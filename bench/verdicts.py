"""Checks by brute force what the analysis says of each pattern in some collections."""

import os
import re
import subprocess
import time

from workloads import Bench


def check(bench: Bench) -> None:
    collections = [folder for folder in (bench.wiki, bench.guns, bench.ships) if folder]
    if not collections:
        print("\nWithout --wiki, --guns or --ships, the verdicts are not checked.")
        return
    program = bench.program.with_name("check_verdicts")
    threads = len(os.sched_getaffinity(0))
    start = time.perf_counter()
    result = subprocess.run(
        [program, "--threads", str(threads), *collections],
        stdout=subprocess.PIPE, text=True, check=False,
    )
    seconds = time.perf_counter() - start
    print(f"\n## Verdicts\n\n{result.stdout.strip()}")
    totals = re.search(r"^(\d+) false of (\d+) checked", result.stdout, re.MULTILINE)
    if not totals or totals[2] == "0":
        raise SystemExit(f"{program} checked nothing, and exited with {result.returncode}")
    bench.report.targets(f"Verdicts: {totals[2]} patterns in {seconds:.0f} s")
    bench.report.at_most("False verdicts", f"{totals[1]} of {totals[2]}", int(totals[1]), 0)
