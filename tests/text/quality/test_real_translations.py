"""How often the checks speak up on real translations, and how many faults that are planted in them they find."""

import re
from collections import Counter

import pytest

from arkadia.text.quality.prose import prose_of, words_in
from tests.builders import needs_samples
from tests.text.quality.samples import sample_pairs

pytestmark = needs_samples
_EVERY = 5


@pytest.fixture(scope="module")
def pairs():
    return sample_pairs()


def test_real_translations_raise_few_warnings(pairs):
    """Read any warning that is new here. docs/text-checks.md says which of these are false."""
    raised = Counter(each.code for pair in pairs for each in pair.findings)
    assert len(pairs) == 4241
    assert raised == {"end-punctuation": 58, "stray-space": 21, "untranslated": 14, "numbers-differ": 1}


def _changed_number(source, text):
    """Few of the samples have a number, so both sides get one."""
    return f"3 {source}", f"4 {text}"


def _copied(source, text):
    return (source, source) if len(words_in(prose_of(source))) > 1 else None


def _copied_word(source, text):
    return (source, source) if len(words_in(prose_of(source))) == 1 else None


def _half_copied(source, text):
    rest = source.split()[1:]
    return (source, " ".join([text.split()[0], *rest])) if len(rest) > 3 else None


def _doubled_space(source, text):
    return (source, text.replace(" ", "  ", 1)) if " " in text else None


def _dropped_mark(source, text):
    return (source, text[:-1]) if re.search(r"[.!?:。؟]\Z", text) else None


def _open_tag(source, text):
    return source, f"<b>{text}"


def _open_bracket(source, text):
    return source, f"({text}"


def _foreign_letter(source, text):
    return source, f"ж{text}"


@pytest.mark.parametrize(
    ("plant", "code", "least"),
    [
        (_changed_number, "numbers-differ", 0.99),
        (_copied, "untranslated", 0.97),
        (_half_copied, "untranslated", 0.9),
        (_copied_word, "untranslated", 0.1),
        (_doubled_space, "stray-space", 0.9),
        (_dropped_mark, "end-punctuation", 0.95),
        (_open_tag, "unbalanced", 1),
        (_open_bracket, "unbalanced", 1),
        (_foreign_letter, "foreign-letters", 1),
    ],
)
def test_planted_faults_are_found(pairs, plant, code, least):
    sound = [pair for pair in pairs[::_EVERY] if len(pair.source) == 1 and not pair.findings]
    changes = [(pair, plant(pair.source[0], pair.texts[0])) for pair in sound]
    spoilt = [pair._replace(source=change[:1], texts=change[1:]) for pair, change in changes if change]
    found = sum(any(each.code == code for each in pair.findings) for pair in spoilt)
    print(f"{plant.__name__}: {found} of {len(spoilt)}")
    assert len(spoilt) > 50 and found >= least * len(spoilt)
