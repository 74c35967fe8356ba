"""The scripts that ship with the explorers, run as the explorers run them."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

import damier

SCRIPTS = Path(__file__).parents[2] / "scripts"
GLIDER = damier.Pattern("bo$2bo$3o!")


def run(name, cells, *arguments):
    return subprocess.run([sys.executable, "-B", SCRIPTS / name, *arguments], text=True,
                          input=cells.to_text(), capture_output=True, check=False)


def printed_by(name, cells, *arguments):
    done = run(name, cells, *arguments)
    assert done.returncode == 0, done.stderr
    return damier.parse_pattern(done.stdout)


def test_rewinding_takes_the_place_of_the_gliders():
    earlier = printed_by("rewind.py", GLIDER, "8")
    assert earlier == GLIDER.shift(-2, -2) and earlier.comments == ["damier: replace"]


def test_tiling_adds_copies():
    tiled = printed_by("tile.py", GLIDER.shift(1, 1), "2", "3", "7")
    assert tiled.find(GLIDER) == [(x, y) for y in (1, 11, 21) for x in (1, 11)]
    assert tiled.comments == []


def test_highlighting_prints_the_matches_alone():
    gliders = GLIDER.advance(1).turn() | GLIDER.shift(30, 0)
    world = gliders | damier.load_pattern("r-pentomino").shift(0, 30)
    assert printed_by("highlight.py", world) == gliders
    assert printed_by("highlight.py", world, "r-pentomino") == world - gliders
    assert run("highlight.py", world, "xs4_33").stderr == "Matches: 0.\n"


def test_metafying_lights_a_metapixel_for_each_cell():
    large = printed_by("metafy.py", GLIDER)
    assert large.bounds == (-4 * 2048, -4 * 2048, 11 * 2048, 11 * 2048)
    lit = [(x, y) for y in range(3) for x in range(3)
           if large.crop(2048 * x + 768, 2048 * y + 768, 512, 512)]
    assert lit == GLIDER.cells


def test_the_script_of_the_manual_works(tmp_path):
    page = (SCRIPTS.parent / "docs/building.md").read_text()
    (tmp_path / "swap.py").write_text(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1])
    far = GLIDER.shift(20, 0)
    swapped = printed_by(tmp_path / "swap.py", damier.load_pattern("block") | far)
    assert swapped == damier.load_pattern("beehive") | far


def test_arguments_take_the_types_of_the_parameters(tmp_path):
    (tmp_path / "echo.py").write_text(
        "import damier, sys\n"
        "def echo(cells, loud: bool, count: int | None = None, share=0.5, name=None):\n"
        "    print([loud, count, share, name], file=sys.stderr)\n"
        "damier.script.run(echo)\n")
    assert run(tmp_path / "echo.py", GLIDER, "False", "3", "1", "7").stderr.splitlines() == [
        "[False, 3, 1.0, '7']", "its function must return a Pattern, not NoneType"]


@pytest.mark.parametrize("name, cells, arguments, message", [
    ("rewind.py", damier.load_pattern("acorn"), [], "search for parents"),
    ("rewind.py", GLIDER, ["ten"], "GENERATIONS must be int, not 'ten'"),
    ("tile.py", GLIDER, list("1234"), "its arguments are: [COLUMNS] [ROWS] [GAP]"),
    ("tile.py", damier.Pattern(), [], "no cells"),
    ("metafy.py", GLIDER.replace(rule="B36/S23"), [], "B3/S23"),
])
def test_a_refusal_is_one_line(name, cells, arguments, message):
    done = run(name, cells, *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr
