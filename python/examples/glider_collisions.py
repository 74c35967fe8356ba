"""Lists what two gliders can leave when they meet."""

from collections.abc import Iterator

import damier


def collisions() -> Iterator[damier.Pattern]:
    """A glider that heads for the origin, and another from the side or from straight ahead."""
    glider = damier.Pattern("bo$2bo$3o!").shift(-20, -20)
    for quarter_turns in (1, 2):
        for delay in range(32):
            for lane in range(-12, 13):
                yield glider.advance(16) | glider.advance(delay).turn(quarter_turns).shift(lane, 0)


def main() -> None:
    outcomes: dict[str, damier.Pattern] = {}
    for start in collisions():
        objects = damier.analyze(start).objects
        if objects is None:
            continue  # It never settles.
        parts = (f"{count} {damier.common_name(code) or code}" for code, count in objects.items())
        outcomes.setdefault(", ".join(parts) or "nothing", start)
    for outcome in sorted(outcomes, key=len):
        print(outcome)
    print(len(outcomes), "different outcomes")


if __name__ == "__main__":
    main()
