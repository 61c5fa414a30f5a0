"""The messages between a worker process and its parent."""

import contextlib
import pickle
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import IO, Any

_LENGTH_BYTES = 8


class Channel:
    """One end of a pair of pipes. A thread does the reading, since Windows can't wait on a pipe with a timeout."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes], on_end: Callable[[], object] | None = None) -> None:
        self._outgoing = outgoing
        self._arrived: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._read, args=(incoming, on_end), daemon=True).start()

    def send(self, message: object) -> None:
        packed = pickle.dumps(message)
        self._outgoing.writelines((len(packed).to_bytes(_LENGTH_BYTES), packed))
        self._outgoing.flush()

    def receive(self, timeout: float | None = None) -> Any:
        """Raises `queue.Empty` when the time is up, and EOFError when the other end has gone."""
        return pickle.loads(self._arrived.get(timeout=timeout))

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._outgoing.close()

    def _read(self, incoming: IO[bytes], on_end: Callable[[], object] | None) -> None:
        with contextlib.suppress(OSError), incoming:
            while length := int.from_bytes(incoming.read(_LENGTH_BYTES)):
                packed = incoming.read(length)
                if len(packed) < length:
                    break
                self._arrived.put(packed)
                del packed
        self._arrived.put(b"")
        if on_end:
            on_end()
