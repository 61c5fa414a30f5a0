"""An XLIFF file's bytes as a tree of elements that know their lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.parsers import expat
from xml.parsers.expat import errors

from arkadia.art.xml_files import declared_encoding
from arkadia.decoding import decode, wide_encodings
from arkadia.errors import MERGE_CONFLICT, XML_ENTITIES, InputError

MAX_DEPTH = 64
MAX_ELEMENTS = 1_000_000
CDATA = "#cdata"
XML_LANG = "http://www.w3.org/XML/1998/namespace lang"

_XML_SPACE = "http://www.w3.org/XML/1998/namespace space"
_CONFLICT = re.compile(r"\n(?:<{7}|>{7})(?:[ \n]|$)")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w+;)")
_BARE_LESS_THAN = re.compile(r"<(?![^\W\d]|[/!?])")


@dataclass(slots=True)
class Element:
    tag: str
    """The tags of XLIFF's own elements are bare. Any other has its namespace and a space in front."""
    attributes: dict[str, str]
    line: int
    keeps_space: bool
    content: list["Element | str"]

    @property
    def place(self) -> str:
        return f"line {self.line}"

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def children(self, *tags: str) -> list["Element"]:
        return [child for child in self.content if not isinstance(child, str) and child.tag in tags]

    def only_child(self, tag: str) -> "Element | None":
        found = self.children(tag)
        if len(found) > 1:
            raise InputError(f"has a second <{tag}> in one <{self.tag}>; keep one of them", place=found[1].place)
        return found[0] if found else None

    def descendants(self) -> Iterator["Element"]:
        for child in self.content:
            if not isinstance(child, str):
                yield child
                yield from child.descendants()


def parse(content: bytes) -> Element:
    text = _decode(content).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if conflict := _CONFLICT.search("\n" + text):
        line = text.count("\n", 0, conflict.start()) + 1
        raise InputError(MERGE_CONFLICT, place=f"line {line}")
    markup = text.lstrip()
    if not markup:
        raise InputError("is empty")
    skipped_lines = text.count("\n", 0, len(text) - len(markup))
    if not markup.startswith("<"):
        raise InputError("is not XLIFF: it does not start with an XML tag", place=f"line {skipped_lines + 1}")
    # Old DOS tools end a file with Ctrl-Z.
    return _TreeBuilder(skipped_lines).build(markup.rstrip("\x1a"))


def _decode(content: bytes) -> str:
    """The parser is not given the bytes: it would believe the declaration of a file that was saved again as UTF-8."""
    declared = declared_encoding(content)
    try:
        return decode(content, wide_encodings(content), declared=declared).text
    except LookupError as error:
        raise InputError(f"has the unknown encoding {declared}; save the file as UTF-8", place="line 1") from error


class _TreeBuilder:
    def __init__(self, skipped_lines: int) -> None:
        self._skipped_lines = skipped_lines
        self._open = [Element("", {}, 0, False, [])]
        self._count = 0
        self._own_namespace = ""
        # Without a handler for external entities, expat fetches nothing, not even a DTD.
        self._parser = parser = expat.ParserCreate(namespace_separator=" ")
        parser.buffer_text = parser.specified_attributes = True
        # The buffer is large enough that a text arrives in one piece, with its indentation whole.
        parser.buffer_size = 2**20
        parser.StartElementHandler = self._start
        parser.EndElementHandler = parser.EndCdataSectionHandler = self._end
        parser.StartCdataSectionHandler = lambda: self._start(CDATA, {_XML_SPACE: "preserve"})
        parser.CharacterDataHandler = self._add_text
        parser.EntityDeclHandler = self._refuse_declaration
        parser.SkippedEntityHandler = self._refuse_entity

    def build(self, markup: str) -> Element:
        try:
            self._parser.Parse(markup, True)
        except expat.ExpatError as error:
            cause = self._explain(error, markup.split("\n", error.lineno)[error.lineno - 1])
            place = f"line {error.lineno + self._skipped_lines}"
            raise InputError(f"is not valid XML: {cause}", place=place) from error
        # The builder and its parser refer to each other, and would keep the tree alive.
        return next(self._open.pop().descendants())

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, bare_name = name.rpartition(" ")
        if not self._count:
            self._own_namespace = namespace
        self._count += 1
        if len(self._open) > MAX_DEPTH and name != CDATA:
            raise self._error(f"is nested deeper than the limit of {MAX_DEPTH}")
        if self._count > MAX_ELEMENTS:
            raise self._error(f"has more elements than the limit of {MAX_ELEMENTS:,}")
        parent = self._open[-1]
        space = attributes.get(_XML_SPACE)
        element = Element(
            bare_name if namespace == self._own_namespace else name,
            attributes,
            self._parser.CurrentLineNumber + self._skipped_lines,
            parent.keeps_space if space is None else space == "preserve",
            [],
        )
        parent.content.append(element)
        self._open.append(element)

    def _end(self, _name: str = "") -> None:
        self._open.pop()

    def _add_text(self, text: str) -> None:
        self._open[-1].content.append(text)

    def _refuse_declaration(self, *_declaration: object) -> None:
        raise self._error(XML_ENTITIES)

    def _refuse_entity(self, name: str, _is_parameter: bool) -> None:
        raise self._error(f"is not valid XML: &{name}; is unknown to XML; type the character itself")

    def _error(self, cause: str) -> InputError:
        return InputError(cause, place=f"line {self._parser.CurrentLineNumber + self._skipped_lines}")

    def _explain(self, error: expat.ExpatError, line: str) -> str:
        cause = errors.messages[error.code]
        innermost = self._open[-1]
        if cause == errors.XML_ERROR_TAG_MISMATCH:
            return f"<{innermost.tag}> of {innermost.place} is not closed by the next end tag"
        if cause in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN):
            return "it ends too early, as if it were cut off"
        if cause == errors.XML_ERROR_UNDEFINED_ENTITY and (entity := re.search(r"&\w+;", line[error.offset :])):
            return f"{entity[0]} is unknown to XML; type the character itself"
        if cause == errors.XML_ERROR_INVALID_TOKEN:
            if "\0" <= (character := line[error.offset : error.offset + 1]) < " " and character != "\t":
                return f"it has the control character U+{ord(character):04X}"
            if _BARE_AMPERSAND.search(line[: error.offset + 1]):
                return "a bare & must be written as &amp;"
            if _BARE_LESS_THAN.search(line[: error.offset + 1]):
                return "a bare < must be written as &lt;"
            if character.isspace() and not character.isascii():
                return f"a tag has the special space U+{ord(character):04X}; type a plain one"
        return cause
