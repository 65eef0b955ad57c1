"""An empty home and a private screen whose pixels can be watched, and programs to start there."""

import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from framebuffer import Framebuffer, framebuffer
from processes import Environment, private_environment, running, wait_until
from screen import Point, Screen, private_screen

# More than a bare window has.
CONTENT_COLOURS = 24
POLL_S = 0.0005


@dataclass(frozen=True)
class Desk:
    environment: Environment
    screen: Screen
    pixels: Framebuffer

    @property
    def home(self) -> Path:
        return Path(self.environment["HOME"])

    def shows_content(self) -> bool:
        return len(self.pixels.colours(row_step=24)) > CONTENT_COLOURS

    @contextmanager
    def window(self, command: Sequence[str | Path], variables: Environment | None = None,
               stderr: Any = subprocess.DEVNULL) -> Iterator[int]:
        """Gives the process id as soon as the screen shows content, and leaves the screen bare."""
        with running(command, self.environment | (variables or {}), stderr=stderr) as process:
            wait_until(self.shows_content, f"the window of {command[0]}", pause=POLL_S)
            yield process.pid
        wait_until(lambda: not self.shows_content(), "the window to close")

    def milliseconds_to_change(self, point: Point, action: Callable[[], object]) -> float:
        before, start = self.pixels.pixel(point), time.monotonic()
        action()
        wait_until(lambda: self.pixels.pixel(point) != before, f"the pixel at {point} to change", 3, POLL_S)
        return (time.monotonic() - start) * 1000


@contextmanager
def private_desk() -> Iterator[Desk]:
    with private_environment() as environment:
        home = environment["HOME"]
        with private_screen(environment, options=["-nocursor", "-fbdir", home]) as screen, \
                framebuffer(home) as pixels:
            screen.move((0, 0))
            yield Desk(environment, screen, pixels)
