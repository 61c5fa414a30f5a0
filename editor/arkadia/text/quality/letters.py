"""Letters that a language does not use."""

import re
import unicodedata

from arkadia.text.quality.cldr import is_letter, spelling_of, stand_in_for

_ACRONYM = re.compile(r"(?<![A-Za-zΑ-ωА-я])[A-Z]{1,5}(?![A-Za-zΑ-ωА-я])")
_LOOK_ALIKE = re.compile(r"(?<=[α-ωа-я])[a-z](?![a-z])|(?<![a-z\\])[a-z](?=[α-ωа-я])")


def _letters_in(prose: str) -> dict[str, None]:
    return dict.fromkeys(filter(is_letter, dict.fromkeys(unicodedata.normalize("NFKC", prose).lower())))


def foreign_letters(source: str, text: str, locale: str) -> str:
    """The source's own letters are fine, as are acronyms, but not a Latin letter inside a Greek or Cyrillic word."""
    if not (own := spelling_of(locale).letters):
        return ""
    others = [each for each in _letters_in(_ACRONYM.sub("", text)) if each not in own and stand_in_for(each) not in own]
    if not others:
        return ""
    known = _letters_in(source).keys() - set(_LOOK_ALIKE.findall(text.lower()))
    return "".join(each for each in others if each not in known)
