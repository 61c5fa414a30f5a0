"""What merging one file gives, and the conflict markers that show git's user its clashes."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from typing import Generic, NamedTuple, TypeVar

from arkadia.edits.merging import Clash, Side, Winner
from arkadia.errors import InputError

T = TypeVar("T")
U = TypeVar("U")

_NAMES = ("the common version", "our side", "their side")


class Versions(NamedTuple, Generic[T]):
    base: T
    ours: T
    theirs: T

    def each(self, read: Callable[[T], U]) -> "Versions[U]":
        """Convert all three. An error says which of them it is about."""
        values = []
        for name, version in zip(_NAMES, self, strict=True):
            try:
                values.append(read(version))
            except InputError as error:
                raise UnreadableSideError(f"{name} can't be read ({error})") from error
        return Versions(*values)

    def of(self, side: Side) -> T:
        return self.ours if side is Side.OURS else self.theirs


class UnreadableSideError(InputError):
    """One of the three versions is broken, or has a newer format."""


class Outcome(NamedTuple):
    ours: bytes
    theirs: bytes
    """The merged file if our side wins every clash, and if theirs does."""
    clashes: Sequence[Clash] = ()
    remarks: Sequence[str] = ()
    is_whole: bool = False
    """Whether the two are different things, no line of which may be shared."""
    write: Callable[[Winner], bytes] | None = None
    """Gives the file with a side for each clash, if they can be decided one by one."""
    value: Callable[[Winner], object] | None = None
    """Gives what a YAML file would then hold, which is much quicker."""

    @classmethod
    def of(cls, write: Callable[[Side], bytes], clashes: Sequence[Clash], remarks: Sequence[str] = ()) -> "Outcome":
        ours = write(Side.OURS)
        return cls(ours, write(Side.THEIRS) if clashes else ours, clashes, remarks)

    def with_markers(self, size: int) -> bytes:
        """The file with git's conflict markers round the lines that depend on who wins."""
        if self.ours == self.theirs:
            return self.ours
        end = b"\r\n" if b"\r\n" in self.ours else b"\n"
        ours, theirs = (
            (each if each.endswith(b"\n") else each + end).splitlines(keepends=True)
            for each in (self.ours, self.theirs)
        )
        whole = [("replace", 0, len(ours), 0, len(theirs))]
        lines = []
        for kind, a, b, c, d in whole if self.is_whole else SequenceMatcher(None, ours, theirs, False).get_opcodes():
            if kind == "equal":
                lines += ours[a:b]
            else:
                lines += [b"<" * size + b" ours" + end, *ours[a:b], b"=" * size + end]
                lines += [*theirs[c:d], b">" * size + b" theirs" + end]
        return b"".join(lines)


def merged_lines(base: Sequence[T], ours: Sequence[T], theirs: Sequence[T]) -> list[T]:
    """Lines that don't depend on each other, such as comments: those of both sides, but for what either removed."""
    if ours == base:
        return list(theirs)
    return [each for each in ours if each in theirs or each not in base] + [
        each for each in theirs if each not in base and each not in ours
    ]
