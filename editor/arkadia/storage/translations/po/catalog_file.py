"""assets/text/LOCALE.po. An entry's msgctxt is its key, and its msgid the source that it was translated from."""

import contextlib
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace

from arkadia.model.catalog import Catalog, Font, Translation
from arkadia.storage.translations.po import syntax
from arkadia.storage.translations.po.syntax import Message, comment_lines, field_of, header_of, plural_forms_of
from arkadia.text.grammar.genders import agreed_with, owner_key
from arkadia.work.threads import giving_way

_FUZZY = "fuzzy"
_NEEDS_WORK = "needs-work"
"""This flag is written only beside a previous msgid, where fuzzy alone means stale."""
_FACTS = "X-Arkadia-Facts: "
"""This prefix marks a line among those of the designer's note, so no note should begin with it."""
_REVIEWED, _ACCEPTED, _REASON = "X-Arkadia-Reviewed", "X-Arkadia-Accepted", "X-Arkadia-Reason"
_MARK = re.compile(rf"\s*({_REVIEWED}|{_ACCEPTED}|{_REASON}): ([0-9a-f]{{12}})((?: +\S+)*)\s*")
"""Marks are translator's comments, since gettext's tools keep nothing else that they do not know."""
_FONT, _FONT_FAMILY = "X-Arkadia-Font", "X-Arkadia-Font-Family"


def read_catalog(locale: str, content: bytes) -> Catalog:
    messages = _messages_in(content)
    header = header_of(messages)
    font = Font(field_of(header, _FONT).replace("\\", "/"), field_of(header, _FONT_FAMILY))
    return Catalog(locale, plural_forms_of(header, locale), font, _entries_in(_by_key(messages)))


def _entries_in(messages: Mapping[str, Message]) -> dict[str, Translation]:
    """A review does not count once a gender or a variant that it names is gone."""
    entries = {key: translation_in(message) for key, message in giving_way(messages.items())}
    grammar = _grammar_of(entries)
    for key, entry in entries.items():
        if entry.reviewed and not _reviewed_with(messages[key]) <= grammar[key]:
            entries[key] = replace(entry, reviewed=False)
    return entries


def _grammar_of(entries: Mapping[str, Translation]) -> defaultdict[str, set[str]]:
    """Each name's gender and each template's variants."""
    found = defaultdict[str, set[str]](set)
    for key, entry in entries.items():
        if part := agreed_with(key, entry):
            found[owner_key(key)].add(part)
    return found


def _reviewed_with(message: Message) -> set[str]:
    marks = filter(None, map(_MARK.fullmatch, message.comments))
    return {part for mark in marks if mark[1] == _REVIEWED for part in mark[3].split()}


def _messages_in(content: bytes) -> list[Message]:
    """A comment with a blank line under it belongs to the file. It would else pass from entry to entry as they go."""
    messages = syntax.parse(content)
    for message in messages:
        del message.comments[: sum(number < message.margins.body.start for number in message.margins.comments)]
    return messages


def _by_key(messages: list[Message]) -> dict[str, Message]:
    """Only live entries with a msgctxt are ours. If a merge has repeated a key, the first entry with text counts."""
    found: dict[str, Message] = {}
    for message in messages:
        if message.context and not message.is_obsolete:
            first = found.setdefault(message.context, message)
            if not any(first.texts) and any(message.texts):
                found[message.context] = message
    return found


def translation_in(message: Message) -> Translation:
    is_fuzzy = _FUZZY in message.flags
    is_stale = is_fuzzy and bool(message.previous)
    facts = next((line.removeprefix(_FACTS) for line in message.extracted if line.startswith(_FACTS)), "")
    source = message.previous if is_stale else message.source
    found = list(filter(None, map(_MARK.fullmatch, message.comments)))
    marks = [mark for mark in found if mark[2] == _digest(message.context or "", source, message.texts)]
    return Translation(
        source=source,
        texts=message.texts,
        needs_work=is_fuzzy and (not is_stale or _NEEDS_WORK in message.flags),
        comment="\n".join(_without_marks(message.comments)),
        facts=facts,
        note="\n".join(line for line in message.extracted if not line.startswith(_FACTS)),
        changed_to=message.source if is_stale else (),
        reviewed=any(mark[1] == _REVIEWED for mark in marks),
        accepted=frozenset(code for mark in marks if mark[1] == _ACCEPTED for code in mark[3].split()),
        reasons=frozenset(mark[3].strip().partition(" ")[::2] for mark in marks if mark[1] == _REASON),
    )


def _digest(key: str, source: tuple[str, ...], texts: tuple[str, ...]) -> str:
    """What a mark was given to. The key is in it because msgmerge copies comments to entries that look alike."""
    return hashlib.sha256(json.dumps([key, source, texts]).encode()).hexdigest()[:12]


def _without_marks(comments: list[str]) -> list[str]:
    return [line for line in comments if not _MARK.fullmatch(line)]


def _mark_lines(key: str, entry: Translation, grammar: Collection[str]) -> list[str]:
    digest = _digest(key, entry.source, entry.texts) if entry.is_marked else ""
    reviewed = [" ".join((f"{_REVIEWED}:", digest, *sorted(grammar)))] if entry.reviewed else []
    accepted = [f"{_ACCEPTED}: {digest} {' '.join(sorted(entry.accepted))}"] if entry.accepted else []
    return reviewed + accepted + [f"{_REASON}: {digest} {code} {reason}" for code, reason in sorted(entry.reasons)]


