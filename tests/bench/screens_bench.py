"""Memory over many changes of screen."""

import time
from itertools import cycle, islice
from pathlib import Path

from desk import private_desk
from figures import Figure
from growth import growth_figure, own_memory
from processes import wait_until
from screen import ESCAPE

CHANGES = 500
GAMES = [(170, 200), (480, 200), (780, 200)]
# Scores, Settings, the players, the help and the challenge.
PAGES = [(530, 62), (630, 62), (730, 62), (802, 62), (300, 605)]
BACK_BUTTON = (54, 62)
# Where the launcher has its pictures.
MARKS = [(x, 200) for x in range(50, 920, 10)]
STAY_S = 0.25


def measure(program: Path) -> list[Figure]:
    with private_desk() as desk, desk.window([program]) as process_id:
        def look() -> bytes:
            return b"".join(desk.pixels.pixel(mark).to_bytes(3) for mark in MARKS)

        def shows_launcher() -> bool:
            """A fade can end a shade off."""
            return all(abs(now - first) <= 2 for now, first in zip(look(), launcher))

        launcher = look()
        samples = []
        for door in islice(cycle(GAMES + PAGES), CHANGES // 2):
            desk.screen.click(door)
            desk.screen.move((0, 0))
            wait_until(lambda: not shows_launcher(), f"the screen behind {door}")
            time.sleep(STAY_S)
            if door in GAMES:
                desk.screen.click(BACK_BUTTON)
            else:
                desk.screen.type(ESCAPE)
            wait_until(shows_launcher, f"the launcher after {door}")
            samples.append(own_memory(process_id))
    return [growth_figure(f"{CHANGES} changes of screen", samples)]
