"""Finds the still lifes, and their places, that destroy a glider and come back unharmed."""

from collections.abc import Iterator

import damier

GLIDER = damier.load_pattern("glider").shift(-12, -12)
GENERATIONS = 100


def placements(still_life: damier.Pattern) -> Iterator[damier.Pattern]:
    """Each way to put it across the glider's path."""
    poses = {pose.turn(turns) for pose in (still_life, still_life.flip()) for turns in range(4)}
    for shape in {pose.shift(-pose.bounds[0], -pose.bounds[1]) for pose in poses if pose.bounds}:
        for lane in range(-8, 9):
            yield shape.shift(lane, 0)


def is_catalyst(still_life: damier.Pattern) -> bool:
    return (GLIDER | still_life).advance(GENERATIONS) == still_life


def main() -> None:
    for name in ("block", "beehive", "boat", "loaf", "eater"):
        found = list(filter(is_catalyst, placements(damier.load_pattern(name))))
        print(f"{name}: {len(found)}")
        for text in sorted((GLIDER | catalyst).to_text() for catalyst in found)[:1]:
            print(text, end="")


if __name__ == "__main__":
    main()
