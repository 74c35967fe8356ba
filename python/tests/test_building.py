import json
import pickle
import random

import pytest

import damier
from damier import Match, Pattern

GLIDER = Pattern("bo$2bo$3o!")
BLOCK = Pattern("2o$2o!")


def specks(seed, count=200, side=40):
    dice = random.Random(seed)
    return {(dice.randrange(-side, side), dice.randrange(-side, side)) for _ in range(count)}


def around(cells, distance=1):
    steps = range(-distance, distance + 1)
    return {(x + dx, y + dy) for x, y in cells for dx in steps for dy in steps}


@pytest.mark.parametrize("seed", range(3))
def test_operations_agree_with_sets(seed):
    a, b = specks(seed), specks(seed + 9)
    first, second = Pattern.from_cells(a), Pattern.from_cells(b)
    both = damier.union(pattern for pattern in (first, second))
    assert set(both.cells) == a | b
    assert first < both >= second and first <= first and not first < first and both > first
    assert first in both and both not in first and not first <= second
    assert {cell for cell in b if cell in first} == a & b
    assert set(first.halo(2).cells) == around(a, 2) - a
    parts = [set(part.cells) for part in first.parts(2)]
    assert sum(map(len, parts)) == len(a) and all(around(part, 2) & a == part for part in parts)
    lone = {cell for cell in a if around([cell]) & a == {cell}}
    dot = Pattern("o!")
    assert set(first.find(dot)) == lone
    assert set(first.find(dot, dead=dot.halo(3))) == {c for c in a if around([c], 3) & a == {c}}
    moved = {(x + 500, y) for x, y in lone}
    assert set(first.substitute(dot, dot.shift(500, 0)).cells) == a - lone | moved


def test_a_match_is_a_pair_with_the_steps_that_lead_to_it():
    posed = GLIDER.advance(1).flip().turn(3).shift(40, -7)
    assert (posed | BLOCK).find(GLIDER) == []
    [match] = (posed | BLOCK).find(GLIDER, orientations=True, phases=True)
    assert (match.x, match.y) == match == (40, -7) and json.dumps(match) == "[40, -7]"
    assert repr(match) == "Match(40, -7, phase=1, flipped=True, quarter_turns=3)"
    assert match.apply(GLIDER) == posed
    assert pickle.loads(pickle.dumps(match)) == match != Match(40, -7)
    tagged = GLIDER | BLOCK.shift(9, 0)
    assert posed.substitute(GLIDER, tagged, orientations=True, phases=True) == match.apply(tagged)


def test_states_go_in_and_come_out():
    states = [(2, -1, 3), (0, 0, 1), (1, 0, 2)]
    wire = Pattern.from_cells(states, rule="WireWorld")
    assert wire.states == states and wire.cells == [(0, 0)] and wire.state_at(2, -1) == 3
    assert Pattern.from_cells({(x, y): state for x, y, state in states}, rule=wire.rule) == wire
    assert (2**80, 0) in GLIDER.shift(2**80 - 1, 0)
    with pytest.raises(damier.Error, match="state 3"):
        Pattern.from_cells(states)


def test_what_a_pattern_is():
    assert (GLIDER.apgcode, GLIDER.period) == ("xq4_153", 4)
    acorn = damier.load_pattern("acorn")
    assert acorn.apgcode is acorn.period is None
    assert acorn.turn().flip().shift(9, 9).canonical() == acorn.canonical()
    assert GLIDER.advance(-4) == GLIDER.shift(-1, -1)
    with pytest.raises(damier.Error, match="search for parents"):
        acorn.advance(-1)


def test_a_census_of_ones_own_patterns():
    seeded = damier.Census("own", rule="B36/S23")
    seeded.run(20)
    census = damier.census_of(damier.soup(f"own{i}", rule="B36/S23") for i in range(20))
    assert (census.objects, census.samples) == (seeded.objects, seeded.samples)
    assert pickle.loads(pickle.dumps(census)).haul() == census.haul()
    assert Pattern.random(4, 4, rule="B36/S23").rule == census.rule


def test_analyses_compare_by_value():
    patterns = [GLIDER, GLIDER.turn(), damier.load_pattern("gosper-gun"), BLOCK, BLOCK.shift(5, 5)]
    once, again = ([damier.analyze(pattern) for pattern in patterns] for _ in range(2))
    assert once == again and len({*once, *again}) == 4 and once[0] != "spaceship"
    assert GLIDER.objects() == GLIDER.objects() != GLIDER.shift(1, 0).objects()


@pytest.mark.parametrize("call, message", [
    (lambda: GLIDER.shift(1, "2"), "Pattern.shift(): 'dy' must be int, not str"),
    (lambda: damier.analyze("glider"), "analyze(): 'pattern' must be Pattern, not str"),
    (lambda: damier.Game(GLIDER, threads=1.5), "Game(): 'threads' must be int, not float"),
    (lambda: damier.Game("x"), "Game(): 'pattern' must be Pattern | Grid | ArrayLike, not str"),
    (lambda: GLIDER.replace(rule=3), "'rule' must be Rule | str | None, not int"),
    (lambda: GLIDER.replace(rul="B3/S"), "unexpected keyword argument 'rul'"),
    (lambda: GLIDER.shift(1), "argument: 'dy'"),
    (lambda: GLIDER.grid((0, 0, 3)), "'area' must be tuple[int, int, int, int] | None, not "
                                     "tuple[int, int, int]"),
    (lambda: Pattern.random(9, 9, seed=-1), "Pattern.random(): seed is out of range"),
    (lambda: GLIDER.crop(-5, 300, 2**70, 1), "Pattern.crop(): width is out of range"),
    (lambda: "glider" in GLIDER, "the value must be tuple[int, int] | Pattern, not str"),
    (lambda: setattr(damier.Game(GLIDER), "ageing", "yes"), "the value must be bool, not str"),
    (lambda: damier.boum.Game(seed="one"), "'seed' must be int"),
    (lambda: damier.union([GLIDER, "block"]), "item 1 of 'patterns' must be Pattern, not str"),
    (lambda: Pattern.from_cells([(0, 0), (1.5, 0)]), "item 1 of 'cells'"),
])
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(TypeError) as caught:
        call()
    assert message in str(caught.value)


def test_every_signature_can_be_read():
    from damier import _arguments, _core
    members = [*vars(_core).values(), *vars(_core.boum).values()]
    members += [value for cls in members if isinstance(cls, type) for value in vars(cls).values()]
    functions = [getattr(member, "fset", member) for member in members]
    signatures = [signature for function in functions if hasattr(function, "__nb_signature__")
                  for signature in _arguments.signatures_of(function)]
    refused = [not _arguments.accepts(parameter.annotation, ...) for signature in signatures
               for parameter in signature.parameters.values()]
    assert sum(refused) > 100
