"""The one cache. A result is kept under a key made from all that it depends on, so it is never stale."""

import contextlib
import hashlib
import json
from collections import OrderedDict
from collections.abc import Container, Hashable
from pathlib import Path
from typing import Generic, TypeVar

T = TypeVar("T")


def content_key(*parts: object) -> str:
    """A short digest of the parts, which is the same in every process. They are JSON values, or have a stable repr."""
    return hashlib.sha256(json.dumps(parts, default=repr).encode()).hexdigest()[:16]


def cache_folder(name: str) -> Path:
    """A folder in the user's cache. It may be deleted at any time."""
    from platformdirs import user_cache_path

    return user_cache_path("arkadia", appauthor=False, opinion=False).resolve() / name


class Cache(Generic[T]):
    """Holds the `most` values that were used last.

    With a `folder`, values are JSON and outlast the process. A file that can't be read or written counts as missing.
    """

    def __init__(self, most: int, folder: Path | None = None) -> None:
        self._most, self._folder = most, folder
        self._values: OrderedDict[Hashable, T] = OrderedDict()

    def get(self, key: Hashable) -> T | None:
        if key in self._values:
            self._values.move_to_end(key)
        elif self._folder:
            with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
                self._remember(key, json.loads((self._folder / content_key(key)).read_bytes())["value"])
        return self._values.get(key)

    def put(self, key: Hashable, value: T, in_use: Container[Hashable] = ()) -> None:
        """Keys that are `in_use` are never dropped to make room, and do not count towards the limit."""
        self._remember(key, value, in_use)
        if self._folder:
            with contextlib.suppress(OSError):
                self._folder.mkdir(parents=True, exist_ok=True)
                (self._folder / content_key(key)).write_text(json.dumps({"value": value}), encoding="ascii")
                files = list(self._folder.iterdir())
                if len(files) > self._most:
                    for old in sorted(files, key=lambda file: file.stat().st_mtime_ns)[: -self._most]:
                        old.unlink()

    def forget(self, key: Hashable) -> None:
        """Drop a value from memory."""
        self._values.pop(key, None)

    def _remember(self, key: Hashable, value: T, in_use: Container[Hashable] = ()) -> None:
        self._values[key] = value
        self._values.move_to_end(key)
        for old in [each for each in self._values if each not in in_use][: -self._most]:
            del self._values[old]
