"""Text that is safe to put in XML and HTML."""

import html
import re

# XML 1.0 can't hold these even as references. Surrogates come from file names that are not UTF-8.
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """With control characters spelt out, so that they can't spoil a file or steer a terminal."""
    return _FORBIDDEN.sub(lambda found: found[0].encode("unicode_escape").decode(), text)


def escaped(text: str) -> str:
    """For an element's content or a quoted attribute."""
    return html.escape(printable(text))
