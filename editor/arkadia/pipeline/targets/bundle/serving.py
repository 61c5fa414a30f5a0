"""Serving a bundle and the web player to browsers on this computer."""

import errno
import os
import socketserver
import sys
import threading
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from types import TracebackType
from typing import Any, Self
from urllib.parse import unquote, urlencode

from arkadia.errors import InputError
from arkadia.pipeline.targets.bundle.player import PAGE, player_files
from arkadia.storage.bundle.bundle_file import MANIFEST, BundleReader, sha256
from arkadia.storage.schemas import Data

_HOST = "127.0.0.1"
USUAL_PORT = 8642
"""Browsers keep best scores by port, so it is worth staying on one."""

_STOP_SECONDS = 0.05
# Not from the mimetypes module: on Windows that asks the registry, which may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Cache-Control": "no-cache",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
}


class _Files:
    """The bundle's listed files, with the player laid over a bundle that has none."""

    def __init__(self, bundle: Path) -> None:
        with BundleReader(bundle) as reader:
            self.first_manifest = reader.manifest
        self._bundle, self._player = bundle.absolute(), player_files()

    def read(self, name: str) -> bytes:
        # Opened afresh each time, since another export may have taken its place.
        with BundleReader(self._bundle) as reader:
            if PAGE not in reader.manifest["files"] and name in self._player:
                return self._player[name]
            return reader.manifest_bytes if name == MANIFEST else reader.read(name)


class _Handler(BaseHTTPRequestHandler):
    server: "_Server"
    timeout = 30

    def do_GET(self) -> None:
        self.wfile.write(self._answer())

    def do_HEAD(self) -> None:
        self._answer()

    def _answer(self) -> bytes:
        """Sends the status and the headers, and gives the body."""
        name = unquote(self.path.partition("?")[0]).removeprefix("/") or PAGE
        # Another site can point its own name at this address, but cannot make the browser send ours.
        if self.headers.get("Host", "").lower().removesuffix(f":{self.server.port}") not in (_HOST, "localhost"):
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Ask for http://{_HOST}:{self.server.port}/")
            return b""
        try:
            content = self.server.files.read(name)
        except InputError as error:
            self.send_error(HTTPStatus.NOT_FOUND, explain=f"{Path(error.file).name} {error.cause}")
            return b""
        tag = f'"{sha256(content)}"'
        is_known = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_known else HTTPStatus.OK)
        kind = _TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")
        for header, value in (_HEADERS | {"ETag": tag, "Content-Type": kind, "Content-Length": len(content)}).items():
            self.send_header(header, str(value))
        self.end_headers()
        return b"" if is_known else content

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class _Server(socketserver.ThreadingTCPServer):
    """Not an HTTPServer, which looks its own name up as it starts."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, files: _Files, port: int) -> None:
        super().__init__((_HOST, port), _Handler)
        self.files, self.port = files, self.server_address[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up on what they no longer need.
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)


def _listen(files: _Files, port: int | None) -> _Server:
    if port is None:
        with suppress(OSError):
            return _Server(files, USUAL_PORT)
    try:
        return _Server(files, port or 0)
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"can't be used ({error.strerror})"
        raise InputError(f"port {port or 0} {cause}; choose another with --port, or leave --port out") from error


class PlayerServer:
    """Serves from a thread of its own, from when it is made until `stop` or the end of a `with` block.

    It takes the usual port or any free one, unless it is given a port; 0 is any free one. Raises InputError.
    """

    def __init__(self, bundle: Path, port: int | None = None) -> None:
        self._server = _listen(_Files(bundle), port)
        self._thread = threading.Thread(target=self._server.serve_forever, args=(_STOP_SECONDS,), daemon=True)
        self._thread.start()

    @property
    def port(self) -> int:
        return self._server.port

    @property
    def manifest(self) -> Data:
        """As it was when serving began."""
        return self._server.files.first_manifest

    def address(self, level: str = "", locale: str = "") -> str:
        """Of the menu, or of a level or stage."""
        place = urlencode({name: value for name, value in (("level", level), ("lang", locale)) if value})
        return f"http://{_HOST}:{self.port}/" + (f"#{place}" if place else "")

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None) -> None:
        self.stop()
