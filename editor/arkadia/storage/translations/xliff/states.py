"""Translation states in the words of XLIFF 1.2 and 2.0."""

import re
from collections.abc import Collection

from arkadia.model.catalog import TranslationStatus
from arkadia.storage.translations.xliff.terms import CONTEXT_PREFIX, SUBSTATE_PREFIX

ATTRIBUTES_1 = {
    None: "",
    TranslationStatus.MISSING: ' state="needs-translation"',
    TranslationStatus.STALE: f' state="needs-review-translation" state-qualifier="{CONTEXT_PREFIX}stale"',
    TranslationStatus.NEEDS_WORK: ' state="needs-review-translation"',
    TranslationStatus.TRANSLATED: ' state="translated"',
    # Not "final" or translate="no": tools lock those, and a translator may still replace a built sentence.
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
_CHECKED = ("reviewed", "signed-off", "final")
_DOUBTED = re.compile(r"needs?[-_]?(?:review|adaptation|l10n|work)|rejected|fuzzy$")
_SUGGESTED = ("fuzzy-match", "leveraged-mt", "mt-suggestion", "tm-suggestion")
_LEAST_FINISHED_FIRST = (
    TranslationStatus.STALE,
    TranslationStatus.NEEDS_WORK,
    TranslationStatus.MISSING,
    TranslationStatus.TRANSLATED,
    TranslationStatus.OPTIONAL,
)


def read_state(state: str, detail: str, *, has_text: bool) -> TranslationStatus | None:
    """`detail` is the state-qualifier or the subState. Tools often advance the state and leave that as it was."""
    state, detail = state.strip().lower(), detail.strip().lower()
    is_ours = detail.startswith((CONTEXT_PREFIX, SUBSTATE_PREFIX))
    if is_ours and detail.endswith("optional") and not has_text:
        return TranslationStatus.OPTIONAL
    if state in _CHECKED or (state == "translated" and (is_ours or not _DOUBTED.search(detail))):
        return TranslationStatus.TRANSLATED
    if is_ours and detail.endswith("stale"):
        return TranslationStatus.STALE
    if _DOUBTED.search(state) or _DOUBTED.search(detail) or (has_text and detail in _SUGGESTED):
        return TranslationStatus.NEEDS_WORK
    return TranslationStatus.MISSING if state in _UNTOUCHED else None


def least_finished(states: Collection[TranslationStatus | None]) -> TranslationStatus | None:
    return next((state for state in _LEAST_FINISHED_FIRST if state in states), None)
