# Rebuilds the cells from metapixels, with a MARGIN (4)
"""The metapixels are Brice Due's, cut from a pattern of Golly's, and they run Conway's rule.

One generation of the cells takes 35,328, and each is shown one such period late.
"""

from pathlib import Path

import damier

GALAXY = Path("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz")
SIDE = 2048


def metapixels() -> tuple[damier.Pattern, damier.Pattern]:
    """One that is off, and one that is on."""
    if not GALAXY.exists():
        raise damier.Error(f"Install Golly, since the metapixels come from {GALAXY}.")
    galaxy = damier.load_pattern(GALAXY)
    x, y, _, _ = galaxy.bounds or (0, 0, 0, 0)
    off, on = (galaxy.shift(-x - i * SIDE, -y - i * SIDE).crop(0, 0, SIDE, SIDE) for i in (1, 3))
    return off, on


def metafy(cells: damier.Pattern, margin: int = 4) -> damier.Pattern:
    if cells.rule != damier.Rule("B3/S23") or cells.topology or cells.ageing:
        raise damier.Error("These metapixels run B3/S23 on the plane, with no ageing.")
    return cells.metafy(*metapixels(), SIDE, margin=margin)


damier.script.run(metafy, replace=True)
