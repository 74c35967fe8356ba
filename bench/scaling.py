"""Life on several ranks, and on a GPU."""

import json
import os
import subprocess
from dataclasses import replace

from programs import Result, Runner, execute, race
from report import check_agreement
from workloads import Bench

# Keeps Open MPI on this machine, whoever runs it.
LOCAL = [
    "--mca", "btl", "self,vader", "--mca", "pml", "ob1", "--mca", "plm", "isolated",
    "--mca", "oob_tcp_if_include", "lo", *(["--allow-run-as-root"] if os.geteuid() == 0 else []),
]


def on_ranks(bench: Bench, ranks: int, *arguments: object) -> Runner:
    def run() -> Result:
        output, result = execute(
            "mpirun", *LOCAL, "-n", ranks, bench.program, "life", "run", "--engine", "cluster",
            "--threads", 1, "--json", *arguments,
        )
        summary = json.loads(output)
        return replace(result, stepping=summary["seconds"], population=summary["population"])

    return run


def cluster(bench: Bench) -> None:
    work = ("--random", "32768x32768", "--seed", 1, "--gens", 200)
    runners = {"one": on_ranks(bench, 1, *work), "two": on_ranks(bench, 2, *work)}
    results = race(runners, bench.repeats)
    check_agreement("Cluster", results)
    one, two = results["one"], results["two"]
    bench.report.targets("Cluster: a 32768x32768 torus, 200 generations")
    bench.report.faster("Two ranks, against one", two.stepping, one.stepping, 1.7)
    figures = f"{two.megabytes:.0f} MB against {one.megabytes:.0f} MB"
    bench.report.at_most("Memory of the largest rank", figures, two.megabytes / one.megabytes, 0.6)


def gpu(bench: Bench) -> None:
    try:
        bench.damier("--random", "64x64", "--gens", 1, "--engine", "cuda")()
    except subprocess.CalledProcessError:
        print("\nThe cuda engine did not run, so its target is not checked.")
        return
    if subprocess.run([bench.program.with_name("gpu_speeds")], check=False).returncode != 0:
        bench.report.missed.append("GPU")
