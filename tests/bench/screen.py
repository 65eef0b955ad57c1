"""A private X screen, with real pointer input and pixel reads. A window opens at its top left corner."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

from Xlib import X, display  # type: ignore

from figures import BenchError
from processes import Environment, running

Point = tuple[int, int]
# For Screen.type: its number is X11's symbol for the key.
ESCAPE = "\uff1b"


class Screen:
    def __init__(self, name: str) -> None:
        self._display = display.Display(name)

    def close(self) -> None:
        self._display.close()

    def move(self, point: Point) -> None:
        self._send(X.MotionNotify, x=point[0], y=point[1])

    def press(self) -> None:
        self._send(X.ButtonPress, detail=X.Button1)

    def release(self) -> None:
        self._send(X.ButtonRelease, detail=X.Button1)

    def click(self, point: Point) -> None:
        self.move(point)
        self.press()
        self.release()

    def type(self, letter: str) -> None:
        code = self._display.keysym_to_keycode(ord(letter))
        self._send(X.KeyPress, detail=code)
        self._send(X.KeyRelease, detail=code)

    def press_two_keys(self, first: str, second: str, gap_ms: int) -> None:
        """The server times the gap, which it does far more exactly than a client could."""
        self._display.xtest_fake_input(X.KeyPress, detail=self._display.keysym_to_keycode(ord(first)))
        self._send(X.KeyPress, detail=self._display.keysym_to_keycode(ord(second)), time=gap_ms)

    def release_key(self, letter: str) -> None:
        self._send(X.KeyRelease, detail=self._display.keysym_to_keycode(ord(letter)))

    def pixel(self, point: Point) -> int:
        """As 0xRRGGBB. The bare screen is 0."""
        data = self._display.screen().root.get_image(*point, 1, 1, X.ZPixmap, 0xFFFFFF).data
        # Xlib hands over text when the bytes happen to be valid UTF-8.
        return int.from_bytes(data.encode() if isinstance(data, str) else data, "little") & 0xFFFFFF

    def _send(self, event: int, **fields: int) -> None:
        self._display.xtest_fake_input(event, **fields)
        self._display.sync()


@contextmanager
def private_screen(environment: Environment, size: Point = (960, 680),
                   options: Sequence[str] = ()) -> Iterator[Screen]:
    """Starts Xvfb on a free display, and adds that to `environment`."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", f"{size[0]}x{size[1]}x24",
               *options]
    with running(command, environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout
        number = server.stdout.readline().decode().strip()
        if not number:
            raise BenchError("Xvfb did not start.")
        environment["DISPLAY"] = f":{number}"
        with closing(Screen(environment["DISPLAY"])) as screen:
            yield screen
