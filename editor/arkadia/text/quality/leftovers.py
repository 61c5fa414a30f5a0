"""Text that was left in the source language."""

import re
from collections.abc import Collection
from itertools import groupby, pairwise

from arkadia.text.quality.cldr import spelling_of
from arkadia.text.quality.prose import words_in

_QUOTED = re.compile(r'"[^"]*"|“[^“”]*”|„[^„“”]*[“”]|«[^«»]*»|「[^「」]*」')
_SENTENCE_END = re.compile(r"[.!?…。！？]\s")
# Other languages borrow many English words, but hardly these, nor any that is spelt in these ways.
_PLAINLY_ENGLISH = re.compile(
    r"again|back|cancel|choose|close|continue|delete|done|draw|erase|finish|help|language|loading|next|none|"
    r"previous|ready|save|settings|skip|sound|undo|yes|wh.+|kn.ck.*|.*(?:ght|ough).*|.{3,}(?:[^e]ed|ly|ful|less)"
)
_LONGEST_ACRONYM = 5
_LEAST_RUN = 5
_MOSTLY = 0.6


def _is_name(word: str) -> bool:
    """Such as OK, XP, PayPal or a single letter."""
    is_mixed = not (word.islower() or word.istitle() or word.isupper()) and word != word.swapcase()
    return len(word) == 1 or (word.isupper() and len(word) <= _LONGEST_ACRONYM) or (is_mixed and word.isalpha())


def _plain_words(prose: str, names: Collection[str]) -> list[str]:
    for name in names:
        prose = re.sub(rf"(?i)\b{re.escape(name)}\b", " ", prose)
    is_shouted = prose.isupper() and len(words_in(prose)) > 2
    return [word for word in words_in(prose.lower() if is_shouted else prose) if not _is_name(word)]


def _is_no_loanword(word: str, language: str, locale: str) -> bool:
    letters = spelling_of(locale).letters
    is_other_script = bool(letters) and letters.isdisjoint(word.lower())
    return is_other_script or (language.partition("-")[0] == "en" and bool(_PLAINLY_ENGLISH.fullmatch(word.lower())))


def is_copied(source: str, language: str, text: str, locale: str, names: Collection[str]) -> bool:
    """Whether the text is its source again. A single word counts only if the language would not borrow it."""
    ours = _plain_words(source, names)
    if not ours or words_in(source.casefold()) != words_in(text.casefold()):
        return False
    distinct = {word.casefold() for word in ours}
    return len(distinct) > 1 or _is_no_loanword(ours[0], language, locale)


def copied_passage(source: str, text: str, names: Collection[str]) -> str:
    """The longest run of the source's words, if such runs make up most of the text, or it is long or a sentence."""
    pairs = set(pairwise(word.casefold() for word in _plain_words(source, names)))
    unquoted = _QUOTED.sub(" ", text)
    words = _plain_words(unquoted, names)
    links = groupby(pairwise(words), lambda pair: (pair[0].casefold(), pair[1].casefold()) in pairs)
    chains = [list(chain) for is_shared, chain in links if is_shared]
    runs = [[chain[0][0], *(second for _, second in chain)] for chain in chains]
    # A run of capitalised words is a name.
    runs = [run for run in runs if sum(word.islower() for word in run) >= 2]
    longest = max(runs, key=len, default=[])
    if len(longest) < 3:
        return ""
    is_sentence = any(_plain_words(sentence, names) == longest for sentence in _SENTENCE_END.split(unquoted))
    is_most = sum(map(len, runs)) >= _MOSTLY * len(words)
    return " ".join(longest) if is_sentence or is_most or len(longest) >= _LEAST_RUN else ""