def message_for(key: str, entry: Translation, earlier: Message | None = None, grammar: Collection[str] = ()) -> Message:
    """The new message keeps the references and flags that other tools gave the `earlier` one."""
    earlier, is_stale = earlier or Message(), bool(entry.changed_to)
    wanted = {_FUZZY: is_stale or entry.needs_work, _NEEDS_WORK: is_stale and entry.needs_work}
    ours = [flag for flag, is_wanted in wanted.items() if is_wanted]
    comments = _without_marks(earlier.comments)
    if "\n".join(comments) != entry.comment:
        comments = _without_marks(comment_lines(entry.comment))
    return replace(
        earlier,
        context=key,
        source=entry.changed_to or entry.source,
        texts=entry.texts,
        comments=comments + _mark_lines(key, entry, grammar),
        extracted=comment_lines(entry.note) + comment_lines(entry.facts and _FACTS + entry.facts),
        flags=ours + [flag for flag in earlier.flags if flag not in wanted],
        previous=entry.source if is_stale else (),
    )


def catalog_content(catalog: Catalog, earlier: bytes = b"") -> bytes:
    """The `earlier` content, with only the entries that differ written anew."""
    encoding = syntax.decode_po(earlier).encoding
    text = _patched(catalog, earlier, {})
    with contextlib.suppress(UnicodeEncodeError):
        content = text.encode(encoding)
        # gettext believes the header, which may name a character set that was true only of plain ASCII.
        if not earlier.isascii() or content.isascii() or syntax.charset_of(content) == encoding:
            return content
    return _patched(catalog, earlier, syntax.CONTENT_TYPE).encode(errors="replace")


def _patched(catalog: Catalog, earlier: bytes, fields: dict[str, str]) -> str:
    lines = syntax.lines_of(syntax.decode_po(earlier).text)
    end = "\r\n" if lines and lines[0].endswith("\r\n") else "\n"
    messages = _messages_in(earlier)
    known = _by_key(messages)

    def write(message: Message) -> str:
        return "".join(line + end for line in syntax.lines_for(message))

    def put(old: Message, text: str) -> None:
        margins = old.margins
        for number in range(old.span[0], margins.body.stop):
            is_free = number < margins.body.start and (number in margins.comments or not lines[number].strip())
            if not is_free and number not in margins.unread:
                lines[number] = ""
        lines[margins.body.stop - 1] = text

    def remove(old: Message) -> None:
        body, stop = old.margins.body, old.span[1]
        left = _comments_left_by(old, lines, is_known=old is known.get(old.context or ""))
        put(old, "".join(line + end for line in (*left, "")) if left else "")
        if (left or old.span[0] < body.start) and stop == body.stop < len(lines) and not lines[stop].strip():
            lines[stop] = ""

    written, stored, grammar = {}, _entries_in(known), _grammar_of(catalog.entries)
    for key, entry in giving_way(catalog.entries.items()):
        # A review that has lapsed is taken out, or it would come back with the gender or the variant.
        is_kept = stored.get(key) == entry
        if not is_kept or _reviewed_with(known[key]) != (grammar[key] if entry.reviewed else set()):
            written[key] = message_for(key, entry, known.get(key), grammar[key])
    for old in messages:
        new = written.get(old.context or "")
        if new and old is known.get(old.context or ""):
            put(old, write(new))
        # gettext refuses a file that has an entry twice, even if one of them is obsolete.
        elif (new and old.source[0] == new.source[0]) or (old.context in known and old.context not in catalog.entries):
            remove(old)
    old_header = header_of(messages)
    header = _header(catalog, old_header, fields)
    if old_header and header != old_header:
        put(old_header, write(header))
    # Comments after the last entry stay last, or an added one would take them, and their flags, for its own.
    last = messages[-1].span[1] if messages else 0
    text, rest = "".join(lines[:last]), "".join(lines[last:])
    if not old_header:
        text = end.join(filter(None, [write(header), text]))
    added = [write(message) for key, message in written.items() if key not in known]
    if not added:
        return text + rest
    return end.join([text.rstrip("\r\n") + end, *added]) + (rest if rest.strip() else "")


def _comments_left_by(removed: Message, lines: list[str], *, is_known: bool) -> list[str]:
    """The comments that are to stand free in its place. Only those that the catalog held go with an entry."""
    margins = removed.margins
    above = (lines[number].strip() for number in range(removed.span[0], margins.body.start))
    # These would describe the next entry if they kept their marks.
    marked = [f"#{line[2:]}" for line in above if line.startswith(("#. ", "#: ")) and _FACTS not in line]
    own = [] if is_known else [line for number, line in margins.comments.items() if number in margins.body]
    return [*marked, *own, *(line if line.startswith("# ") else f"# {line}" for line in margins.trailing)]


def _header(catalog: Catalog, earlier: Message | None, fields: dict[str, str]) -> Message:
    wanted = {_FONT: catalog.font.file, _FONT_FAMILY: catalog.font.family}
    fields = fields | {
        name: value for name, value in wanted.items() if field_of(earlier, name).replace("\\", "/") != value
    }
    if plural_forms_of(earlier, catalog.locale) != catalog.plural_forms:
        fields["Plural-Forms"] = catalog.plural_forms
    header = earlier or syntax.new_header(catalog.locale, catalog.plural_forms)
    return syntax.with_fields(header, fields) if fields else header
