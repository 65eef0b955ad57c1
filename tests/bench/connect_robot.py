"""A player of Connect that sees only the screen, in the default window."""

import time
from dataclasses import dataclass
from itertools import product

from desk import Desk
from figures import BenchError
from screen import Point

ENDLESS = ["--game", "connect", "--mode", "endless", "--seed", "1"]
START_BUTTON = (570, 428)
CORNER_DOT = (408, 120)
PITCH = 88
SIDE = 6
SETTLE_S = 1


def dot(column: int, row: int) -> Point:
    return CORNER_DOT[0] + PITCH * column, CORNER_DOT[1] + PITCH * row


@dataclass(frozen=True)
class ConnectRobot:
    desk: Desk

    def start(self) -> None:
        time.sleep(SETTLE_S)
        self.desk.screen.click(START_BUTTON)
        time.sleep(SETTLE_S)

    def loop(self) -> list[Point]:
        for x, y in product(range(SIDE - 1), repeat=2):
            square = [dot(x, y), dot(x + 1, y), dot(x + 1, y + 1), dot(x, y + 1), dot(x, y)]
            if len(set(map(self.desk.pixels.pixel, square))) == 1:
                return square
        raise BenchError("The board shows no loop.")

    def draw(self, path: list[Point]) -> None:
        """Keeps the button down."""
        self.desk.screen.move(path[0])
        self.desk.screen.press()
        for point in path[1:]:
            time.sleep(0.03)
            self.desk.screen.move(point)
