"""Serving a bundle and the web player to browsers on this computer."""

import errno
import os
import socketserver
import sys
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlencode

from arkadia.errors import InputError
from arkadia.pipeline.targets.bundle.player import PAGE, page_for, player_files
from arkadia.storage.bundle.bundle_file import MANIFEST, BundleReader, sha256

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642
"""Browsers keep best scores by port, so it is worth staying on one."""

_POLL_SECONDS = 0.05
# The mimetypes module is not used: on Windows it asks the registry, which may call a script plain text.
_CONTENT_TYPES = {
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


class PlayerHandler(BaseHTTPRequestHandler):
    server: "PlayerServer"
    timeout = 30

    def do_GET(self) -> None:
        self.wfile.write(self.answer())

    def do_HEAD(self) -> None:
        self.answer()

    def requested_name(self) -> str:
        return unquote(self.path.partition("?")[0]).removeprefix("/")

    def is_for_us(self) -> bool:
        # Another site can point its own name at this address, but cannot make the browser send ours.
        return self.headers.get("Host", "").lower().removesuffix(f":{self.server.port}") in self.server.names

    def answer(self) -> bytes:
        """Sends the status and the headers, and gives the body."""
        if not self.is_for_us():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"Ask for http://{LOOPBACK}:{self.server.port}/")
            return b""
        return self.answer_with(self.requested_name() or PAGE)

    def answer_with(self, name: str) -> bytes:
        try:
            content = self.server.read(name)
        except InputError as error:
            self.send_error(HTTPStatus.NOT_FOUND, explain=f"{Path(error.file).name} {error.cause}")
            return b""
        etag = f'"{sha256(content)}"'
        is_cached = self.headers.get("If-None-Match") == etag
        self.send_response(HTTPStatus.NOT_MODIFIED if is_cached else HTTPStatus.OK)
        content_type = _CONTENT_TYPES.get(PurePosixPath(name).suffix.lower(), "application/octet-stream")
        headers = _HEADERS | {"ETag": etag, "Content-Type": content_type, "Content-Length": len(content)}
        for header, value in headers.items():
            self.send_header(header, str(value))
        self.end_headers()
        return b"" if is_cached else content

    def log_message(self, format: str, *arguments: Any) -> None:
        pass


class PlayerServer(socketserver.ThreadingTCPServer):
    """Serves from a thread of its own, from when it is made until `stop` or the end of a `with` block.

    It is not an HTTPServer, because that looks its own name up as it starts.
    """

    handler = PlayerHandler
    names: tuple[str, ...] = (LOOPBACK, "localhost")
    """What a browser may call the server. Addresses are given with the first."""
    daemon_threads = True
    request_queue_size = 64
    # On Windows this would let two servers share a port.
    allow_reuse_address = os.name != "nt"

    def __init__(self, bundle: Path, port: int | None = None) -> None:
        """Port 0 is any free one. With no port, the usual one is taken if it is free. Raises InputError."""
        with BundleReader(bundle) as reader:
            self.first_manifest = reader.manifest
        if any(not board["pictures"] and "scene" in board for board in self.first_manifest["boards"].values()):
            raise InputError(
                "has only scenes, and the web player shows flat pictures; export with --pictures both", bundle
            )
        self.bundle, self.player = bundle.absolute(), player_files()
        self.listen(port)
        self.port = self.server_address[1]
        self._thread = threading.Thread(target=self.serve_forever, args=(_POLL_SECONDS,), daemon=True)
        self._thread.start()

    def listen(self, port: int | None) -> None:
        for candidate in (USUAL_PORT, 0) if port is None else (port,):
            try:
                self.bind_to(LOOPBACK, candidate)
                break
            except OSError as error:
                if candidate == (port or 0):
                    cause = "is in use" if error.errno == errno.EADDRINUSE else f"can't be used ({error.strerror})"
                    advice = "choose another with --port, or leave --port out"
                    raise InputError(f"port {candidate} {cause}; {advice}") from error

    def bind_to(self, host: str, port: int) -> None:
        super().__init__((host, port), self.handler)

    @property
    def root(self) -> str:
        """The path under which the files lie."""
        return "/"

    def read(self, name: str) -> bytes:
        """Give a file that the bundle lists. A bundle without the player gets the program's own."""
        # The bundle is opened afresh each time, since another export may have taken its place.
        with BundleReader(self.bundle) as reader:
            if PAGE not in reader.manifest["files"] and name in self.player:
                return page_for(reader) if name == PAGE else self.player[name]
            return reader.manifest_bytes if name == MANIFEST else reader.read(name)

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up on what they no longer need.
        if not isinstance(sys.exception(), ConnectionError | TimeoutError):
            super().handle_error(request, client_address)

    def address(self, level: str = "", locale: str = "") -> str:
        """The address of the level or stage, or of the menu if none is named."""
        place = urlencode({name: value for name, value in (("level", level), ("lang", locale)) if value})
        return f"http://{self.names[0]}:{self.port}{self.root}" + (f"#{place}" if place else "")

    def stop(self) -> None:
        self.shutdown()
        self.server_close()
        self._thread.join()

    def __exit__(self, *_: object) -> None:
        self.stop()
