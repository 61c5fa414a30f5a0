"""How the editor says in XLIFF what the standard has no word for. The reader and the writer share it."""

import re

METADATA_NAMESPACE = "urn:oasis:names:tc:xliff:metadata:2.0"
OWNER = "arkadia"
UNDETERMINED_LANGUAGE = "und"

TRANSLATOR = "translator"
NOTE_LABELS = {"note": "From the designer: ", "example": "For numbers such as: ", "previous": "Earlier source: "}
"""By the Record's field. Few tools show a note's author or category, so its text says what it is."""
NOTE_AUTHORS = {field: f"{OWNER}-{field}" for field in NOTE_LABELS}

CONTEXT_PREFIX = f"x-{OWNER}-"
"""Starts our state qualifiers and context types in 1.2."""
SUBSTATE_PREFIX = f"{OWNER}:"
CHARACTER_TYPE_PREFIX = "x-char-"
"""With four hex digits, the ctype of the <x/> that does in 1.2 what <cp/> does in 2.0."""

NOT_IN_XML = "\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
"""For a character class."""

_TO_SPELL = re.compile(f"[{NOT_IN_XML}]|⟦(?=U\\+)")
_SPELT = re.compile(r"⟦U\+(00[01][0-9A-F]|FFF[EF]|27E6)⟧")


def spell_controls(text: str) -> str:
    """Notes and attributes take no inline elements, so there a bell is written as ⟦U+0007⟧."""
    return _TO_SPELL.sub(lambda found: f"⟦U+{ord(found[0]):04X}⟧", text)


def restore_controls(text: str) -> str:
    return _SPELT.sub(lambda found: chr(int(found[1], 16)), text)
