"""Merging a PO file: its translations by meaning, and what other tools have written in it entry by entry."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from arkadia.edits.merging import Clash, Merge, Side, Winner
from arkadia.edits.merging.clashes import described, is_won_by_us
from arkadia.edits.merging.order import merged_order
from arkadia.errors import InputError
from arkadia.model.catalog import Catalog
from arkadia.model.project import Project
from arkadia.pipeline.merging.commits import Commits
from arkadia.pipeline.merging.namesakes import who_yields
from arkadia.pipeline.merging.outcome import Outcome, Versions, merged_lines
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog

_COMMENT = re.compile(r"\s*#(?![~|])")
_UNDER_A_NEW_ID = re.compile(r"world\.|level\..*\.(mission|adventure)\.")
_Key = tuple[str | None, str, bool]
_HEADER: _Key = (None, "", False)
_END: _Key = (None, "", True)
"""Stands for the comments after the last entry."""


class _Entry(NamedTuple):
    """An entry's lines as they are written, without their line ends."""

    free: tuple[str, ...] = ()
    """The comments above it that a blank line parts from it."""
    comments: tuple[str, ...] = ()
    body: tuple[str, ...] = ()
    texts: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return "\n\n".join("\n".join(part) for part in (self.free, self.comments + self.body) if part)


def merged_catalog(locale: str, contents: Versions[bytes], commits: Commits) -> Outcome:
    catalogs = contents.each(partial(read_catalog, locale))
    if not contents.base and catalogs.ours.plural_forms == catalogs.theirs.plural_forms:
        catalogs = catalogs._replace(base=Catalog(locale, catalogs.ours.plural_forms))
    catalogs = _following_new_ids(catalogs, commits)
    merge = Merge(*(Project(Path(), catalogs={locale: each}) for each in _with_same_comments(catalogs)))
    clashes = list(merge.clashes)

    def write(winner: Winner) -> bytes:
        catalog = merge.result(winner).catalogs[locale]
        versions = contents.each(lambda each: _entries(catalog_content(catalog, each)))
        entries, found = _merged_entries(f"{locale}.po", versions, winner)
        clashes.extend(found)
        # The model has the last word, so no line that is taken from the other side can change a translation.
        return catalog_content(catalog, _encoded("\n\n".join(filter(None, entries)) + "\n", contents.ours))

    ours = write(Side.OURS)
    return Outcome(ours, write(Side.THEIRS) if clashes else ours, list(dict.fromkeys(clashes)), write=write)


def _following_new_ids(catalogs: Versions[Catalog], commits: Commits) -> Versions[Catalog]:
    """Move the translations of a mission or a world that gets a new id when its own file is merged."""
    added = (catalogs.ours.entries.keys() | catalogs.theirs.entries.keys()) - catalogs.base.entries.keys()
    for things in commits.merged_sources() if any(map(_UNDER_A_NEW_ID.match, added)) else ():
        side, merge, _ = who_yields(things, commits.references)
        catalog = catalogs.of(side)
        moved = merge.with_new_ids(replace(things.of(side), catalogs={catalog.locale: catalog}))
        catalogs = catalogs._replace(**{side.value: moved.catalogs[catalog.locale]})
    return catalogs


def _with_same_comments(catalogs: Versions[Catalog]) -> list[Catalog]:
    """Two translators' comments on one string both stay, and are no clash."""
    joined = {}
    for key in catalogs.ours.entries.keys() & catalogs.theirs.entries.keys():
        texts = (each.entries[key].comment if key in each.entries else "" for each in catalogs)
        joined[key] = "\n".join(merged_lines(*map(syntax.comment_lines, texts)))
    return [
        replace(one, entries={key: replace(e, comment=joined.get(key, e.comment)) for key, e in one.entries.items()})
        for one in catalogs
    ]


def _entries(content: bytes) -> dict[_Key, _Entry]:
    lines = [line.rstrip("\r\n") for line in syntax.lines_of(syntax.decode_po(content).text)]
    entries: dict[_Key, _Entry] = {}
    position = 0
    for message in syntax.parse(content):
        start, stop = message.margins.body.start, message.span[1]
        first = next(number for number in range(start, stop) if not _COMMENT.match(lines[number]))
        key = (message.context, message.source[0], message.is_obsolete)
        while key in entries:
            key = (key[0], f"{key[1]}\0", key[2])
        parts = (_trimmed(lines[position:start]), tuple(lines[start:first]), tuple(lines[first:stop]))
        entries[key], position = _Entry(*parts, message.texts), stop
    return entries | {_END: _Entry(_trimmed(lines[position:]))}


def _trimmed(lines: list[str]) -> tuple[str, ...]:
    text = "\n".join(lines).strip("\n")
    return tuple(text.split("\n")) if text.strip() else ()


def _merged_entries(name: str, versions: Versions[dict[_Key, _Entry]], winner: Winner) -> tuple[list[str], list[Clash]]:
    """The three hold the same translations by now. They may differ in comments, and in entries that are not ours."""
    merged, clashes = {}, []
    for key in versions.ours | versions.theirs:
        entries = Versions(*(each.get(key, _Entry()) for each in versions))
        base, ours, theirs = entries
        body = theirs.body if ours.body == base.body or base.texts == ours.texts != theirs.texts else ours.body
        if key == _HEADER:
            body = body if len({each.texts for each in entries}) < 3 else _merged_header(entries)
        elif len({each.texts for each in entries}) == 3:
            clashes.append(Clash((name, key[0] or key[1]), described(ours.texts), described(theirs.texts)))
            body = (ours if is_won_by_us(winner, clashes[-1]) else theirs).body
        comments = merged_lines(base.comments, ours.comments, theirs.comments)
        free = merged_lines(base.free, ours.free, theirs.free)
        if not body:
            # The flags and references of a deleted entry would describe the next one.
            free, comments = free + [line for line in comments if line.startswith("# ")], []
        merged[key] = _Entry(tuple(free), tuple(comments), body).text
    order = merged_order(list(versions.base), list(versions.ours), list(versions.theirs), merged, lambda: True)
    return [merged[key] for key in sorted(order, key=lambda key: (key != _HEADER, key == _END))], clashes


def _merged_header(entries: Versions[_Entry]) -> tuple[str, ...]:
    """Every tool stamps its name and the date on saving, so those of the later save win."""
    rows = (filter(None, "".join(each.texts).split("\n")) for each in entries)
    base, ours, theirs = ({row.partition(":")[0]: row for row in each} for each in rows)
    earlier, later = sorted((theirs, ours), key=lambda each: each.get("PO-Revision-Date", ""))
    chosen = ((earlier if later.get(name) == base.get(name) else later).get(name) for name in ours | theirs)
    return tuple(syntax.lines_for(syntax.Message(source=("",), texts=("".join(f"{row}\n" for row in chosen if row),))))


def _encoded(text: str, ours: bytes) -> bytes:
    """Encode the text in the character set that its header names, with our side's line ends and byte order mark."""
    charset = syntax.charset_of(text.encode())
    text = text.replace("\n", "\r\n") if b"\r\n" in ours else text
    if charset in ("utf-8", "charset", "ascii"):
        return text.encode("utf-8-sig" if syntax.decode_po(ours).encoding == "utf-8-sig" else "utf-8")
    try:
        return text.encode(charset)
    except (UnicodeEncodeError, LookupError) as error:
        raise InputError(f"its character set {charset} can't hold the text of both sides") from error
