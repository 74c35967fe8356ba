"""Runs clang-tidy on the units that a build compiles, and exits with 1 if it finds anything.

A unit that includes a folder's files is checked as those files joined end to end. The headers are
then read once for the folder, and the checks that look only at the main file still see every line.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FLAGS_FOR_GCC_ALONE = ("-fno-tree-", "--param=")


@dataclass(frozen=True)
class Unit:
    sources: list[Path]
    flags: list[str]


def read_units(build: Path, more_flags: list[str]) -> list[Unit]:
    units = []
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        if file.suffix != ".cpp" and file.parent.name != "Unity":
            continue
        sources = [file]
        if file.parent.name == "Unity":
            sources = [Path(name) for name in re.findall(r'#include "(.*)"', file.read_text())]
        # Without the precompiled header, a file must include all that it needs.
        words = shlex.split(re.sub(r"-include \S*cmake_pch\.hxx", "", entry["command"]))
        flags = more_flags + words[1:words.index("-o")]
        units.append(Unit(sources, [f for f in flags if not f.startswith(FLAGS_FOR_GCC_ALONE)]))
    return units


def locate(unit: Unit, line: int) -> str:
    """The source and the line that a line of the joined file came from."""
    for source in unit.sources:
        length = source.read_text().count("\n")
        if line <= length:
            break
        line -= length
    return f"{source}:{line}"


def check(unit: Unit, joined: Path) -> bool:
    file = unit.sources[0]
    # The nearest configuration above the sources, which the joined file is not under.
    config = next(f / ".clang-tidy" for f in file.parents if (f / ".clang-tidy").exists())
    if len(unit.sources) > 1:
        joined.write_text("".join(source.read_text() for source in unit.sources))
        file = joined
    result = subprocess.run(
        # From 22 on it skips the system's headers, which took most of its time.
        ["clang-tidy-22", "--quiet", f"--config-file={config}", file, "--", *unit.flags],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False,
    )
    output = re.sub(r"^\d+ warnings? generated\.\n", "", result.stdout, flags=re.MULTILINE)
    place = re.escape(str(joined)) + r":(\d+)"
    print(re.sub(place, lambda match: locate(unit, int(match[1])), output), end="", flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a configured build folder")
    parser.add_argument("files", type=Path, nargs="+", help="checks the units that hold these")
    parser.add_argument("--flags", default="", help="those that a compiler's wrapper adds itself")
    arguments = parser.parse_args()
    wanted = {file.resolve() for file in arguments.files if file.suffix == ".cpp"}
    units = read_units(arguments.build, shlex.split(arguments.flags))
    units = [unit for unit in units if wanted & set(unit.sources)]
    unbuilt = wanted.difference(*(unit.sources for unit in units))
    for file in sorted(unbuilt):
        print(f"{file}: no target compiles this file, so it cannot be checked")

    # The longest first, so that no core is left alone with one at the end.
    units.sort(key=lambda unit: -sum(source.stat().st_size for source in unit.sources))
    folder = arguments.build.resolve() / "tidy"
    folder.mkdir(exist_ok=True)
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        passed = list(pool.map(check, units, (folder / f"{i}.cpp" for i in range(len(units)))))
    return 0 if all(passed) and not unbuilt else 1


if __name__ == "__main__":
    raise SystemExit(main())
