"""Prints measurements as Markdown tables, and holds them to their targets."""

from programs import Result


class Report:
    def __init__(self) -> None:
        self.missed: list[str] = []

    def table(self, title: str, *columns: str) -> None:
        print(f"\n## {title}\n")
        self.row(*columns)
        self.row(*["---"] * len(columns))

    def row(self, *cells: str) -> None:
        print("| " + " | ".join(cells) + " |", flush=True)

    def targets(self, title: str) -> None:
        self.table(title, "Measure", "Figures", "Result", "Target")

    def at_least(self, what: str, figures: str, value: float, target: float | None) -> None:
        goal = "" if target is None else f"{target:g} or more"
        self._judge(what, figures, value, goal, target is None or value >= target)

    def at_most(self, what: str, figures: str, value: float, target: float) -> None:
        self._judge(what, figures, value, f"{target:g} or less", value <= target)

    def faster(self, what: str, ours: float, theirs: float, target: float | None) -> None:
        self.at_least(what, f"{ours:.3f} s against {theirs:.3f} s", theirs / ours, target)

    def _judge(self, what: str, figures: str, value: float, goal: str, met: bool) -> None:
        if not met:
            self.missed.append(what)
        self.row(what, figures, f"{value:.2f}", goal if met else f"{goal}: **missed**")


def check_agreement(what: str, results: dict[str, Result]) -> None:
    populations = {name: result.population for name, result in results.items()}
    if len(set(populations.values())) > 1:
        raise SystemExit(f"{what}: the populations differ: {populations}")
