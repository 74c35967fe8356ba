# Shows each match of a PATTERN (glider)
"""It prints the matches alone, which the explorer shows in the colour of a paste.

The pattern is a built-in name, an apgcode, a file or RLE, and may have any orientation and phase.
"""

import sys

import damier


def highlight(cells: damier.Pattern, pattern: str = "glider") -> damier.Pattern:
    read = damier.Pattern if pattern.endswith("!") else damier.load_pattern
    part = read(pattern, rule=cells.rule)
    try:
        has_phases = part.period is not None
    except damier.Error:
        has_phases = False
    matches = cells.find(part, orientations=True, phases=has_phases)
    print(f"Matches: {len(matches)}.", file=sys.stderr)
    return cells & damier.union(match.apply(part) for match in matches)


damier.script.run(highlight)
