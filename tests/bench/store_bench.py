"""How the program fares with 100,000 stored rounds, all in one mode and spread over every mode.

A screen is finished when its pixels match those of a rehearsal, with reduced motion on. A fault in a backup
is found when reading reaches it, so refusing one at the very end is measured against importing the sound
file.
"""

import base64
import json
import os
import random
import shutil
import sqlite3
import subprocess
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from figures import BenchError, Figure
from frame_log import LOGGING, FrameLog
from framebuffer import Framebuffer, framebuffer
from processes import Environment, private_environment, running, wait_until
from screen import Point, Screen, private_screen

GOLDEN = Path(__file__).resolve().parents[1] / "contract/golden"
MANY, FEWER = 100_000, 10_000
RUNS = 9
# The first row of the Scores page. It is endless, so a restart saves its round while the dots fall on.
GAME, MODE = "falling", "classic"
SCORES_BUTTON, FIRST_ROW, FIELD_CORNER = (728, 62), (160, 450), (340, 52)
# At 60 Hz, a longer time between two frames is nearer to two periods than to one.
DROPPED_MS = 25


class Picture:
    """Where a screen is clearly dark and clearly light. The edges of letters differ from run to run."""

    DARK = bytes(shade < 130 for shade in range(256))
    LIGHT = bytes(shade > 190 for shade in range(256))

    def __init__(self, greens: bytes) -> None:
        self.dark = int.from_bytes(greens.translate(self.DARK))
        self.light = int.from_bytes(greens.translate(self.LIGHT))

    def matches(self, other: "Picture") -> bool:
        return not (self.dark & other.light or self.light & other.dark)


@dataclass
class Rig:
    program: Path
    environment: Environment
    screen: Screen
    pixels: Framebuffer

    @property
    def home(self) -> Path:
        return Path(self.environment["HOME"])

    def command(self, store: Path, *arguments: str | Path) -> list[str | Path]:
        return [self.program, *arguments, "--data-dir", store]

    def call(self, store: Path, *arguments: str | Path, status: int = 0) -> float:
        """The milliseconds that a subcommand takes."""
        start = time.perf_counter()
        done = subprocess.run(self.command(store, *arguments), env=self.environment, capture_output=True)
        if done.returncode != status:
            raise BenchError(done.stderr.decode())
        return (time.perf_counter() - start) * 1000

    def picture(self) -> Picture:
        return Picture(self.pixels.greens())

    def settled_picture(self, before: Picture) -> Picture:
        wait_until(lambda: not self.picture().matches(before), "the screen to change")
        time.sleep(2)
        return self.picture()

    def milliseconds_until(self, picture: Picture, start: float) -> float:
        """Looks closely only at a screen that has changed, which leaves the program both cores."""
        seen, seen_at = b"", start

        def is_finished() -> bool:
            nonlocal seen, seen_at
            before, seen, seen_at = seen, self.pixels.greens(), time.perf_counter()
            return seen != before and Picture(seen).matches(picture)

        wait_until(is_finished, "the finished screen", pause=0.003)
        return (seen_at - start) * 1000


def make_store(rig: Rig, name: str, count: int, pattern: str) -> Path:
    """The program makes the file. The rounds carry the golden records whose names match."""
    store = rig.home / name
    store.mkdir()
    # Without the fade, a page is finished in the first frame that holds all of it.
    (store / "settings.ini").write_text("[General]\nreducedMotion=true\ntheme=light\nlanguage=en\n")
    rig.call(store, "--screenshot", rig.home / "launcher.png")
    modes = [(*path.stem.split("-")[:2], base64.b64decode(json.loads(path.read_text())["record"]))
             for path in sorted(GOLDEN.glob(pattern))]
    chance = random.Random(1)
    rows = ((str(uuid.UUID(int=chance.getrandbits(128))), *modes[index % len(modes)],
             max(1, round(chance.gauss(300 + 100 * index / count, 40))), 1_600_000_000_000 + index * 90_000)
            for index in range(count))
    with closing(sqlite3.connect(store / "scores.sqlite")) as database, database:
        database.executemany(
            "INSERT INTO rounds (uid, game, mode, record, score, played_at, player, epoch, ranked, assisted,"
            " device, challenge, elapsed) VALUES (?, ?, ?, ?, ?, ?, 1, 1, 1, 0, '', '', 60000)", rows)
    return store


