"""How many characters fit where a string is shown on its board."""

from bisect import bisect_left
from functools import cache

from arkadia.render.captions import Fit, fit_of
from arkadia.render.fonts import load_fonts
from arkadia.text.language import Language
from arkadia.text.locales import cldr_locale
from arkadia.text.source_string import SourceString

_LONGEST = 1000
"""A box that holds this many characters sets no limit worth telling."""


def max_length(language: Language, source: SourceString) -> int | None:
    """How long a sample of the language fits the box, in its font and at a size that is easy to read."""
    board = language.project.boards.get(source.board)
    if board is None or not source.fixture or board.layout[source.fixture].painted:
        return None
    load_fonts()
    style = language.project.campaign.theme_of(board.id)[source.fixture]

    def overflows(text: str) -> bool:
        return fit_of(board, source.fixture, text, source.texts[0], style, language.script) is not Fit.GOOD

    sample = _sample(language.locale)
    length = bisect_left(range(1, _LONGEST + 1), True, key=lambda length: overflows(sample[:length]))
    # Letters differ in width, and no tool should complain of a text that does fit.
    own = language.finished(source)
    if len(own.text) > length and own.locale == language.locale and not overflows(own.text):
        length = len(own.text)
    return max(1, length) if length < _LONGEST else None


@cache
def _sample(locale: str) -> str:
    """Words in the language's own letters, which exist before anything is translated: its days and months."""
    known = cldr_locale(locale) or cldr_locale("en")
    assert known is not None
    words = " ".join([*known.days["format"]["wide"].values(), *known.months["format"]["wide"].values()])
    if not any(map(str.isspace, known.days["format"]["wide"][0])) and any(map(str.isdigit, words)):
        # Where months are numbered, as in Japanese, their narrow digits would promise too much.
        words = "".join(known.days["format"]["wide"].values())
    return (f"{words} " * (_LONGEST // len(words) + 1))[:_LONGEST]
