"""Plays a round in Firefox and in WebKit, and finds it again after a new visit."""

import tempfile
import unittest
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

from browser import Tab
from host import Host
from other_browsers import firefox, webkit
from player import Player


class OtherBrowsersTest(unittest.TestCase):
    def play_in(self, browser: Callable[[Path], AbstractContextManager[Tab]]) -> None:
        home = Path(self.enterContext(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        host = self.enterContext(Host(home / "host"))
        player = Player(self.enterContext(browser(home)))
        player.visit(host.address + "?game=connect&mode=endless")
        player.play_connect(pairs=2)
        player.visit(host.address + "?game=connect&mode=endless")
        self.assertEqual(player.find(r"Best \d+").name, "Best 4")

    def test_firefox(self) -> None:
        self.play_in(firefox)

    def test_webkit(self) -> None:
        self.play_in(webkit)
