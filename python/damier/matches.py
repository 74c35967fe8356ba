"""What `Pattern.find` gives."""

from __future__ import annotations

from ._core import Pattern, Rule, apply_match


class Match(tuple[int, int]):
    """Where a part was found. It is the pair of `x` and `y`, and also has the steps before those.

    The part is advanced by `phase` generations under `rule`, flipped left to right if `flipped`,
    turned clockwise by `quarter_turns`, and then shifted by `x` and `y`.
    """

    phase: int
    flipped: bool
    quarter_turns: int
    rule: Rule | None

    def __new__(
        cls, x: int, y: int, phase: int = 0, flipped: bool = False, quarter_turns: int = 0,
        rule: Rule | None = None,
    ) -> Match:
        match = super().__new__(cls, (x, y))
        match.phase, match.flipped, match.quarter_turns = phase, flipped, quarter_turns
        match.rule = rule
        return match

    @property
    def x(self) -> int:
        return self[0]

    @property
    def y(self) -> int:
        return self[1]

    def apply(self, pattern: Pattern) -> Pattern:
        """Takes any pattern through the same steps."""
        return apply_match(pattern, *self, self.phase, self.flipped, self.quarter_turns, self.rule)

    def _steps(self) -> dict[str, int]:
        return {"phase": self.phase, "flipped": self.flipped, "quarter_turns": self.quarter_turns}

    def __getnewargs__(self) -> tuple[int, int]:
        return self.x, self.y

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Match) and self._steps() != other._steps():
            return False
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()

    def __repr__(self) -> str:
        steps = "".join(f", {name}={value}" for name, value in self._steps().items() if value)
        return f"Match({self.x}, {self.y}{steps})" if steps else super().__repr__()
