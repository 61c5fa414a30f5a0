"""C# programs, built against the library with warnings as errors."""

import runpy

from tests.builders import REPOSITORY

PACKAGE = REPOSITORY / "export" / "csharp"
_BUILD = runpy.run_path(str(PACKAGE / "Tools~" / "build.py"))
library, program = _BUILD["library"], _BUILD["program"]


def csharp_engine():
    """The command behind `./run csharp`."""
    return program(PACKAGE / "Tools~" / "Score")
