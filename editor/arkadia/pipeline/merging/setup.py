"""Installing the merge driver. It goes in the clone's own settings, so no tracked file changes."""

import re
import shlex
import sys
from pathlib import Path

import arkadia
from arkadia.errors import InputError
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.team_notes import NOTES_FOLDER
from arkadia.storage.disk import files
from arkadia.storage.git.repository import NoRepositoryError, Repository
from arkadia.storage.project.loading import SPRITE_FOLDER
from arkadia.work.git import git

MERGED, CONFLICT = "merged", "conflict"
"""What `arkadia git-merge` prints once it has written its result."""

_DRIVER = "arkadia"
_YAML = ("*.[yY][aA][mM][lL]", "*.[yY][mM][lL]")
_PATTERNS = (
    *(f"{folder}/**/{ending}" for folder in ("levels", SPRITE_FOLDER) for ending in _YAML),
    "levels/**/*.replays/*.json",
    f"{CATALOG_FOLDER}/*.[pP][oO]",
    f"{NOTES_FOLDER}/*.yaml",
)
_FAILED = "arkadia: the merge driver did not work, so git merges this file line by line; run arkadia git-setup again:"


def driver_command() -> str:
    """The shell command that git runs.

    git takes a failed driver for a conflict, and leaves our side in the file with no markers. So unless the program
    says that it has finished, the command makes git's own merge.
    """
    python, package = (
        shlex.quote(each.as_posix()).replace("%", "%%")
        for each in (Path(sys.executable), Path(arkadia.__file__).parent.parent)
    )
    # With -P, no file of the repository is taken for a Python module.
    program = f"PYTHONPATH={package} {python} -P -m arkadia git-merge --marker-size %L -- %O %A %B %P"
    by_lines = "git merge-file --marker-size=%L -L ours -L base -L theirs %A %O %B || exit 1"
    return (
        f"said=$({program}); case $said in {MERGED}) exit 0;; {CONFLICT}) exit 1;; esac; "
        f"echo {shlex.quote(_FAILED)} %P >&2; {by_lines}"
    )


def _settings() -> dict[str, str]:
    """After criss-cross merges, git first merges the common ancestors. The user need not hear of their clashes."""
    return {
        f"merge.{_DRIVER}-ancestors.driver": f"({driver_command()}) 2>/dev/null",
        f"merge.{_DRIVER}.driver": driver_command(),
        f"merge.{_DRIVER}.recursive": f"{_DRIVER}-ancestors",
    }


def set_up_git(root: Path) -> bool:
    """Make the clone that holds this project merge its files by meaning. Returns whether anything had to change."""
    try:
        prefix = Repository.of(root).prefix
    except NoRepositoryError as error:
        raise InputError(f"{error.cause}; run 'git init' there first", root) from error
    is_changed = False
    # The driver comes first, since attributes that name no driver do nothing.
    for key, value in _settings().items():
        if git(root, "config", "--local", "--get-all", key, allowed=(0, 1)).text != value:
            git(root, "config", "--local", "--replace-all", key, value)
            is_changed = True
    path = root / git(root, "rev-parse", "--git-path", "info/attributes").text
    content = files.content_if_any(path) or b""
    wanted = [_attribute_line(prefix, pattern) for pattern in _PATTERNS]
    if missing := [line for line in wanted if line not in content.splitlines()]:
        # A later line wins, so the user's own come after ours.
        files.write_file(path.resolve(), b"".join(line + b"\n" for line in missing) + content)
    return is_changed or bool(missing)


def _attribute_line(prefix: str, pattern: str) -> bytes:
    """The project's folder is escaped as a pattern, and then as a string of C, which is how git reads it."""
    literal = re.sub(r"[\\*?\[]", r"\\\g<0>", prefix)
    quoted = re.sub(r'["\\\x00-\x1f]', lambda found: f"\\{ord(found[0]):03o}", f"/{literal}{pattern}")
    return f'"{quoted}" merge={_DRIVER}'.encode(errors="surrogateescape")
