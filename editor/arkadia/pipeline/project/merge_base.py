"""The one owner of the version on disk that the open edits were made on."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from arkadia.edits.merging import Merge
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.model.replay import WithReplays
from arkadia.storage.disk.files import read_bytes
from arkadia.storage.project.recovery import UnsavedWork
from arkadia.storage.project.store import ProjectStore, replay_digest

Digests = Mapping[object, Mapping[str, str]]
"""The digests of boards' replays, by the board's identity and the replay's name."""


class MergeBase:
    """The base moves on only when the disk's changes have been merged into the edits, or the edits are saved.

    The store may be ahead of it: between a reload and its merge, and while the user has put off a clash.
    """

    def __init__(self, store: ProjectStore) -> None:
        self._store = store
        self.project = store.saved
        self._last_seen = store.saved
        """The last version of every file, including those that have gone from the disk."""
        self._seen_replays: dict[object, Mapping[str, str]] = {}
        """The replays that the user has agreed to delete with their boards."""
        self._merged_replays: Digests = {}
        self._own_replays: set[str] = set()

    @property
    def is_behind(self) -> bool:
        return self._store.saved != self.project

    def merge(self, ours: Project, earlier: Iterable[Project] = ()) -> Merge | None:
        """The merge of what the store has last read into `ours`, or None if there is nothing to merge."""
        theirs = self._store.saved
        self._merged_replays = self._replays_going(self.project, ours)
        replays = self._unseen(self._merged_replays, self._seen_replays)
        if not self.is_behind and not replays:
            return None
        return Merge(self.base_of(ours, theirs), ours, theirs, earlier=earlier, replays=replays)

    def advance(self, project: Project) -> None:
        """Move on to the project that has just been saved, or to their side of the last merge."""
        self.project, self._last_seen = project, _with_files(self._last_seen, project)
        self._seen_replays |= self._merged_replays

    def unsaved(self, ours: Project) -> UnsavedWork:
        return UnsavedWork(self.project, ours, dict(self._seen_replays))

    def restoring(self, work: UnsavedWork, now: Project) -> Merge:
        """The merge of recovered work, with its own base, into the project as it is now."""
        replays = self._unseen(self._replays_going(work.base, work.project), work.seen_replays)
        return Merge(work.base, work.project, now, replays={} if work.is_base_guessed else replays)

    def note_edit(self, before: Project, after: Project) -> None:
        """A user who deletes a board means its present replays too. Undoing the making of a board does not."""
        self._seen_replays |= self._replays_going(before, after)

    def note_own_replay(self, path: Path) -> None:
        self._own_replays.add(replay_digest(read_bytes(path)))

    def _replays_going(self, before: Project, after: Project) -> Digests:
        return {identity: self._store.replay_digests(identity) for identity in _gone(before, after)}

    def _unseen(self, going: Digests, seen: Digests) -> dict[object, str]:
        found = {}
        for identity, digests in going.items():
            brought = identity.replays.values() if isinstance(identity, WithReplays) else ()
            known = {*seen.get(identity, {}).values(), *self._own_replays, *map(replay_digest, brought)}
            if names := [name for name, digest in digests.items() if digest not in known]:
                found[identity] = f"has new or changed replays ({listed(names)})"
        return found

    def base_of(self, ours: Project, theirs: Project) -> Project:
        """The base, with the last version of each file that has come back to the disk while our side kept it."""
        last = self._last_seen
        boards = {name: each for name, each in last.boards.items() if ours.version_of(each) and theirs.version_of(each)}
        sprites = {name: last.sprites[name] for name in last.sprites.keys() & ours.sprites & theirs.sprites.keys()}
        catalogs = {name: last.catalogs[name] for name in last.catalogs.keys() & ours.catalogs & theirs.catalogs.keys()}
        notes = {
            name: each
            for name, each in last.team_notes.items()
            if name in ours.team_notes and name in theirs.team_notes
        }
        return _with_files(
            replace(last, boards=boards, sprites=sprites, catalogs=catalogs, team_notes=notes), self.project
        )


def _gone(before: Project, after: Project) -> dict[object, str]:
    """The ids of the boards that `after` lacks, by their identities."""
    kept = {board.identity for board in after.boards.values()}
    return {board.identity: board.id for board in before.boards.values() if board.identity not in kept}


def _with_files(older: Project, newer: Project) -> Project:
    """The newer project, with the files that only the older one has."""
    boards = {name: older.boards[name] for name in _gone(older, newer).values()} | dict(newer.boards)
    sprites, catalogs = {**older.sprites, **newer.sprites}, {**older.catalogs, **newer.catalogs}
    notes = {**older.team_notes, **newer.team_notes}
    return replace(newer, boards=boards, sprites=sprites, catalogs=catalogs, team_notes=notes)
