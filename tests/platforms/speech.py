"""Plays with the monitor off: by keys, and knowing only what real Orca says. play.sh starts it."""

import os
import pty
import re
import subprocess
import sys
import threading
import time

from outside import await_that, dotcade, run

Cell = tuple[int, int]
ARROWS = {(0, 1): "Right", (1, 0): "Down", (0, -1): "Left", (-1, 0): "Up"}


class Orca:
    def __init__(self) -> None:
        self.spoken: list[str] = []
        # Orca holds its log back in a buffer, unless that goes to a terminal.
        self._log, terminal = pty.openpty()
        self.process = subprocess.Popen(["orca", "--debug-file", os.ttyname(terminal)],
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in open(self._log, errors="replace"):
            if speech := re.search(r"SPEECH OUTPUT: '(.*?)' ?(voice=\w+)?\{", line):
                self.spoken.append(speech[1])

    def hear(self, pattern: str) -> re.Match[str]:
        """Looks through all that was said since the last key."""
        try:
            await_that(f'Orca to say "{pattern}"', lambda: re.search(pattern, " | ".join(self.spoken)))
        except SystemExit:
            print("It said:", self.spoken, file=sys.stderr)
            raise
        found = re.search(pattern, " | ".join(self.spoken))
        assert found
        return found

    def press(self, key: str, pattern: str) -> re.Match[str]:
        if key == "Return":
            time.sleep(0.5)  # Any sooner after another, it would be half of a double press.
        self.spoken.clear()
        run("xdotool", "key", key)
        return self.hear(pattern)

    def tab_to(self, pattern: str) -> None:
        for _ in range(40):
            if re.search(pattern, self.press("Tab", "push button|canvas|Scrolling area|Row ").string):
                return
        sys.exit(f'Tab does not reach "{pattern}".')


class Board:
    """Feels its way from cell to cell."""

    def __init__(self, orca: Orca) -> None:
        self.orca = orca
        self.cursor = (1, 1)

    def step(self, cell: Cell) -> str:
        arrow = ARROWS[cell[0] - self.cursor[0], cell[1] - self.cursor[1]]
        self.cursor = cell
        return self.orca.press(arrow, rf"Row {cell[0]}, column {cell[1]}, (\w+)")[1]

    def walk_to(self, cell: Cell) -> None:
        while self.cursor != cell:
            row, column = self.cursor
            self.step((row + (cell[0] > row) - (cell[0] < row), column) if row != cell[0]
                      else (row, column + (1 if cell[1] > column else -1)))

    def link_a_pair(self) -> None:
        """Goes along the rows, then up and down the columns, until it meets the same colour twice."""
        by_rows = [(row, column if row % 2 else 7 - column) for row in range(1, 7) for column in range(1, 7)]
        for tour in (by_rows, [(row, column) for column, row in reversed(by_rows)]):
            self.walk_to((1, 2) if tour is by_rows else (2, 6))
            last, last_colour = self.cursor, ""
            for cell in tour:
                colour = self.step(cell)
                if colour == last_colour:
                    self.orca.press("space", "1 linked")
                    self.step(last)
                    self.orca.hear("2 linked")
                    return
                last, last_colour = cell, colour
        sys.exit("The board has no pair.")


def reach_mode(orca: Orca, game: str, mode: str) -> None:
    orca.tab_to(f"More modes of {game} push button")
    orca.press("Return", "Back push button")
    orca.tab_to(f"{mode} push button")


def play_connect(orca: Orca) -> None:
    orca.hear("Play Falling Dots push button")
    reach_mode(orca, "Connect", "Moves")
    orca.press("Return", "Connect, Moves.*Start push button")
    orca.press("Return", r"Row 1, column 1, \w+")
    board = Board(orca)
    for left in reversed(range(30)):
        board.link_a_pair()
        orca.press("space", rf"2 points\. Score {60 - 2 * left}\. Moves left {left}")
    orca.hear(r"Score 60\. No medal this time\. Bronze is at 70: 10 more\. New best")
    orca.tab_to("Details push button")
    orca.press("Escape", "More modes of Connect push button")
    orca.hear("Games")
    orca.tab_to("Scores push button")
    orca.press("Return", "Scores.*Back push button")
    orca.tab_to("Moves, 60,")
    orca.press("Escape", "Scores push button")


def draw_a_puzzle(orca: Orca) -> None:
    reach_mode(orca, "Connect", "Make a puzzle")
    orca.press("Return", "Make a puzzle")
    orca.tab_to("Row 6, column 1, empty")
    orca.press("space", "Not solvable.*only one of its colour")
    orca.press("Right", "Row 6, column 2, empty")
    orca.press("space", "Solvable, par 1")
    orca.press("Escape", "Make a puzzle push button")
    orca.press("Escape", "More modes of Connect push button")
    orca.tab_to("Today's challenge push button")
    orca.press("Return", "Back push button")
    orca.tab_to("Calendar push button")
    orca.press("Return", "Calendar.*Back push button")
    orca.tab_to("Play Puzzle of the day push button")
    orca.press("Escape", "Calendar push button")
    orca.press("Escape", "Today's challenge push button")


def hear_the_rest(orca: Orca) -> None:
    orca.press("ctrl+v", "code")
    reach_mode(orca, "Connect", "Endless")
    orca.press("Return", "Start push button")
    orca.press("Return", "Row 1, column 1")
    orca.press("h", r"Hint: .*From row \d")
    orca.press("Escape", "Paused.*Resume push button")
    orca.press("alt+Left", "More modes of Connect push button")
    orca.tab_to("Play Reaction push button")
    orca.press("Return", "Start Game push button")
    orca.press("Return", "Green")
    orca.press("space", r"Reaction time [\d,]+ ms")
    orca.press("alt+Left", r"Leave this round\?")


def main() -> None:
    orca = Orca()
    try:
        orca.hear("Screen reader on")
        with dotcade():
            play_connect(orca)
            draw_a_puzzle(orca)
            hear_the_rest(orca)
    finally:
        orca.process.kill()


if __name__ == "__main__":
    main()
