"""The engines' workloads and their targets, in groups that can be run alone."""

from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

import programs
from programs import Runner, bgolly, lifealg, race
from report import Report, check_agreement

PATTERNS = Path("/usr/share/golly/Patterns")
SOUP = ("--random", "4096x4096", "--seed", 1)
JUMPS = {
    "metacatacryst": 32,
    "gotts-dots": 40,
    "unlimited-novelty": 18,
    "jagged2": 20,
    "hexadecimal": 20,
    "metapixel-p216-gun": 20,
    "linear-propagator-p237228340": 24,
    "demonoid-c512-hashlife-friendly": 18,
}
# Soups of Snowflakes, Banks-I and SlugWorld soon settle, so reading the file and making tiles take
# about half of their time.
ISOTROPIC_RULES = {
    "tlife": "B3/S2-i34q",
    "Just Friends": "B2-a/S12",
    "Snowflakes": "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e",
    "LeapLife": "B2n3/S23-q",
    "Salad": "B2i34c/S2-i3",
    "Banks-I": "B3e4ejr5cinqy6-ei78/S012-e3-ajk4-akqw5-ajk6-e78",
    "SlugWorld": "B2e3ai4arw5678/S3-an4ar5i678",
    "PondLife": "B36i/S2-i35i",
    "Scenery": "B3-cnry4-acery5i/S23-a4-jknqr5y8",
    "SharkLife": "B34aeiz/S2-ak34ant6cek",
}


