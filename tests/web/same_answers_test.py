"""The browser's build gives the desktop's answers: tests/platforms/Fingerprint.cpp says to what."""

import base64
import json
import shutil
import subprocess

from host import BUILD, ROOT
from rig import DESKTOP_PROGRAM, FIXTURES, Rig


def released_records() -> list[str]:
    backups = [json.loads(file.read_text()) for file in sorted(FIXTURES.rglob("backup*.json"))]
    rounds = [round for backup in backups for round in backup["rounds"] + backup["keptRounds"]]
    rounds += [
        json.loads(file.read_text()) for file in sorted((ROOT / "tests/contract/golden").glob("*.json"))
    ]
    return [
        base64.b64encode((FIXTURES / "record-1.bin").read_bytes()).decode(),
        *(round["record"] for round in rounds if round["record"]),
    ]


class SameAnswersTest(Rig):
    def test_the_fixtures_and_100_rounds_of_every_mode(self) -> None:
        records = released_records()
        self.browser.patience_s = 900
        with subprocess.Popen(
            [DESKTOP_PROGRAM.with_name("fingerprint"), *records], stdout=subprocess.PIPE, text=True
        ) as desktop:
            for name in ("fingerprint.js", "fingerprint.wasm"):
                shutil.copy(BUILD / "bin" / name, self.host.site)
            self.tab.open(self.host.address + "licences.txt")
            in_browser = self.tab.evaluate(f"""import("./fingerprint.js").then(async (module) => {{
                const lines = [];
                const print = (line) => lines.push(line);
                await module.default({{ arguments: {json.dumps(records)}, print }});
                return lines;
            }})""")
            on_desktop = desktop.communicate()[0].splitlines()
        modes = sum(len(game["modes"]) for game in self.desktop("list"))
        self.assertGreater(sum(line.startswith("record ") for line in on_desktop), 100 * modes)
        self.assertEqual(sum(line.startswith("replay 1") for line in on_desktop), len(records))
        self.assertEqual(len(in_browser), len(on_desktop))
        self.assertEqual([pair for pair in zip(in_browser, on_desktop) if pair[0] != pair[1]][:1], [])
