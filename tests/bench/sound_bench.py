"""From a press on a dot in Connect to the first sample of its note.

The clock stops when parec delivers that sample from a private null sink. Real speakers add their own delay.
"""

import subprocess
import time
from pathlib import Path

from connect_robot import CORNER_DOT, ENDLESS, START_BUTTON
from figures import Figure
from null_sink import FORMAT, NullSink, null_sink
from processes import Environment, private_environment, running, wait_until
from screen import Screen, private_screen

TARGET_MS = 40


def press_dot(screen: Screen, sink: NullSink) -> float:
    sink.wait_for_silence()
    delay = sink.milliseconds_to_sound(screen.press)
    screen.release()
    return delay


def press_dot_after_release(screen: Screen, sink: NullSink) -> float:
    wait_until(lambda: not sink.is_in_use(), "the device to be released", pause=0.2)
    return press_dot(screen, sink)


def bare_client(environment: Environment, sink: NullSink) -> list[float]:
    """What the server and the recorder take by themselves."""
    tenth_of_a_second = b"\x00\x10" * 4800
    delays = []
    with running(["pacat", "--latency-msec=36", *FORMAT], environment, stdin=subprocess.PIPE) as client:
        assert client.stdin
        write = client.stdin.write
        wait_until(sink.is_in_use, "pacat")
        for _ in range(10):
            sink.wait_for_silence()
            delays.append(sink.milliseconds_to_sound(lambda: write(tenth_of_a_second)))
    return delays


def measure(program: Path) -> list[Figure]:
    with private_environment() as environment, private_screen(environment) as screen, \
            null_sink(environment) as sink:
        baseline = bare_client(environment, sink)
        command = [str(program), *ENDLESS, "--size", "960x680"]
        with running(command, environment):
            wait_until(lambda: screen.pixel(START_BUTTON), "the window")
            time.sleep(1)
            screen.click(START_BUTTON)
            screen.move(CORNER_DOT)
            time.sleep(1)
            warm = [press_dot(screen, sink) for _ in range(20)]
            cold = [press_dot_after_release(screen, sink) for _ in range(5)]
    return [Figure("Press to sound, device open", "ms", warm, at_most=TARGET_MS),
            Figure("Press to sound, device released", "ms", cold, at_most=TARGET_MS),
            Figure("Baseline: a write to an idle `pacat`", "ms", baseline)]
