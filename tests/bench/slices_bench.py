"""How long each kind of long work holds up the frames when there is only one thread, as in a browser."""

import json
import subprocess
from pathlib import Path

from companions import companion
from figures import Figure


def measure(program: Path) -> list[Figure]:
    rows = json.loads(subprocess.check_output([companion(program, "work_timer"), "slices"]))
    return [Figure(f"Longest slice: {name}", "ms", slices, at_most=10, statistic=max)
            for name, slices in rows.items()]
