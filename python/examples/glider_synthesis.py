"""Checks that gliders make an object, and takes them back so that they come from far away."""

import damier

GLIDER = damier.load_pattern("glider")
# Three gliders that are about to meet.
SYNTHESIS = damier.Pattern("bo14bobo$2bo13b2o$3o14bo12$20b3o$20bo$21bo!")


def product_of(gliders: damier.Pattern) -> str:
    """The apgcode of what they make. It raises unless they are gliders that can come from afar."""
    matches = gliders.find(GLIDER, orientations=True, phases=True)
    if damier.union(match.apply(GLIDER) for match in matches) != gliders:
        raise ValueError("some of the cells are not gliders")
    # Gliders that are this far back have passed every place where their paths could cross.
    _, _, width, height = gliders.bounds or (0, 0, 0, 0)
    gliders.advance(-4 * (width + height))
    return damier.analyze(gliders).apgcode


def main() -> None:
    code = product_of(SYNTHESIS)
    print(f"{SYNTHESIS.population // 5} gliders make a {damier.common_name(code)}")
    earlier = SYNTHESIS.advance(-100)
    print(f"100 generations earlier, they make a {damier.common_name(product_of(earlier))}")
    print(earlier.to_text(), end="")


if __name__ == "__main__":
    main()
