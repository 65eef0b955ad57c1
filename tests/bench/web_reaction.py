"""Reaction's readings in Chromium on a private X screen, beside those of a plain HTML page.

The robot of reaction_bench.py plays both. A browser does not say when a frame has reached the screen, so both
read late by that frame's way there. The game counts as no worse if its bias is within two standard errors.
"""

import random
import re
import shutil
import time
from collections.abc import Callable
from math import sqrt
from pathlib import Path
from statistics import mean, stdev, variance

from chromium import Chromium
from figures import Figure
from framebuffer import framebuffer
from host import Host
from player import Player
from processes import private_environment
from reaction_bench import DELAYS_S, SEED
from reaction_robot import Robot
from screen import private_screen

TRIALS = 40


def errors_of(address: str, read: Callable[[Player], int]) -> list[float]:
    with private_environment() as environment:
        home = environment["HOME"]
        with (
            private_screen(environment, options=["-fbdir", home]) as screen,
            framebuffer(home) as pixels,
            Chromium(Path(home), [f"--app={address}", "--test-type"], environment) as browser,
        ):
            tab = browser.first_tab()
            player = Player(tab)
            player.await_state("running")
            # The window's bar goes above the screen, so that the page lies where the desktop program does.
            bar, edge = tab.evaluate("[outerHeight - innerHeight, (outerWidth - innerWidth) / 2]")
            browser.send(
                "Browser.setWindowBounds",
                windowId=tab.send("Browser.getWindowForTarget")["windowId"],
                bounds={"left": -edge, "top": edge - bar, "width": 960 + 2 * edge, "height": 680 + bar},
            )
            time.sleep(3)
            robot = Robot(screen, pixels, holds_up=None)
            robot.reach_for_start()
            delays = random.Random(1)
            errors = []
            for _ in range(TRIALS):
                truth = robot.play_trial(delays.uniform(*DELAYS_S))
                time.sleep(0.7)
                errors.append(read(player) - truth.time_ms)
            return errors


def measure(host: Host) -> list[Figure]:
    shutil.copy(Path(__file__).with_name("plain_timer.html"), host.site)
    game = errors_of(
        f"{host.address}?game=reaction&mode=single&seed={SEED}",
        lambda player: int(re.sub(r"\D", "", player.find("Reaction time .*").name)),
    )
    plain = errors_of(host.address + "plain_timer.html", lambda player: int(player.tab.evaluate("reading")))
    doubt = 2 * sqrt((variance(game) + variance(plain)) / TRIALS)
    return [
        Figure("Reaction's bias", "ms", game, at_most=round(abs(mean(plain)) + doubt, 1), statistic=mean),
        Figure("Baseline: a plain page's bias", "ms", plain, statistic=mean),
        Figure("Reaction's standard deviation", "ms", game, statistic=stdev),
        Figure("Baseline: a plain page's standard deviation", "ms", plain, statistic=stdev),
    ]
