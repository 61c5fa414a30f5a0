"""The one error that users are shown, and the causes that several file formats share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self

MERGE_CONFLICT = "has a merge-conflict marker; finish the merge first"
XML_ENTITIES = "declares XML entities, which this format has no use for"


class InputError(Exception):
    """Something given to the program can't be used. Its text names the file, the place in it and the cause."""

    def __init__(self, cause: str, file: str | Path = "", place: str = "") -> None:
        super().__init__(cause, str(file), place)
        self.cause = cause
        self.file = str(file)
        self.place = place

    def __str__(self) -> str:
        return ": ".join(part for part in (self.file, self.place, self.cause) if part)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, InputError) and self.args == other.args

    def __hash__(self) -> int:
        return hash(self.args)

    def in_file(self, file: str | Path) -> "InputError":
        """A copy of the error that names this file. The code that raises an error often does not know the file."""
        return InputError(self.cause, file, self.place)

    @classmethod
    def from_os(cls, error: OSError, file: str | Path, doing: str = "read") -> Self:
        return cls(f"can't be {doing}: {(error.strerror or str(error)).lower()}", file)


@contextmanager
def errors_in(file: str | Path, doing: str = "read") -> Iterator[None]:
    """Turn the block's OSError or InputError into an InputError that names this file."""
    try:
        yield
    except OSError as error:
        raise InputError.from_os(error, file, doing) from error
    except InputError as error:
        raise error.in_file(file) from error
