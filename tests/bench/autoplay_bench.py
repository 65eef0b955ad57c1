"""Memory while a bot plays each game. DOTCADE_AUTOPLAY_MINUTES sets for how long."""

import json
import os
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

from figures import BenchError, Figure
from growth import growth_figure, own_memory
from processes import private_environment, running
from screen import private_screen

SAMPLES = 100


def minutes() -> int:
    text = os.environ.get("DOTCADE_AUTOPLAY_MINUTES", "10")
    if not text.isdecimal() or int(text) == 0:
        raise BenchError(f"DOTCADE_AUTOPLAY_MINUTES takes a whole number above 0, not '{text}'.")
    return int(text)


def measure(program: Path) -> list[Figure]:
    length = minutes()
    games = json.loads(subprocess.check_output([str(program), "list", "--json"]))
    with ExitStack() as stack:
        players = {}
        for game in games:
            # A screen each, since a window that loses the keyboard pauses its round.
            environment = stack.enter_context(private_environment())
            stack.enter_context(private_screen(environment))
            command = [str(program), "--autoplay", "--game", game["id"]]
            players[game["name"]] = stack.enter_context(running(command, environment)).pid
        samples: dict[str, list[float]] = {name: [] for name in players}
        for _ in range(SAMPLES):
            time.sleep(length * 60 / SAMPLES)
            for name, process_id in players.items():
                samples[name].append(own_memory(process_id))
    return [growth_figure(f"{length} min of {name}", values) for name, values in samples.items()]
