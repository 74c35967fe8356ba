"""Very large constructions, and long runs in bounded worlds."""

import gzip
from dataclasses import replace
from pathlib import Path

import programs
from programs import Result, Runner, execute, race
from report import check_agreement
from workloads import Bench

# These are the patterns of das67333/gol_engines, with jumps that take about a second. Its 0E0P
# metaglider is left out, since it takes minutes.
STREAMS = {
    "0hd-demonoid-p438852": 18, "10hd-demonoid-c12700": 17, "linear-propagator-p237228340": 25,
}
OTHERS = {
    "0hd-demonoid-gun": 20, "camelship-p3948264": 21, "caterloopillar-c17": 13, "caterpillar": 6,
    "centipede": 10, "cordership-herschel-loop": 16, "gemini": 14, "gemini-gun-p74820116": 18,
    "glider-to-weekender-to-glider": 17, "half-baked-knightship": 23, "hbk_gun": 16,
    "hex-3digit-7seg": 18, "hydra": 11, "lightspeed-telegraph": 40,
    "loopship2000260c40007022": 20, "mersenne-44497": 27, "mersenne-82589933": 25,
    "osqrtlogt": 23, "phi": 25, "pi": 26, "shieldbug": 6, "sierpinski-calculator": 22,
    "stable-telegraph": 20, "waterbear": 12,
}


def streamlife(program: Path, file: Path, generations: int) -> Runner:
    def run() -> Result:
        output, result = execute(program, file, generations)
        return replace(result, population=int(output))

    return run


def streams(bench: Bench) -> None:
    if not bench.large or not bench.streamlife:
        print("\nWithout --large and --streamlife, the targets for streams are not checked.")
        return
    report = bench.report
    report.targets("Opposed streams: whole process, against lifelib's StreamLife")
    for name, exponent in STREAMS.items():
        file = bench.folder / "large.mc"
        file.write_bytes(gzip.decompress((bench.large / f"{name}.mc.gz").read_bytes()))
        results = race(
            {"ours": bench.damier(file, "--gens", 2**exponent),
             "peer": streamlife(bench.streamlife, file, 2**exponent)},
            bench.long_repeats,
        )
        check_agreement(name, results)
        ours, peer = results["ours"], results["peer"]
        report.faster(f"{name}, 2^{exponent}", ours.wall, peer.wall, 1.5)
        figures = f"{ours.megabytes:.0f} MB against {peer.megabytes:.0f} MB"
        report.at_most("Its peak memory", figures, ours.megabytes / peer.megabytes, 1)


def others(bench: Bench) -> None:
    if not bench.large:
        print("\nWithout --large, the very large patterns are not run.")
        return
    bench.report.targets("Very large patterns: whole process, against the release")
    for name, exponent in OTHERS.items():
        run = (bench.large / f"{name}.mc.gz", "--gens", 2**exponent)
        runners = {"ours": bench.damier(*run)}
        if bench.release:
            runners["release"] = programs.damier(bench.release, *run)
        results = race(runners, bench.long_repeats)
        check_agreement(name, results)
        what, ours = f"{name}, 2^{exponent}", results["ours"].wall
        if bench.release:
            bench.report.faster(what, ours, results["release"].wall, 0.91)
        else:
            bench.report.row(what, f"{ours:.3f} s", "", "")


def edges(bench: Bench) -> None:
    report = bench.report
    report.targets("Bounded worlds: whole process")
    for name, generations, size in [
        ("gosper-gun", "1e7", "1000000x1000000"), ("glider", "1e9", "100003x99991"),
    ]:
        runner = bench.damier(name, "--gens", generations, "--size", size)
        seconds = race({"ours": runner}, bench.repeats)["ours"].wall
        report.at_most(f"Seconds for {name}, {generations} on a {size} torus", "", seconds, 1)

    # Its gliders stay well within so large a world.
    run = ("rabbits", "--gens", 2**20, "--engine", "hash")
    runners = {"plane": bench.damier(*run)} | {
        kind: bench.damier(*run, "--size", "3000001x3000003", "--edges", kind)
        for kind in ("wrap", "dead")
    }
    results = race(runners, bench.repeats)
    check_agreement("Rabbits", results)
    for kind in ("wrap", "dead"):
        what = f"Rabbits clear of the edges ({kind}), against the plane"
        report.faster(what, results[kind].wall, results["plane"].wall, 0.8)
