"""Start time, memory and CPU at rest, beside two other games and an empty Qt Quick window.

The programs share a session bus. A screen shows content once it holds more than 24 colours. Memory is read a
second after a press, and includes the speaker that the press starts. PSS splits shared libraries among their
users, so it falls while other Qt 6 programs run.
"""

import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from companions import companion
from connect_robot import ENDLESS, ConnectRobot
from desk import Desk, private_desk
from figures import Figure
from processes import Environment, running, wait_until
from screen import ESCAPE
from usage import cpu_percent, memory_mib

RUNS = 9
PEERS = {"Swell Foop": "/usr/games/swell-foop", "Klickety": "/usr/games/klickety"}
EMPTY = "empty window"
# The margin of the launcher's first card, which darkens under a press but not under the pointer.
CARD = (38, 400)
# This corner of the first picture is the same while its dots fall.
FIRST_PICTURE = (60, 400)
DOORS = {"Scores": [(728, 62)], "Settings": [(829, 62)], "modes": [(883, 540)],
         "daily challenge": [(300, 612)], "puzzles": [(883, 540), (260, 360)],
         "rivals": [(883, 540), (260, 510)], "first puzzle": [(740, 540)]}
WAITING = {"Reaction": ["--game", "reaction"], "Duel": ["--game", "reaction", "--mode", "duel"],
           "a puzzle": ["--game", "connect", "--mode", "paths-3"]}
PAUSED = {"Falling Dots": ["--game", "falling"], "Waves": ["--game", "falling", "--mode", "waves"]}
SETTLE_S = 1
REST_S = 2
# Less than a single frame in REST_S.
IDLE_PERCENT = 0.01


@dataclass(frozen=True)
class Start:
    content_ms: float
    press_ms: float
    pss_mib: float


def start(desk: Desk, command: Sequence[str | Path], variables: Environment, press: bool = False) -> Start:
    began = time.monotonic()
    with desk.window(command, variables) as process_id:
        content = time.monotonic()
        if press:
            desk.screen.move(CARD)
            desk.milliseconds_to_change(CARD, desk.screen.press)
        answer = time.monotonic()
        desk.screen.move((0, 0))
        desk.screen.release()
        time.sleep(SETTLE_S)
        return Start((content - began) * 1000, (answer - began) * 1000, memory_mib(process_id, "Pss"))


def starting(desk: Desk, program: Path) -> list[Figure]:
    """The programs take turns, after one uncounted run each."""
    empty = companion(program, "empty_window")
    runs = [{"Dotcade": start(desk, [program], {}, press=True),
             EMPTY: start(desk, [empty], {"QT_QUICK_BACKEND": "software"}),
             f"{EMPTY}, OpenGL": start(desk, [empty], {}),
             **{name: start(desk, [path], {}) for name, path in PEERS.items()}} for _ in range(RUNS + 1)][1:]

    def values(name: str, field: str) -> list[float]:
        return [getattr(run[name], field) for run in runs]

    def share(field: str, others: Sequence[str], their_field: str) -> list[float]:
        least = min(median(values(name, their_field)) for name in others)
        return [100 * value / least for value in values("Dotcade", field)]

    def rows(title: str, field: str, unit: str) -> list[Figure]:
        return [Figure(f"{title}, {name}", unit, values(name, field)) for name in runs[0]]

    peers = list(PEERS)
    return [*rows("Start to content", "content_ms", "ms"),
            Figure("Start to an answered press", "ms", values("Dotcade", "press_ms")),
            Figure("The same, against the faster peer's content", "%", share("press_ms", peers, "content_ms"),
                   at_most=70),
            Figure("Start to content, against the faster peer", "%", share("content_ms", peers, "content_ms"),
                   at_most=70),
            Figure(f"Start to content, against the {EMPTY}", "%", share("content_ms", [EMPTY], "content_ms")),
            *rows("PSS", "pss_mib", "MiB"),
            Figure("PSS, against the lighter peer", "%", share("pss_mib", peers, "pss_mib"), at_most=80)]


def resting(desk: Desk, program: Path) -> list[Figure]:
    def rest(name: str, process_id: int, at_most: float | None = IDLE_PERCENT) -> Figure:
        # The sound device stays open for 4 s after a press, and a lesson's finger moves for 6 s.
        time.sleep(7)
        return Figure(f"CPU at rest, {name}", "%", [cpu_percent(process_id, REST_S)], at_most=at_most)

    figures = []
    with desk.window([program]) as process_id:
        figures.append(rest("launcher", process_id))
    for name, (door, *further) in DOORS.items():
        with desk.window([program]) as process_id:
            time.sleep(SETTLE_S)
            desk.milliseconds_to_change(FIRST_PICTURE, partial(desk.screen.click, door))
            for place in further:
                time.sleep(SETTLE_S)
                desk.screen.click(place)
            desk.screen.move((0, 0))
            figures.append(rest(name, process_id))
    for name, options in WAITING.items():
        with desk.window([program, *options]) as process_id:
            figures.append(rest(name, process_id))
    for name, options in PAUSED.items():
        with desk.window([program, *options]) as process_id:
            time.sleep(SETTLE_S)
            desk.screen.type(ESCAPE)
            figures.append(rest(f"{name} paused", process_id))
    with desk.window([program, *ENDLESS]) as process_id:
        robot = ConnectRobot(desk)
        robot.start()
        robot.draw(robot.loop())
        desk.screen.release()
        figures.append(rest("Connect after a move", process_id))
    for name, path in PEERS.items():
        with desk.window([path]) as process_id:
            figures.append(rest(name, process_id, at_most=None))
    return figures


@contextmanager
def session_bus(desk: Desk) -> Iterator[None]:
    """With the system's own settings, so it starts services, such as the accessibility bus, on demand."""
    socket = desk.home / "bus"
    desk.environment["DBUS_SESSION_BUS_ADDRESS"] = address = f"unix:path={socket}"
    command = ["dbus-daemon", "--session", f"--address={address}"]
    with running(command, desk.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL):
        wait_until(socket.exists, "the session bus")
        yield


def measure(program: Path) -> list[Figure]:
    with private_desk() as desk, session_bus(desk):
        return starting(desk, program) + resting(desk, program)
