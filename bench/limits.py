"""How soon a file past the limits is refused, and how reading grows below them."""

import gzip
import io
import subprocess
import time
import zipfile
from collections.abc import Callable, Iterator
from pathlib import Path

from programs import Result, execute
from workloads import Bench

MB = 1 << 20
PATTERN = "life run {} --gens 0"


def full_tree(top: int, rule: str) -> bytes:
    nodes = "".join(f"{n + 3} {n} {n} {n} {n}\n" for n in range(1, top - 2))
    return f"[M2]\n#R {rule}\n{'********$' * 8}\n{nodes}".encode()


def exploding_table() -> bytes:
    states = ",".join(map(str, range(1, 200)))
    variables = "".join(f"var {name}={{{states}}}\n" for name in "abcd")
    settings = "n_states:200\nneighborhood:Moore\nsymmetries:permute\n"
    return f"@RULE Big\n@TABLE\n{settings}{variables}0,a,a,b,b,c,c,d,d,1\n".encode()


def zip_of_spaces(megabytes: int) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open("spaces.rle", "w") as file:
            for _ in range(megabytes):
                file.write(b" " * MB)
    return packed.getvalue()


def excesses() -> Iterator[tuple[str, str, bytes | Path]]:
    bomb = gzip.compress(b" " * (64 * MB)) * 100
    checkpoint = b"damier-checkpoint 1\nrule B3/S23 ageing off generation 0 planes 1\n"
    yield "An endless file", PATTERN, Path("/dev/zero")
    yield "6 GB gzipped", PATTERN, bomb
    yield "The same as a checkpoint", PATTERN, checkpoint + bomb
    yield "The same as weights", "boum auto --games 1 --weights {}", bomb
    yield "A run of 10^17 cells", PATTERN, b"100000000000000000o!"
    yield "A million runs of 60,000", PATTERN, b"60000o$" * 10**6 + b"!"
    yield "Three million scattered cells", PATTERN, b"o63b" * 3 * 10**6 + b"!"
    yield "A tree of 20,000 levels", PATTERN, full_tree(20_000, "B3/S23")
    yield "A full tree on a huge torus", PATTERN, full_tree(60, "B3/S23:T999999999,999999999")
    yield "A comment of 100 MB", PATTERN, b"#C " + b"a " * (50 * MB) + b"\no!"
    yield "50 million comments", PATTERN, b"x=1,y=1\n" + b"#\n" * (50 * MB) + b"o!"
    yield "A rule of 100 MB", PATTERN, b"x=1,y=1,rule=B" + b"3" * (100 * MB) + b"/S\no!"
    yield "A table of 10^12 transitions", PATTERN, exploding_table()
    yield "A zip archive of 1 GB", PATTERN, zip_of_spaces(1024)
    yield "A record's line of 100 MB", "boum replay {}", b"damier-boum 1\n" + b"1 " * (50 * MB)
    yield "An endless line of commands", "life play glider <{}", Path("/dev/zero")


def refusals(bench: Bench) -> None:
    bench.report.targets("Seconds to refuse, with 2 GB of address space")
    for what, arguments, contents in excesses():
        path = contents if isinstance(contents, Path) else bench.folder / "excess"
        if isinstance(contents, bytes):
            path.write_bytes(contents)
        script = f'ulimit -v {2 * MB}; exec "$0" ' + arguments.format('"$1"')
        start = time.perf_counter()
        outcome = subprocess.run(
            ["timeout", "20", "bash", "-c", script, bench.program, path],
            capture_output=True, text=True, check=False,
        )
        seconds = time.perf_counter() - start
        clear = outcome.returncode == 1 and "out of memory" not in outcome.stderr
        message = outcome.stderr.strip().split("\n")[-1].replace(str(path), "FILE")
        bench.report.at_most(what, message, seconds if clear else float("inf"), 1)


def growth(bench: Bench) -> None:
    def soup(name: str, rows: int) -> Callable[[int], list[object]]:
        def make(scale: int) -> list[object]:
            path = bench.folder / name
            flags = f"--random 4096x{rows * scale} --seed 1 --gens 0 --edges "
            flags += "none" if "plane" in name else "wrap"
            flags += " --checkpoint" if name.endswith("state") else " -o"
            subprocess.run(
                [bench.program, "life", "run", *flags.split(), path],
                capture_output=True, check=True,
            )
            return ["life", "run", path, "--gens", 0, "--threads", 1]

        return make

    def record(scale: int) -> list[object]:
        path = bench.folder / f"{scale}.boum"
        play = [str(bench.program), "boum", "play", "--target", "2^40", "--size", "16x16"]
        subprocess.run(
            [*play, "--seed", "1", "--save", str(path)], input=b"j y k y l y i y " * 500 * scale,
            stdout=subprocess.DEVNULL, check=True,
            env={"XDG_DATA_HOME": str(bench.folder), "XDG_STATE_HOME": str(bench.folder)},
        )
        return ["boum", "replay", path, "--json"]

    def best(arguments: list[object]) -> Result:
        runs = [execute(bench.program, *arguments)[1] for _ in range(min(3, bench.repeats))]
        return min(runs, key=lambda result: result.wall)

    bench.report.targets("Ten times the input: the larger growth of time and memory")
    makers = {
        name: soup(name, rows)
        for name, rows in [
            ("soup.rle", 4096), ("soup.rle.gz", 1024), ("soup.cells", 1024), ("soup.lif", 256),
            ("soup.txt", 256), ("soup.mc", 1024), ("torus.state", 4096), ("plane.state", 4096),
        ]
    }
    for what, make in {**makers, "game.boum": record}.items():
        usual, large = best(make(1)), best(make(10))
        figures = (
            f"{usual.wall:.2f} to {large.wall:.2f} s, "
            f"{usual.megabytes:.0f} to {large.megabytes:.0f} MB"
        )
        factor = max(large.wall / usual.wall, large.megabytes / usual.megabytes)
        # Ten, and room for caches that the larger input outgrows.
        bench.report.at_most(what, figures, factor, 15)
