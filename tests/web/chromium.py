"""Drives Chromium over its DevTools pipe."""

import base64
import json
import os
import select
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from browser import BrowserError, Point, Process, Tab, eventually, program

QUIET = [
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-proxy-server",
    "--password-store=basic",
]


@dataclass(frozen=True)
class Device:
    width: int
    height: int
    pixel_ratio: float = 1
    has_touch: bool = False


DESKTOP = Device(960, 680)
PHONE = Device(390, 844, 2, True)


class Chromium(Process):
    """It is headless unless `variables` name a display. Its data lasts as long as its home."""

    def __init__(
        self, home: Path, options: Sequence[str] = (), variables: dict[str, str] | None = None
    ) -> None:
        self.patience_s = 120
        requests, self._requests = os.pipe()
        self._replies, replies = os.pipe()
        command = [
            program("chromium", "chromium-browser", "google-chrome"),
            "--remote-debugging-pipe",
            *QUIET,
            f"--user-data-dir={home / 'chromium'}",
            *options,
            *([] if "DISPLAY" in (variables or {}) else ["--headless", "about:blank"]),
            *(["--no-sandbox"] if os.geteuid() == 0 else []),
        ]
        # Chromium expects the pipe's ends under the numbers 3 and 4.
        super().__init__(
            ["bash", "-c", 'exec "$@" 3<&0 4>"/dev/fd/$0" <&-', str(replies), *command],
            home,
            variables,
            stdin=requests,
            pass_fds=[replies],
        )
        os.close(requests)
        os.close(replies)
        self._unread = b""
        self._last_id = 0
        self.events: list[dict[str, Any]] = []

    def __exit__(self, *_: object) -> None:
        self.kill()
        os.close(self._requests)
        os.close(self._replies)

    def send(self, method: str, session: str = "", /, **parameters: Any) -> dict[str, Any]:
        self._last_id += 1
        request = {"id": self._last_id, "method": method, "params": parameters} | (
            {"sessionId": session} if session else {}
        )
        with open(self._requests, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(request).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._last_id:
            self.events.append(reply)
        if "error" in reply:
            raise BrowserError(f"{method}: {reply['error']['message']}")
        return dict(reply["result"])

    def new_tab(self, device: Device = DESKTOP) -> "ChromiumTab":
        tab = ChromiumTab(self, self.send("Target.createTarget", url="about:blank")["targetId"])
        tab.become(device)
        return tab

    def first_tab(self) -> "ChromiumTab":
        def find() -> str | None:
            targets = self.send("Target.getTargets")["targetInfos"]
            return next((target["targetId"] for target in targets if target["type"] == "page"), None)

        return ChromiumTab(self, eventually(find, "a tab"))

    def console(self) -> list[str]:
        """Lists what the pages have printed or thrown."""
        return [
            " ".join(str(part.get("value", part.get("description"))) for part in event["params"]["args"])
            if event["method"] == "Runtime.consoleAPICalled"
            else json.dumps(event["params"]["exceptionDetails"])
            for event in self.events
            if event.get("method") in ("Runtime.consoleAPICalled", "Runtime.exceptionThrown")
        ]

    def _receive(self) -> Any:
        while b"\0" not in self._unread:
            is_ready = select.select([self._replies], [], [], self.patience_s)[0]
            if not (piece := os.read(self._replies, 1 << 20) if is_ready else b""):
                raise BrowserError("Chromium does not answer.")
            self._unread += piece
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)


class ChromiumTab(Tab):
    def __init__(self, browser: Chromium, target: str) -> None:
        self.browser = browser
        self.target = target
        self._session = browser.send("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        self._has_touch = False
        self.send("Runtime.enable")
        self.send("Page.enable")

    def send(self, method: str, /, **parameters: Any) -> dict[str, Any]:
        return self.browser.send(method, self._session, **parameters)

    def become(self, device: Device) -> None:
        self._has_touch = device.has_touch
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=device.width,
            height=device.height,
            deviceScaleFactor=device.pixel_ratio,
            mobile=device.has_touch,
        )
        self.send("Emulation.setTouchEmulationEnabled", enabled=device.has_touch, maxTouchPoints=5)

    def before_each_page(self, script: str) -> None:
        self.send("Page.addScriptToEvaluateOnNewDocument", source=script)

    def open(self, address: str) -> None:
        self.send("Page.navigate", url=address)

    def reload(self) -> None:
        self.evaluate("window.isOld = true")
        self.send("Page.reload")
        eventually(lambda: not self.evaluate("window.isOld"), "the reload")

    def evaluate(self, expression: str) -> Any:
        try:
            reply = self.send(
                "Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True
            )
        except BrowserError as error:
            if "navigated" in str(error) or "context" in str(error):
                return None
            raise
        if "exceptionDetails" in reply:
            raise BrowserError(reply["result"].get("description", expression))
        return reply["result"].get("value")

    def touch(self, kind: str, *points: Point) -> None:
        self.send(
            "Input.dispatchTouchEvent",
            type=f"touch{kind}",
            touchPoints=[{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)],
        )

    def mouse(self, kind: str, point: Point, **more: Any) -> None:
        self.send("Input.dispatchMouseEvent", type=f"mouse{kind}", x=point[0], y=point[1], **more)

    def drag(self, path: Sequence[Point]) -> None:
        if self._has_touch:
            self.touch("Start", path[0])
            for point in path[1:]:
                self.touch("Move", point)
            self.touch("End")
            return
        self.mouse("Moved", path[0])
        self.mouse("Pressed", path[0], button="left", buttons=1, clickCount=1)
        for point in path[1:]:
            self.mouse("Moved", point, button="left", buttons=1)
        self.mouse("Released", path[-1], button="left", clickCount=1)

    def key(self, key: str, code: str = "", **more: Any) -> None:
        for kind in ("keyDown", "keyUp"):
            self.send("Input.dispatchKeyEvent", type=kind, key=key, code=code or key, **more)
        time.sleep(0.05)

    def upload(self, open_chooser: Callable[[], None], file: Path) -> None:
        def chooser() -> Any:
            self.evaluate("0")  # Events arrive between the replies.
            return next(
                (event for event in self.browser.events if event.get("method") == "Page.fileChooserOpened"),
                None,
            )

        self.send("Page.setInterceptFileChooserDialog", enabled=True)
        open_chooser()
        opened = eventually(chooser, "the file chooser")
        self.browser.events.remove(opened)
        self.send("DOM.setFileInputFiles", files=[str(file)], backendNodeId=opened["params"]["backendNodeId"])

    def picture(self) -> bytes:
        return base64.b64decode(self.send("Page.captureScreenshot")["data"])
