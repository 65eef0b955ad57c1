"""An X screen's pixels, read from its memory. A question to the server would wait while it takes a frame."""

import mmap
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from screen import Point

XWD_HEADER = struct.Struct(">25I")
XWD_COLOR_SIZE = 12
PIXEL_SIZE = 4


class Framebuffer:
    def __init__(self, memory: mmap.mmap) -> None:
        header = XWD_HEADER.unpack_from(memory)
        header_size, row_size, colors = header[0], header[12], header[19]
        self._memory = memory
        self._start = header_size + colors * XWD_COLOR_SIZE
        self._row_size = row_size
        self._rows = b""
        self._colours: frozenset[int] = frozenset()

    def pixel(self, point: Point) -> int:
        """As 0xRRGGBB. The pointer is part of the picture."""
        at = self._start + point[1] * self._row_size + point[0] * PIXEL_SIZE
        return int.from_bytes(self._memory[at:at + 3], "little")

    def greens(self) -> bytes:
        """Of every third pixel."""
        return self._memory[self._start + 1::3 * PIXEL_SIZE]

    def colours(self, row_step: int) -> frozenset[int]:
        """Those of some rows, `row_step` apart."""
        starts = range(self._start, len(self._memory), self._row_size)[row_step // 2::row_step]
        rows = b"".join(self._memory[at:at + self._row_size] for at in starts)
        # Counting takes milliseconds. At every look, it would blur the time and take up a core.
        if rows != self._rows:
            self._rows, self._colours = rows, frozenset(memoryview(rows).cast("I"))
        return self._colours


@contextmanager
def framebuffer(folder: str) -> Iterator[Framebuffer]:
    """Of the Xvfb that was started with `-fbdir folder`."""
    with Path(folder, "Xvfb_screen0").open("rb") as file, \
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as memory:
        yield Framebuffer(memory)
