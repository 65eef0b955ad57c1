"""A Wayland compositor for one window, which shows a frame the moment it is committed, as Xvfb does.

Debian's compositors take touches only from a real device. Like them, this one stamps input with the monotonic
clock. The opcodes are those of wayland.xml and xdg-shell.xml.
"""

import os
import select
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass

from processes import Environment
from screen import Point
from wayland_wire import Request, Wire, pack

GLOBALS = [("wl_compositor", 4), ("wl_shm", 1), ("wl_output", 2), ("wl_seat", 5), ("xdg_wm_base", 1)]
# The requests that make an object, whose id is their first word.
MAKES = {("wl_display", 1): "wl_registry", ("wl_compositor", 0): "wl_surface", ("wl_shm", 0): "wl_shm_pool",
         ("wl_seat", 0): "wl_pointer", ("wl_seat", 2): "wl_touch", ("xdg_wm_base", 2): "xdg_surface",
         ("xdg_surface", 1): "xdg_toplevel"}
POINTER_AND_TOUCH = 1 | 4
ACTIVATED = 4
REFRESH_HZ = 60
PIXEL_SIZE = 4


def timestamp() -> int:
    return time.monotonic_ns() // 1_000_000


@dataclass(frozen=True)
class Buffer:
    file: int
    offset: int
    stride: int


class Compositor:
    def __init__(self) -> None:
        self.window = 0
        self._wire: Wire | None = None
        self._interfaces = {1: "wl_display"}
        self._newest: dict[str, int] = {}
        self._pools: dict[int, int] = {}
        self._buffers: dict[int, Buffer] = {}
        self._attached = self._shown = 0
        self._frame_callbacks: list[int] = []

    def pixel(self, point: Point) -> int:
        """As 0xRRGGBB. It is 0 before the first frame."""
        if not (buffer := self._buffers.get(self._shown)):
            return 0
        at = buffer.offset + point[1] * buffer.stride + point[0] * PIXEL_SIZE
        return int.from_bytes(os.pread(buffer.file, 3, at), "little")

    def send(self, interface: str, opcode: int, *arguments: int | str | bytes) -> None:
        """To the client's newest object of that interface."""
        assert self._wire
        self._wire.send(self._newest[interface], opcode, *arguments)

    def serve(self, listener: socket.socket) -> None:
        """Until the client or the listener is closed."""
        with suppress(OSError), closing(Wire(listener.accept()[0])) as wire:
            self._wire = wire
            while True:
                refresh = (time.monotonic() * REFRESH_HZ // 1 + 1) / REFRESH_HZ
                while (left := refresh - time.monotonic()) > 0:
                    if select.select([wire.connection], [], [], left)[0]:
                        for request in wire.receive():
                            self._handle(wire, request)
                while self._frame_callbacks:
                    wire.send(self._frame_callbacks.pop(0), 0, timestamp())

    def _add(self, interface: str, number: int) -> None:
        self._interfaces[number] = interface
        self._newest[interface] = number

    def _handle(self, wire: Wire, request: Request) -> None:
        call, words = (self._interfaces.get(request.target, ""), request.opcode), request.words
        if call in MAKES:
            self._add(MAKES[call], words[0])
        match call:
            case "wl_display", 0:  # sync
                wire.send(words[0], 0, 0)
            case "wl_display", 1:  # get_registry
                for name, (interface, version) in enumerate(GLOBALS, 1):
                    self.send("wl_registry", 0, name, interface, version)
            case "wl_registry", 0:  # bind
                self._bind(GLOBALS[words[0] - 1][0], words[-1])
            case "wl_shm", 0:  # create_pool
                self._pools[words[0]] = wire.take_file()
            case "wl_shm_pool", 0:  # create_buffer
                self._buffers[words[0]] = Buffer(self._pools[request.target], words[1], stride=words[4])
            case "xdg_wm_base", 2:  # get_xdg_surface
                self.window = words[1]
            case "xdg_surface", 1:  # get_toplevel, whose size is left to the client
                self.send("xdg_toplevel", 0, 0, 0, pack(ACTIVATED))
                self.send("xdg_surface", 0, 1)
            case "wl_surface", 1 if request.target == self.window:  # attach
                self._attached = words[0]
            case "wl_surface", 3:  # frame
                self._frame_callbacks.append(words[0])
            case "wl_surface", 6 if request.target == self.window:  # commit
                replaced, self._shown = self._shown, self._attached
                if replaced not in (0, self._shown):
                    wire.send(replaced, 0)

    def _bind(self, interface: str, number: int) -> None:
        self._add(interface, number)
        if interface == "wl_shm":
            for pixel_format in (0, 1):  # ARGB and XRGB
                self.send(interface, 0, pixel_format)
        elif interface == "wl_seat":
            self.send(interface, 0, POINTER_AND_TOUCH)
        elif interface == "wl_output":  # geometry, mode and done
            self.send(interface, 0, 0, 0, 508, 286, 0, "Dotcade", "Bench", 0)
            self.send(interface, 1, 1, 1920, 1080, REFRESH_HZ * 1000)
            self.send(interface, 2)


@contextmanager
def private_compositor(environment: Environment) -> Iterator[Compositor]:
    """Adds itself to `environment`. Its client must end first."""
    environment.update(WAYLAND_DISPLAY="bench", QT_QPA_PLATFORM="wayland",
                       QT_WAYLAND_DISABLE_WINDOWDECORATION="1")
    compositor = Compositor()
    with socket.create_server(f"{environment['XDG_RUNTIME_DIR']}/bench", family=socket.AF_UNIX) as listener:
        server = threading.Thread(target=compositor.serve, args=[listener])
        server.start()
        try:
            yield compositor
        finally:
            listener.shutdown(socket.SHUT_RDWR)
            server.join()
