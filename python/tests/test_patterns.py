import copy
import pickle
import random

import pytest

import damier
from damier import Pattern

GLIDER = Pattern("bo$2bo$3o!")


def scattered(seed, side=150):
    dice = random.Random(seed)
    return {(dice.randrange(-side, side), dice.randrange(-side, side)) for _ in range(4000)}


def of(cells):
    return Pattern.from_cells(cells)


@pytest.mark.parametrize("seed", range(5))
def test_patterns_combine_as_sets_do(seed):
    a, b = scattered(seed), scattered(seed + 100)
    for operation in ("__or__", "__and__", "__xor__", "__sub__"):
        assert set(getattr(of(a), operation)(of(b)).cells) == getattr(a, operation)(b)


def test_moves_put_each_cell_where_the_formula_does():
    cells = scattered(1)
    pattern = of(cells)
    for moved, formula in [
        (pattern.shift(70, -3), lambda x, y: (x + 70, y - 3)),
        (pattern.turn(), lambda x, y: (-y, x)),
        (pattern.turn(2), lambda x, y: (-x, -y)),
        (pattern.turn(-1), lambda x, y: (y, -x)),
        (pattern.flip(), lambda x, y: (-x, y)),
        (pattern.flip("up_down"), lambda x, y: (x, -y)),
        (pattern.flip("diagonal"), lambda x, y: (y, x)),
    ]:
        assert set(moved.cells) == {formula(x, y) for x, y in cells}
    inside = {(x, y) for x, y in cells if -5 <= x < 65 and 3 <= y < 13}
    assert set(pattern.crop(-5, 3, 70, 10).cells) == inside


def test_equal_patterns_are_one_key():
    assert GLIDER.advance(4) == GLIDER.shift(1, 1)
    assert len({GLIDER.advance(4), GLIDER.shift(1, 1), GLIDER, GLIDER.turn(4)}) == 2
    assert GLIDER != GLIDER.replace(rule="B36/S23")
    assert GLIDER != "glider"


def test_integers_are_of_any_size():
    far = GLIDER.advance(2**100)
    assert far.generation == 2**100
    assert far.bounds == (2**98, 2**98, 3, 3)
    assert far.shift(-(2**98), -(2**98)) == GLIDER
    assert GLIDER.shift(-(3**5000), 0).bounds[0] == -(3**5000)


def test_objects_and_finding():
    block = Pattern("2o$2o!")
    pattern = GLIDER | block.shift(20, 5) | block.shift(-9, 30) | Pattern("3o$3o!").shift(50, 0)
    assert pattern.find(block) == [(20, 5), (-9, 30)]
    assert len(pattern.find(block, isolated=False)) == 4
    found = {part.apgcode: part for part in (GLIDER | block.shift(20, 5)).objects()}
    assert found["xs4_33"].pattern == block.shift(20, 5)
    assert (found["xq4_153"].period, found["xq4_153"].dx) == (4, 1)


def test_a_source_is_a_path_a_name_or_an_apgcode(tmp_path):
    gun = damier.load_pattern("gosper-gun")
    for name in ("é.rle", "a.mc.gz"):
        gun.save(tmp_path / name)
        assert damier.load_pattern(tmp_path / name) == gun
    assert damier.load_pattern(str(tmp_path / "é.rle")).name == gun.name != ""
    assert damier.load_pattern("xs4_33").population == 4
    assert damier.parse_pattern(gun.to_text().encode("utf-16")) == gun
    assert "glider" in damier.built_in_names()


def test_an_error_says_where(tmp_path):
    (tmp_path / "bad.rle").write_text("x = 3, y = 3\nbo$2b?!")
    with pytest.raises(damier.Error) as caught:
        damier.load_pattern(tmp_path / "bad.rle")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.file, error.line, error.column) == (str(tmp_path / "bad.rle"), 2, 6)
        assert error.kind == "content"


def test_pictures(tmp_path):
    assert GLIDER._repr_png_().startswith(b"\x89PNG")
    assert damier.Game(Pattern())._repr_png_().startswith(b"\x89PNG")
    GLIDER.render(tmp_path / "a.gif", theme="dark")
    assert (tmp_path / "a.gif").read_bytes().startswith(b"GIF89a")
    with pytest.raises(damier.Error, match="cell"):
        GLIDER.render(tmp_path / "a.png", cell=0)


def test_analysis_and_census():
    found = damier.analyze(GLIDER)
    assert (found.kind, found.period, found.speed) == ("spaceship", 4, "c/4 diagonal")
    assert damier.analyze(damier.load_pattern("gosper-gun")).emitter.output == {"xq4_153": 1}
    assert damier.analyze(damier.load_pattern("r-pentomino")).lifespan == 1103
    census = damier.Census("test")
    census.run(1)
    assert census.objects == damier.analyze(damier.soup("test0")).objects
    census.run(50)
    again = pickle.loads(pickle.dumps(census))
    assert (again.soups, again.objects, again.haul()) == (50, census.objects, census.haul())


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_values_are_copied_whole(clone):
    aged = damier.Game(damier.Grid.random(9, 7, seed=1), ageing=True)
    aged.update(3)
    aged.set_cell(0, 0, damier.Cell(viable=False))
    wire = Pattern([[3, 2, 1, 3]], rule="WireWorld")
    for value in (aged.pattern, aged.grid(), aged.cell(0, 0), wire, wire.rule, GLIDER.turn()):
        assert clone(value) == value
    assert (clone(aged).generation, clone(aged).grid()) == (3, aged.grid())
    assert repr(clone(damier.analyze(GLIDER))) == repr(damier.analyze(GLIDER))


def test_pickles_hold_what_is_far_or_vast():
    gun = damier.load_pattern("gosper-gun")
    for pattern in (GLIDER | GLIDER.shift(2**70, 0), gun.advance(2**26)):
        assert pickle.loads(pickle.dumps(pattern)) == pattern
        assert len(pickle.dumps(pattern)) < 100_000


def test_no_cell_is_lost_at_the_edge_of_a_world():
    soup = Pattern.random(8, 4, seed=1)
    tiny = Pattern().replace(topology="T2,2")
    for moved in (soup.shift(3, 0), soup.flip(), soup.turn(), tiny | soup):
        assert damier.Game(moved).population == soup.population
    gun = damier.load_pattern("gosper-gun")
    assert damier.Game(gun, topology="T36,9").population == 36
    with pytest.raises(damier.Error, match="36x9"):
        gun.replace(topology="T35,9")
