"""Conway's Game of Life and its relatives. `damier.boum` is 2048 with bombs.

>>> game = Game(load_pattern("gosper-gun"))
>>> game.update(30)
>>> game.population
41
"""

from . import boum, search
from ._core import (
    VERSION, Analysis, Cell, Census, CycleStatistics, Emitter, Game, Grid, Object, Pattern, Row,
    Rule, analyze, built_in_names, common_name, load_pattern, parse_pattern, soup,
)
from .errors import Error

__version__ = VERSION
__all__ = [
    "Analysis", "Cell", "Census", "CycleStatistics", "Emitter", "Error", "Game", "Grid", "Object",
    "Pattern", "Row", "Rule", "analyze", "boum", "built_in_names", "common_name", "load_pattern",
    "parse_pattern", "search", "soup",
]
