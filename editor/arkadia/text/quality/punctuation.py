"""Spaces, the mark that ends a text, and brackets and tags."""

import re
from collections import Counter

from arkadia.text.quality.prose import TAG, VALUE, prose_of

_SPACE = "[ \t\u00a0\u202f\u3000]"
_SPACE_FAULTS = (
    (re.compile(r"\A\s"), "It begins with a space or an empty line."),
    (re.compile(r"\s\Z"), "It ends with a space or a line break."),
    (re.compile(f"{_SPACE}{{2}}"), "It has two spaces in a row."),
    (re.compile("\t"), "It has a tab."),
    (re.compile(r" \n|\n "), "It has a space beside a line break."),
    (re.compile(r"\S [,.،。、](?!\S)"), "It has a space before a comma or a full stop."),
    (re.compile(r"[(\[] \S|\S [)\]]"), "It has a space just inside a bracket."),
)
_SPACE_BEFORE_MARK = (re.compile(r"\S [?!:;]+(?!\S)"), "It has a space before a punctuation mark.")
_SPACING_MARKS = ("fr", "br", "oc", "co", "wa", "kab", "ht", "th")
"""These languages put a space before ?, !, : and ;."""

_STOP, _QUESTION, _EXCLAMATION, _COLON, _ELLIPSIS = (
    "a full stop",
    "a question mark",
    "an exclamation mark",
    "a colon",
    "an ellipsis",
)
_MARKS = {
    **dict.fromkeys(".。．｡।॥۔։።។။།᠃", _STOP),
    **dict.fromkeys("?？؟\u037e፧", _QUESTION),
    **dict.fromkeys("!！", _EXCLAMATION),
    **dict.fromkeys(":：፦៖", _COLON),
    **dict.fromkeys("…⋯", _ELLIPSIS),
    **dict.fromkeys(",，、،", "a comma"),
    **dict.fromkeys(";；؛", "a semicolon"),
}
_OWN_MARKS = {"el": {";": _QUESTION, "·": "a semicolon"}, "hy": {":": _STOP, "՝": _COLON, "․": _COLON}}
_NOT_LATIN = {
    **{language: {"?": "؟"} for language in ("ar", "fa", "ur", "ps", "ckb")},
    **{language: {".": "。"} for language in ("ja", "zh", "yue")},
    "el": {"?": ";"},
}
_WITHOUT_MARKS = ("th", "lo", "bo", "dz")
_EXCLAIMING = ("de", "pl", "cs", "sk", "sl", "hr", "hu", "ru", "uk", "bg", "lv", "lt", "et", "fi")
"""These languages may end any command with an exclamation mark."""
_ENDS_IN_A_VALUE = re.compile(rf"[:：]\s?\S*[{VALUE}/]\Z")
_INNER_STOP = re.compile(r"[a-z]{3}\.\s+[A-Z]")
_CLOSERS = re.compile(r"[\s\"'“”‘’«»‹›)\]）」』】》]*")
_ABBREVIATED = re.compile(r"(?:\.\s?\w{1,4}|\d|(?<!\w)(?:\w{1,3}|[b-df-hj-np-tv-xz]+))\.\Z", re.IGNORECASE)

_PAIRS = {"(": ")", "[": "]", "{": "}", "「": "」", "『": "』", "【": "】", "《": "》", "〈": "〉"}
_NARROW = str.maketrans("（）［］｛｝", "()[]{}")
_BRACKET = re.compile(f"[{re.escape(''.join((*_PAIRS, *_PAIRS.values())))}]")
_PAIRED = re.compile(f"{_BRACKET.pattern}|[<>（）［］｛｝]")
_SMILEY = re.compile(r"(?<!\S)[:;]-?[()]")
_LIST_LABEL = re.compile(r"(?:\A|\s)\w\Z")
_HALF_TAG = re.compile(r"</?[A-Za-z]\w*|(?<![\w=-])/[A-Za-z]+>")
_VOID_TAGS = ("br", "hr", "img", "wbr", "input", "sprite")


def stray_space(source: str, text: str, locale: str) -> str:
    """What the source does itself is taken as meant."""
    is_spacing = locale.partition("-")[0] in _SPACING_MARKS
    faults = _SPACE_FAULTS if is_spacing else (*_SPACE_FAULTS, _SPACE_BEFORE_MARK)
    return " ".join(message for pattern, message in faults if pattern.search(text) and not pattern.search(source))


def _bare(prose: str) -> str:
    """The text without the quotation marks and brackets that close after its last mark."""
    prose = _SMILEY.sub("", prose)
    closers = _CLOSERS.match(prose[::-1])
    return prose[: len(prose) - (closers.end() if closers else 0)]


