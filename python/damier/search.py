"""Finds parents, still lifes, oscillators and spaceships, under any two-state 3x3 rule.

Every search ends once it has `count` finds, or after `seconds`. It keeps to `threads`, and to
`memory` in bytes; 0 means one thread a core, and half of the machine's memory. With a `checkpoint`
it saves itself there, and goes on from what is there. With `fewest`, the finds have the fewest
cells. Where a search starts from a pattern, it also takes a text picture in which `?` is a cell
that it may choose.
"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from . import _core
from ._core import Pattern, Rule
from .errors import Error

__all__ = ["Answer", "Find", "oscillator", "parent", "ship", "still"]


@dataclass(frozen=True)
class Find:
    """A pattern that an engine has confirmed. A parent that does not repeat has no `apgcode`."""

    pattern: Pattern
    apgcode: str

    @property
    def population(self) -> int:
        return self.pattern.population

    @property
    def rle(self) -> str:
        return self.pattern.to_text()


@dataclass(frozen=True)
class Answer:
    """What a search came to. `result` is `found`, `none` or `stopped`."""

    result: str
    found: list[Find]
    bounds: str
    complete: bool
    garden_of_eden: bool
    stopped_by: str | None
    partial: Pattern | None


def _answer(
    fields: tuple[str, list[tuple[Pattern, str]], str, bool, bool, str | None, Pattern | None],
) -> Answer:
    return Answer(fields[0], [Find(*find) for find in fields[1]], *fields[2:])


def parent(
    pattern: Pattern | str, generations: int = 1, *, fewest: bool = False,
    margin: int | None = None, rule: Rule | str | None = None, count: int = 1, threads: int = 0,
    memory: int = 0, seconds: float | None = None, checkpoint: str | Path | None = None,
) -> Answer:
    """Finds patterns that become `pattern`, or proves that it is a Garden of Eden."""
    limits = (count, threads, memory, seconds, checkpoint)
    return _answer(_core.search_parent(pattern, rule, generations, fewest, margin, limits))


def still(
    pattern: Pattern | str, *, fewest: bool = False, margin: int | None = None,
    rule: Rule | str | None = None, count: int = 1, threads: int = 0, memory: int = 0,
    seconds: float | None = None, checkpoint: str | Path | None = None,
) -> Answer:
    """Finds still lifes that have the live cells of `pattern`."""
    limits = (count, threads, memory, seconds, checkpoint)
    return _answer(_core.search_still(pattern, rule, fewest, margin, limits))


def oscillator(
    period: int, box: tuple[int, int] | None = None, *, drawing: Pattern | str | None = None,
    symmetry: str = "none", fewest: bool = False, rule: Rule | str | None = None, count: int = 1,
    threads: int = 0, memory: int = 0, seconds: float | None = None,
    checkpoint: str | Path | None = None,
) -> Answer:
    """Finds oscillators of a true period, in a `box` of (width, height) or from a `drawing`."""
    limits = (count, threads, memory, seconds, checkpoint)
    sides = box or (0, 0)
    return _answer(_core.search_oscillator(drawing, rule, period, sides, symmetry, fewest, limits))


def ship(
    speed: str, *, width: int | None = None, box: tuple[int, int] | None = None,
    diagonal: bool = False, symmetry: str = "none", fewest: bool = False,
    rule: Rule | str = "B3/S23", count: int = 1, threads: int = 0, memory: int = 0,
    seconds: float | None = None, checkpoint: str | Path | None = None,
) -> Answer:
    """Finds ships at a speed such as `2c/5`, of a `width` and any length, or in a `box`."""
    if (width is None) == (box is None) or (box is not None and box[1] < 1):
        raise Error("give either a width, or a box with sides of 1 or more", "invalid")
    limits = (count, threads, memory, seconds, checkpoint)
    sides = box or (width or 0, 0)
    return _answer(_core.search_ship(speed, sides, diagonal, symmetry, rule, fewest, limits))
