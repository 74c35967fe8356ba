"""Measures damier beside its peers. Exits with 1 if a target is missed."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import building
import census
import dense
import families
import identify
import interface
import large
import limits
import python_module
import scaling
import search
import solver
import sweep
import verdicts
import web
import workloads
from report import Report
from workloads import Bench

GROUPS: dict[str, Callable[[Bench], None]] = {
    "dense": dense.speeds,
    "sparse": workloads.sparse,
    "reading": workloads.reading,
    "rules": workloads.rules,
    "hash": workloads.hashlife,
    "streams": large.streams,
    "large": large.others,
    "edges": large.edges,
    "machines": families.machines,
    "soups": families.soups,
    "census": census.soups,
    "search": search.speeds,
    "identify": identify.score,
    "verdicts": verdicts.check,
    "start": sweep.start,
    "sweep": sweep.sweep,
    "cluster": scaling.cluster,
    "gpu": scaling.gpu,
    "interface": interface.responsiveness,
    "random-play": solver.random_play,
    "solver": solver.win_rates,
    "refusals": limits.refusals,
    "growth": limits.growth,
}
# These need a toolchain of their own, and so run only when they are named.
NAMED_ONLY: dict[str, Callable[[Bench], None]] = {
    "python": python_module.speeds,
    "building": building.speeds,
    "web": web.speeds,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument(
        "groups", nargs="*",
        help=f"any of: {', '.join(GROUPS)} (all by default); also {', '.join(NAMED_ONLY)}",
    )
    parser.add_argument("--damier", type=Path, required=True, help="the program to measure")
    parser.add_argument("--lifealg", type=Path, help="the lifealgo program of rokicki/lifealg")
    parser.add_argument("--tdl", type=Path, help="the 2048 program of moporgic/TDL2048")
    parser.add_argument(
        "--apgsearch", type=Path, action="append", default=[],
        help="an apgluxe program of version 4.2; give one for each rule and symmetry to compare",
    )
    parser.add_argument("--qfind", type=Path, help="the program of Matthias-Merzenich/qfind")
    parser.add_argument("--lifesrc", type=Path, help="lifesrcdumb, of frankeverdij/lifesrc")
    parser.add_argument("--wiki", type=Path, help="the folder of the LifeWiki's patterns")
    parser.add_argument("--guns", type=Path, help="a folder of glider guns, named by period")
    parser.add_argument("--ships", type=Path, help="the folder of the 5S project's .sss files")
    parser.add_argument("--copy-life", type=Path, help="a checkout of copy/life")
    parser.add_argument(
        "--wavefront", type=Path, help="a dense kernel that prints its own 'G updates/s'"
    )
    parser.add_argument(
        "--streamlife", type=Path,
        help="lifelib's StreamLife, as a program that takes a file and a count of generations, "
        "and prints the population",
    )
    parser.add_argument("--large", type=Path, help="the very large patterns of gol_engines")
    parser.add_argument("--release", type=Path, help="an earlier damier, to compare with")
    parser.add_argument("--repeats", type=int, default=5, help="runs of each; the fastest counts")
    arguments = parser.parse_args()
    for group in set(arguments.groups) - set(GROUPS) - set(NAMED_ONLY):
        parser.error(f"there is no group {group}")

    report = Report()
    if not arguments.lifealg:
        print("Without --lifealg, the targets against avx23 and lifelib are not checked.")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(
            arguments.damier, arguments.lifealg, arguments.tdl, arguments.apgsearch,
            arguments.wiki, arguments.guns, arguments.ships, arguments.copy_life,
            arguments.wavefront, arguments.streamlife, arguments.large, arguments.release,
            arguments.repeats, Path(folder), report,
            qfind=arguments.qfind, lifesrc=arguments.lifesrc,
        )
        for group in arguments.groups or GROUPS:
            (GROUPS | NAMED_ONLY)[group](bench)
    if report.missed:
        print("\nMissed: " + "; ".join(report.missed))
    return 1 if report.missed else 0


if __name__ == "__main__":
    raise SystemExit(main())
