"""Reaction's readings against a robot's true times, beside those of a naive timer.

The robot watches the screen's memory for the box, and presses 120 to 200 ms later. An error is the reported
time minus the robot's own, and no trial is left out. Held up, the whole program is stopped from 5 ms before
the press to 25 ms after it. Whole milliseconds alone give a standard deviation of 0.4 ms.

On Wayland the robot works through compositor.py, because Debian's compositors take touches only from a real
device. It shows each frame at once, so a real compositor's wait for the screen is not measured.
"""

import json
import random
import re
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean, stdev

from compositor import Compositor, private_compositor
from figures import BenchError, Figure
from framebuffer import framebuffer
from processes import Environment, private_environment, running, wait_until
from reaction_robot import START_BUTTON, Hand, Pixels, Reaction, Robot
from screen import private_screen
from wayland_input import WaylandFinger, WaylandMouse

TRIALS = 100
BASELINE_TRIALS = 30
# In Single, this seed waits 1 s, the least that the rules allow.
SEED = 46
DELAYS_S = (0.12, 0.2)
PERIOD_S = 1.6
AT_ONCE = 4
# A robot that has to wait for a core cannot tell when the box appeared.
GIVE_WAY = ["nice", "-n", "10"]
NAIVE_TIMER = ["/usr/lib/qt6/bin/qml", str(Path(__file__).with_name("NaiveTimer.qml"))]


@dataclass(frozen=True)
class Renderer:
    name: str
    variables: Environment
    # What Qt logs when it really uses this renderer.
    proof: str


@dataclass(frozen=True)
class Condition:
    renderer: Renderer
    is_held_up: bool
    window_system: str = "X11"
    # As `dotcade trials` names it.
    device: str = "mouse"

    def __str__(self) -> str:
        kind = self.renderer.name if self.window_system == "X11" else self.device
        return f"{self.window_system}, {kind}" + (", held up" if self.is_held_up else "")


@dataclass(frozen=True)
class Trial:
    error_ms: float
    doubt_ms: float


SOFTWARE = Renderer("software", {"QT_QUICK_BACKEND": "software"}, "Loading backend software")
OPENGL = Renderer("OpenGL", {"QT_QUICK_BACKEND": "rhi", "QSG_RHI_BACKEND": "opengl"}, "OpenGL VENDOR")
WAYLAND_HANDS: dict[str, Callable[[Compositor], Hand]] = {"mouse": WaylandMouse, "touch": WaylandFinger}
CONDITIONS = [*(Condition(renderer, is_held_up)
                for is_held_up in (False, True) for renderer in (SOFTWARE, OPENGL)),
              *(Condition(SOFTWARE, is_held_up, "Wayland", device)
                for is_held_up in (False, True) for device in WAYLAND_HANDS)]


@contextmanager
def display(environment: Environment, condition: Condition) -> Iterator[tuple[Hand, Pixels]]:
    if condition.window_system == "Wayland":
        with private_compositor(environment) as compositor:
            yield WAYLAND_HANDS[condition.device](compositor), compositor
    else:
        home = environment["HOME"]
        with private_screen(environment, options=["-fbdir", home]) as screen, framebuffer(home) as pixels:
            yield screen, pixels


def wait_for_turn(condition: Condition) -> None:
    """Some conditions run at once but take turns, so that no two boxes are due together."""
    turn = PERIOD_S * CONDITIONS.index(condition) / AT_ONCE
    time.sleep((turn - time.monotonic()) % PERIOD_S)


def play(command: Sequence[str], environment: Environment, condition: Condition,
         trials: int) -> tuple[list[Reaction], str]:
    """Returns the robot's reactions and the program's log."""
    environment.update(condition.renderer.variables, QSG_INFO="1", QT_FORCE_STDERR_LOGGING="1")
    log = Path(environment["HOME"], "log")
    delays = random.Random(str(condition))
    reactions = []
    with display(environment, condition) as (hand, pixels), log.open("wb") as output, \
            running([*GIVE_WAY, *command], environment, stderr=output) as process:
        wait_until(lambda: pixels.pixel(START_BUTTON), "the window")
        if condition.renderer.proof not in log.read_text():
            raise BenchError(f"Qt did not use the {condition.renderer.name} renderer:\n{log.read_text()}")
        time.sleep(2)
        robot = Robot(hand, pixels, holds_up=process if condition.is_held_up else None)
        robot.reach_for_start()
        for _ in range(trials):
            wait_for_turn(condition)
            reactions.append(robot.play_trial(delays.uniform(*DELAYS_S)))
        time.sleep(1)
    return reactions, log.read_text()


def compare(readings: list[int | None], reactions: list[Reaction]) -> list[Trial]:
    times = [reading for reading in readings if reading is not None]
    if not len(times) == len(readings) == len(reactions):
        raise BenchError(f"The robot reacted {len(reactions)} times, but {len(times)} of {len(readings)} "
                         "trials have a time.")
    return [Trial(reading - truth.time_ms, truth.doubt_ms) for reading, truth in zip(times, reactions)]


def try_game(program: Path, condition: Condition) -> list[Trial]:
    with private_environment() as environment:
        data = ["--data-dir", environment["HOME"]]
        command = [str(program), *data, "--game", "reaction", "--mode", "single", "--seed", str(SEED),
                   "--size", "960x680"]
        reactions, _ = play(command, environment, condition, TRIALS)
        stored = subprocess.check_output([str(program), "trials", "--json", *data], env=environment)
    trials = json.loads(stored)
    if (devices := {trial["device"] for trial in trials}) != {condition.device}:
        raise BenchError(f"The trials of {condition} were stored with the devices {devices}.")
    return compare([trial["time_ms"] for trial in trials], reactions)


def try_naive_timer(condition: Condition) -> list[Trial]:
    with private_environment() as environment:
        reactions, log = play(NAIVE_TIMER, environment, condition, BASELINE_TRIALS)
    return compare([int(reading) for reading in re.findall(r"reading (\d+)", log)], reactions)


def largest(errors: list[float]) -> float:
    return max(errors, key=abs)


def figures(condition: Condition, game: list[Trial], naive: list[Trial]) -> list[Figure]:
    errors = [trial.error_ms for trial in game]
    naive_errors = [trial.error_ms for trial in naive]
    rows = [Figure(f"Bias, {condition}", "ms", errors, at_least=-0.5, at_most=0.5, statistic=mean),
            Figure(f"Standard deviation, {condition}", "ms", errors, at_most=0.5, statistic=stdev)]
    if condition.is_held_up:
        rows.append(Figure(f"Largest error, {condition}", "ms", errors, at_least=-3, at_most=3,
                           statistic=largest))
    return [*rows,
            Figure(f"Baseline: bias, {condition}", "ms", naive_errors, statistic=mean),
            Figure(f"Baseline: standard deviation, {condition}", "ms", naive_errors, statistic=stdev)]


def measure(program: Path) -> list[Figure]:
    game: list[list[Trial]] = []
    naive: list[list[Trial]] = []
    with ProcessPoolExecutor(AT_ONCE) as pool:
        for first in range(0, len(CONDITIONS), AT_ONCE):
            together = CONDITIONS[first:first + AT_ONCE]
            game += pool.map(partial(try_game, program), together)
            naive += pool.map(try_naive_timer, together)
    doubts = [trial.doubt_ms for trials in game for trial in trials]
    return [*(figure for results in zip(CONDITIONS, game, naive) for figure in figures(*results)),
            Figure("Median doubt of the robot's own times", "ms", doubts)]
