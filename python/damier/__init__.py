"""Conway's Game of Life and its relatives. `damier.boum` is 2048 with bombs.

>>> game = Game(load_pattern("gosper-gun"))
>>> game.update(30)
>>> game.population
41
"""

from . import boum, script, search
from ._core import (
    VERSION, Analysis, Cell, Census, CycleStatistics, Emitter, Game, Grid, Object, Pattern, Row,
    Rule, analyze, built_in_names, census_of, common_name, load_pattern, parse_pattern, soup, union,
)
from .errors import Error
from .matches import Match

__version__ = VERSION
__all__ = [
    "Analysis", "Cell", "Census", "CycleStatistics", "Emitter", "Error", "Game", "Grid", "Match",
    "Object", "Pattern", "Row", "Rule", "analyze", "boum", "built_in_names", "census_of",
    "common_name", "load_pattern", "parse_pattern", "script", "search", "soup", "union",
]
