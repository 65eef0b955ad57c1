"""Gives each test a host, a Chromium with an empty profile, and the desktop program."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

from browser import eventually
from chromium import PHONE, Chromium, ChromiumTab, Device
from host import ROOT, Host
from player import Player

DESKTOP_PROGRAM = ROOT / "build/release/bin/dotcade"
FIXTURES = ROOT / "tests/fixtures"


class Rig(unittest.TestCase):
    device = PHONE

    def setUp(self) -> None:
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        self.host = self.enterContext(Host(self.home / "host"))
        self.start_browser()

    def start_browser(self) -> None:
        self.browser = self.enterContext(Chromium(self.home))
        self.browser.send(
            "Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.home / "downloads")
        )
        self.tab, self.player = self.new_tab()

    def new_tab(self, device: Device | None = None) -> tuple[ChromiumTab, Player]:
        tab = self.browser.new_tab(device or self.device)
        return tab, Player(tab)

    def visit(self, ending: str = "") -> None:
        self.player.visit(self.host.address + ending)

    def finish_a_round(self) -> None:
        """Its score is 4."""
        self.visit("?game=connect&mode=endless")
        self.player.play_connect(pairs=2)

    def open_data(self, player: Player | None = None) -> None:
        (player or self.player).press("Settings", "Your data")

    def downloaded(self, name: str) -> Path:
        file = self.home / "downloads" / name
        eventually(file.exists, name)
        return file.rename(self.home / name)

    def upload(self, button: str, file: Path) -> None:
        self.tab.upload(lambda: self.player.press(button), file)

    def stored_scores(self) -> list[int]:
        """Asks a fresh start of the page, by way of its own export."""
        self.visit()
        return self.exported_scores()

    def exported_scores(self) -> list[int]:
        self.open_data()
        self.player.press("Export backup")
        return [
            round["score"]
            for round in json.loads(self.downloaded("dotcade-backup.json").read_text())["rounds"]
        ]

    def desktop(self, *words: str | Path) -> Any:
        return json.loads(
            subprocess.check_output([DESKTOP_PROGRAM, *words, "--json", "--data-dir", self.home / "data"])
        )

    def await_offline_copy(self) -> None:
        eventually(lambda: self.tab.evaluate("!!navigator.serviceWorker.controller"), "the offline copy", 60)

    def message(self) -> str:
        return str(self.tab.evaluate("message.textContent"))

    def press_on_curtain(self, button: str, tab: ChromiumTab | None = None) -> None:
        page = tab or self.tab
        box = eventually(
            lambda: page.evaluate(f"!{button}.hidden && {button}.getBoundingClientRect().toJSON()"), button
        )
        page.drag([(box["x"] + 30, box["y"] + 20)])
