"""Scores `life analyze` against what the comments of the LifeWiki's patterns say of them."""

import json
import re
import subprocess
import time
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any

from workloads import Bench

Finding = dict[str, Any]
CYCLES = ("still", "oscillator", "spaceship")

# A sentence that starts so, and names one of these kinds before any preposition, is about the
# pattern itself rather than about something that it makes or is part of.
SUBJECT = re.compile(
    r"(?:An?|The) ((?:(?! (?:of|for|in|on|to|by|from|with|that|which)\b).)*?)"
    r"\b(?:oscillator|spaceship|gun|puffer|rake)\b(?! (?:synthesis|eater|tagalong|predecessor))",
)
# A pseudo-period is that of the output, not of the pattern.
PERIOD = re.compile(r"(?<!pseudo[ -])\b(?:period[ -]|p)(\d+)\b", re.IGNORECASE)
SPEED = re.compile(r"(?<![\w)])(\d*)c/(\d+)")
LIFESPAN = re.compile(
    r"(?:lifespan(?: of)?|stabilizes after|lasts(?: for)?|runs for) (\d[\d,]*\d)", re.IGNORECASE
)


@dataclass(frozen=True)
class Claim:
    file: Path
    quantity: str
    value: Fraction


def claims_in(file: Path) -> list[Claim]:
    lines = file.read_text(errors="replace").splitlines()
    comments = [line[2:].strip() for line in lines if line[:2] in ("#C", "#c")]
    prose = " ".join(line for line in comments if not re.search(r"www\.|https?:|\[\[", line))
    claims = []
    if subject := SUBJECT.match(prose):
        if period := PERIOD.search(subject[1]):
            claims.append(Claim(file, "period", Fraction(period[1])))
        if speed := SPEED.search(subject[1]):
            claims.append(Claim(file, "speed", Fraction(int(speed[1] or 1), int(speed[2]))))
    if lifespan := LIFESPAN.search(prose):
        claims.append(Claim(file, "lifespan", Fraction(lifespan[1].replace(",", ""))))
    return claims


def measured(finding: Finding, quantity: str) -> Fraction | None:
    if quantity == "lifespan":
        return Fraction(finding["lifespan"]) if "lifespan" in finding else None
    cycle = finding.get("emitter", finding if finding.get("kind") in CYCLES else {})
    if "period" not in cycle:
        return None
    if quantity == "period":
        return Fraction(cycle["period"])
    return Fraction(max(abs(cycle.get("dx", 0)), abs(cycle.get("dy", 0))), cycle["period"])


def score(bench: Bench) -> None:
    if not bench.wiki:
        print("\nWithout --wiki, the analysis is not scored.")
        return
    claims = [claim for file in sorted(bench.wiki.glob("*.rle")) for claim in claims_in(file)]
    files = sorted({claim.file for claim in claims})
    start = time.perf_counter()
    output = subprocess.run(
        [bench.program, "life", "analyze", "--json", *files],
        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, check=False,
    ).stdout
    seconds = time.perf_counter() - start
    findings = {Path(found["source"]): found for found in map(json.loads, output.splitlines())}

    bench.report.table("Disagreements with the LifeWiki", "File", "Quantity", "Stated", "Found")
    agreed = 0
    for claim in claims:
        finding = findings[claim.file]
        value = measured(finding, claim.quantity)
        agreed += value == claim.value
        if value != claim.value:
            kind = finding.get("emitter", finding).get("kind", "unread")
            bench.report.row(claim.file.stem, claim.quantity, str(claim.value), f"{value} ({kind})")
    bench.report.targets(f"Analysis: {len(files)} files in {seconds:.0f} s")
    bench.report.at_least(
        "Agreement, in percent", f"{agreed} of {len(claims)}", 100 * agreed / len(claims), 99
    )
