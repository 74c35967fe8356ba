"""What a pupil expects of grids, pickles and processes."""

import copy
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import time

import pytest

import damier


def test_a_write_to_a_cell_changes_its_grid():
    grid = damier.Grid(3, 2)
    grid[1, 1].alive = True
    grid[0][2] = True
    for cell in grid[0][:1]:
        cell.viable = False
    assert str(grid) == "X.O\n.O.\n"
    copy.copy(grid[1, 1]).alive = False
    assert grid.population == 2
    with pytest.raises(AttributeError):
        grid[1, 1].alvie = False


def test_cells_swap_as_in_a_list():
    grid = damier.Grid([[1, 0]])
    grid[0, 0], grid[0, 1] = grid[0, 1], grid[0, 0]
    assert grid == [[0, 1]]


def test_a_write_changes_the_game_until_it_moves_on():
    game = damier.Game(damier.Grid(5, 5))
    before = game.grid()
    game.grid()[2, 1] = True
    game.grid()[2][2].alive = True
    game.cell(1, 0).alive = True
    game.grid().copy()[0, 0] = True
    assert (game.population, before.population) == (3, 0)
    game.update()
    before[0, 0] = True
    assert (game.population, before.population) == (3, 1)
    with pytest.raises(damier.Error):
        game.grid()[0, 0] = 5
    with pytest.raises(damier.Error) as raised:
        game.topology = "T1,1"
    assert raised.value.kind == "lossy"


def test_a_grid_is_a_list_of_lists():
    rows = [[0, 1, 0], [1, 1, 0]]
    grid = damier.Grid(rows)
    assert rows == grid and grid == rows and grid != rows[::-1] and grid != rows[:1]
    assert grid[0, 1] == True and grid[0][0] == False and grid[0, 1] != 2  # noqa: E712
    assert [[int(cell) for cell in row] for row in grid] == rows
    assert (len(grid), len(grid[0]), grid[-1][-3], grid[1:]) == (2, 3, 1, rows[1:])
    assert sum(map(sum, grid)) == 3 and grid[1].count(True) == 2 and [1, 1, 0] in grid
    grid[0] = grid[1]
    assert grid == [rows[1]] * 2
    assert pickle.loads(pickle.dumps(grid[1])) == rows[1]
    with pytest.raises(IndexError):
        grid[2]
    with pytest.raises(damier.Error):
        grid[0, 3]


def test_a_loss_raises_unless_it_is_allowed():
    pattern = damier.Pattern("x = 2, y = 1, rule = 345/2/4\nAB!")
    with pytest.raises(damier.Error) as raised:
        pattern.to_text("csv")
    assert raised.value.kind == "lossy"
    with pytest.warns(UserWarning):
        assert pattern.to_text("csv", lossy=True) == "1,0\n"
    assert damier.parse_pattern("0 1\n1 0\n1 1", format="coordinates").population == 3


def population_after_one(pattern):
    return pattern.advance().population


def test_a_pickle_carries_its_rule_file(tmp_path):
    (tmp_path / "Mine.rule").write_text(
        "@RULE Mine\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n"
        "0,1,0,0,0,2\n")
    (tmp_path / "p.rle").write_text("x = 1, y = 1, rule = Mine\nA!")
    pattern = damier.load_pattern(tmp_path / "p.rle")
    (tmp_path / "Mine.rule").unlink()
    assert pickle.loads(pickle.dumps(pattern)) == pattern
    assert pickle.loads(pickle.dumps(pattern.rule)) == pattern.rule
    with multiprocessing.Pool(1) as pool:
        assert pool.map_async(population_after_one, [pattern]).get(30) == [5]
    wide = damier.Pattern("3o!", rule="Bosco")
    assert pickle.loads(pickle.dumps(wide)) == wide


def test_a_forked_child_uses_and_drops_its_parents_games():
    def started():
        game = damier.Game(damier.Pattern.random(1024, 1024, seed=1), threads=2, engine="dense")
        game.update(200)
        return game

    games = [started(), started()]

    def child():
        own = started()
        games.pop()
        games[0].update(200)
        own.update(200)
        os._exit(0 if games.pop().population == own.population else 1)

    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(60)
    assert process.exitcode == 0


@pytest.mark.parametrize("work, side, density", [
    (damier.Pattern.objects, 700, 0.08), (pickle.dumps, 8192, 0.5),
])
def test_ctrl_c_stops_long_work(work, side, density):
    pattern = damier.Pattern.random(side, side, density, seed=1).replace(topology="")
    start = time.monotonic()
    work(pattern)
    whole = time.monotonic() - start
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        start = time.monotonic()
        signal.setitimer(signal.ITIMER_REAL, whole / 20)
        with pytest.raises(KeyboardInterrupt):
            work(pattern)
        assert time.monotonic() - start < whole
    finally:
        signal.signal(signal.SIGALRM, earlier)


def test_errors_follow_the_locale_and_names_do_not(tmp_path):
    subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", tmp_path / "fr_FR.UTF-8"],
                   check=True)
    program = """if True:
        import damier
        for mistake in (lambda: damier.load_pattern("x"), lambda: damier.Grid(2, 3)[3],
                        lambda: damier.Game([[1], [1, 1]])):
            try:
                mistake()
            except damier.Error as error:
                print(error)
        print(damier.common_name("xq4_153"), damier.analyze(damier.load_pattern("planeur")))"""
    shown = subprocess.run([sys.executable, "-c", program], capture_output=True, encoding="utf-8",
                           env={"LOCPATH": str(tmp_path), "LC_ALL": "fr_FR.UTF-8"}, check=True)
    assert shown.stdout.splitlines() == [
        "x\u00a0: aucun fichier ni motif intégré ne porte ce nom",
        "il n’y a pas de ligne 3 dans une grille de 3 lignes",
        "les lignes du tableau n’ont pas toutes la même longueur",
        "glider Spaceship, period 4, moving c/4 diagonally (xq4_153).",
    ]
