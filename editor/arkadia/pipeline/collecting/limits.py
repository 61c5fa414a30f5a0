"""What keeps one browser, or a stranger on the network, from taking up the whole server."""

import contextlib
import socket
import threading
import time

MOST_PLAY_BYTES = 2 * 2**20
PLAYS_A_SECOND = 20
PLAYS_AT_ONCE = 1000
"""A roomful of testers may each have a few dozen plays waiting when the server comes back."""
MOST_CONNECTIONS = 200
"""Thirty browsers open six each. macOS lets a program have 256 files open."""
MOST_TURNED_AWAY = 20
SECONDS_TO_READ_REFUSAL = 1.0
SECONDS_TO_SHOW_SECRET = 5.0
SECONDS_A_REQUEST = 120.0


class Allowance:
    """A stock of plays that may be sent now. It refills at a steady rate."""

    def __init__(self) -> None:
        self._left, self._counted_at, self._lock = float(PLAYS_AT_ONCE), time.monotonic(), threading.Lock()

    def spend_one(self) -> bool:
        with self._lock:
            now = time.monotonic()
            self._left = min(PLAYS_AT_ONCE, self._left + (now - self._counted_at) * PLAYS_A_SECOND)
            self._counted_at = now
            if self._left < 1:
                return False
            self._left -= 1
            return True


class Connections:
    """The open connections, each with a deadline. A socket's own timeout would start again with every byte."""

    def __init__(self) -> None:
        self._deadlines: dict[socket.socket, float] = {}
        self._lock = threading.Lock()

    def admit(self, connection: socket.socket) -> bool:
        with self._lock:
            if has_room := len(self._deadlines) < MOST_CONNECTIONS:
                self._deadlines[connection] = time.monotonic() + SECONDS_TO_SHOW_SECRET
            return has_room

    def trust(self, connection: socket.socket) -> None:
        with self._lock:
            self._deadlines[connection] = time.monotonic() + SECONDS_A_REQUEST

    def forget(self, connection: socket.socket) -> None:
        with self._lock:
            self._deadlines.pop(connection, None)

    def cut_those_due_by(self, moment: float) -> None:
        with self._lock:
            for connection, deadline in self._deadlines.items():
                if deadline <= moment:
                    with contextlib.suppress(OSError):
                        connection.shutdown(socket.SHUT_RDWR)
