"""The commands that need no display. Results go to standard output, and everything else to standard error."""

OK = 0
PROBLEMS = 1
"""The content has problems."""
UNUSABLE = 2
"""The call or an input can't be used."""
