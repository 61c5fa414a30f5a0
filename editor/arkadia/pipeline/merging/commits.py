"""The other files of the three sides. git tells a driver of one file only, so its content must lead to the commits."""

import contextlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath

from arkadia.edits.merging import Side
from arkadia.edits.merging.renamed import renamings, with_ids
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.model.team_notes import NOTES_FOLDER
from arkadia.pipeline.merging.outcome import T, Versions
from arkadia.storage.disk import files
from arkadia.storage.project.loading import YAML_ENDINGS
from arkadia.storage.project.save_plan import replays_beside
from arkadia.storage.project.source_files import read_board, read_campaign, read_team_note
from arkadia.storage.translations.po.catalog_file import read_catalog
from arkadia.text.locales import normal_locale
from arkadia.work.git import git

_MERGED_HEAD = re.compile("GITHEAD_([0-9a-f]{40,64})")
_MOST_CANDIDATES = 20


class Commits:
    """Nothing is asked of git until it is needed. A commit counts only if it holds that side's version of the file."""

    def __init__(self, root: Path, name: str, contents: Versions[bytes]) -> None:
        self._root, self._name, self._contents = root, name, contents
        self._listings: dict[str, dict[str, str]] = {}

    def _listing(self, commit: str) -> dict[str, str]:
        """The blob of each of the project's files, by its name."""
        if commit not in self._listings:
            rows = git(self._root, "ls-tree", "-r", "-z", commit, allowed=(0, 128)).fields
            self._listings[commit] = {name: head.split()[2] for head, _, name in (row.partition("\t") for row in rows)}
        return self._listings[commit]

    @cached_property
    def _blobs(self) -> Versions[str]:
        return self._contents.each(
            lambda each: git(self._root, "hash-object", "--stdin", given=each).text if each else ""
        )

    def _holds(self, commit: str, blob: str) -> bool:
        return not blob or blob in self._listing(commit).values()

    @cached_property
    def found(self) -> Versions[str] | None:
        base, ours, theirs = self._blobs
        if not self._holds("HEAD", ours):
            return None
        # While it merges, git names the other side in the environment. Once it has stopped at a conflict, in a file.
        heads = [found[1] for name in os.environ if (found := _MERGED_HEAD.fullmatch(name))]
        if heads := heads or git(self._root, "rev-parse", "--verify", "-q", "MERGE_HEAD", allowed=(0, 1)).text.split():
            pairs = [
                (each, head)
                for head in heads
                for each in git(self._root, "merge-base", "--all", "HEAD", head, allowed=(0, 1)).text.split()
            ]
        else:
            # A rebase, a cherry-pick and a stash each apply what one commit has changed. A revert applies the reverse.
            options = ("--all", "--reflog", "--diff-merges=first-parent", "--no-patch", f"-{_MOST_CANDIDATES}")
            commits = git(self._root, "log", *options, "--format=%H", f"--find-object={theirs}").text.split()
            pairs = [pair for each in commits for pair in ((f"{each}^", each), (each, f"{each}^"))]
        fitting = (
            Versions(old, "HEAD", new) for old, new in pairs if self._holds(old, base) and self._holds(new, theirs)
        )
        return next(fitting, None)

    def _content(self, commit: str, name: str) -> bytes:
        return git(self._root, "cat-file", "blob", self._listing(commit)[name]).output

    @cached_property
    def _changed(self) -> dict[str, int]:
        """The number of different versions of each file that a side has changed."""
        listings = [self._listing(commit) for commit in self.found or ()]
        counts = {name: len({each.get(name) for each in listings}) for one in listings for name in one}
        return {name: count for name, count in counts.items() if count > 1}

    def is_merged_too(self, name: str) -> bool:
        """Whether git will run the driver on this file as well."""
        return self._changed.get(name) == 3

    def _read(self, names: Iterable[str], read: Callable[[str, bytes], T]) -> Versions[dict[str, T]]:
        """These files' values on each side, by their stems. What is missing or unreadable is left out."""
        values: Versions[dict[str, T]] = Versions({}, {}, {})
        for name in names:
            for commit, found in zip(self.found or (), values, strict=False):
                with contextlib.suppress(InputError):
                    if name in self._listing(commit):
                        stem = PurePosixPath(name).stem
                        found[stem] = read(stem, self._content(commit, name))
        return values

    def _changed_in(self, folder: str, *endings: str) -> list[str]:
        return [name for name in self._changed if name.startswith(f"{folder}/") and name.lower().endswith(endings)]

    @cached_property
    def references(self) -> Versions[Project]:
        """The notes and translations that a side has changed."""
        notes = self._read(
            self._changed_in(NOTES_FOLDER, ".yaml"), lambda stem, each: read_team_note(stem, files.decode(each))
        )
        catalogs = self._read(
            self._changed_in(CATALOG_FOLDER, ".po"), lambda stem, each: read_catalog(normal_locale(stem), each)
        )
        return Versions(
            *(
                Project(self._root, catalogs={each.locale: each for each in texts.values()}, team_notes=said)
                for texts, said in zip(catalogs, notes, strict=True)
            )
        )

    def merged_sources(self) -> Iterator[Versions[Project]]:
        """The campaign and each level, if both sides have changed it, each as a project of its own."""
        for name in filter(self.is_merged_too, self._changed_in("levels", *YAML_ENDINGS)):
            texts = self._read([name], lambda _, each: files.decode(each))
            with contextlib.suppress(InputError):
                if all(texts) and name == CAMPAIGN_FILE:
                    yield texts.each(lambda each: Project(self._root, read_campaign(*each.values())))
                elif all(texts):
                    boards = texts.each(lambda each: read_board(*each.values()))
                    alike = [replace(each, identity=boards.base.identity) for each in boards]
                    renamed = map(with_ids, alike, renamings(*alike))
                    yield Versions(*(Project(self._root, boards={each.id: each}) for each in renamed))

    def replays_added(self, side: Side) -> list[str]:
        """The names of the replays that only this side has added to the level."""
        if not self.found:
            return []
        listing = self._listing(self.found.of(side))
        folders = [replays_beside(name) for name, blob in listing.items() if blob == self._blobs.of(side)]
        new = (name for name in listing if name not in self._listing(self.found.base) and not self.is_merged_too(name))
        return [name.rpartition("/")[2] for name in new if name.rpartition("/")[0] in folders]

    def boards_beside(self) -> Versions[Board] | None:
        """The level that each version of this replay was made on."""
        if not self.found:
            return None
        boards = []
        for commit, blob in zip(self.found, self._blobs, strict=True):
            listing = self._listing(commit)
            # The level may have another name or world on this side.
            names = [name for name in (self._name, *listing) if not blob or listing.get(name) == blob][:1]
            folders = [name.rpartition("/")[0] for name in names]
            levels = [name for name in listing if name.endswith(YAML_ENDINGS) and replays_beside(name) in folders]
            try:
                boards += [read_board(files.decode(self._content(commit, name))) for name in levels[:1]]
            except InputError:
                return None
        return Versions(*boards) if len(boards) == 3 else None
