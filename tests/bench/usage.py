"""What a running process takes from the machine, as Linux reports it."""

import time
from pathlib import Path

from figures import BenchError


def with_children(process_id: int) -> list[int]:
    """Dotcade plays its sound through a child, which counts as a part of it."""
    children = Path(f"/proc/{process_id}/task").glob("*/children")
    return [process_id, *(int(child) for file in children for child in file.read_text().split())]


def own_memory_mib(process_id: int, kind: str) -> float:
    for line in Path(f"/proc/{process_id}/smaps_rollup").read_text().splitlines():
        if line.startswith(kind + ":"):
            return int(line.split()[1]) / 1024
    raise BenchError("The program has ended.")


def memory_mib(process_id: int, kind: str) -> float:
    """`kind` is a line of smaps_rollup, such as Pss."""
    return sum(own_memory_mib(each, kind) for each in with_children(process_id))


def cpu_seconds(process_id: int) -> float:
    """Counts all threads, to the nanosecond. The clock's number is what clock_getcpuclockid gives."""
    return sum(time.clock_gettime(~each << 3 | 2) for each in with_children(process_id))


def cpu_percent(process_id: int, seconds: float) -> float:
    before = cpu_seconds(process_id)
    time.sleep(seconds)
    return (cpu_seconds(process_id) - before) / seconds * 100