@contextmanager
def window(rig: Rig, store: Path, *arguments: str, log: Path | None = None) -> Iterator[None]:
    environment = rig.environment | LOGGING if log else rig.environment
    with open(log or "/dev/null", "wb") as errors, \
            running(rig.command(store, "--size", "960x680", *arguments), environment, stderr=errors):
        yield
    wait_until(lambda: rig.screen.pixel(FIELD_CORNER) == 0, "the window to close")


def tour(rig: Rig, store: Path, arrive: Callable[[int, Picture, float], None]) -> None:
    """The launcher and, if there are rounds, Scores and a table.

    `arrive` gets the step, the picture before it, and when it began.
    """
    clicks = (SCORES_BUTTON, FIRST_ROW) if count_rounds(store) else ()
    rig.screen.move((0, 0))
    before, start = rig.picture(), time.perf_counter()
    with window(rig, store):
        arrive(0, before, start)
        for step, target in enumerate(clicks, 1):
            press(rig, target)
            before, start = rig.picture(), time.perf_counter()
            rig.screen.release()
            arrive(step, before, start)


def press(rig: Rig, target: Point) -> None:
    rig.screen.move(target)
    rig.screen.press()
    time.sleep(0.5)


def rehearse(rig: Rig, store: Path) -> list[Picture]:
    """What each screen of the tour looks like when it is finished."""
    pictures: list[Picture] = []
    tour(rig, store, lambda _step, before, _start: pictures.append(rig.settled_picture(before)))
    return pictures


def time_tour(rig: Rig, store: Path, pictures: list[Picture]) -> list[float]:
    times: list[float] = []
    tour(rig, store, lambda step, _before, start: times.append(rig.milliseconds_until(pictures[step], start)))
    return times


def opening(rig: Rig, stores: dict[str, Path]) -> list[Figure]:
    """The first two stores are the baselines. All take turns, so that a busy moment hits them alike."""
    empty, few, *full = stores
    pictures = {name: rehearse(rig, store) for name, store in stores.items()}
    if any(pictures[name][step].matches(pictures[few][step]) for name in full for step in (1, 2)):
        raise BenchError("Different stores gave the same page. Have the buttons moved?")
    runs = [{name: time_tour(rig, store, pictures[name]) for name, store in stores.items()}
            for _ in range(RUNS)]

    def times(name: str, step: int) -> list[float]:
        return [run[name][step] for run in runs]

    figures = [Figure(f"Baseline: launcher, {empty}", "ms", times(empty, 0))]
    figures += [Figure(f"Launcher, {name}, against none", "%",
                       [100 * run[name][0] / run[empty][0] for run in runs], at_most=110) for name in full]
    for step, page in enumerate(("Scores page", "Table page"), 1):
        figures.append(Figure(f"Baseline: {page}, {few}", "ms", times(few, step)))
        figures += [Figure(f"{page}, {name}", "ms", times(name, step), at_most=100) for name in full]
    return figures


def count_rounds(store: Path) -> int:
    with closing(sqlite3.connect(store / "scores.sqlite")) as database:
        return int(database.execute("SELECT count(*) FROM rounds").fetchone()[0])


