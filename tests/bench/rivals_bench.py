"""Each rival's median score as a share of its medal's, on seeds that were not used to tune it."""

import json
import subprocess
from pathlib import Path

from figures import Figure

ROUNDS = 200
FIRST_SEED = 900_001


def measure(program: Path) -> list[Figure]:
    figures = []
    for game in json.loads(subprocess.check_output([program, "list", "--json"])):
        for mode in game["modes"]:
            for rival, medal in zip(mode.get("rivals", []), mode.get("medals", []), strict=False):
                median = json.loads(subprocess.check_output(
                    [program, "simulate", "--game", game["id"], "--mode", mode["id"], "--bot", rival,
                     "--rounds", str(ROUNDS), "--seed", str(FIRST_SEED), "--json"]))["medianScore"]
                figures.append(Figure(f"{game['name']}, {mode['name']}: {rival} against {medal:,}", "%",
                                      [100 * median / medal], at_least=90, at_most=110))
    return figures
