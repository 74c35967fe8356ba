"""Rule tables, von Neumann's rules and Larger than Life, against Golly's engine for each."""

from statistics import geometric_mean

from programs import bgolly, race
from report import check_agreement
from workloads import PATTERNS, Bench

# Each jump takes Golly about a second or more.
MACHINES = [
    ("primes.mc", 24, "RuleLoader"),
    ("Evoloop.rle", 14, "RuleLoader"),
    ("SDSR-Loop.rle", 13, "RuleLoader"),
    ("Devore-rep.rle", 24, "RuleLoader"),
    ("Hutton-replicator.rle", 16, "JvN"),
    ("N-compressed-replicator.rle", 23, "JvN"),
    ("Highway2074575.rle", 21, "RuleLoader"),
    ("LangtonsAnt_LLRR.rle", 21, "RuleLoader"),
    ("worm-1042015.rle", 23, "RuleLoader"),
    ("HPP-demo.rle", 9, "RuleLoader"),
]
LARGER = "Larger than Life"
MAJORITY = "R50,C0,M1,S5101..10201,B5101..10201,NM"
# A name, the rule, Golly's engine, the soup's side, generations and the target. At range 50 most
# soups die at once, so those rules are a vote of the majority.
SOUPS = [
    ("A table of two states", "Banks-I", "RuleLoader", 1024, 256, None),
    ("A chaotic table", "Ed-rep", "RuleLoader", 512, 100, 10),
    ("Range 5, square", "R5,C0,M1,S34..58,B34..45,NM", LARGER, 1024, 500, 5),
    ("The same on a torus", "R5,C0,M1,S34..58,B34..45,NM:T1024,1024", LARGER, 1024, 500, 5),
    ("Range 5, circular", "R5,C0,M1,S28..47,B28..37,NC", LARGER, 1024, 100, 10),
    ("Range 50, square", MAJORITY, LARGER, 2048, 100, 5),
    ("The same on a torus", MAJORITY + ":T2048,2048", LARGER, 2048, 100, 5),
    ("Range 50, circular", "R50,C0,M1,S4011..8021,B4011..8021,NC", LARGER, 1024, 10, 10),
]


def machines(bench: Bench) -> None:
    report = bench.report
    report.table("Machines: whole process, as damier / bgolly", "Pattern", "Jump", "Seconds", "MB")
    speeds, memories = [], []
    for name, exponent, algorithm in MACHINES:
        file = next(PATTERNS.rglob(name))
        results = race(
            {"ours": bench.damier(file, "--until", 2**exponent),
             "golly": bgolly(file, algorithm, 2**exponent)},
            bench.long_repeats,
        )
        check_agreement(name, results)
        ours, golly = results["ours"], results["golly"]
        speeds.append(golly.wall / ours.wall)
        memories.append(ours.megabytes / golly.megabytes)
        report.row(name, f"2^{exponent}", f"{ours.wall:.2f} / {golly.wall:.2f}",
                   f"{ours.megabytes:.0f} / {golly.megabytes:.0f}")
    report.targets("Machines: against bgolly")
    report.at_least("Speed", "geometric mean", geometric_mean(speeds), 3.5)
    report.at_least("Speed", "the lowest", min(speeds), 1.2)
    report.at_most("Peak memory", "the highest", max(memories), 1)


def soups(bench: Bench) -> None:
    bench.report.targets("Soups of tables and Larger than Life: whole process, against bgolly")
    for name, rule, algorithm, side, generations, target in SOUPS:
        file = bench.folder / "soup.rle"
        edges = () if ":" in rule else ("--edges", "none")
        bench.damier("--random", f"{side}x{side}", "--seed", 1, "--rule", rule, *edges,
                     "--gens", 0, "-o", file)()
        results = race(
            {"ours": bench.damier(file, "--gens", generations),
             "golly": bgolly(file, algorithm, generations)},
            bench.long_repeats,
        )
        check_agreement(name, results)
        bench.report.faster(name, results["ours"].wall, results["golly"].wall, target)