@dataclass
class Bench:
    program: Path
    lifealg: Path | None
    tdl: Path | None
    apgsearch: list[Path]
    wiki: Path | None
    guns: Path | None
    ships: Path | None
    copy_life: Path | None
    wavefront: Path | None
    streamlife: Path | None
    large: Path | None
    release: Path | None
    repeats: int
    folder: Path
    report: Report
    qfind: Path | None = None
    lifesrc: Path | None = None

    @property
    def long_repeats(self) -> int:
        """For runs of many seconds, which vary less."""
        return max(1, self.repeats // 4)

    def damier(self, *arguments: object, threads: int = 1) -> Runner:
        return programs.damier(self.program, *arguments, threads=threads)

    def as_rle(self, *source: object) -> Path:
        file = self.folder / "start.rle"
        self.damier(*source, "--edges", "none", "--gens", 0, "-o", file)()
        return file


def sparse(bench: Bench) -> None:
    report = bench.report
    report.targets("Sparse: the plane")
    for name, source, generations in [
        ("Soup", SOUP, 1000),
        ("Breeder", (PATTERNS / "Life/Breeders/breeder.lif",), 10_000),
        ("Rabbits", ("rabbits",), 100_000),
    ]:
        file = bench.as_rle(*source)
        runners = {
            "sparse": bench.damier(file, "--gens", generations, "--engine", "sparse"),
            "auto": bench.damier(file, "--gens", generations),
            "golly": bgolly(file, "QuickLife", generations),
        }
        if bench.lifealg:
            runners["lifelib"] = lifealg(bench.lifealg, "ulifelib", generations, "-f", file)
        results = race(runners, bench.repeats)
        results["hash"] = bench.damier(file, "--gens", generations, "--engine", "hash")()
        check_agreement(name, results)
        ours = results["sparse"]
        if bench.lifealg:
            theirs = results["lifelib"].stepping
            report.faster(f"{name}, against lifelib's tiles", ours.stepping, theirs, 1.4)
        report.faster(f"{name}, against QuickLife", ours.wall, results["golly"].wall, None)
        auto, best = results["auto"].wall, min(ours.wall, results["hash"].wall)
        figures = f"{auto:.3f} s against {best:.3f} s"
        report.at_most(f"{name}, time of auto against our best engine", figures, auto / best, 1.3)

    soup = ("--random", "2048x2048", "--seed", 1, "--edges", "none", "--gens", 2000)
    results = race(
        {str(n): bench.damier(*soup, "--engine", "sparse", threads=n) for n in (1, 2)},
        bench.repeats,
    )
    check_agreement("Threads", results)
    one, two = results["1"].stepping, results["2"].stepping
    report.faster("A 2048x2048 soup, two threads against one", two, one, 1.6)


def reading(bench: Bench) -> None:
    file = bench.as_rle(*SOUP)
    results = race(
        {"ours": bench.damier(file, "--gens", 0), "golly": bgolly(file, "QuickLife", 0)},
        bench.repeats,
    )
    check_agreement("Reading", results)
    bench.report.targets("Reading")
    bench.report.faster(
        "The soup's RLE, against bgolly", results["ours"].wall, results["golly"].wall, 3
    )


def rules(bench: Bench) -> None:
    # No symmetry and no structure: the hardest kind of rule for a circuit.
    arbitrary = (
        "MAPRgBA7kgBkg7Q77k+7g/QBBQQA+AQ+Q7QkBB7kk7gAgQ+"
        "k++BggkkAk/QBg+Q+QkB/Q//7B7QA+kgg/+7k7kQBA"
    )
    two_states = ["QuickLife", "HashLife"]
    bench.report.targets("Rule families: a soup on the plane, against bgolly's best")
    for family, rule, algorithms, target in [
        ("B/S", "B36/S23", two_states, 1),
        ("B0", "B013568/S01", ["QuickLife"], 1),
        *[(name, rule, ["QuickLife"], 3) for name, rule in ISOTROPIC_RULES.items()],
        ("Hexagonal", "B2/S34H", two_states, 1),
        ("Von Neumann", "B13/S012V", two_states, 1),
        ("MAP", arbitrary, ["QuickLife"], 2),
        ("Generations", "345/2/4", ["Generations"], 10),
        ("LifeHistory", "LifeHistory", ["RuleLoader"], 1),
    ]:
        # Golly's algorithms differ so much that a small soup is enough to pick the best.
        file = bench.as_rle("--random", "1024x1024", "--seed", 1, "--density", 0.3, "--rule", rule)
        generations = 512
        results = {name: bgolly(file, name, generations)() for name in algorithms}
        best = min(results, key=lambda name: results[name].wall)
        runners = {}
        # With its multi-state algorithms, the full soup would take many minutes.
        if best in two_states:
            file = bench.as_rle(*SOUP, "--density", 0.3, "--rule", rule)
            results = {}
            runners[best] = bgolly(file, best, generations)
        runners["ours"] = bench.damier(file, "--gens", generations)
        results |= race(runners, bench.long_repeats)
        check_agreement(family, results)
        what = f"{family}, against {best}"
        bench.report.faster(what, results["ours"].wall, results[best].wall, target)


def hashlife(bench: Bench) -> None:
    report = bench.report
    report.table(
        "HashLife: whole process, as damier / bgolly",
        "Pattern", "Jump", "Seconds", "MB", "Seconds in a quarter of bgolly's MB (30 at most)",
        "auto", "Two threads",
    )
    speeds, memories, tight_speeds, autos, gains = [], [], [], [], []
    for name, exponent in JUMPS.items():
        file = next(PATTERNS.glob(f"HashLife/{name}.mc*"))
        run = (file, "--gens", 2**exponent)
        free = race(
            {
                "hash": bench.damier(*run, "--engine", "hash"),
                "two": bench.damier(*run, "--engine", "hash", threads=2),
                "auto": bench.damier(*run),
                "golly": bgolly(file, "HashLife", 2**exponent),
            },
            bench.long_repeats,
        )
        ours, golly = free["hash"], free["golly"]
        quarter = int(golly.megabytes / 4)
        tight = bench.damier(*run, "--engine", "hash", "--memory", quarter)()
        check_agreement(name, free | {"tight": tight})
        tight_ours = tight.wall
        tight_golly = programs.bgolly_seconds(file, 2**exponent, quarter, most=30)
        speeds.append(golly.wall / ours.wall)
        memories.append(ours.megabytes / golly.megabytes)
        tight_speeds.append(tight_golly / tight_ours)
        autos.append(free["auto"].wall / ours.wall)
        gains.append(ours.wall / free["two"].wall)
        report.row(
            name, f"2^{exponent}", f"{ours.wall:.2f} / {golly.wall:.2f}",
            f"{ours.megabytes:.0f} / {golly.megabytes:.0f}",
            f"{tight_ours:.2f} / {tight_golly:.2f}", f"{free['auto'].wall:.2f}",
            f"{free['two'].wall:.2f}",
        )
    report.targets("HashLife: against bgolly")
    report.at_least("Speed", "geometric mean", geometric_mean(speeds), 3)
    report.at_least("Speed", "the lowest", min(speeds), 1.5)
    report.at_most("Peak memory", "the highest", max(memories), 0.6)
    report.at_least("Speed in a quarter", "geometric mean", geometric_mean(tight_speeds), 2)
    report.at_most("Time of auto, against hash", "the highest", max(autos), 1.3)
    report.at_least("Two threads, against one", "geometric mean", geometric_mean(gains), 1.5)
