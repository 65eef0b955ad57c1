"""How long a hint takes in Connect's levels, wrong moves included, and how long a new puzzle takes."""

import json
import subprocess
from pathlib import Path
from statistics import quantiles

from companions import companion
from figures import Figure


def measure(program: Path) -> list[Figure]:
    times = json.loads(subprocess.check_output(companion(program, "puzzle_timer")))
    return [Figure("Hint, 99th percentile", "ms", times["hints"], at_most=100,
                   statistic=lambda samples: quantiles(samples, n=100)[-1]),
            Figure("Slowest hint", "ms", times["hints"], at_most=1000, statistic=max),
            *(Figure(f"Slowest new puzzle: {name}", "ms", times[name], at_most=1000, statistic=max)
              for name in ("Easy", "Medium", "Hard"))]
