"""The page in Chromium: its size, its frames, and its HashLife beside the program and copy/life."""

import gzip
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from programs import execute
from workloads import JUMPS, PATTERNS, Bench

ROOT = Path(__file__).parent.parent
SITE = ROOT / "build-web/site"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def measure(*arguments: object) -> Any:
    """Empty if the work took over a minute, or the browser ran out of memory."""
    node = ROOT / "build-web/tools/bin/node"
    return json.loads(execute(node, ROOT / "apps/web/measure.ts", *arguments)[0])


def hashlife(bench: Bench, address: str) -> None:
    report = bench.report
    report.table("HashLife: seconds of stepping", "Pattern", "Jump", "Page", "Program", "copy/life")
    slowdowns, leads = [], []
    for name, exponent in JUMPS.items():
        # Unpacked, for copy/life.
        file = bench.folder / f"{name}.mc"
        bench.damier(next(PATTERNS.glob(f"HashLife/{name}.mc*")), "--gens", 0, "-o", file)()
        program = bench.damier(file, "--gens", 2**exponent, "--engine", "hash")
        rounds = [
            (program(), measure("page", address, file, exponent)) for _ in range(bench.long_repeats)
        ]
        native = min((run for run, _ in rounds), key=lambda run: run.stepping)
        page = min((run for _, run in rounds), key=lambda run: float(run["stepping"]))
        peer = measure("peer", bench.copy_life, file, exponent) if bench.copy_life else None
        if any(run["population"] != native.population for run in [page] + ([peer] if peer else [])):
            raise SystemExit(f"{name}: the populations differ: {page}, {peer}, {native}")
        slowdowns.append(page["stepping"] / native.stepping)
        if peer:
            leads.append(peer["stepping"] / page["stepping"])
        report.row(
            name, f"2^{exponent}", f"{page['stepping']:.2f}", f"{native.stepping:.2f}",
            f"{peer['stepping']:.2f}" if peer else "" if peer is None else "did not finish",
        )
    report.targets("HashLife in the page")
    report.at_most("Time, against the program", "the highest", max(slowdowns), 3)
    if leads:
        report.at_least("Speed, against copy/life", "the lowest", min(leads), 1)


def speeds(bench: Bench) -> None:
    report = bench.report
    report.targets("The page")
    size = sum(len(gzip.compress(file.read_bytes())) for file in SITE.iterdir() if file.is_file())
    report.at_most("Code and page, gzipped", "MB", size / 1e6, 1.5)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        for side, target in ((1024, 59), (128, None), (4096, None)):
            frames = measure("frames", address, f"random={side}x{side}&seed=1")["frames"]
            report.at_least(f"A {side}x{side} soup", "frames a second, of 60", frames, target)
        hashlife(bench, address)
        server.shutdown()
