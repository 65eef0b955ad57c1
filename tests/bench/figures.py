"""What a benchmark reports."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median


class BenchError(Exception):
    """The measurement itself went wrong."""


@dataclass(frozen=True)
class Figure:
    """Repeated measurements of one thing. A target applies to their statistic; a baseline has none."""

    name: str
    unit: str
    samples: list[float]
    at_most: float | None = None
    at_least: float | None = None
    statistic: Callable[[list[float]], float] = median

    def misses_target(self) -> bool:
        value = self.statistic(self.samples)
        return ((self.at_most is not None and value > self.at_most)
                or (self.at_least is not None and value < self.at_least))

    def cells(self) -> list[str]:
        bounds = [f"{words} {bound:g} {self.unit}"
                  for words, bound in (("at least", self.at_least), ("at most", self.at_most))
                  if bound is not None]
        verdict = "MISSED" if self.misses_target() else "met"
        return [self.name, f"{self.statistic(self.samples):.1f} {self.unit}",
                f"{min(self.samples):.1f} to {max(self.samples):.1f}", str(len(self.samples)),
                f"{', '.join(bounds)}: {verdict}" if bounds else ""]


def table(figures: list[Figure]) -> str:
    are_medians = all(figure.statistic is median for figure in figures)
    heading = ["Figure", "Median" if are_medians else "Value", "Range", "Samples", "Target"]
    rows = [heading, ["---"] * len(heading), *(figure.cells() for figure in figures)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
