"""Builds a glider from metapixels, and watches it move. It needs Golly's patterns."""

import damier

GALAXY = "/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz"
SIDE = 2048
PERIOD = 35328


def lit_cells(large: damier.Pattern) -> damier.Pattern:
    """A metapixel is lit when spaceships fill its middle."""
    return damier.Pattern.from_cells(
        (x, y) for x in range(-2, 8) for y in range(-2, 8)
        if large.crop(x * SIDE + 768, y * SIDE + 768, 512, 512).population > 0)


def main() -> None:
    # The galaxy is made of Brice Due's metapixels. On its diagonal, 1 is off and 3 is on.
    galaxy = damier.load_pattern(GALAXY).shift(16384, 16383)
    off, on = (galaxy.shift(-i * SIDE, -i * SIDE).crop(0, 0, SIDE, SIDE) for i in (1, 3))
    glider = damier.load_pattern("glider")
    # These metapixels show each generation one period late.
    game = damier.Game(glider.metafy(off, on, SIDE).advance(PERIOD))
    for generation in range(0, 9, 4):
        print(f"generation {generation}: a glider at", *lit_cells(game.pattern).find(glider))
        game.update(4 * PERIOD)


if __name__ == "__main__":
    main()
