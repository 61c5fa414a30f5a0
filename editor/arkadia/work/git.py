"""Running the git program."""

import os
import subprocess
from collections.abc import Container, Mapping
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError

# git sets these for its hooks. They would make it take the given folder for the top of that repository.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")
# Reading never rewrites the index, a path is never a pattern, and nothing waits for a password.
_SETTINGS = {"GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "1", "GIT_TERMINAL_PROMPT": "0", "LANGUAGE": "en"}


class GitMissingError(InputError):
    """The git program is not installed."""


class Answer(NamedTuple):
    status: int
    output: bytes
    complaint: str

    @property
    def text(self) -> str:
        """The output without its last line break."""
        return os.fsdecode(self.output).removesuffix("\n")

    @property
    def fields(self) -> list[str]:
        """The output of a command that was given -z."""
        return os.fsdecode(self.output).split("\0")[:-1]


def git(
    folder: Path,
    *arguments: str,
    given: bytes = b"",
    allowed: Container[int] = (0,),
    settings: Mapping[str, str] | None = None,
) -> Answer:
    """Run git in a folder, with `given` as its input. Raises InputError for a status that is not `allowed`.

    The caller puts `--end-of-options` before a user's revision and `--` before a path.
    """
    inherited = {name: value for name, value in os.environ.items() if name not in _OF_A_HOOK}
    try:
        done = subprocess.run(
            ["git", "-C", str(folder), *arguments],
            input=given,
            capture_output=True,
            check=False,
            env={**inherited, **_SETTINGS, **(settings or {})},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except FileNotFoundError as error:
        raise GitMissingError("This needs the program git, which is not installed or not on the PATH.") from error
    except OSError as error:
        raise InputError.from_os(error, "git", "started") from error
    lines = done.stderr.decode(errors="replace").splitlines()
    complaint = " ".join(line.removeprefix("fatal: ").removeprefix("error: ").strip() for line in lines if line.strip())
    if done.returncode not in allowed:
        raise InputError(f"git says: {complaint or f'status {done.returncode}'}", folder)
    return Answer(done.returncode, done.stdout, complaint)
