"""How many dots Connect's bots clear in Moves, on the same seeds, and how long the coach takes."""

import json
import subprocess
from pathlib import Path

from companions import companion
from figures import BenchError, Figure

ROUNDS = 1000


def simulate(program: Path, bot: str) -> dict[str, float]:
    done = subprocess.run([str(program), "simulate", "--game", "connect", "--mode", "moves", "--bot", bot,
                           "--rounds", str(ROUNDS), "--seed", "1", "--json"], capture_output=True, text=True)
    if done.returncode != 0:
        raise BenchError(done.stderr)
    result: dict[str, float] = json.loads(done.stdout)
    return result


def teaching(program: Path) -> list[Figure]:
    times = json.loads(subprocess.check_output([companion(program, "work_timer"), "coach"]))
    return [Figure("Slowest hint", "ms", times["The coach's hint"], at_most=100, statistic=max),
            Figure("Slowest review of 30 moves", "ms", times["A review of 30 moves"], at_most=2000,
                   statistic=max)]


def measure(program: Path) -> list[Figure]:
    coach = simulate(program, "coach")
    return [Figure(f"Mean of {ROUNDS:,} rounds", "dots", [coach["meanDotsCleared"]], at_least=280),
            Figure("Its standard error", "dots", [coach["standardErrorDotsCleared"]]),
            Figure("Mean time for a move", "ms", [coach["msPerMove"]], at_most=14),
            *(Figure(f"Baseline: {bot}", "dots", [simulate(program, bot)["meanDotsCleared"]])
              for bot in ("greedy", "random")),
            *teaching(program)]
