"""The plain text that an XLIFF element's content stands for."""

import html
import re

from arkadia.errors import InputError
from arkadia.storage.translations.xliff.terms import CHARACTER_TYPE_PREFIX
from arkadia.storage.translations.xliff.tree import CDATA, Element

MAX_CODE_TEXT = 16_000_000
"""The most characters that a file's inline codes may stand for. Many codes may refer to one long piece of data."""

_PLAIN_WRAPPERS = ("g", "mrk", "sub", "sm", "em", CDATA)
_CODES = ("x", "bx", "ex", "ph", "bpt", "ept", "it", "sc", "ec")
_SAME_CODES = {"x": "ph", "bx": "bpt", "ex": "ept"}
_MEMOQ_CODE = re.compile(r'<mq:(?:rxt|ch)[\w-]*\s[^<>]*?\bval="([^"]*)"[^<>]*>')
_WHITE_SPACE = re.compile(r"[ \t\n]+")
# A lone surrogate is in no parsed text, so it can mark where indentation was.
_INDENTATION = "\ud800"
_INDENTATIONS = re.compile(f"{_INDENTATION}+")


class InlineReader:
    """Reads one file's texts, and keeps the lines where it had to assume something."""

    def __init__(self) -> None:
        self.rewrapped_lines: list[int] = []
        self.dropped_tag_lines: list[int] = []
        self._data: dict[str, str] = {}
        self._known_codes: dict[tuple[str, str], str] = {}
        self._code_text = 0

    def start_unit(self, unit: Element) -> None:
        self._known_codes, self._data = {}, {}
        pieces = [data for holder in unit.children("originalData") for data in holder.children("data")]
        self._data = {data.get("id"): self._content(data, verbatim=True) for data in pieces}

    def learn_codes(self, segmented: Element | None) -> None:
        """A tool may protect placeholders only as it splits the source, and the target then refers to those codes."""
        if segmented:
            self._content(segmented, verbatim=True)

    def text(self, element: Element | None) -> str:
        """Without xml:space="preserve", white space is the reader's choice: only a formatter's indentation goes."""
        if element is None:
            return ""
        text = self._content(element, verbatim=False)
        if _INDENTATION not in text:
            return text
        if text.startswith(_INDENTATION):
            text = text.removesuffix("\n")
        text, joins = _INDENTATIONS.subn(" ", text.strip(_INDENTATION))
        if joins:
            self.rewrapped_lines.append(element.line)
        return text

    def _content(self, element: Element, *, verbatim: bool) -> str:
        parts = []
        for child in element.content:
            if not isinstance(child, str):
                parts.append(self._inline(child, verbatim=verbatim))
            elif verbatim or element.keeps_space or "\n" not in child:
                parts.append(child)
            else:
                parts.append(_WHITE_SPACE.sub(_mark_indentation, child))
        return "".join(parts)

    def _inline(self, element: Element, *, verbatim: bool) -> str:
        if element.tag == "cp":
            return _character(element.get("hex"), element)
        if element.tag in _CODES:
            return self._code(element)
        if element.get("mtype") == "x-sdl-deleted":
            return ""
        content = self._content(element, verbatim=verbatim)
        if element.tag == "pc":
            return self._pair_end(element, "Start") + content + self._pair_end(element, "End")
        if element.tag not in _PLAIN_WRAPPERS:
            self.dropped_tag_lines.append(element.line)
        return content

    def _code(self, code: Element) -> str:
        kind = code.get("ctype") or code.get("subType")
        # Tools turn <ph> into <x>, and <bpt> and <ept> into <bx> and <ex>.
        identity = (_SAME_CODES.get(code.tag, code.tag), code.get("copyOf") or code.get("id") or code.get("startRef"))
        if re.fullmatch(f"{CHARACTER_TYPE_PREFIX}[0-9A-Fa-f]{{4}}", kind):
            text = _character(kind.removeprefix(CHARACTER_TYPE_PREFIX), code)
        else:
            text = (
                _unwrapped(self._content(code, verbatim=True))
                or _unwrapped(self._original(code))
                or code.get("equiv-text")
                or ("\n" if kind in ("lb", "xlf:lb") else "")
                # Some tools give a target's code nothing but the id of the source's.
                or self._counted(self._known_codes.get(identity, ""), code)
                or code.get("disp")
            )
        if text:
            self._known_codes.setdefault(identity, text)
        else:
            self.dropped_tag_lines.append(code.line)
        return text

    def _pair_end(self, pair: Element, end: str) -> str:
        """The text of a paired code's start or end. A copied code has no data of its own, only its original's id."""
        identity = (f"pc{end}", pair.get("copyOf") or pair.get("id"))
        if text := self._original(pair, end) or self._counted(self._known_codes.get(identity, ""), pair):
            self._known_codes.setdefault(identity, text)
        return text

    def _original(self, code: Element, end: str = "") -> str:
        data = self._data.get(code.get(f"dataRef{end}"))
        return self._counted(data, code) if data else code.get(f"equiv{end}")

    def _counted(self, text: str, code: Element) -> str:
        self._code_text += len(text)
        if self._code_text > MAX_CODE_TEXT:
            cause = f"its inline codes stand for more text than the limit of {MAX_CODE_TEXT:,} characters"
            raise InputError(cause, place=code.place)
        return text


def _unwrapped(code: str) -> str:
    """memoQ keeps the text that it has protected in a tag of its own, and writes {} for a code that it hides."""
    found = _MEMOQ_CODE.fullmatch(code)
    return html.unescape(found[1]) if found else "" if code == "{}" else code


def _mark_indentation(space: re.Match[str]) -> str:
    return _INDENTATION if "\n" in space[0] and not space[0].endswith("\n") else space[0]


def _character(digits: str, element: Element) -> str:
    number = int(digits, 16) if re.fullmatch(r"[0-9A-Fa-f]{1,8}", digits.strip()) else -1
    if not 0 <= number <= 0x10FFFF or 0xD800 <= number <= 0xDFFF:
        raise InputError(f"<{element.tag}> gives {digits!r:.20}, which is no character's code", place=element.place)
    return chr(number)
