"""Whether Reaction's Duel gives the point to the earlier of two real key presses that lie 3 ms apart.

The program is stopped during the presses on half of the screens. A try whose gap may have passed 4 ms is too
easy, so it is made again.
"""

import json
import random
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean

from desk import Desk, private_desk
from figures import BenchError, Figure
from processes import running, wait_until
from reaction_robot import is_green, stopped

TRIES = 100
# A point takes seconds, so several screens play at once. On these, the program is stopped during the presses.
HELD_UP = (False, True, False, True)
KEYS = "al"
POINTS_TO_WIN = 5
GAP_MS = 3
# On a busy machine the second press can be late. Such a try is too easy, so one more is made.
WIDEST_GAP_MS = 4
MOST_DUELS = 12
IN_LEFT_HALF = (380, 340)
REACTION_S = 0.2
REST_S = 1.5


@dataclass(frozen=True)
class Presses:
    first_side: int
    # How long it took to make both, so the most that can lie between them.
    gap_ms: float

    @property
    def are_close(self) -> bool:
        return self.gap_ms <= WIDEST_GAP_MS


@dataclass(frozen=True)
class Try:
    presses: Presses
    went_to_first: bool


def press_both(desk: Desk, first_side: int) -> Presses:
    started = time.monotonic()
    desk.screen.press_two_keys(KEYS[first_side], KEYS[1 - first_side], GAP_MS)
    gap_ms = (time.monotonic() - started) * 1000
    for key in KEYS:
        desk.screen.release_key(key)
    return Presses(first_side, gap_ms)


def play_duel(desk: Desk, holds_up: "subprocess.Popen[bytes] | None", order: random.Random) -> list[Presses]:
    played: list[Presses] = []
    points = [0, 0]
    desk.screen.type(" ")
    while max(points) < POINTS_TO_WIN:
        wait_until(lambda: is_green(desk.pixels.pixel(IN_LEFT_HALF)), "green")
        time.sleep(REACTION_S)
        with stopped(holds_up) if holds_up else nullcontext():
            played.append(press_both(desk, order.randrange(len(KEYS))))
        points[played[-1].first_side] += 1
        time.sleep(REST_S)
    return played


def play(program: Path, number: int) -> list[Try]:
    played: list[Presses] = []
    order = random.Random(number)
    with private_desk() as desk:
        data = ["--data-dir", str(desk.home)]
        command = [str(program), *data, "--game", "reaction", "--mode", "duel", "--size", "960x680"]
        with running(command, desk.environment, stderr=subprocess.DEVNULL) as process:
            wait_until(desk.shows_content, "the window")
            time.sleep(2)
            for _ in range(MOST_DUELS):
                played += play_duel(desk, process if HELD_UP[number] else None, order)
                if sum(presses.are_close for presses in played) >= TRIES / len(HELD_UP):
                    break
        rows = json.loads(subprocess.check_output([str(program), "trials", "--json", *data],
                                                  env=desk.environment))
    if len(rows) != len(KEYS) * len(played):
        raise BenchError(f"The robot played {len(played)} points, but {len(rows) // len(KEYS)} were stored.")
    return [Try(presses, rows[len(KEYS) * point + presses.first_side]["outcome"] == "won")
            for point, presses in enumerate(played)]


def measure(program: Path) -> list[Figure]:
    with ProcessPoolExecutor(len(HELD_UP)) as pool:
        tries = [one for screen in pool.map(partial(play, program), range(len(HELD_UP))) for one in screen]
    close = [one for one in tries if one.presses.are_close]
    if len(close) < TRIES:
        raise BenchError(f"The machine is too busy: only {len(close)} pairs of presses lay close enough.")
    if any(not one.went_to_first for one in tries if not one.presses.are_close):
        raise BenchError("A point went to the later key, although the gap may have been wider.")
    return [Figure("Points that went to the earlier key", "%", [100 * one.went_to_first for one in close],
                   at_least=100, statistic=mean),
            Figure("Gap between the presses, at most", "ms", [one.presses.gap_ms for one in close])]
