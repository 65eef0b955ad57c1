"""Serves a copy of the site under a sub-path, and lets a test change it or take it away."""

import functools
import shutil
import sys
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Self

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "app/platform/web/site"))

import serve  # noqa: E402

BUILD = ROOT / "build/web"


class Host:
    def __init__(self, folder: Path) -> None:
        self.site = folder / "games/dotcade"
        shutil.copytree(BUILD / "site", self.site)
        self.sent: list[tuple[str, int]] = []
        self.is_reachable = True
        host = self

        class Handler(serve.Handler):
            def do_GET(self) -> None:
                if host.is_reachable:
                    super().do_GET()

            def note_sent(self, file: Path, size: int) -> None:
                host.sent.append((file.name, size))

        self._server = ThreadingHTTPServer(
            ("127.0.0.1", 0), functools.partial(Handler, directory=str(folder))
        )
        # A browser that is killed breaks its connections, which is no news.
        setattr(self._server, "handle_error", lambda *_: None)
        self.address = f"http://127.0.0.1:{self._server.server_port}/games/dotcade/"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
