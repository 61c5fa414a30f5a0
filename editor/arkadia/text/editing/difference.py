"""How a source has changed, word by word."""

import difflib
import re

from arkadia.model.catalog import Translation
from arkadia.text.source_string import SourceString

KEPT, REMOVED, ADDED = "kept", "removed", "added"
Difference = list[tuple[str, str]]
"""Runs of text, each as a pair: KEPT, REMOVED or ADDED, and the text."""


def difference(old: str, new: str) -> Difference:
    before, after = (re.findall(r"\w+|\s+|\W", text) for text in (old, new))
    runs: Difference = []
    for tag, i, j, k, end in difflib.SequenceMatcher(str.isspace, before, after, autojunk=False).get_opcodes():
        removed, added = "".join(before[i:j]), "".join(after[k:end])
        runs += [(KEPT, removed)] if tag == "equal" else [(REMOVED, removed), (ADDED, added)]
    return [run for run in runs if run[1]]


def wording_difference(old: tuple[str, ...], new: tuple[str, ...]) -> Difference:
    return difference(" / ".join(old), " / ".join(new))


def why_stale(source: SourceString, entry: Translation) -> Difference:
    if entry.source in source.wordings:
        return difference(entry.facts, source.facts)
    return wording_difference(entry.source, source.texts)


def as_plain_text(runs: Difference) -> str:
    """The difference as git's word diff writes it."""
    marks = {KEPT: "{}", REMOVED: "[-{}-]", ADDED: "{{+{}+}}"}
    return "".join(marks[kind].format(text) for kind, text in runs)
