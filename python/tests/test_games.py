import gc
import pickle
import signal
import subprocess
import sys
import threading
import weakref

import numpy as np
import pytest

import damier
from damier import boum


def rolled(cells):
    count = sum(np.roll(cells, (y, x), (0, 1)) for y in (-1, 0, 1) for x in (-1, 0, 1)) - cells
    return ((count == 3) | ((count == 2) & (cells == 1))).astype(np.uint8)


def soup(rows, columns, states=2):
    return np.random.default_rng(rows).integers(states, size=(rows, columns), dtype=np.uint8)


@pytest.mark.parametrize("shape", [(3, 3), (7, 130), (64, 64), (65, 9)])
def test_an_array_runs_as_a_torus(shape):
    cells = soup(*shape)
    game = damier.Game(cells)
    for _ in range(20):
        game.update()
        cells = rolled(cells)
    assert np.array_equal(game.to_numpy(), cells)
    assert (game.generation, game.population) == (20, cells.sum())


@pytest.mark.parametrize("shape", [(1, 5), (5, 1), (10, 71), (71, 10), (9, 9)])
@pytest.mark.parametrize(
    "layout",
    [np.asfortranarray, np.transpose, np.ndarray.tolist, lambda a: a[::-1, ::2],
     lambda a: a.astype(bool), lambda a: a.astype(">i4"), lambda a: a.astype(float),
     lambda a: np.broadcast_to(a[0], a.shape)],
)
def test_any_layout(shape, layout):
    cells = layout(soup(*shape))
    assert np.array_equal(damier.Game(cells).to_numpy(), cells)


def test_many_states():
    cells = soup(20, 33, states=200)
    assert np.array_equal(damier.Game(cells, rule="B2/S/C200").to_numpy(), cells)


@pytest.mark.parametrize(
    "cells, words",
    [([0, 1], "shape"), ([[0], [0, 1]], "length"), ([[0, -1]], "row 0, column 1"),
     ([[0.5]], "whole number"), ([[np.nan]], "nan"), ([["o"]], "numbers"), ([[2]], "state"),
     ([[]], "1x1")],
)
def test_a_wrong_array_is_explained(cells, words):
    with pytest.raises(damier.Error, match=words):
        damier.Game(cells)


def test_cells_and_grids():
    grid = damier.Grid(5, 4)
    cell = grid[1, 2]
    cell.alive = True
    assert grid.population == 1
    grid[1, 2] = cell
    grid[0, 2] = grid[2, 2] = 1
    assert grid.live_neighbours(1, 1) == 3
    game = damier.Game(grid, ageing=True)
    game.update()
    assert [game.grid()[1, column].age for column in range(5)] == [0, 1, 2, 1, 0]
    with pytest.raises(damier.Error):
        grid[4, 0]


def test_the_observer_sees_each_update_and_keeps_nothing_alive():
    game = damier.Game(damier.load_pattern("glider"))
    seen = []

    def observer(given, own=game):
        seen.append((given is own, given.generation))

    game.observer = observer
    game.update(3)
    assert seen == [(True, 3)]
    watch = weakref.ref(observer)
    del game, observer
    gc.collect()
    assert watch() is None


@pytest.fixture
def ctrl_c():
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.1)
    yield
    signal.setitimer(signal.ITIMER_REAL, 0)
    signal.signal(signal.SIGALRM, earlier)


def test_ctrl_c_stops_at_a_whole_generation(ctrl_c):
    start = damier.Pattern.random(512, 512).replace(rule="B34/S34")
    game = damier.Game(start)
    with pytest.raises(KeyboardInterrupt):
        game.update(10**12)
    assert game.generation > 0
    assert game.pattern == start.advance(game.generation)


@pytest.mark.parametrize(
    "work",
    [lambda: damier.Census("a").run(10**12), lambda: boum.Game(width=6).hint(depth=64),
     lambda: damier.analyze(damier.Pattern.random(300, 300).replace(rule="B34/S34"),
                            max_generations=10**12),
     lambda: damier.search.ship("c/9", width=20, symmetry="even")],
)
def test_ctrl_c_stops_other_long_calls(ctrl_c, work):
    with pytest.raises(KeyboardInterrupt):
        work()


def test_a_game_in_use_refuses_other_threads():
    game = damier.Game(damier.Pattern.random(2048, 2048), rule="B34/S34", threads=1)
    runner = threading.Thread(target=game.update, args=(5000,))
    runner.start()
    with pytest.raises(damier.Error, match="another thread"):
        while runner.is_alive():
            game.population
    runner.join()
    assert game.generation == 5000


@pytest.mark.parametrize(
    "misuse",
    [lambda game: game.update(-1), lambda game: game.update(2**10**6),
     lambda game: game.to_numpy((0, 0, 2**40, 2**40)), lambda game: game.grid((0, 0, -1, 5)),
     lambda game: game.grid((2**63 - 1, 0, 5, 5)), lambda game: game.pattern.shift(2**10**6, 0),
     lambda game: game.set_cell(2**63 - 1, 0, damier.Cell(True)),
     lambda game: setattr(game, "rule", "B9"), lambda game: damier.Cell(age=99),
     lambda game: damier.Cell(state=-1), lambda game: damier.Grid(-1, 2),
     lambda game: damier.Grid.random(2, 2, density=float("nan")),
     lambda game: boum.Game(width=0), lambda game: boum.Game(target=0),
     lambda game: boum.Game().play("sideways"), lambda game: boum.Game().hint(depth=0)],
)
def test_misuse_is_an_error(misuse):
    game = damier.Game(damier.load_pattern("glider"))
    with pytest.raises(damier.Error):
        misuse(game)
    assert game.population == 5


@pytest.mark.parametrize("work", ["game.update()", "game.update(10**12)", "game.pattern.turn()"])
def test_python_exits_with_a_daemon_at_work_and_no_home(work):
    program = f"""
import damier, numpy, threading, time
game = damier.Game(damier.Pattern.random(256, 256), rule="B34/S34")
def run():
    while True: {work}
threading.Thread(target=run, daemon=True).start()
time.sleep(0.1)
"""
    subprocess.run([sys.executable, "-c", program], env={}, check=True, timeout=60)


class Recorded(damier.Game):
    pass


def test_a_subclass_is_pickled_with_its_attributes():
    game = Recorded([[1, 0]])
    game.history, game.observer = [1], lambda _: None
    again = pickle.loads(pickle.dumps(game))
    assert (type(again), again.history, again.observer) == (Recorded, [1], None)


def test_numpy_values_are_taken_as_pythons_are():
    grid = damier.Grid(3, 1)
    grid[0, 0], grid[0, 1] = np.uint8(1), damier.Cell(np.True_)
    assert np.asarray(grid).tolist() == [[1, 1, 0]]
    assert damier.Pattern(grid).advance(np.int64(1)).generation == 1
    with pytest.raises(TypeError):
        damier.Game(5)


def test_boum():
    game = boum.Game(target=64, seed=1)
    assert not game.play("bomb 99 99")
    while game.status == "playing":
        assert game.play(game.hint(depth=1))
    assert (game.status, game.largest, game.legal_actions) == ("won", 64, [])
    assert game.go_on() and game.play(game.legal_actions[0])
    for again in (boum.Game.from_record(game.record()), pickle.loads(pickle.dumps(game))):
        assert (again.board, again.points, again.rounds) == (game.board, game.points, game.rounds)
    assert max(tile.value for row in game.board for tile in row) == 64
