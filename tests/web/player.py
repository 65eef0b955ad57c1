"""A player who finds things by their accessible names, and presses them with real input."""

import json
import re
import time
from dataclasses import dataclass

from browser import BrowserError, Point, Tab, eventually

LIST_ITEMS = """[...document.querySelectorAll("#mirror [role]")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const name = element.getAttribute("aria-label") ?? element.textContent;
    return [name, element.getAttribute("role"), x, y, width, height];
})"""
PRESSABLE = ("button", "radio", "checkbox", "textbox")
# The program takes a quicker press on a new screen for the second half of a double press.
DOUBLE_PRESS_S = 0.55
CELL = re.compile(r"Row (\d), column (\d), (\w+)")


@dataclass(frozen=True)
class Item:
    name: str
    role: str
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2


class Player:
    def __init__(self, tab: Tab) -> None:
        self.tab = tab

    def visit(self, address: str) -> None:
        self.tab.open("about:blank")
        self.await_state(None)
        self.tab.open(address)
        self.await_state("running")

    def await_state(self, state: str | None) -> None:
        eventually(
            lambda: self.tab.evaluate("document.body?.dataset.state") == state, f"the state {state}", 30
        )

    def items(self) -> list[Item]:
        return [Item(*fields) for fields in self.tab.evaluate(LIST_ITEMS) or []]

    def look_for(self, pattern: str, roles: tuple[str, ...] = ()) -> Item | None:
        return next(
            (
                item
                for item in self.items()
                if re.fullmatch(pattern, item.name, re.DOTALL) and (not roles or item.role in roles)
            ),
            None,
        )

    def find(self, pattern: str, roles: tuple[str, ...] = (), seconds: float = 20) -> Item:
        try:
            found: Item = eventually(lambda: self.look_for(pattern, roles), pattern, seconds)
            return found
        except BrowserError as error:
            raise BrowserError(
                f"{error} There is: {json.dumps([item.name for item in self.items()])}"
            ) from None

    def press(self, *patterns: str) -> None:
        for pattern in patterns:
            self.find(pattern, PRESSABLE)
            time.sleep(DOUBLE_PRESS_S)
            self.tab.drag([self._scrolled_to(pattern).centre])

    def _scrolled_to(self, pattern: str) -> Item:
        height = self.tab.evaluate("innerHeight")
        item = self.find(pattern, PRESSABLE)
        for _ in range(10):
            if item.height > 0 and item.y + item.height <= height:
                break
            self.tab.drag([(max(item.centre[0], 100), height * (0.9 - step / 12)) for step in range(10)])
            before = None
            while item != before:
                time.sleep(DOUBLE_PRESS_S)
                before, item = item, self.find(pattern, PRESSABLE)
        return item

    def pair(self) -> list[Point]:
        """Finds two neighbours of one colour on Connect's board."""
        self.find("Row 1, column 1, .*")
        cells = {
            (int(match[1]), int(match[2])): (match[3], item.centre)
            for item in self.items()
            if (match := CELL.match(item.name))
        }
        return next(
            [centre, other[1]]
            for (row, column), (colour, centre) in cells.items()
            for other in (cells.get((row, column + 1)), cells.get((row + 1, column)))
            if other and other[0] == colour != "empty"
        )

    def link_pairs(self, count: int) -> None:
        for _ in range(count):
            self.tab.drag(self.pair())
            time.sleep(0.6)

    def play_connect(self, pairs: int) -> None:
        """Plays Endless to its result."""
        self.press("Start")
        self.link_pairs(pairs)
        self.press("Finish")
        self.find("Play again")

    def play_falling(self) -> None:
        """Plays Classic to its result."""

        def pop() -> Item | None:
            if dot := self.look_for("Dot, .*"):
                self.tab.drag([(dot.centre[0], dot.centre[1] + 4)])
            time.sleep(0.3)
            return self.look_for("Score [1-9].*")

        eventually(pop, "a hit", 40)
        self.press("Finish")
        self.find("Play again")

    def play_reaction(self) -> int:
        """Plays Single, and returns the time."""
        field = self.find("Playfield")
        self.press("Start Game")
        eventually(lambda: self.look_for("Green box"), "the green box")
        time.sleep(0.1)
        self.tab.drag([field.centre])
        return int(re.sub(r"\D", "", self.find(r"Reaction time [\d,]+ ms").name))
