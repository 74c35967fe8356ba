# Repeats the cells in COLUMNS (3), ROWS (3), with a GAP (4)
"""The copies go rightward and downward from the box around the cells."""

import damier


def tile(cells: damier.Pattern, columns: int = 3, rows: int = 3, gap: int = 4) -> damier.Pattern:
    if cells.bounds is None:
        raise damier.Error("There are no cells to tile.")
    if min(columns, rows) < 1:
        raise damier.Error("It needs at least one column and one row.")
    _, _, width, height = cells.bounds
    row = damier.union(cells.shift(i * (width + gap), 0) for i in range(columns))
    return damier.union(row.shift(0, j * (height + gap)) for j in range(rows))


damier.script.run(tile)
