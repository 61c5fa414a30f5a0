"""Where the comments of a YAML text are. The parser itself skips them."""

import re
from typing import NamedTuple

import yaml

from arkadia.storage.project.yaml_quoting import LOADER

BREAKS = "\n\x85\u2028\u2029"
"""The characters at which YAML ends a line, and so a comment."""
_COMMENT = re.compile(f"#[^{BREAKS}]*")
_REST_OF_LINE = re.compile(f"[^{BREAKS}]*")


class Comment(NamedTuple):
    start: int
    text: str


def comments_in(text: str) -> list[Comment]:
    """The comments of valid YAML, in their order."""
    if "#" not in text:
        return []
    gaps, position = [], 0
    for token in yaml.scan(text, Loader=LOADER):
        start, end = token.start_mark.index, token.end_mark.index
        if isinstance(token, yaml.ScalarToken):
            # The line of the | or > that opens a text may have a comment too.
            gaps.append((position, line_end(text, start) if token.style in ("|", ">") else start))
            position = end
    gaps.append((position, len(text)))
    return [Comment(found.start(), found[0].rstrip()) for gap in gaps for found in _COMMENT.finditer(text, *gap)]


def line_end(text: str, position: int) -> int:
    found = _REST_OF_LINE.match(text, position)
    assert found
    return found.end()


def line_start(text: str, position: int) -> int:
    start = text.rfind("\n", 0, position) + 1
    return max(start, *(text.rfind(each, start, position) + 1 for each in BREAKS))
