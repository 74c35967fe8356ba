"""The checker has its own copy of the rules, which these tests hold to damier's."""

import pytest
from support import BoumEngine, checker, damier


def stepped_by_damier(life, case, generations):
    """Reads the last board of the plain text mode, which shows ages and non-viable cells."""
    flags = ["--edges", "wrap" if life.wraps else "dead"] + ["--ageing"] * life.ageing
    text = damier("life", "play", case, "--plain", *flags, text="\n" * generations)
    rows = [line for line in text.rpartition("Generation")[2].splitlines() if line[:2] == "| "]
    return checker.picture("/".join(row[2::4].replace(" ", ".") for row in rows))


@pytest.mark.parametrize("ageing", [False, True])
@pytest.mark.parametrize("wraps", [False, True])
def test_life(wraps, ageing, tmp_path):
    life = checker.Life(wraps, ageing)
    for case in life.cases(False):
        if case.aim != "ageing":
            (tmp_path / "grid.txt").write_text(life.input_for(case))
            # Ten generations take a cell past its last age.
            generations = 10 if ageing else 1
            for _ in range(generations):
                case = checker.Case(life.expected(case))
            assert stepped_by_damier(life, tmp_path / "grid.txt", generations) == case.grid


def test_the_cases_have_every_count_of_neighbours_away_from_the_edges():
    life = checker.Life()
    assert len({(cell, sum(life.neighbours(case.grid, row, column)))
                for case in life.cases(True) for row, column, cell in checker.cells_of(case.grid)
                if checker.is_square(case.grid) and checker.is_inside(case.grid, (row, column))
                }) == 2 * 9


@pytest.mark.parametrize("merge", ["once", "cascade"])
def test_boum(merge):
    boum = checker.Boum(cascades=merge == "cascade")
    objects = [1, 1, 2, 4, "+1", "+7", "X3", "*2", "*5"]
    moves = [*checker.TURNS, "bomb 0 0", "bomb 1 1"]
    grids = [checker.scattered(n, (2 + n % 5, 2 + n % 7), 0.8, objects) for n in range(200)]
    seeded = [checker.Case(grid, move) for grid in grids for move in moves]
    with BoumEngine() as engine:
        for case in boum.cases(False) + seeded:
            assert engine.ask(case.grid, case.move, merge=merge)["board"] == boum.expected(case)
