"""Parsing XML as text editors leave it: in any encoding, whatever it declares."""

import codecs
import contextlib
import re
from xml.etree import ElementTree

from arkadia.decoding import decode, wide_encodings
from arkadia.errors import MERGE_CONFLICT, XML_ENTITIES, InputError

MAX_ELEMENTS = 2_000_000
PARSER_ERRORS = (ElementTree.ParseError, LookupError, ValueError)
"""The parser raises LookupError or ValueError for an encoding that it lacks."""

_DECLARATION = re.compile(r"\s*<\?xml\s[^>]*\?>")
_DECLARED_ENCODING = re.compile(rb"""\s*<\?xml\s[^>]*encoding\s*=\s*["']([\w.:-]{1,40})""")


def xml_tree(content: bytes, kind: str, *, allow_entities: bool = True) -> ElementTree.Element:
    """Parse a file's own bytes. Only if the parser refuses them are they converted to UTF-8 and parsed again."""
    # The parser would let a declaration overrule the byte order mark.
    if not content.startswith(codecs.BOM_UTF8):
        with contextlib.suppress(*PARSER_ERRORS):
            return _parse(content, allow_entities)
    content = as_utf8(content)
    try:
        return _parse(content, allow_entities)
    except ElementTree.ParseError as error:
        cause = f"is not valid {kind}: {str(error).partition(': line')[0]}" if content.strip() else "is empty"
        line = error.position[0]
        if content.split(b"\n", line)[:line][-1].startswith(b"<<<<<<<"):
            cause = MERGE_CONFLICT
        raise InputError(cause, place=f"line {line}") from error
    except PARSER_ERRORS as error:
        raise InputError(f"is not valid {kind}: {error}") from error


def _parse(content: bytes, allow_entities: bool) -> ElementTree.Element:
    # Without its zero bytes, the markup of UTF-16 is ASCII too.
    markup = content.replace(b"\0", b"")
    if not allow_entities and b"<!ENTITY" in markup:
        raise InputError(XML_ENTITIES)
    if markup.count(b"<") - markup.count(b"</") > MAX_ELEMENTS:
        raise InputError(f"has more than the limit of {MAX_ELEMENTS:,} XML elements")
    return ElementTree.fromstring(content)


def tag_of(element: ElementTree.Element) -> str:
    """The element's tag without its namespace."""
    return element.tag.rpartition("}")[2]


def declared_encoding(content: bytes) -> str:
    found = _DECLARED_ENCODING.match(content)
    return found[1].decode() if found else ""


def as_utf8(content: bytes) -> bytes:
    """The document in UTF-8, with blank lines in place of its declaration so that its lines keep their numbers."""
    named = declared_encoding(content)
    declared = "" if named.upper().startswith("UTF") else named.upper()
    try:
        text = decode(content, wide_encodings(content), declared=declared, trust_declared=True).text
    except (LookupError, ValueError) as error:
        raise InputError(f"declares the unknown encoding {named}; save the file as UTF-8") from error
    declaration = _DECLARATION.match(text)
    return ("\n" * declaration[0].count("\n") + text[declaration.end() :] if declaration else text).encode()