def _ending(bare: str, language: str) -> str:
    if bare.endswith(("...", "。。。", "・・・")):
        return _ELLIPSIS
    mark = _OWN_MARKS.get(language, {}).get(bare[-1:]) or _MARKS.get(bare[-1:], "")
    # Armenian puts its question mark on the word that is asked about.
    if language == "hy" and "՞" in re.split("[։:]", bare[:-1])[-1]:
        return _QUESTION
    return _QUESTION if bare.endswith(("?!", "？！", "؟!")) else mark


def _is_customary(ours: str, theirs: str, source: str, text: str, language: str) -> bool:
    """Whether the two endings differ only by the habits of the language."""
    if not theirs:
        is_unmarked = language in _WITHOUT_MARKS and ours in (_STOP, _QUESTION, _EXCLAMATION)
        is_no_sentence = source.endswith(("etc.", "e.g.", "No.")) or _ENDS_IN_A_VALUE.search(text)
        return is_unmarked or (ours == _STOP and bool(is_no_sentence))
    if not ours:
        # A source that closes all its sentences but the last has only forgotten that one.
        return theirs == _STOP and bool(_ABBREVIATED.search(text[-16:]) or _INNER_STOP.search(source))
    if (ours, theirs) == (_QUESTION, _STOP):
        return text.endswith(("か。", "の。")) or language in ("my", "km")
    if language in ("hy", "ja"):
        return theirs == _STOP and ours in (_EXCLAMATION, _COLON)
    return language in _EXCLAIMING and (ours, theirs) == (_STOP, _EXCLAMATION)


def wrong_ending(source: str, source_locale: str, text: str, locale: str) -> str:
    language, source, text = locale.partition("-")[0], _bare(source), _bare(text)
    ours, theirs = _ending(source, source_locale.partition("-")[0]), _ending(text, language)
    if ours != theirs and not _is_customary(ours, theirs, source, text, language):
        if ours and theirs:
            return f"The source ends with {ours}, and the translation with {theirs}."
        has, lacks = ("source", "translation") if ours else ("translation", "source")
        return f"The {has} ends with {ours or theirs}, and the {lacks} does not."
    if (own := _NOT_LATIN.get(language, {}).get(text[-1:])) and theirs != _ELLIPSIS and not text[-2:].isascii():
        return f"It ends with “{text[-1]}”, where the language writes “{own}”."
    opener = {"?": "¿", "!": "¡"}.get(text[-1:], "")
    if language == "es" and opener and not ({"¿", "¡"} & set(text) if text[-2:] in ("?!", "!?") else opener in text):
        return f"It ends with “{text[-1]}”, but lacks the opening “{opener}”."
    return ""


def _unmatched(parts: list[tuple[str, str, bool]]) -> list[str]:
    """Each part is how it is written, the pair that it belongs to, and whether it opens that pair."""
    faults, opened = [], list[tuple[str, str]]()
    for written, pair, opens in parts:
        if opens:
            opened.append((written, pair))
        elif opened and opened[-1][1] == pair:
            opened.pop()
        else:
            faults.append(f"“{written}” closes {f'while “{opened[-1][0]}” is open' if opened else 'nothing'}.")
    return faults + [f"“{written}” is never closed." for written, _ in opened]


def _tags(text: str) -> list[tuple[str, str, bool]]:
    found = ((tag, (tag[2] or tag[5]).lower()) for tag in TAG.finditer(text))
    return [
        (f"{tag[0][0]}{tag[1] or tag[4] or ''}{name}{tag[0][-1]}", name, not (tag[1] or tag[4]))
        for tag, name in found
        if not tag[3] and name not in _VOID_TAGS
    ]


def _imbalances(text: str) -> list[str]:
    prose = _SMILEY.sub("", prose_of(text).translate(_NARROW))
    brackets, is_open = [], False
    for found in _BRACKET.finditer(prose):
        # "a)" and "1)" label a list.
        if is_open or found[0] != ")" or not _LIST_LABEL.search(prose[max(0, found.start() - 3) : found.start()]):
            brackets.append((found[0], _PAIRS.get(found[0], found[0]), found[0] in _PAIRS))
        is_open = sum(1 if opens else -1 for _, _, opens in brackets[-20:]) > 0
    halves = [f"The tag “{half}” is not whole." for half in _HALF_TAG.findall(prose)]
    return [*halves, *_unmatched(_tags(text)), *_unmatched(brackets)]


def imbalance(source: str, text: str) -> str:
    """A source that is only a piece of a longer text may be unbalanced, and its translation then likewise."""
    if not _PAIRED.search(source + text):
        return ""
    if len(faults := _imbalances(text)) > len(known := _imbalances(source)):
        return next(iter(Counter(faults) - Counter(known)))
    ours, theirs = (
        {written.replace("/", "") for written, _, opens in _tags(each) if not opens} for each in (source, text)
    )
    return f"The source has the tag “{min(ours - theirs)}”, and the translation does not." if ours - theirs else ""
