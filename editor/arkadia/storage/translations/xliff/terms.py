"""The words that the XLIFF reader and writer share: states, and our own terms for what the standard lacks."""

import re
from collections.abc import Collection

from arkadia.model.catalog import TranslationStatus

METADATA_NAMESPACE = "urn:oasis:names:tc:xliff:metadata:2.0"
OWNER = "arkadia"
UNDETERMINED_LANGUAGE = "und"

TRANSLATOR = "translator"
NOTE_LABELS = {
    "note": "From the designer: ",
    "example": "For numbers such as: ",
    "previous": "Earlier source: ",
    "placeholders": "Placeholders: ",
    "limit": "About this many characters fit: ",
    "picture": "Picture of the board: ",
}
"""The start of a note's text, by the field of ExchangeRecord. Few tools show a note's author or category."""
NOTE_AUTHORS = {field: f"{OWNER}-{field}" for field in NOTE_LABELS}

CONTEXT_PREFIX = f"x-{OWNER}-"
"""This prefix starts our state qualifiers and context types in 1.2."""
SUBSTATE_PREFIX = f"{OWNER}:"
CHARACTER_TYPE_PREFIX = "x-char-"
"""This prefix and four hex digits are the ctype of an <x/>, which does in 1.2 what <cp/> does in 2.0."""

NOT_IN_XML = "\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff"
"""The characters that XML can't hold, written for a regular expression's character class."""

_TO_SPELL = re.compile(f"[{NOT_IN_XML}]|⟦(?=U\\+)")
_SPELT = re.compile(r"⟦U\+(00[01][0-9A-F]|FFF[EF]|27E6)⟧")

REVIEWED_1, REVIEWED_2 = ' state="signed-off"', ' state="reviewed"'
ATTRIBUTES_1 = {
    None: "",
    TranslationStatus.MISSING: ' state="needs-translation"',
    TranslationStatus.STALE: f' state="needs-review-translation" state-qualifier="{CONTEXT_PREFIX}stale"',
    TranslationStatus.NEEDS_WORK: ' state="needs-review-translation"',
    TranslationStatus.TRANSLATED: ' state="translated"',
    TranslationStatus.OPTIONAL: f' state="translated" state-qualifier="{CONTEXT_PREFIX}optional"',
}
ATTRIBUTES_2 = {
    None: "",
    TranslationStatus.MISSING: ' state="initial"',
    TranslationStatus.STALE: f' state="initial" subState="{SUBSTATE_PREFIX}stale"',
    TranslationStatus.NEEDS_WORK: f' state="initial" subState="{SUBSTATE_PREFIX}needs-work"',
    TranslationStatus.TRANSLATED: ' state="translated"',
    TranslationStatus.OPTIONAL: f' state="translated" subState="{SUBSTATE_PREFIX}optional"',
}

_UNTOUCHED = ("new", "needs-translation", "initial")
CHECKED = ("reviewed", "signed-off", "final")
_DOUBTED = re.compile(r"needs?[-_]?(?:review|adaptation|l10n|work)|rejected|fuzzy$")
_SUGGESTED = ("fuzzy-match", "leveraged-mt", "mt-suggestion", "tm-suggestion")
_LEAST_FINISHED_FIRST = (
    TranslationStatus.STALE,
    TranslationStatus.NEEDS_WORK,
    TranslationStatus.MISSING,
    TranslationStatus.TRANSLATED,
    TranslationStatus.OPTIONAL,
)


def spell_controls(text: str) -> str:
    """Notes and attributes take no inline elements, so there a bell is written as ⟦U+0007⟧."""
    return _TO_SPELL.sub(lambda found: f"⟦U+{ord(found[0]):04X}⟧", text)


def restore_controls(text: str) -> str:
    return _SPELT.sub(lambda found: chr(int(found[1], 16)), text)


def read_state(state: str, detail: str, *, has_text: bool) -> TranslationStatus | None:
    """`detail` is the state-qualifier or the subState. Tools often advance the state and leave that as it was."""
    state, detail = state.strip().lower(), detail.strip().lower()
    is_ours = detail.startswith((CONTEXT_PREFIX, SUBSTATE_PREFIX))
    if is_ours and detail.endswith("optional") and not has_text:
        return TranslationStatus.OPTIONAL
    if state in CHECKED or (state == "translated" and (is_ours or not _DOUBTED.search(detail))):
        return TranslationStatus.TRANSLATED
    if is_ours and detail.endswith("stale"):
        return TranslationStatus.STALE
    if _DOUBTED.search(state) or _DOUBTED.search(detail) or (has_text and detail in _SUGGESTED):
        return TranslationStatus.NEEDS_WORK
    return TranslationStatus.MISSING if state in _UNTOUCHED else None


def least_finished(states: Collection[TranslationStatus | None]) -> TranslationStatus | None:
    return next((state for state in _LEAST_FINISHED_FIRST if state in states), None)
