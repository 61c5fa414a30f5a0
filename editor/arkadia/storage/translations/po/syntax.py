"""gettext's PO syntax and header. Every message keeps its lines, so that an untouched one is written as it was read."""

import codecs
import contextlib
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from arkadia.decoding import Decoded, EncodingError, decode
from arkadia.errors import MERGE_CONFLICT, InputError
from arkadia.text.plurals import plural_rule, usual_plural_forms

MAX_LINES = 500_000

_KEYWORD = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*(\d{1,3})\s*\])?)\s*(?=\"|$)")
_STRING = re.compile(r'"([^"\\]*(?:\\.[^"\\]*)*)"\s*')
_ESCAPE = re.compile(r"\\([0-7]{1,3}|x[0-9a-fA-F]+)|\\(.)")
# An escaped byte above 127 is held as a lone surrogate until its neighbours and the character set are known.
_LOOSE_BYTES = re.compile("[\udc80-\udcff]+")
_FLAG_LINE = re.compile(r"#(?:,|[!=] *(?=\w))")
_FLAG = re.compile(r"range: *[^\s,]+|[^\s,]+")
_LETTERS = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", '"': '"', "\\": "\\"}
_ESCAPES = {character: f"\\{letter}" for letter, character in _LETTERS.items()}
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_HEADER = re.compile(rb'(?:^|[\r\n])[ \t]*msgid[ \t]*""\s*msgstr\s*((?:"[^\r\n]*\s*){1,200})')
_STRING_BREAK = re.compile(rb'"\s*"')
_CHARSET = re.compile(rb"Content-Type:[^\\]{0,100}charset *= *([\w-]{1,40})", re.I)
_PREVIOUS = "previous "
CONTENT_TYPE = {"Content-Type": "text/plain; charset=UTF-8"}


@dataclass
class Margins:
    """What a file has in and round a message, and is none of its fields. Lines are counted from 0."""

    body: range = range(0)
    """The lines of the message itself. A blank line parts the first of them from the lines that stand free above."""
    comments: dict[int, str] = field(default_factory=dict)
    """The line of each of the message's `comments`, as it is spelt."""
    trailing: list[str] = field(default_factory=list)
    """The comments that follow a string on its line."""
    unread: set[int] = field(default_factory=set)
    """The lines that begin with #~ or #|, but go on with no PO syntax."""


@dataclass
class Message:
    context: str | None = None
    source: tuple[str, ...] = ()
    """msgid, and msgid_plural if there is one."""
    texts: tuple[str, ...] = ()
    comments: list[str] = field(default_factory=list)
    extracted: list[str] = field(default_factory=list)
    references: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    previous: tuple[str, ...] = ()
    is_obsolete: bool = False
    line: int = field(default=0, compare=False)
    """The number of the line with the message's first keyword."""
    span: tuple[int, int] = field(default=(0, 0), compare=False)
    """The start and stop of the message's lines in the file."""
    margins: Margins = field(default_factory=Margins, compare=False)

    @property
    def is_header(self) -> bool:
        return self.context is None and self.source == ("",) and not self.is_obsolete


def charset_of(content: bytes) -> str:
    """The character set that the header names, by Python's name for it. A template has the word CHARSET there."""
    header = _HEADER.search(content.removeprefix(codecs.BOM_UTF8))
    found = _CHARSET.search(_STRING_BREAK.sub(b"", header[1])) if header else None
    named = found[1].decode().lower() if found else "charset"
    try:
        return codecs.lookup(named).name
    except LookupError:
        return named


def decode_po(content: bytes) -> Decoded:
    charset = charset_of(content)
    try:
        return decode(content, declared="" if charset in ("charset", "ascii") else charset.upper())
    except LookupError as error:
        raise InputError(f"is in the character set {charset}, which is not known; save it as UTF-8") from error
    except EncodingError as error:
        cause = f"{error.cause.partition(';')[0]}, as its header promises; save it as UTF-8"
        raise InputError(cause, place=error.place) from error


def lines_of(text: str) -> list[str]:
    """The lines of a PO file, with their line ends."""
    if "\0" in text:
        raise InputError("is not a PO file in UTF-8 (it has zero bytes, as UTF-16 and compiled .mo files do)")
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise InputError(f"has more than the limit of {MAX_LINES:,} lines")
    return _LINE.findall(text)


def _unescaped(found: re.Match[str]) -> str:
    if found[1]:
        number = int(found[1][1:][-2:], 16) if found[1][0] == "x" else int(found[1], 8) % 256
        return bytes([number]).decode("ascii", "surrogateescape")
    if found[2] not in _LETTERS and found[2] not in "'?":
        raise ValueError(f"has the unknown escape \\{found[2]}; write a backslash as \\\\")
    return _LETTERS.get(found[2], found[2])


