"""What the tests need of any browser, and how its process is kept apart from the user's own."""

import os
import shutil
import signal
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

Point = tuple[float, float]


class BrowserError(Exception):
    pass


def eventually(find: Callable[[], Any], what: str, seconds: float = 20) -> Any:
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise BrowserError(f"Waited {seconds:g} s in vain for {what}.")
        time.sleep(0.03)
    return found


def program(*names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise BrowserError(
        f"{names[0]} was not found. The browsers are listed in resources/packages/test-web.txt."
    )


class Process:
    """A program with a home of its own, which ends together with all of its children."""

    def __init__(
        self, command: Sequence[str], home: Path, variables: dict[str, str] | None = None, **options: Any
    ) -> None:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LC_ALL": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            **(variables or {}),
        }
        self._process = subprocess.Popen(
            command,
            env=environment,
            start_new_session=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            **options,
        )

    def kill(self) -> None:
        if self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()


class Tab(ABC):
    @abstractmethod
    def open(self, address: str) -> None: ...

    @abstractmethod
    def evaluate(self, expression: str) -> Any:
        """Waits for a promise, and returns the value as JSON gives it."""

    @abstractmethod
    def drag(self, path: Sequence[Point]) -> None:
        """Presses at the first point and lets go at the last, with a finger if the tab is a phone's."""

    @abstractmethod
    def picture(self) -> bytes: ...
