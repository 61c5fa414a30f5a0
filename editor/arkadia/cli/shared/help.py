"""The layout of every --help."""

import argparse
import textwrap
from typing import Any, NamedTuple

_WIDTH = 78


class Help(NamedTuple):
    """What a command's --help says besides its summary and its arguments."""

    details: str
    examples: dict[str, str]
    """Each key holds the words that follow the command's name, and its value says what they do."""

    def parser_options(self, command: str, summary: str) -> dict[str, Any]:
        """Return the keywords that make the parser of `command`, such as "arkadia text add"."""
        examples = (f"  # {meaning}\n  {command} {words}".rstrip() for words, meaning in self.examples.items())
        return {
            "description": f"{summary}\n\n{textwrap.fill(self.details, _WIDTH, break_on_hyphens=False)}",
            "epilog": "examples:\n" + "\n\n".join(examples),
            "formatter_class": argparse.RawDescriptionHelpFormatter,
            "allow_abbrev": False,
        }
