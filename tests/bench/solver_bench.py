"""The puzzles' solver on seeded random full boards in four colours, beside the generator's breadth search.

A board is decided once its par is proved, or that it has no solution. The two must agree where both decide.
"""

import os
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import quantiles

from companions import companion
from figures import BenchError, Figure


@dataclass(frozen=True)
class Board:
    side: int
    is_decided: bool
    par: int
    ms: float
    ms_to_solution: float


@dataclass(frozen=True)
class Run:
    lines: list[str]
    megabytes: float

    def boards(self) -> list[Board]:
        return [Board(int(side), decided == "1", int(par), float(ms), float(first))
                for side, decided, par, ms, first in map(str.split, self.lines)]


def figures_of(run: Run) -> list[Figure]:
    small, large = ([board for board in run.boards() if board.side == side] for side in (5, 6))
    return [
        Figure("5x5: decided of 1,000", "boards", [sum(board.is_decided for board in small)], at_least=1000),
        Figure("5x5: 95% within", "ms", [board.ms for board in small], at_most=50,
               statistic=lambda times: quantiles(times, n=20)[-1]),
        Figure("6x6: decided of 100 within 10 s", "boards",
               [sum(board.is_decided and board.ms <= 10_000 for board in large)], at_least=80),
        Figure("6x6: the slowest", "ms", [board.ms for board in large], statistic=max),
        Figure("Memory", "MB", [run.megabytes], at_most=128),
    ]


def compare(solver: Run, breadth: Run) -> list[Figure]:
    if any(new.is_decided and old.is_decided and new.par != old.par
           for new, old in zip(solver.boards(), breadth.boards(), strict=True)):
        raise BenchError("The two searches disagree on a par.")
    firsts = [board.ms_to_solution for board in solver.boards() if board.side == 6 and board.par > 0]
    return [*figures_of(solver),
            Figure("6x6 that can be solved: 90% have some solution within", "ms", firsts, at_most=300,
                   statistic=lambda times: quantiles(times, n=10)[-1]),
            *(replace(figure, name=f"Baseline: {figure.name}", at_most=None, at_least=None)
              for figure in figures_of(breadth))]


def run_timer(*command: Path | str) -> Run:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as timer:
        assert timer.stdout
        lines = timer.stdout.read().splitlines()
        return Run(lines, os.wait4(timer.pid, 0)[2].ru_maxrss * 1024 / 1e6)


def measure(program: Path) -> list[Figure]:
    timer = companion(program, "solver_timer")
    return compare(run_timer(timer), run_timer(timer, "breadth"))