def _joined(parts: list[str], encoding: str) -> str:
    def decoded(found: re.Match[str]) -> str:
        run = found[0].encode("ascii", "surrogateescape")
        with contextlib.suppress(UnicodeDecodeError):
            return run.decode()
        return run.decode("latin-1" if encoding.startswith("utf") else encoding, "replace")

    return _LOOSE_BYTES.sub(decoded, "".join(parts))


def _strings(text: str, trailing: list[str]) -> str:
    """The strings' text. A comment after them is added to `trailing`."""
    parts: list[str] = []
    position = 0
    while position < len(text) and not (parts and text[position] == "#"):
        found = _STRING.match(text, position)
        if found is None:
            if text[position] == '"':
                raise ValueError("has a string with no closing quote")
            raise ValueError('has text outside a string; write a quote inside one as \\"')
        parts.append(_ESCAPE.sub(_unescaped, found[1]) if "\\" in found[1] else found[1])
        position = found.end()
    if position < len(text):
        trailing.append(text[position:])
    return "".join(parts)


class _MessageBuilder:
    """Collects one message while its lines are being read."""

    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self.message = Message()
        self.fields: dict[str, list[str]] = {}
        self.last = ""
        self.start = self.stop = -1
        self.body_start = self.body_stop = 0

    @property
    def is_complete(self) -> bool:
        return self.last.startswith("msgstr")

    def comment(self, line: str, number: int) -> None:
        mark, rest = line[1:2], line[2:].removeprefix(" ")
        if _FLAG_LINE.match(line):
            self.message.flags += _FLAG.findall(rest)
        elif mark in (".", ":"):
            (self.message.extracted if mark == "." else self.message.references).append(rest)
        else:
            self.message.comments.append(line[1:].removeprefix(" "))
            self.message.margins.comments[number] = line

    def keyword(self, name: str, text: str) -> None:
        if name in self.fields:
            raise ValueError(f"has a second {name} in one entry")
        if name.startswith(("msgstr", "msgid_plural")) and "msgid" not in self.fields:
            raise ValueError(f"has {name} with no msgid before it")
        self.fields[name], self.last = [text], name

    def continued(self, text: str, prefix: str) -> None:
        if bool(prefix) != self.last.startswith(_PREVIOUS):
            raise ValueError("continues a string, but only one of the two lines begins with #|")
        self.fields[self.last].append(text)

    def finish(self) -> Message:
        message, fields = self.message, {name: _joined(parts, self._encoding) for name, parts in self.fields.items()}
        forms = [name for name in fields if name.startswith("msgstr")]
        wanted = [f"msgstr[{form}]" for form in range(len(forms))] if "msgid_plural" in fields else ["msgstr"]
        if not forms or forms != wanted:
            needs = "msgstr[0], msgstr[1] and so on, in order" if "msgid_plural" in fields else "one plain msgstr"
            raise InputError(f"has an entry that needs {needs}", place=f"line {message.line}")
        message.context, message.texts = fields.get("msgctxt"), tuple(fields[name] for name in forms)
        message.source = tuple(fields[name] for name in ("msgid", "msgid_plural") if name in fields)
        message.previous = tuple(fields[_PREVIOUS + n] for n in ("msgid", "msgid_plural") if _PREVIOUS + n in fields)
        message.span = (self.start, self.stop)
        message.margins.body = range(max(self.start, self.body_start), self.body_stop)
        return message


def parse(content: bytes) -> list[Message]:
    text, encoding, _ = decode_po(content)
    messages = list(_messages(lines_of(text), encoding))
    seen: dict[tuple[str | None, str], int] = {}
    for message in messages:
        if message.is_obsolete:
            continue
        first = seen.setdefault((message.context, message.source[0]), message.line)
        if first != message.line:
            raise InputError(f"repeats the entry of line {first}; keep one of them", place=f"line {message.line}")
    return messages


def _messages(lines: list[str], encoding: str) -> Iterator[Message]:
    builder = _MessageBuilder(encoding)
    for number, raw in enumerate(lines):
        line = raw.strip(" \t\r\n\f\v")
        is_obsolete = line.startswith("#~")
        if is_obsolete:
            line = "#" + line[2:] if line.startswith("#~|") else line[2:].lstrip()
        if not line:
            if not (is_obsolete or builder.message.line):
                builder.body_start = number + 1
            continue
        prefix = _PREVIOUS if line.startswith("#|") else ""
        body = line[2:].lstrip() if prefix else line
        found = _KEYWORD.match(body)
        is_comment = line[0] == "#" and not prefix
        is_opening = found and found[1] in ("msgctxt", "msgid")
        if (builder.is_complete and line[0] == "#") or (is_opening and "msgid" in builder.fields):
            yield builder.finish()
            builder = _MessageBuilder(encoding)
        if builder.start < 0:
            builder.start = number
        builder.stop, margins = number + 1, builder.message.margins
        try:
            is_content = not prefix and (found or body.startswith('"'))
            if is_content and builder.message.line and is_obsolete != builder.message.is_obsolete:
                raise ValueError("has #~ before only some lines of an entry")
            if is_comment:
                builder.comment(line if is_obsolete else raw.lstrip().rstrip("\r\n"), number)
            elif found:
                name = f"msgstr[{int(found[2])}]" if found[2] else found[1]
                builder.keyword(prefix + name, _strings(body[found.end() :], margins.trailing))
                if not prefix:
                    builder.message.line = builder.message.line or number + 1
                    builder.message.is_obsolete = is_obsolete
            elif body.startswith('"') and builder.last:
                builder.continued(_strings(body, margins.trailing), prefix)
            elif line.startswith(("<<<<<<<", "=======", ">>>>>>>", "|||||||")):
                raise ValueError(MERGE_CONFLICT)
            elif not (prefix or is_obsolete):
                raise ValueError(f"is not PO syntax: expected msgid, msgstr, a string or a comment, not {line[:30]!r}")
            else:
                margins.unread.add(number)
            if is_content:
                builder.body_stop = number + 1
        except ValueError as error:
            raise InputError(str(error), place=f"line {number + 1}") from error
    if builder.message.line:
        yield builder.finish()


