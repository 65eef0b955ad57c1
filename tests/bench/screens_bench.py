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
# These are Scores, Settings, two pages of modes and the challenge.
PAGES = [(728, 62), (829, 62), (275, 540), (883, 540), (300, 612)]
BACK_BUTTON = (54, 62)
# The launcher has its Play buttons here.
MARKS = [(x, 522) for x in range(50, 920, 10)]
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
                if door == GAMES[-1]:
                    time.sleep(STAY_S)
                    desk.screen.type(ESCAPE)  # A level leads back to the map.
            else:
                desk.screen.type(ESCAPE)
            wait_until(shows_launcher, f"the launcher after {door}")
            samples.append(own_memory(process_id))
    return [growth_figure(f"{CHANGES} changes of screen", samples)]