def frame_gaps(rig: Rig, store: Path) -> tuple[list[float], list[float]]:
    """The longest time between two frames in the half second after each save, and in one without a save."""
    log = FrameLog(rig.home / "frames.log")
    saving, quiet = [], []
    with window(rig, store, "--game", GAME, "--mode", MODE, log=log.path):
        wait_until(lambda: rig.screen.pixel(FIELD_CORNER), "the window")
        for _ in range(3 * RUNS):
            stored = count_rounds(store)
            time.sleep(1.5)
            without = max(log.gaps(0.5))
            sweep(rig.screen)
            with_save = max(log.gaps(0.5, after=lambda: rig.screen.type("r")))
            if count_rounds(store) > stored:
                saving.append(with_save)
                quiet.append(without)
            if len(saving) == RUNS:
                return saving, quiet
    raise BenchError("Too few restarts saved a round.")


def sweep(screen: Screen) -> None:
    """Clicks along the top of the field, since a round without a hit is not stored."""
    for y in (60, 90):
        for x in range(340, 920, 12):
            screen.click((x, y))
    time.sleep(0.3)


def saving(rig: Rig, store: Path) -> list[Figure]:
    with_save, without = frame_gaps(rig, store)
    return [Figure("Longest time between frames, saving", "ms", with_save, at_most=DROPPED_MS, statistic=max),
            Figure("Baseline: the same without a save", "ms", without, statistic=max)]


def exchange(rig: Rig, fewer: Path, many: Path) -> list[Figure]:
    def there_and_back(store: Path) -> tuple[float, float]:
        backup, target = rig.home / "backup.json", rig.home / "imported"
        times = rig.call(store, "export", backup), rig.call(target, "import", backup)
        if count_rounds(target) != count_rounds(store):
            raise BenchError("The import did not bring every round.")
        shutil.rmtree(target)
        return times

    runs = [(there_and_back(fewer), there_and_back(many)) for _ in range(3)]
    figures = []
    for step, name in enumerate(("Export", "Import")):
        baseline = [small[step] for small, _ in runs]
        figures += [Figure(f"Baseline: {name.lower()} of {FEWER:,}", "ms", baseline),
                    Figure(f"{name} of {MANY:,}, against {FEWER:,}", "times",
                           [large[step] / median(baseline) for _, large in runs], at_most=MANY / FEWER)]
    return figures


def refusals(rig: Rig, fewer: Path, many: Path) -> list[Figure]:
    backup = rig.home / "refused.json"

    def refusal(name: str) -> Figure:
        times = [rig.call(rig.home / "imported", "import", backup, status=1) for _ in range(3)]
        return Figure(f"Refusing {name}", "ms", times, at_most=1000)

    backup.write_text("[" * 10_000_000)
    figures = [refusal("deep nesting")]
    os.truncate(backup, 501_000_000)
    figures.append(refusal("501 MB"))
    for store in fewer, many:
        sound, target = rig.home / "sound.json", rig.home / "imported"
        rig.call(store, "export", sound)
        content = json.loads(sound.read_text())
        content["rounds"][-1]["elapsed"] = 10**9
        backup.write_text(json.dumps(content))
        ratios = []
        for _ in range(3):
            ratios.append(rig.call(target, "import", backup, status=1) / rig.call(target, "import", sound))
            shutil.rmtree(target)
        figures.append(Figure(f"Refusing the last of {count_rounds(store):,} rounds, against importing them",
                              "times", ratios, at_most=1))
    return figures


def measure(program: Path) -> list[Figure]:
    with private_environment() as environment, \
            private_screen(environment, options=["-nocursor", "-fbdir", environment["HOME"]]) as screen, \
            framebuffer(environment["HOME"]) as pixels:
        rig = Rig(program.resolve(), environment, screen, pixels)
        one_mode = make_store(rig, "one", MANY, f"{GAME}-{MODE}-*")
        spread = make_store(rig, "spread", MANY, "*")
        stores = {"no rounds": make_store(rig, "none", 0, "*"),
                  "100 rounds": make_store(rig, "few", 100, f"{GAME}-{MODE}-*"),
                  "one mode": one_mode, "spread": spread}
        fewer = make_store(rig, "fewer", FEWER, "*")
        return (opening(rig, stores) + saving(rig, one_mode) + exchange(rig, fewer, spread)
                + refusals(rig, fewer, spread))
