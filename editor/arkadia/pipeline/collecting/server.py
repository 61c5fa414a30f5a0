"""The server of a playtest. It gives out the web player, and takes plays in, only under the link's secret."""

import contextlib
import errno
import hmac
import json
import math
import sys
import threading
import time
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from arkadia.errors import InputError
from arkadia.pipeline.collecting import limits
from arkadia.pipeline.collecting.inbox import Arrival, Inbox, NotKeptError, OtherPlayError
from arkadia.pipeline.collecting.link import Link, fresh_ports, new_secret, remember_link, remembered_link
from arkadia.pipeline.targets.bundle.player import PAGE, page_for, play_folder
from arkadia.pipeline.targets.bundle.serving import LOOPBACK, PlayerHandler, PlayerServer
from arkadia.storage.bundle.bundle_file import MANIFEST, BundleReader
from arkadia.storage.bundle.json_file import parse_json
from arkadia.storage.bundle.plays_file import collected_play_from
from arkadia.storage.bundle.replay_file import one_plain_line
from arkadia.storage.disk.fault_log import log_fault, summary
from arkadia.storage.disk.files import decode

_PLAYS = "plays"
_ANNOUNCEMENT = f'  <meta name="arkadia-collect" content="{_PLAYS}">\n  </head>'.encode()
_WRONG_LINK = "This link is not, or is no longer, the playtest's. Ask for the current one."
_RETRY_SECONDS = {
    HTTPStatus.FORBIDDEN: 60,
    HTTPStatus.TOO_MANY_REQUESTS: 2,
    HTTPStatus.SERVICE_UNAVAILABLE: 2,
    HTTPStatus.INSUFFICIENT_STORAGE: 30,
}
_MOST_BYTES_PASSED_OVER = 16 * 2**20
_LONGEST_TROUBLE = 400

_Answer = tuple[HTTPStatus, str]


class PortTakenError(InputError):
    """The port that the playtest needs can't be had."""


def export_folder(plays: Path) -> Path:
    """Where a project is exported for a playtest. Playing in a browser meanwhile must not change what testers get."""
    folder = play_folder(plays)
    return folder.with_name(f"{folder.name}-playtest")


def _response(status: HTTPStatus, cause: str) -> bytes:
    wait = _RETRY_SECONDS.get(status)
    body = json.dumps({"kept": status < 300, "retry": wait is not None, "cause": cause})
    head = [
        f"HTTP/1.0 {status.value} {status.phrase}",
        "Content-Type: application/json",
        f"Content-Length: {len(body)}",
    ]
    head += ["Cache-Control: no-store", "X-Content-Type-Options: nosniff", *([f"Retry-After: {wait}"] if wait else [])]
    return "\r\n".join([*head, "", body]).encode()


class _Handler(PlayerHandler):
    server: "CollectingServer"

    def _name_under_secret(self) -> str | None:
        """What the request asks for, if it has the secret."""
        secret, _, name = self.requested_name().partition("/")
        is_right = hmac.compare_digest(secret.encode(errors="replace"), self.server.link.secret.encode())
        if not (is_right and self.is_for_us()):
            return None
        self.server.connections.trust(self.connection)
        return name

    def answer(self) -> bytes:
        if (name := self._name_under_secret()) is None:
            self.send_error(HTTPStatus.FORBIDDEN, explain=_WRONG_LINK.removesuffix("."))
            return b""
        if "/" in self.requested_name():
            return self.answer_with(name or PAGE)
        # Without the last slash, the page's relative addresses would lose the secret.
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", f"/{self.server.link.secret}/")
        self.end_headers()
        return b""

    def do_POST(self) -> None:
        stated = self.headers.get("Content-Length", "")
        length = int(stated) if stated.isascii() and stated.isdigit() and len(stated) < 16 else None
        if refusal := self._refusal(length):
            self.wfile.write(_response(*refusal))
            self._pass_over(length or 0)
        elif len(body := self.rfile.read(length)) == length:
            self.wfile.write(_response(*self.server.receive(body)))

    def _refusal(self, length: int | None) -> _Answer | None:
        if self._name_under_secret() != _PLAYS or self._is_from_another_site():
            return HTTPStatus.FORBIDDEN, _WRONG_LINK
        if not self.server.allowance.spend_one():
            return HTTPStatus.TOO_MANY_REQUESTS, "Plays are coming too fast."
        # A browser sends this type for another site's page only with the server's leave, which is never given.
        if self.headers.get_content_type() != "application/json":
            return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "A play must be sent as application/json."
        if length is None:
            return HTTPStatus.LENGTH_REQUIRED, "A play must be sent with its Content-Length."
        if length > limits.MOST_PLAY_BYTES:
            cause = f"It is larger than the limit of {limits.MOST_PLAY_BYTES >> 20} MiB."
            self.server.report(f"A play was refused. {cause}")
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, cause
        return None

    def _is_from_another_site(self) -> bool:
        # Some browsers name no origin for a page that, like ours, sends no referrer.
        is_other_origin = self.headers.get("Origin", "null") not in ("null", f"http://{self.headers['Host']}")
        return is_other_origin or self.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"

    def _pass_over(self, length: int) -> None:
        """Closing a connection with unread data resets it, and the browser would lose the answer."""
        left = min(length, _MOST_BYTES_PASSED_OVER)
        while left and (part := self.rfile.read(min(left, 2**16))):
            left -= len(part)


