"""The site in Chromium, beside an empty Qt Quick page from the same toolchain.

A later visit runs from the navigation to the first idle moment after the first frame, and both pages then
come from the browser's cache storage. A frame's work is all that the page runs from one frame to the next.
It is taken with WebGL, whose drawing is another process's work, in the wave that BusiestWave.cpp finds. A
stall is the page's longest task, from the press to the answer on screen. The hour of bot play runs on a
clock that is ten times as fast, and its memory is the PSS of the tab's process. web_reaction.py measures
Reaction, and solver_bench.py says how the solver is measured.
"""

import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, median, quantiles

from companions import companion
from figures import BenchError, Figure

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "web"))

import solver_bench  # noqa: E402
import web_reaction  # noqa: E402
from browser import BrowserError, eventually  # noqa: E402
from chromium import PHONE, Chromium, ChromiumTab  # noqa: E402
from host import BUILD, Host  # noqa: E402
from player import Player  # noqa: E402

VISITS = 9
STORED_ROUNDS = 10_000
HASTE = 10
MEGABYTE = 1_000_000
# Without a GPU, its emulation would take the cores from the page. Every WebGL call is still made.
SKIP_DRAWING = "--disable-gl-drawing-for-tests"


@dataclass(frozen=True)
class Desk:
    home: Path
    host: Host
    tab: ChromiumTab
    player: Player


@contextmanager
def fresh_desk() -> Iterator[Desk]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = Path(folder)
        with Host(home / "host") as host, Chromium(home, [SKIP_DRAWING]) as browser:
            for file in (
                BUILD / "bin/empty_page.js",
                BUILD / "bin/empty_page.wasm",
                HERE / "empty_page.html",
            ):
                shutil.copy(file, host.site.parent)
            tab = browser.new_tab(PHONE)
            tab.before_each_page((HERE / "web_probe.js").read_text())
            yield Desk(home, host, tab, Player(tab))


def visits(desk: Desk) -> list[Figure]:
    def visit(address: str) -> float:
        desk.player.visit(address)
        started = float(eventually(lambda: desk.tab.evaluate("probe.startedAt"), "the start"))
        time.sleep(2)
        return started

    addresses = [desk.host.address, desk.host.address.replace("dotcade/", "empty_page.html")]
    sizes = []
    for address in addresses:
        visit(address)
        sizes.append(sum(size for _, size in desk.host.sent) / MEGABYTE)
        desk.host.sent.clear()
    site, empty = zip(*([visit(address) for address in addresses] for _ in range(VISITS)))

    desk.tab.send("Storage.clearDataForOrigin", origin=desk.host.address, storageTypes="all")
    desk.tab.send("Network.enable")
    desk.tab.send(
        "Network.emulateNetworkConditions",
        offline=False,
        latency=150,
        downloadThroughput=1_250_000,
        uploadThroughput=-1,
    )
    visit(desk.host.address)
    return [
        Figure("First visit, everything fetched", "MB", sizes[:1], at_most=6),
        Figure("Baseline: the empty page", "MB", sizes[1:]),
        Figure(
            "Progress shows, at 10 Mbit/s and 150 ms",
            "ms",
            [desk.tab.evaluate("probe.movedAt")],
            at_most=1000,
        ),
        Figure("A later visit", "ms", list(site)),
        Figure("Baseline: the empty page", "ms", list(empty)),
        Figure("A later visit, against the empty page", "times", [median(site) / median(empty)], at_most=1.5),
    ]


def frames(desk: Desk, program: Path) -> list[Figure]:
    bot, seed, start = subprocess.check_output(
        [companion(program, "busiest_wave"), "-platform", "offscreen"], text=True
    ).split()
    desk.player.visit(
        f"{desk.host.address}?game=falling&mode=waves&autoplay&bot={bot}&seed={seed}&renderer=gpu"
    )
    desk.tab.evaluate(f"probe.hurry(20, {start})")
    desk.tab.send("Emulation.setCPUThrottlingRate", rate=4)
    desk.tab.evaluate("probe.frames = []")
    time.sleep(20)
    work = desk.tab.evaluate("probe.frames")
    return [
        Figure(
            "A frame's work at a quarter of the speed, 99%",
            "ms",
            work,
            at_most=16,
            statistic=lambda samples: quantiles(samples, n=100)[-1],
        ),
        Figure("A frame's work at a quarter of the speed, median", "ms", work),
    ]


def write_backup(file: Path) -> None:
    goldens = [
        (path.stem.split("-"), json.loads(path.read_text()))
        for path in sorted((HERE.parent / "contract/golden").glob("*.json"))
    ]
    chance = random.Random(1)
    rounds = [
        {
            "uid": str(uuid.UUID(bytes=chance.randbytes(16))),
            "player": "Player",
            "game": name[0],
            "mode": name[1],
            "epoch": 1,
            "score": golden["score"],
            "ranked": True,
            "assisted": False,
            "device": "",
            "challenge": "",
            "playedAt": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_700_000_000 + 600 * index)),
            "elapsed": 60_000,
            "record": golden["record"],
        }
        for index, (name, golden) in enumerate(chance.choices(goldens, k=STORED_ROUNDS))
    ]
    file.write_text(
        json.dumps(
            {
                "format": "dotcade-backup",
                "version": 2,
                "players": [{"name": "Player"}],
                "rounds": rounds,
                "keptRounds": [],
                "challengeAttempts": [],
            }
        )
    )


