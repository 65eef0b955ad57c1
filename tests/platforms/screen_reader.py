"""Walks through a running Dotcade by AT-SPI alone, as a screen reader would. play.sh starts it."""

import re
import sys
import time
from collections.abc import Iterator
from typing import Any

import pyatspi  # type: ignore

# The button to press, then patterns of "role: name" that must appear.
TOUR = [
    ("", [".*: Falling Dots", "push button: Play Reaction", "push button: More modes of Connect",
          "push button: Scores", "push button: Settings", ".*: Sound"]),
    ("More modes of Falling Dots", ["push button: Waves", "push button: Race"]),
    ("Classic", [".*: Playfield", "slider: Speed", "label: Score 0", "push button: Finish"]),
    ("Pause", ["push button: Resume"]),
    ("Back", ["push button: Scores"]),
    ("Play Reaction", [".*: Playfield", "push button: Start Game"]),
    ("Back", ["push button: Scores"]),
    ("More modes of Connect", ["push button: Puzzles"]),
    ("Moves", ["push button: Start"]),
    ("Start", ["label: Moves left 30", "push button: Hint", r".*: Row 1, column 1, \w+",
               r".*: Row 6, column 6, \w+"]),
]


def showing(parent: Any) -> Iterator[Any]:
    for child in parent:
        if child and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from showing(child)


def await_item(pattern: str) -> Any:
    deadline = time.monotonic() + 20
    while True:
        items = {f"{item.getRoleName()}: {item.name}": item
                 for program in pyatspi.Registry.getDesktop(0) if program for item in showing(program)}
        for description, item in items.items():
            if re.fullmatch(pattern, description):
                return item
        if time.monotonic() > deadline:
            sys.exit("\n".join([f'Nothing matches "{pattern}" among:', *items]))
        time.sleep(0.2)


def main() -> None:
    for button, patterns in TOUR:
        if button:
            actions = await_item(f"push button: {button}").queryAction()
            actions.doAction([actions.getName(index) for index in range(actions.nActions)].index("Press"))
        for pattern in patterns:
            await_item(pattern)


if __name__ == "__main__":
    main()
