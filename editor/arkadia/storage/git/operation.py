"""The merge, rebase or the like at which git has stopped, and the names of its two sides."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import errors_in
from arkadia.storage.git.repository import Repository
from arkadia.work.git import git

_BRANCHES = "refs/heads/"


class Operation(NamedTuple):
    command: str
    """The git command that goes on with `--continue`. It is empty if there is none, as after `git stash pop`."""
    ours: str
    theirs: str
    their_commit: str = ""
    """The commit that holds their side's files, if git has noted it."""

    def commit_of(self, *, ours: bool) -> str:
        return "HEAD" if ours else self.their_commit

    @property
    def is_swapped(self) -> bool:
        """Whether the user's own work is what git calls theirs."""
        return self.command == "rebase"


def own_file(repository: Repository, name: str) -> Path:
    """The path of one of git's own files, which in a linked worktree lie elsewhere."""
    return repository.root / git(repository.root, "rev-parse", "--git-path", name).text


def operation_in(repository: Repository) -> Operation:
    here = git(repository.root, "symbolic-ref", "--quiet", "--short", "HEAD", allowed=(0, 1)).text or "HEAD"
    # A merge comes first, since one may be made in the middle of a rebase.
    if commit := repository.find("MERGE_HEAD"):
        return Operation("merge", here, _name_of(repository, commit), commit)
    for folder in (own_file(repository, name) for name in ("rebase-merge", "rebase-apply")):
        if (folder / "onto").is_file():
            with errors_in(folder):
                onto, own = ((folder / name).read_text("utf-8", "replace").strip() for name in ("onto", "head-name"))
            theirs = own.removeprefix(_BRANCHES) if own.startswith(_BRANCHES) else "your commit"
            return Operation("rebase", _name_of(repository, onto), theirs, repository.find("REBASE_HEAD") or "")
        if folder.is_dir():
            return Operation("am", here, "the patch")
    if commit := repository.find("CHERRY_PICK_HEAD"):
        return Operation("cherry-pick", here, _name_of(repository, commit), commit)
    if commit := repository.find("REVERT_HEAD"):
        return Operation("revert", here, f"without {commit[:7]}", repository.find(f"{commit}^") or "")
    return Operation("", here, "incoming")


def _name_of(repository: Repository, commit: str) -> str:
    """A branch or a tag that ends at the commit, or else its short id."""
    listing = ("for-each-ref", "--format=%(refname)", f"--points-at={commit}", _BRANCHES, "refs/remotes/", "refs/tags/")
    names = (each.split("/", 2)[2] for each in git(repository.root, *listing).text.splitlines())
    return next((name for name in names if not name.endswith("/HEAD")), commit[:7])


def has_tree(repository: Repository, name: str) -> bool:
    return not git(repository.root, "rev-parse", "--verify", "--quiet", name, allowed=(0, 1)).status


def conflicted_anywhere(repository: Repository) -> list[str]:
    """The whole repository's conflicted files, by their paths from its top."""
    top = "../" * repository.prefix.count("/") or "."
    entries = git(repository.root, "ls-files", "--unmerged", "--full-name", "-z", "--", top).fields
    return list(dict.fromkeys(each.split("\t", 1)[1] for each in entries))


def mark_resolved(repository: Repository, names: Iterable[str]) -> None:
    """Stage these files as they are on disk, as `git add` does, but also those that are neither there nor tracked."""
    listing = b"".join(os.fsencode(name) + b"\0" for name in names)
    git(repository.root, "update-index", "--add", "--remove", "-z", "--stdin", given=listing)


def content_at(repository: Repository, revision: str, name: str) -> bytes | None:
    """A file of a commit, a tree or a stage such as `:2`, as a checkout would write it. None if there is none."""
    answer = git(repository.root, "cat-file", "--filters", f"{revision}:{repository.prefix}{name}", allowed=(0, 128))
    return None if answer.status else answer.output


def files_at(repository: Repository, revision: str, folder: str) -> list[str]:
    return git(repository.root, "ls-tree", "-r", "--name-only", "-z", revision, "--", f"{folder}/").fields
