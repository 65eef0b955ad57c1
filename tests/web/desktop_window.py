"""The desktop program in a window on a private X screen, played by real keys."""

import subprocess
import time
from pathlib import Path

from browser import Process, eventually, program
from rig import DESKTOP_PROGRAM


class DesktopWindow(Process):
    def __init__(self, home: Path, *options: str) -> None:
        self._note = home / "screen"
        start = f'echo "$DISPLAY $XAUTHORITY" > "{self._note}" && exec "$@"'
        dotcade = [str(DESKTOP_PROGRAM), "--data-dir", str(home / "data"), *options]
        super().__init__([program("xvfb-run"), "--auto-servernum", "sh", "-c", start, "sh", *dotcade], home)

    def await_window(self) -> None:
        eventually(lambda: self._note.exists() and self._note.read_text().endswith("\n"), "the screen")
        self._run("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Dotcade$", "windowfocus")

    def type(self, *keys: str) -> None:
        # The program ignores keys that come just after a change of screen.
        time.sleep(1.5)
        self._run("xdotool", "key", "--delay", "120", *keys)

    def clipboard(self) -> str:
        return self._run("xclip", "-out", "-selection", "clipboard")

    def _run(self, name: str, *words: str) -> str:
        display, authority = self._note.read_text().split()
        variables = {"DISPLAY": display, "XAUTHORITY": authority}
        return subprocess.run(
            [program(name), *words], env=variables, capture_output=True, text=True, timeout=30
        ).stdout
