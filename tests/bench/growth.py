"""Whether a program's memory stays flat."""

from statistics import median

from figures import Figure
from usage import memory_mib

FLAT_MIB = 1


def own_memory(process_id: int) -> float:
    """Without mapped files, whose share changes as other programs come and go."""
    return memory_mib(process_id, "Anonymous")


def growth(samples: list[float]) -> float:
    """From the second fifth to the last. In the first, caches fill."""
    fifth = len(samples) // 5
    return median(samples[-fifth:]) - median(samples[fifth:2 * fifth])


def growth_figure(name: str, samples: list[float]) -> Figure:
    return Figure(f"Growth, {name}", "MiB", samples, at_most=FLAT_MIB, statistic=growth)
