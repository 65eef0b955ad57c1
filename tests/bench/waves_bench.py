"""Whether skill pays in Waves: three bots on the same seeds."""

import json
import subprocess
from pathlib import Path

from figures import BenchError, Figure

ROUNDS = 200


def simulate(program: Path, bot: str) -> dict[str, float]:
    done = subprocess.run([str(program), "simulate", "--game", "falling", "--mode", "waves", "--bot", bot,
                           "--rounds", str(ROUNDS), "--seed", "1", "--json"], capture_output=True, text=True)
    if done.returncode != 0:
        raise BenchError(done.stderr)
    result: dict[str, float] = json.loads(done.stdout)
    return result


def measure(program: Path) -> list[Figure]:
    steady, clever, masher = (simulate(program, bot) for bot in ("steady", "clever", "masher"))
    score = steady["meanScore"]
    return [Figure(f"steady: mean of {ROUNDS} rounds", "points", [score]),
            Figure("steady: mean length of a round", "s", [steady["meanSeconds"]], at_least=120, at_most=240),
            Figure("clever, against steady", "%", [100 * clever["meanScore"] / score], at_least=150),
            Figure("masher, against steady", "%", [100 * masher["meanScore"] / score], at_most=20)]
