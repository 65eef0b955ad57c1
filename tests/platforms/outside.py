"""What the checks that drive Dotcade from outside share."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def run(*command: str) -> str:
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def await_that(what: str, condition: Callable[[], object], seconds: float = 20) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            sys.exit(f"Waited in vain for {what}.")
        time.sleep(0.05)


@contextmanager
def dotcade(*options: str) -> Iterator["subprocess.Popen[bytes]"]:
    """Runs the command that the check was given. Any warning of the program is a failure."""
    with tempfile.TemporaryFile("w+") as log:
        with subprocess.Popen([*sys.argv[1:], *options], stderr=log) as program:
            try:
                yield program
            finally:
                program.terminate()
        log.seek(0)
        if warnings := [line for line in log if line.strip() and not line.startswith("PulseAudioService: ")]:
            sys.exit("".join(["The program gave warnings:\n", *warnings]))