class CollectingServer(PlayerServer):
    handler = _Handler
    request_queue_size = 256

    def __init__(
        self,
        bundle: Path,
        inbox: Inbox,
        port: int | None = None,
        *,
        host: str = LOOPBACK,
        name: str = "",
        has_new_link: bool = False,
    ) -> None:
        """Listen on `host` alone, which the link calls `name` if one is given. Raises InputError.

        With no port, the folder's last one is taken. Port 0 is one that no playtest has had.
        """
        self.inbox = inbox
        self.news: SimpleQueue[Arrival | str] = SimpleQueue()
        """Each play that has arrived, and a sentence for each trouble that the designer should know of."""
        self.allowance, self.connections = limits.Allowance(), limits.Connections()
        self.host, self.names = host, (name or host, *(["localhost"] if host == LOOPBACK else []))
        self._has_new_link, self._is_stopping, self._last_trouble = has_new_link, False, ""
        self._receiving, self._keeping = threading.Lock(), threading.Lock()
        self._kept_manifest = b""
        self.versions: dict[str, object] = {}
        """The fingerprint of each board that is being served."""
        self._turned_away: list[tuple[float, Any]] = []
        super().__init__(bundle, port)

    def listen(self, port: int | None) -> None:
        if not all(isinstance(board.get("fingerprint"), str) for board in self.first_manifest["boards"].values()):
            raise InputError("does not say which version of each level it has; export it again", self.bundle)
        self._keep_versions()
        earlier = remembered_link(self.inbox.folder)
        self._bind([port] if port else [earlier.port] if earlier and port is None else fresh_ports())
        link = replace(earlier or Link(0, new_secret()), port=self.server_address[1])
        self.link = link if self.host == LOOPBACK else replace(link, network_host=self.host)
        try:
            self._use(replace(self.link, secret=new_secret()) if self._has_new_link else self.link)
        except InputError:
            self.server_close()
            raise
        if earlier and (earlier.port != self.link.port or earlier.network_host not in ("", self.link.network_host)):
            self.report(
                "The link's address has changed, so earlier links no longer work. Testers with unsent plays can save "
                "them as a file from the page that they still have open."
            )

    def _bind(self, ports: list[int]) -> None:
        for port in ports:
            try:
                self.bind_to(self.host, port)
                break
            except OSError as error:
                if error.errno == errno.EADDRNOTAVAIL:
                    raise InputError(f"{self.host} is not an address of this computer") from error
                if port == ports[-1]:
                    cause = "is in use" if error.errno == errno.EADDRINUSE else f"can't be used ({error.strerror})"
                    raise PortTakenError(f"port {port} {cause}") from error

    def _use(self, link: Link) -> None:
        remember_link(self.inbox.folder, link)
        self.link = link

    def make_new_link(self) -> None:
        """Shut the old link. The port stays, so a tester's unsent plays arrive when they open the new one."""
        self._use(replace(self.link, secret=new_secret()))

    @property
    def is_on_network(self) -> bool:
        return self.names[0] != LOOPBACK

    @property
    def root(self) -> str:
        return f"/{self.link.secret}/"

    def read(self, name: str) -> bytes:
        # An earlier export's own player may not know how to send plays.
        if name == PAGE:
            with BundleReader(self.bundle) as reader:
                return page_for(reader).replace(b"</head>", _ANNOUNCEMENT, 1)
        if name == MANIFEST:
            return self._keep_versions()
        return self.player.get(name) or super().read(name)

    def _keep_versions(self) -> bytes:
        """Give the manifest, after keeping its boards. Another export may have taken the bundle's place."""
        with self._keeping, BundleReader(self.bundle) as reader:
            if reader.manifest_bytes != self._kept_manifest:
                self.versions = {name: board.get("fingerprint") for name, board in reader.manifest["boards"].items()}
                try:
                    self.inbox.keep_versions(reader)
                except InputError as error:
                    # A playtest must not start on a folder that can't be written, but one that runs goes on.
                    if not self._kept_manifest:
                        raise
                    self.report(f"The new version of the levels could not be kept: {error}")
                else:
                    self._kept_manifest = reader.manifest_bytes
            return reader.manifest_bytes

    def receive(self, body: bytes) -> _Answer:
        # Parsed ink takes twenty times its size, so plays are read one at a time.
        with self._receiving:
            if self._is_stopping:
                return HTTPStatus.SERVICE_UNAVAILABLE, "The playtest is stopping."
            try:
                arrival = self.inbox.take(collected_play_from(parse_json(decode(body))))
            except NotKeptError as error:
                self.report(f"Plays can't be kept, and wait in the testers' browsers. {error}")
                # The error names a path, which is not a tester's business.
                return HTTPStatus.INSUFFICIENT_STORAGE, "The designer's computer can't store the play now."
            except InputError as error:
                self.report(f"A play was refused: {error}")
                return HTTPStatus.CONFLICT if isinstance(error, OtherPlayError) else HTTPStatus.BAD_REQUEST, str(error)
            if arrival is None:
                return HTTPStatus.OK, "The play was there already."
            self._last_trouble = ""
            self.news.put(arrival)
            return HTTPStatus.CREATED, "The play is kept."

    def report(self, trouble: str) -> None:
        """Tell the designer, but only once while the same thing keeps happening."""
        trouble = one_plain_line(trouble[:_LONGEST_TROUBLE])
        if trouble != self._last_trouble:
            self._last_trouble = trouble
            self.news.put(trouble)

    def process_request(self, request: Any, client_address: Any) -> None:
        if self.connections.admit(request):
            super().process_request(request, client_address)
            return
        with contextlib.suppress(OSError):
            request.send(_response(HTTPStatus.SERVICE_UNAVAILABLE, "There are too many connections."))
        # Closing at once would reset the connection before the browser has read the answer.
        self._turned_away.append((time.monotonic() + limits.SECONDS_TO_READ_REFUSAL, request))

    def shutdown_request(self, request: Any) -> None:
        self.connections.forget(request)
        super().shutdown_request(request)

    def service_actions(self) -> None:
        self._close_those_due_by(time.monotonic())

    def _close_those_due_by(self, moment: float) -> None:
        self.connections.cut_those_due_by(moment)
        waiting = self._turned_away
        while waiting and (waiting[0][0] <= moment or len(waiting) > limits.MOST_TURNED_AWAY):
            self.shutdown_request(waiting.pop(0)[1])

    def handle_error(self, request: Any, client_address: Any) -> None:
        # The usual report would print the tester's address.
        if isinstance(error := sys.exception(), Exception) and not isinstance(error, OSError):
            self.report(f"{summary(error)} {log_fault(error)}")

    def stop(self) -> None:
        """Once this returns, nothing more is written."""
        self._is_stopping = True
        super().stop()
        with self._receiving, self._keeping:
            self._close_those_due_by(math.inf)
