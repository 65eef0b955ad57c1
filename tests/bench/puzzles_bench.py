"""How long a hint takes in Connect's levels, wrong moves included, and how long a new puzzle takes."""

import json
import subprocess
from pathlib import Path
from statistics import quantiles

from companions import companion
from figures import Figure


def measure(program: Path) -> list[Figure]:
    times = json.loads(subprocess.check_output([companion(program, "work_timer"), "puzzles"]))
    hints = times["A level's hint"]
    return [Figure("Hint, 99th percentile", "ms", hints, at_most=100,
                   statistic=lambda samples: quantiles(samples, n=100)[-1]),
            Figure("Slowest hint", "ms", hints, at_most=1000, statistic=max),
            *(Figure(f"Slowest new puzzle: {name}", "ms", times[f"A new puzzle, {name}"], at_most=1000,
                     statistic=max)
              for name in ("Easy", "Medium", "Hard"))]
