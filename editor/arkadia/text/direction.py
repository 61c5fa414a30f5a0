"""Showing text of both directions side by side without scrambling either."""

import re
import unicodedata

_LEFT_TO_RIGHT, _RIGHT_TO_LEFT = "\N{LEFT-TO-RIGHT ISOLATE}", "\N{RIGHT-TO-LEFT ISOLATE}"
_END = "\N{POP DIRECTIONAL ISOLATE}"
_QUOTED = re.compile("(?<=“)[^“”]+(?=”)")


def reads_right_to_left(text: str) -> bool:
    """Whether most of its letters do. The first letter is no guide, as a template may begin with a placeholder."""
    if text.isascii():
        return False
    kinds = [unicodedata.bidirectional(each) for each in re.sub(r"\{[^{}]*\}", "", text)]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def isolated(text: str) -> str:
    """The text in its own direction, whatever that of the line that it stands in."""
    return (_RIGHT_TO_LEFT if reads_right_to_left(text) else _LEFT_TO_RIGHT) + text + _END


def in_own_direction(text: str) -> str:
    """Text for a line that runs from left to right. In a message, each quotation keeps its own direction."""
    if reads_right_to_left(_QUOTED.sub("", text)):
        return isolated(text)
    return _QUOTED.sub(lambda found: isolated(found[0]) if reads_right_to_left(found[0]) else found[0], text)
