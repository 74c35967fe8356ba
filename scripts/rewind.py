# Takes gliders back by GENERATIONS (100)
"""It works on anything periodic, and on objects that have not yet met."""

import damier


def rewind(cells: damier.Pattern, generations: int = 100) -> damier.Pattern:
    return cells.advance(-generations)


damier.script.run(rewind, replace=True)
