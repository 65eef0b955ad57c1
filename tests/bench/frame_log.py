"""The times between a program's frames, from the log of Qt's render loop."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from time import sleep

from figures import BenchError

LOGGING = {"QT_LOGGING_RULES": "qt.scenegraph.time.renderloop=true", "QT_FORCE_STDERR_LOGGING": "1"}
# As the threaded render loop and the software renderer log it, in whole milliseconds.
FRAME_GAP = re.compile(rb"(?:polishAndSync: start, elapsed since last call: |[fF]rameDelta=)(\d+)")


@dataclass(frozen=True)
class FrameLog:
    path: Path

    def gaps(self, seconds: float, after: Callable[[], object] = lambda: None) -> list[float]:
        start = self.path.stat().st_size
        after()
        sleep(seconds)
        gaps = [float(gap) for gap in FRAME_GAP.findall(self.path.read_bytes()[start:])]
        if not gaps:
            raise BenchError("Qt logged no frames.")
        return gaps
