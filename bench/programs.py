"""Runs damier and its peers, and reads what they report."""

import json
import re
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path


@dataclass(frozen=True)
class Result:
    """One run. `stepping` is the program's own figure, where it gives one."""

    wall: float
    stepping: float
    megabytes: float
    population: int


Runner = Callable[[], Result]
TIMED_OUT = 124


def execute(*command: object) -> tuple[str, Result]:
    with tempfile.NamedTemporaryFile("r") as usage:
        start = time.perf_counter()
        # A child of this process would count our memory in its own peak.
        output = subprocess.run(
            ["/usr/bin/time", "-f", "%M", "-o", usage.name, *map(str, command)],
            check=True, stdout=subprocess.PIPE, text=True,
        ).stdout
        wall = time.perf_counter() - start
        return output, Result(wall, wall, int(usage.read()) / 1024, 0)


def damier(program: Path, *arguments: object, threads: int = 1) -> Runner:
    def run() -> Result:
        output, result = execute(program, "life", "run", *arguments, "--threads", threads, "--json")
        summary = json.loads(output)
        return replace(result, stepping=summary["seconds"], population=int(summary["population"]))

    return run


def bgolly(file: Path, algorithm: str, generations: int, megabytes: int = 4000) -> Runner:
    def run() -> Result:
        output, result = execute(
            "bgolly", "-a", algorithm, "-M", megabytes, "-s", "/usr/share/golly/Rules/",
            "-i", max(generations, 1), "-m", generations, file,
        )
        counts = re.findall(r"^[\d,]+: ([\d,]+)$", output, re.MULTILINE)
        return replace(result, population=int(counts[-1].replace(",", "")))

    return run


def bgolly_seconds(file: Path, generations: int, megabytes: int, most: int) -> float:
    """HashLife's time, cut off at `most`: short of memory, bgolly can take many minutes."""
    try:
        return execute(
            "timeout", most, "bgolly", "-a", "HashLife", "-M", megabytes,
            "-i", generations, "-m", generations, file,
        )[1].wall
    except subprocess.CalledProcessError as error:
        if error.returncode != TIMED_OUT:
            raise
        return most


def lifealg(program: Path, algorithm: str, generations: int, *start: object) -> Runner:
    def run() -> Result:
        output, result = execute(program, "-m", generations, "-i", generations, *start, algorithm)
        population, seconds = re.findall(r"Final pop is (\d+) time (\S+)", output)[0]
        return replace(result, stepping=float(seconds), population=int(population))

    return run


def race(runners: dict[str, Runner], repeats: int) -> dict[str, Result]:
    """Each runner's fastest run. They take turns, so that a busy spell slows all alike."""
    rounds = [{name: run() for name, run in runners.items()} for _ in range(repeats)]
    return {
        name: min((results[name] for results in rounds), key=lambda result: result.stepping)
        for name in runners
    }
