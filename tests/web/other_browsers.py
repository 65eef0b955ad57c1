"""Drives Firefox through Marionette and WebKit through WebDriver. The two have the same commands."""

import base64
import json
import socket
import subprocess
import urllib.error
import urllib.request
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from browser import BrowserError, Point, Process, Tab, eventually, program

# These keep Firefox from calling its maker's servers.
FIREFOX_SETTINGS = {
    "network.proxy.type": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "marionette.port": 0,
}


class DrivenTab(Tab):
    @abstractmethod
    def command(self, name: str, path: str, parameters: dict[str, Any] | None = None) -> Any:
        """Marionette knows a command by its name, and WebDriver by its path."""

    def open(self, address: str) -> None:
        self.command("Navigate", "url", {"url": address})

    def evaluate(self, expression: str) -> Any:
        return self.command("ExecuteScript", "execute/sync", {"script": f"return ({expression})", "args": []})

    def drag(self, path: Sequence[Point]) -> None:
        moves = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in path]
        steps = [
            moves[0],
            {"type": "pointerDown", "button": 0},
            *moves[1:],
            {"type": "pointerUp", "button": 0},
        ]
        self.command(
            "PerformActions", "actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]}
        )

    def picture(self) -> bytes:
        return base64.b64decode(self.command("TakeScreenshot", "screenshot"))


class FirefoxTab(DrivenTab):
    def __init__(self, connection: socket.socket) -> None:
        self._stream = connection.makefile("rwb")
        self._receive()
        self.command("NewSession", "")

    def command(self, name: str, path: str, parameters: dict[str, Any] | None = None) -> Any:
        request = json.dumps([0, 0, f"WebDriver:{name}", parameters or {}]).encode()
        self._stream.write(b"%d:%s" % (len(request), request))
        self._stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise BrowserError(error["message"])
        return (result or {}).get("value")

    def _receive(self) -> Any:
        length = int(b"".join(iter(lambda: self._stream.read(1) or b":", b":")))
        return json.loads(self._stream.read(length))


class WebKitTab(DrivenTab):
    def __init__(self, port: int) -> None:
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + self.command("", "", {"capabilities": {}})["sessionId"]

    def command(self, name: str, path: str, parameters: dict[str, Any] | None = None) -> Any:
        body = None if parameters is None else json.dumps(parameters).encode()
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with direct.open(f"{self._address}/{path}".rstrip("/"), body, timeout=120) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as error:
            raise BrowserError(error.read().decode()) from error


@contextmanager
def firefox(home: Path) -> Iterator[Tab]:
    (home / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(value)});\n' for name, value in FIREFOX_SETTINGS.items())
    )
    command = [
        program("firefox-esr", "firefox"),
        "--headless",
        "--marionette",
        "--no-remote",
        "--profile",
        str(home),
    ]
    with Process(command, home):
        port_file = home / "MarionetteActivePort"
        port = eventually(lambda: port_file.exists() and port_file.read_text(), "Firefox", 60)
        with socket.create_connection(("127.0.0.1", int(port)), timeout=120) as connection:
            yield FirefoxTab(connection)


@contextmanager
def webkit(home: Path) -> Iterator[Tab]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def is_listening() -> bool:
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    command = [program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), f"--port={port}"]
    with Process(command, home, {"TMPDIR": str(home)}, stdin=subprocess.DEVNULL):
        eventually(is_listening, "WebKit's driver")
        yield WebKitTab(port)
