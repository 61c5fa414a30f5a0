"""Text that can neither spoil an XML or HTML file nor steer a terminal."""

import re

# XML 1.0 can't hold these even as references. Surrogates come from file names that are not UTF-8.
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Spell out the control characters, as in `\\x1b`."""
    return _FORBIDDEN.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
