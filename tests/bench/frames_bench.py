"""Smoothness in play: a crowd of dots, the busiest wave, a loop's burst, and the answer to a press.

The times between frames come from Qt's render loop log. The rules never deal 200 dots, so Crowd.cpp adds them
to the list that the real view shows. A press goes through XTest, and one pixel is watched in the screen's
memory.
"""

import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from companions import companion
from connect_robot import ENDLESS, ConnectRobot, dot
from desk import Desk, private_desk
from figures import Figure
from frame_log import LOGGING, FrameLog
from screen import Point
from usage import cpu_seconds

FEW, MANY = 200, 2000
CROWD_RUNS = 3
CROWD_S = 4
WAVE_RUNS = 3
WAVE_S = 18
LOOPS = 10
BURST_S = 0.8
PRESSES = 30
SMOOTH_MS = 20


@dataclass(frozen=True)
class Frames:
    gaps: list[float]
    cost_ms: float


def percentile_99(samples: list[float]) -> float:
    """The least value that 99% of the samples do not exceed."""
    return sorted(samples)[-1 - len(samples) // 100]


def smoothness(name: str, gaps: list[float]) -> Figure:
    return Figure(f"Time between frames, {name}: 99th percentile", "ms", gaps, at_most=SMOOTH_MS,
                  statistic=percentile_99)


@contextmanager
def logged_window(desk: Desk, command: Sequence[str | Path]) -> Iterator[tuple[int, FrameLog]]:
    log = FrameLog(desk.home / "frames.log")
    with log.path.open("wb") as output, desk.window(command, LOGGING, output) as process_id:
        yield process_id, log


def crowd(desk: Desk, program: Path, count: int) -> Frames:
    with logged_window(desk, [companion(program, "crowd"), str(count), desk.home]) as (process_id, log):
        time.sleep(1)
        before = cpu_seconds(process_id)
        gaps = log.gaps(CROWD_S)
        return Frames(gaps, cost_ms=(cpu_seconds(process_id) - before) * 1000 / len(gaps))


def crowds(desk: Desk, program: Path) -> list[Figure]:
    runs = [(crowd(desk, program, FEW), crowd(desk, program, MANY)) for _ in range(CROWD_RUNS)]
    return [smoothness(f"{FEW} dots", [gap for few, _ in runs for gap in few.gaps]),
            Figure(f"CPU time of a frame, {FEW} dots", "ms", [few.cost_ms for few, _ in runs]),
            Figure(f"The same with {MANY:,} dots", "times",
                   [many.cost_ms / few.cost_ms for few, many in runs], at_most=MANY / FEW)]


def busiest_wave(desk: Desk, program: Path) -> Figure:
    gaps = []
    for _ in range(WAVE_RUNS):
        with logged_window(desk, [companion(program, "busiest_wave"), desk.home]) as (_, log):
            time.sleep(1)
            gaps += log.gaps(WAVE_S)
    return smoothness("the busiest wave", gaps)


def bursts(robot: ConnectRobot, log: FrameLog) -> Figure:
    """The seed's first board holds a loop. The release comes while the closing of it is still animated."""
    chance = random.Random(1)
    gaps = []
    for _ in range(LOOPS):
        robot.draw(robot.loop())
        time.sleep(0.05 + chance.uniform(0, 0.016))  # At any moment of a frame.
        gaps += log.gaps(BURST_S, after=robot.desk.screen.release)
        robot.desk.screen.type("r")
        robot.start()
    return smoothness("a loop's burst", gaps)


def presses(desk: Desk, game: str, targets: list[tuple[Point, Point]], pause_s: float) -> Figure:
    """Each target is where to press and where to look. Uneven pauses meet every moment of a frame."""
    chance = random.Random(1)
    times = []
    for target, watched in targets:
        desk.screen.move(target)
        time.sleep(pause_s + chance.uniform(0, 0.05))
        times.append(desk.milliseconds_to_change(watched, desk.screen.press))
        desk.screen.release()
    return Figure(f"Press to changed pixel, {game}: median", "ms", times, at_most=17)


def falling(desk: Desk, program: Path) -> Figure:
    """A miss leaves a cross. No dot comes down this far in the time."""
    places = [(350 + 18 * index, 590 + 30 * (index % 2)) for index in range(PRESSES)]
    with desk.window([program, "--game", "falling"]):
        time.sleep(1)
        return presses(desk, "Falling Dots", list(zip(places, places)), pause_s=0.1)


def connect(desk: Desk, program: Path) -> list[Figure]:
    """A pressed dot gets a halo."""
    x, y = dot(2, 2)
    with logged_window(desk, [program, *ENDLESS]) as (_, log):
        robot = ConnectRobot(desk)
        robot.start()
        return [presses(desk, "Connect", [((x, y), (x, y - 25))] * PRESSES, pause_s=0.4), bursts(robot, log)]


def measure(program: Path) -> list[Figure]:
    with private_desk() as desk:
        return [*crowds(desk, program), busiest_wave(desk, program), falling(desk, program),
                *connect(desk, program)]
