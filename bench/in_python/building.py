"""Places copies of a pattern one by one, and prints the seconds and the population as JSON."""

import json
import math
import sys
import time

import damier


def main(source: str, count: int, spacing: int, watches: bool) -> None:
    piece = damier.load_pattern(source)
    side = math.isqrt(count)
    start = time.perf_counter()
    whole = damier.Pattern()
    for index in range(count):
        placed = piece.shift(spacing * (index % side), spacing * (index // side))
        if watches and (whole & placed or whole.bounds == placed.bounds):
            raise SystemExit("the copies overlap")
        whole |= placed
    # A file is written from every node, so this shows that no work was only put off.
    whole.to_text("macrocell")
    print(json.dumps({"stepping": time.perf_counter() - start, "population": whole.population}))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4] == "True")
