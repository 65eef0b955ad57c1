"""Child processes that end with their `with` block and see nothing of the user's desktop."""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from figures import BenchError

Environment = dict[str, str]


@contextmanager
def private_environment() -> Iterator[Environment]:
    """An empty home, with no display, session bus or sound server until one is added."""
    with tempfile.TemporaryDirectory(prefix="dotcade-bench-") as home:
        yield {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "HOME": home, "XDG_RUNTIME_DIR": home,
               "DBUS_SESSION_BUS_ADDRESS": "disabled:", "PULSE_SERVER": f"unix:{home}/sound"}


@contextmanager
def running(command: Sequence[str | Path], environment: Environment,
            **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    """The options go to Popen."""
    with subprocess.Popen(command, env=environment, bufsize=0, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


def wait_until(condition: Callable[[], object], what: str, seconds: float = 15, pause: float = 0.005) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise BenchError(f"Waited {seconds:g} s in vain for {what}.")
        time.sleep(pause)
