"""The command line, with one module a command. Results go to standard output, and all else to standard error.

A command's module has `HELP`, `add_arguments(parser)` and `run(arguments)`, which returns an exit status. Its name is
listed in `parser.COMMANDS`. It imports Qt only inside functions, so that --help works without Qt's system libraries.
"""

OK = 0
PROBLEMS = 1
"""The content has problems."""
UNUSABLE = 2
"""The call or an input can't be used."""
