"""What an entry was like when it was sent out, which tells a translator's changes from the project's."""

import hashlib
from typing import NamedTuple, Self

from arkadia.model.catalog import Translation, TranslationStatus


class Revision(NamedTuple):
    """A digest of each part. They are empty if a file does not say."""

    text: str = ""
    state: str = ""
    comment: str = ""

    def __str__(self) -> str:
        return "-".join(self)

    @classmethod
    def parse(cls, written: str) -> Self:
        return cls(*written.lower().split("-")[: len(cls._fields)])


def _digest(value: object, length: int) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:length]


def revision_of(entry: Translation | None) -> str:
    """Of its text alone."""
    return "r" + _digest([text for text in entry.texts if text] if entry else [], 8)


def state_mark(state: TranslationStatus) -> str:
    return state.value[0]


def comment_mark(comment: str) -> str:
    """Tools trim comments and join their lines."""
    return _digest(comment.split(), 4)


def revision_for(entry: Translation | None, state: TranslationStatus) -> Revision:
    return Revision(revision_of(entry), state_mark(state), comment_mark(entry.comment if entry else ""))
