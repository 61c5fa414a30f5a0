"""A project's commits, changed files and conflicts. Every file is named by its path from the project's folder."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.work.git import git

_COMMIT_FORMAT = "--format=%H%x00%an%x00%aI%x00%s"
_FATAL = 128


class NoRepositoryError(InputError):
    """The folder lies in no git repository."""


class Commit(NamedTuple):
    id: str
    author: str
    date: datetime
    subject: str

    @property
    def short_id(self) -> str:
        return self.id[:7]


class Stages(NamedTuple):
    """The versions of a file that git could not merge. One is None if that side has no such file."""

    base: bytes | None
    ours: bytes | None
    theirs: bytes | None


@dataclass(frozen=True)
class Repository:
    root: Path
    """The project's folder."""
    prefix: str
    """The path to it from the top of the working tree: empty, or ending in a slash."""

    @classmethod
    def of(cls, root: Path) -> "Repository":
        """Raises NoRepositoryError, GitMissingError, or InputError with git's own complaint."""
        answer = git(root, "rev-parse", "--show-prefix", allowed=(0, _FATAL))
        if "not a git repository" in answer.complaint:
            raise NoRepositoryError("is not in a git repository", root)
        if answer.status:
            raise InputError(f"git says: {answer.complaint}", root)
        return cls(root.resolve(), answer.text)

    def find(self, revision: str) -> str | None:
        """The id of the commit that a revision names, if it names one. HEAD names none before the first commit."""
        if not revision or "\0" in revision:
            return None
        # A revision such as :/words would take a suffix for a part of its words, so it is resolved first.
        for suffix in ("", "^{commit}"):
            arguments = ("rev-parse", "--verify", "--quiet", "--end-of-options", revision + suffix)
            answer = git(self.root, *arguments, allowed=(0, 1, _FATAL))
            if answer.status or not (revision := answer.text).isalnum():
                return None
        return revision

    def commit_id(self, revision: str) -> str:
        if found := self.find(revision):
            return found
        cause = "has no commit yet" if revision == "HEAD" else f"has no commit, branch or tag called {revision!r}"
        raise InputError(f"its git repository {cause}", self.root)

    def merge_base(self, first: str, second: str) -> str:
        """The commit at which two revisions parted."""
        answer = git(self.root, "merge-base", self.commit_id(first), self.commit_id(second), allowed=(0, 1))
        if answer.status:
            cause = f"{first} and {second} have no commit in common; a shallow clone needs 'git fetch --unshallow'"
            raise InputError(cause, self.root)
        return answer.text

    def commit(self, revision: str) -> Commit:
        return self._log("--max-count=1", self.commit_id(revision), "--")[0]

    def commits(self, *names: str, most: int = 200) -> list[Commit]:
        """The commits that touched these files or folders, or else the project, the latest first.

        A single file is followed through its renamings.
        """
        if not (head := self.find("HEAD")):
            return []
        follow = "--follow" if len(names) == 1 and not (self.root / names[0]).is_dir() else "--no-follow"
        return self._log(f"--max-count={most}", follow, head, "--", *(names or ("levels", "assets")))

    def _log(self, *arguments: str) -> list[Commit]:
        answer = git(self.root, "log", "-z", "--no-show-signature", "--encoding=UTF-8", _COMMIT_FORMAT, *arguments)
        fields = answer.output.decode(errors="replace").split("\0")[:-1]
        rows = (fields[start : start + 4] for start in range(0, len(fields), 4))
        return [Commit(name, author, datetime.fromisoformat(date), subject) for name, author, date, subject in rows]

    def changed_files(self) -> set[str]:
        """The files that were added, changed or deleted since the last commit, whether or not they are staged."""
        arguments = ("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", ".")
        return {entry[3:].removeprefix(self.prefix) for entry in git(self.root, *arguments).fields}

    def conflicted_files(self) -> list[str]:
        return list(dict.fromkeys(name for name, _, _ in self._unmerged(".")))

    def stages(self, name: str) -> Stages | None:
        """The three versions of a file, or None unless it is in conflict."""
        blobs = {stage: blob for found, stage, blob in self._unmerged(name) if found == name}
        contents = {stage: git(self.root, "cat-file", "blob", blob).output for stage, blob in blobs.items()}
        return Stages(*map(contents.get, "123")) if contents else None

    def _unmerged(self, path: str) -> list[tuple[str, str, str]]:
        entries = (each.split("\t", 1) for each in git(self.root, "ls-files", "--unmerged", "-z", "--", path).fields)
        return [(name, facts.split()[2], facts.split()[1]) for facts, name in entries]