def _quoted(text: str) -> str:
    escaped = re.sub(r'["\\\x00-\x1f\x7f]', lambda found: _ESCAPES.get(found[0], f"\\{ord(found[0]):03o}"), text)
    return f'"{escaped}"'


def _field(name: str, text: str, prefix: str = "") -> list[str]:
    """A long text is not wrapped, so that one edit changes one line."""
    rows = re.findall(r"[^\n]*\n|[^\n]+", text)
    lines = [f'{name} ""', *map(_quoted, rows)] if len(rows) > 1 else [f"{name} {_quoted(text)}"]
    return [prefix + line for line in lines]


def comment_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text.replace("\0", "")) if text else []


def lines_for(message: Message) -> list[str]:
    """The lines that write this message, without their line ends."""
    spelt = {line[1:].removeprefix(" "): line for line in message.margins.comments.values()}
    lines = [spelt.get(text, f"# {text}" if text else "#") for text in message.comments]
    marked = (("#.", message.extracted), ("#:", message.references))
    lines += [f"{mark} {text}" if text else mark for mark, texts in marked for text in texts]
    if message.flags:
        lines.append(f"#, {', '.join(message.flags)}")
    for name, text in zip(("msgid", "msgid_plural"), message.previous, strict=False):
        lines += _field(name, text, "#| ")
    if message.context is not None:
        lines += _field("msgctxt", message.context)
    for name, text in zip(("msgid", "msgid_plural"), message.source, strict=False):
        lines += _field(name, text)
    if len(message.source) == 1:
        lines += _field("msgstr", message.texts[0])
    else:
        lines += [line for form, text in enumerate(message.texts) for line in _field(f"msgstr[{form}]", text)]
    # gettext allows a comment only after an entry's last string.
    return [*lines[:-1], " ".join((lines[-1], *message.margins.trailing))]


def dump(messages: list[Message]) -> bytes:
    return "\n".join("".join(f"{line}\n" for line in lines_for(message)) for message in messages).encode()


def new_header(locale: str, plural_forms: str) -> Message:
    """The header has no date, so that the same text gives the same bytes. msgfmt warns without the blank fields."""
    start = "Project-Id-Version: Arkadia\nPO-Revision-Date: \nLast-Translator: \nLanguage-Team: \n"
    fields = {"Language": locale.replace("-", "_"), "MIME-Version": "1.0"}
    fields |= CONTENT_TYPE | {"Content-Transfer-Encoding": "8bit", "Plural-Forms": plural_forms}
    return with_fields(Message(source=("",), texts=(start,)), fields)


def header_of(messages: list[Message]) -> Message | None:
    return next((message for message in messages if message.is_header), None)


def field_of(header: Message | None, name: str) -> str:
    rows = (row.partition(":") for row in header.texts[0].split("\n")) if header else ()
    return next((value.strip() for found, _, value in rows if found.strip().lower() == name.lower()), "")


def with_fields(header: Message, fields: Mapping[str, str]) -> Message:
    """An empty value removes its field. Other tools' fields stay as they are."""
    rows = list(filter(None, header.texts[0].split("\n")))
    for name, value in fields.items():
        names = [row.partition(":")[0].strip().lower() for row in rows]
        position = names.index(name.lower()) if name.lower() in names else len(rows)
        rows[position : position + 1] = [f"{name}: {value}"] if value else []
    return replace(header, texts=("".join(f"{row}\n" for row in rows),))


def plural_forms_of(header: Message | None, locale: str) -> str:
    """The header's Plural-Forms, or else the language's usual rule."""
    written = field_of(header, "Plural-Forms")
    if header is None or not written or "INTEGER" in written:
        return usual_plural_forms(locale)
    try:
        plural_rule(written)
    except ValueError as error:
        raise InputError(f"Plural-Forms {error}", place=f"line {header.line}") from error
    return written
