"""Times the Python module, and prints the seconds as JSON. It needs the module and numpy."""

import json
import sys
import timeit
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

import damier

Cells = NDArray[np.uint8]


def seconds(work: Callable[[], object], number: int = 1) -> float:
    return min(timeit.repeat(work, number=number, repeat=5)) / number


def rolled(cells: Cells) -> Cells:
    columns = cells + np.roll(cells, 1, 0) + np.roll(cells, -1, 0)
    block = columns + np.roll(columns, 1, 1) + np.roll(columns, -1, 1)
    alive: NDArray[np.bool] = (block == 3) | ((block == 4) & (cells == 1))
    return alive.view(np.uint8)


def large_run() -> dict[str, float]:
    game = damier.Game(damier.Pattern.random(4096, 4096, seed=1), threads=1)
    stepping = timeit.timeit(lambda: game.update(5000), number=1)
    return {"stepping": stepping, "population": game.population}


def short_calls() -> dict[str, float]:
    game = damier.Game(damier.Pattern.random(4096, 4096, seed=1), threads=1)
    cells = game.to_numpy()
    by_columns = np.asfortranarray(cells)
    wide = cells.astype(np.int64)
    return {
        "glider": seconds(lambda: damier.Pattern("bo$2bo$3o!").advance(100).population, 2000),
        "r-pentomino": seconds(lambda: damier.Pattern("b2o$2o$bo!").advance(100).population, 2000),
        "in": seconds(lambda: damier.Game(cells)),
        "in, by columns": seconds(lambda: damier.Game(by_columns)),
        "in, of 64-bit integers": seconds(lambda: damier.Game(wide)),
        "out": seconds(game.to_numpy),
        "numpy": seconds(lambda: rolled(cells)),
        "damier": seconds(game.update, 20),
    }


if __name__ == "__main__":
    print(json.dumps(large_run() if sys.argv[1] == "large" else short_calls()))
