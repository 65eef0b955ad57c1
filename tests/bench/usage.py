"""What a running process takes from the machine, as Linux reports it."""

import time
from pathlib import Path

from figures import BenchError


def memory_mib(process_id: int, kind: str) -> float:
    """`kind` is a line of smaps_rollup, such as Pss."""
    for line in Path(f"/proc/{process_id}/smaps_rollup").read_text().splitlines():
        if line.startswith(kind + ":"):
            return int(line.split()[1]) / 1024
    raise BenchError("The program has ended.")


def cpu_seconds(process_id: int) -> float:
    """Of all its threads, to the nanosecond. The clock's number is what clock_getcpuclockid gives."""
    return time.clock_gettime(~process_id << 3 | 2)


def cpu_percent(process_id: int, seconds: float) -> float:
    before = cpu_seconds(process_id)
    time.sleep(seconds)
    return (cpu_seconds(process_id) - before) / seconds * 100
