"""A player that sees only the screen, and knows its own reaction time."""

import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from typing import Protocol

from figures import BenchError
from screen import Point

START_BUTTON = (628, 550)
BOX_CENTRE = (628, 340)
POINTER_IN_BOX = (690, 400)
SHORTEST_WAIT_S = 0.9
PATIENCE_S = 5
POLL_S = 0.0001
MOUSE_REPORT_S = 0.008
HOLD_BEFORE_S = 0.005
HOLD_AFTER_S = 0.025
RELEASE_AFTER_S = 0.04


class Hand(Protocol):
    def move(self, point: Point) -> None: ...
    def press(self) -> None: ...
    def release(self) -> None: ...


class Pixels(Protocol):
    def pixel(self, point: Point) -> int: ...


@dataclass(frozen=True)
class Span:
    """Something happened between these two readings of the monotonic clock."""

    earliest: float
    latest: float


@dataclass(frozen=True)
class Reaction:
    """The true time lies within `doubt_ms` of `time_ms`."""

    time_ms: float
    doubt_ms: float


def is_green(pixel: int) -> bool:
    red, green, blue = pixel.to_bytes(3, "big")
    return green > max(red, blue) + 20


@contextmanager
def stopped(process: "subprocess.Popen[bytes]") -> Iterator[None]:
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


@dataclass(frozen=True)
class Robot:
    hand: Hand
    pixels: Pixels
    # The process to stop around each reaction, if any.
    holds_up: "subprocess.Popen[bytes] | None"

    def reach_for_start(self) -> None:
        """As a hand moves a mouse there, and not in one jump."""
        for distance in range(200, -1, -5):
            self.hand.move((START_BUTTON[0] - distance, START_BUTTON[1]))
            time.sleep(MOUSE_REPORT_S)

    def play_trial(self, delay_s: float) -> Reaction:
        """Starts a trial, and presses about `delay_s` after the box appears."""
        started = time.monotonic()
        self.hand.move(START_BUTTON)
        self.hand.press()
        self.hand.release()
        self.hand.move(POINTER_IN_BOX)
        time.sleep(SHORTEST_WAIT_S)
        onset = self._watch_for_box(started)
        time.sleep(max(0.0, onset.latest + delay_s - HOLD_BEFORE_S - time.monotonic()))
        press = self._click()
        shortest, longest = press.earliest - onset.latest, press.latest - onset.earliest
        return Reaction(time_ms=(longest + shortest) / 2 * 1000, doubt_ms=(longest - shortest) / 2 * 1000)

    def _watch_for_box(self, started: float) -> Span:
        last_miss = started
        while (asked := time.monotonic()) < started + PATIENCE_S:
            if is_green(self.pixels.pixel(BOX_CENTRE)):
                return Span(last_miss, time.monotonic())
            last_miss = asked
            time.sleep(POLL_S)
        raise BenchError("The box never turned green.")

    def _click(self) -> Span:
        with stopped(self.holds_up) if self.holds_up else nullcontext():
            time.sleep(HOLD_BEFORE_S)
            sent = time.monotonic()
            self.hand.press()
            press = Span(sent, time.monotonic())
            time.sleep(HOLD_AFTER_S)
        time.sleep(RELEASE_AFTER_S)
        self.hand.release()
        return press
