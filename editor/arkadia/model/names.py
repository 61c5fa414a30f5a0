"""Ids and names: what they may look like, how new ones are made, and how messages show them."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Sequence

# Ids become file names, and Windows reserves the names of its devices.
_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"
_FILE_ID = re.compile(rf"(?!(?:{_DEVICES}|campaign)$)[a-z0-9][a-z0-9_.-]{{0,63}}(?<!\.)", re.I | re.A)
FILE_ID_RULE = (
    "an id has up to 64 letters, digits, hyphens, dots or underscores, begins with a letter or digit, "
    "does not end in a dot, and is not 'campaign' or a Windows device name such as con or nul.1"
)


def is_file_id(name: str) -> bool:
    return _FILE_ID.fullmatch(name) is not None


def is_new_file_id(name: str) -> bool:
    """Whether a new id is allowed. Windows takes nul.1 for a device too, but projects that have it must still open."""
    return is_file_id(name) and not re.match(rf"(?:{_DEVICES})\.", name, re.I)


def family_id(typed: str) -> str:
    """What was typed, as the id of a family or a colour."""
    return "-".join(typed.lower().split())[:64]


def file_id(text: str, fallback: str) -> str:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    name = "-".join(re.findall(r"[a-z0-9]+", plain))[:48]
    return name if is_file_id(name) else fallback


def numbered(stem: str, taken: Iterable[str]) -> str:
    """The first of `stem`-1, `stem`-2, ... that is free, whatever the letter case."""
    used = {name.casefold() for name in taken}
    names = (f"{stem[:56]}-{number}" for number in itertools.count(1))
    return next(name for name in names if name.casefold() not in used)


def unique(name: str, taken: Iterable[str]) -> str:
    """`name` if it is free, else `name`-2 or later."""
    used = {other.casefold() for other in taken}
    return numbered(name, used | {f"{name}-1"}) if name.casefold() in used else name


def item_name(item_id: str, family: str) -> str:
    """An item's name in messages: its id, with its family if the id does not make that plain."""
    is_telling = family in item_id or re.sub(r"-\d+$", "", item_id) in family.split("-")
    return item_id if is_telling else f"{family} ({item_id})"


def is_language(code: str) -> bool:
    return re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", code) is not None


def listed(names: Sequence[str], most: int = 6) -> str:
    more = len(names) - most
    return ", ".join(names[:most]) + (f" and {more} more" if more > 0 else "")