def stalls(desk: Desk) -> list[Figure]:
    player = desk.player

    def stall(name: str, act: Callable[[], object]) -> Figure:
        time.sleep(1)
        desk.tab.evaluate("probe.longest = 0")
        act()
        time.sleep(1)
        return Figure(f"Longest stall: {name}", "ms", [desk.tab.evaluate("probe.longest")], at_most=50)

    def press_and_find(button: str, answer: str) -> Callable[[], object]:
        def act() -> None:
            player.press(button)
            player.find(answer, seconds=60)

        return act

    player.visit(desk.host.address)
    write_backup(desk.home / "many.json")
    player.press("Settings", "Your data")
    desk.tab.upload(lambda: player.press("Import backup"), desk.home / "many.json")
    player.find("Added 10,000 rounds.*", seconds=120)

    player.visit(desk.host.address + "?game=connect&mode=moves")
    player.press("Start")
    player.link_pairs(1)
    figures = [
        stall("saving as you play, with 10,000 rounds", lambda: player.link_pairs(27)),
        stall("a hint", lambda: player.press("Hint")),
    ]
    player.link_pairs(2)
    figures.append(stall("a review", press_and_find("Review", "Lesson.*")))
    player.visit(desk.host.address)
    player.press("More modes of Connect", "Puzzles")
    return [*figures, stall("a Hard new puzzle", press_and_find("Hard", "Par .*"))]


def memory_of(tab: ChromiumTab) -> float:
    processes = tab.browser.send("SystemInfo.getProcessInfo")["processInfo"]
    busiest = max(
        (process for process in processes if process["type"] == "renderer"),
        key=lambda process: float(process["cpuTime"]),
    )
    kilobytes = re.findall(
        r"^Pss: +(\d+)", Path(f"/proc/{busiest['id']}/smaps_rollup").read_text(), re.MULTILINE
    )[0]
    return int(kilobytes) * 1024 / MEGABYTE


def memory(desk: Desk) -> list[Figure]:
    desk.player.visit(desk.host.address.replace("dotcade/", "empty_page.html"))
    time.sleep(5)
    empty = memory_of(desk.tab)
    desk.player.visit(desk.host.address + "?game=falling&mode=waves&autoplay")
    desk.tab.evaluate(f"void probe.hurry({HASTE}, Infinity)")
    readings = []
    for _ in range(12):
        time.sleep(300 / HASTE)
        desk.tab.send("HeapProfiler.collectGarbage")
        readings.append(memory_of(desk.tab))
    return [
        Figure("Memory after an hour of bot play", "MB", readings[-1:], at_most=200),
        Figure(
            "Growth from the second quarter of it to the last",
            "MB",
            [mean(readings[-3:]) - mean(readings[3:6])],
            at_most=2,
        ),
        Figure("Baseline: the empty page", "MB", [empty]),
    ]


def rest(desk: Desk) -> list[Figure]:
    counts = []
    for ending in ("", "?game=connect&mode=moves", "?game=reaction&mode=series"):
        desk.player.visit(desk.host.address + ending)
        time.sleep(6)
        desk.tab.evaluate("probe.frames = []")
        time.sleep(3)
        counts.append(desk.tab.evaluate("probe.frames.length"))
    return [Figure("Frames at rest", "frames", counts, at_most=0, statistic=max)]


def solver(desk: Desk) -> list[Figure]:
    def run(arguments: list[str]) -> solver_bench.Run:
        lines, size = desk.tab.evaluate(f"""import("./solver_timer.js").then(async (module) => {{
            const lines = [];
            const print = (line) => lines.push(line);
            const timer = await module.default({{ arguments: {arguments}, print }});
            return [lines, timer.HEAPU8.length];
        }})""")
        return solver_bench.Run(lines, size / MEGABYTE)

    for name in ("solver_timer.js", "solver_timer.wasm"):
        shutil.copy(BUILD / "bin" / name, desk.host.site)
    desk.tab.open(desk.host.address + "licences.txt")
    desk.tab.browser.patience_s = 900
    return solver_bench.compare(run([]), run(["breadth"]))


def measure(program: Path) -> list[Figure]:
    parts: list[Callable[[Desk], list[Figure]]] = [
        visits,
        lambda desk: frames(desk, program),
        stalls,
        memory,
        rest,
        solver,
        lambda desk: web_reaction.measure(desk.host),
    ]
    figures = []
    try:
        for part in parts:
            with fresh_desk() as desk:
                figures += part(desk)
    except BrowserError as error:
        raise BenchError(str(error)) from error
    return figures
