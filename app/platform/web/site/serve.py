"""Serves a folder to this machine alone, as a plain static host does: with gzip, and no special headers."""

import argparse
import functools
import gzip
import io
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import BinaryIO

USUAL_PORT = 8642


@functools.lru_cache(maxsize=128)
def compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)


class Handler(SimpleHTTPRequestHandler):
    extensions_map = {
        ".js": "text/javascript",
        ".wasm": "application/wasm",
        ".txt": "text/plain; charset=utf-8",
        ".webmanifest": "application/manifest+json",
    }

    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path))
        if self.path.partition("?")[0].endswith("/"):
            file /= "index.html"
        if not file.is_file() or "gzip" not in self.headers.get("Accept-Encoding", ""):
            return super().send_head()
        body = compressed(file.read_bytes())
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.note_sent(file, len(body))
        return io.BytesIO(body)

    def note_sent(self, file: Path, size: int) -> None:
        """The benchmark counts these."""

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run web")
    parser.add_argument("site", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--port", type=int, default=USUAL_PORT)
    arguments = parser.parse_args()
    try:
        server = ThreadingHTTPServer(
            ("127.0.0.1", arguments.port), functools.partial(Handler, directory=arguments.site)
        )
    except (OSError, OverflowError) as error:
        # Scores belong to an address, so a port picked by chance would seem to lose them.
        raise SystemExit(f"Port {arguments.port} cannot be used: {error}. Choose another with --port.")
    print(f"Dotcade is at http://localhost:{server.server_port}/ until you press Ctrl+C.", flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main()
