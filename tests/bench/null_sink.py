"""A private PulseAudio server whose only output is recorded."""

import os
import select
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from figures import BenchError
from processes import Environment, running, wait_until

FORMAT = ["--format=s16le", "--rate=48000", "--channels=1"]


class NullSink:
    def __init__(self, environment: Environment, recording: int) -> None:
        self._environment = environment
        self._recording = recording

    def is_in_use(self) -> bool:
        self._discard()
        return bool(subprocess.check_output(["pactl", "list", "short", "sink-inputs"], env=self._environment))

    def wait_for_silence(self, seconds: float = 0.2) -> None:
        wait_until(lambda: not self._hears_within(seconds), "silence")

    def milliseconds_to_sound(self, action: Callable[[], object]) -> float:
        """From just before `action` until the recorder delivers a sample that is not zero."""
        self._discard()
        start = time.monotonic()
        action()
        if not self._hears_within(3):
            raise BenchError("A note was not heard.")
        return (time.monotonic() - start) * 1000

    def _read(self, timeout: float) -> bytes:
        is_ready = select.select([self._recording], [], [], timeout)[0]
        return os.read(self._recording, 1 << 16) if is_ready else b""

    def _discard(self) -> None:
        while self._read(0):
            pass

    def _hears_within(self, seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if any(self._read(left)):
                return True
        return False


@contextmanager
def null_sink(environment: Environment) -> Iterator[NullSink]:
    """Serves the socket that a private environment names."""
    socket = environment["PULSE_SERVER"].removeprefix("unix:")
    server = ["pulseaudio", "-n", "--use-pid-file=no", "--exit-idle-time=-1",
              "-L", "module-null-sink rate=48000 norewinds=1",
              "-L", f"module-native-protocol-unix auth-anonymous=1 socket={socket}"]
    record = ["parec", "--device=null.monitor", "--latency-msec=5", *FORMAT]
    with running(server, environment, stderr=subprocess.DEVNULL):
        wait_until(lambda: os.path.exists(socket), "PulseAudio")
        with running(record, environment, stdout=subprocess.PIPE) as recorder:
            assert recorder.stdout
            wait_until(lambda: select.select([recorder.stdout], [], [], 0)[0], "the recording")
            yield NullSink(environment, recorder.stdout.fileno())
