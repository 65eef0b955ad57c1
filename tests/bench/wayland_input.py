"""A mouse and a finger on the window of the benchmarks' compositor."""

from compositor import Compositor, timestamp
from screen import Point
from wayland_wire import fixed

LEFT_BUTTON = 0x110
SERIAL = 1
FINGER = 0


class WaylandMouse:
    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self._has_entered = False

    def move(self, point: Point) -> None:
        if not self._has_entered:
            self._send(0, SERIAL, self._compositor.window, *map(fixed, point))
            self._has_entered = True
        self._send(2, timestamp(), *map(fixed, point))

    def press(self) -> None:
        self._send(3, SERIAL, timestamp(), LEFT_BUTTON, 1)

    def release(self) -> None:
        self._send(3, SERIAL, timestamp(), LEFT_BUTTON, 0)

    def _send(self, opcode: int, *arguments: int) -> None:
        self._compositor.send("wl_pointer", opcode, *arguments)
        self._compositor.send("wl_pointer", 5)  # frame


class WaylandFinger:
    """It moves through the air, so the program sees nothing but its taps."""

    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self._point = (0, 0)

    def move(self, point: Point) -> None:
        self._point = point

    def press(self) -> None:
        self._send(0, SERIAL, timestamp(), self._compositor.window, FINGER, *map(fixed, self._point))

    def release(self) -> None:
        self._send(1, SERIAL, timestamp(), FINGER)

    def _send(self, opcode: int, *arguments: int) -> None:
        self._compositor.send("wl_touch", opcode, *arguments)
        self._compositor.send("wl_touch", 3)  # frame
