"""All that differs between two folders, and how it is grouped for reading."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from arkadia.compile import Compiled, compile_board
from arkadia.edits.comparing import Action, Change, Subject, changes, former_ids
from arkadia.geometry.rect import Rect
from arkadia.model.board import Ref
from arkadia.model.project import Project
from arkadia.pipeline.comparing.asset_files import asset_changes
from arkadia.pipeline.comparing.replays import Replays, replay_changes
from arkadia.storage.project.versions import Version
from arkadia.text.sources import board_sources


class SharedChange(NamedTuple):
    change: Change
    levels: list[str]


@dataclass(frozen=True)
class Comparison:
    old: Version
    new: Version

    @cached_property
    def former_ids(self) -> dict[str, str]:
        return former_ids(self.old.project, self.new.project)

    @cached_property
    def changes(self) -> list[Change]:
        old, new = self.old.project, self.new.project
        found = [each for change in changes(old, new) for each in _with_template_users(change, new)]
        found += asset_changes(old, new)
        for level in (board.id for board in new.boards_in_order if board.id in self.former_ids):
            found += replay_changes(*self.replays(level))
        return found

    def replays(self, level: str) -> tuple[Replays, Replays]:
        return Replays.of(self.old, self.former_ids[level]), Replays.of(self.new, level)

    @cached_property
    def by_level(self) -> dict[str, list[Change]]:
        """The changes that reach each level, in the campaign's order. Removed levels come last."""
        found: defaultdict[str, list[Change]] = defaultdict(list)
        for change in self.changes:
            if change.level:
                found[change.level].append(change)
        order = [board.id for board in self.new.project.boards_in_order if board.id in found]
        return {level: found[level] for level in (*order, *found)}

    @cached_property
    def unreadable(self) -> list[SharedChange]:
        return _grouped([change for change in self.changes if change.action is Action.UNREADABLE])

    @cached_property
    def shared(self) -> list[SharedChange]:
        """A picture that is one level's artwork is listed with that level instead."""
        groups = _grouped([each for each in self.changes if each.shared and each.action is not Action.UNREADABLE])
        return [each for each in groups if each.change.subject is not Subject.ARTWORK or len(each.levels) != 1]

    @cached_property
    def _told_apart(self) -> set[str]:
        return {each.change.sentence for each in (*self.shared, *self.unreadable)}

    def own_changes(self, level: str) -> list[Change]:
        return [each for each in self.by_level[level] if each.sentence not in self._told_apart]

    @cached_property
    def count(self) -> int:
        """The number of changes, with a shared one counted once."""
        return len(self.shared) + sum(len(self.own_changes(level)) for level in self.by_level)

    @cached_property
    def boards(self) -> dict[str, tuple[Compiled | None, Compiled | None]]:
        """The two versions of each level that is reached. One is None if that side has no readable one."""
        old, new = self.old.project, self.new.project
        return {level: (_compiled(old, self._old_id(level)), _compiled(new, level)) for level in self.by_level}

    def _old_id(self, level: str) -> str:
        is_another = level in self.new.project.boards or level in self.former_ids.values()
        return self.former_ids.get(level, "" if is_another else level)

    def title_of(self, level: str) -> str:
        return next((each.source.title for each in reversed(self.boards[level]) if each), "")

    def places(self, change: Change) -> tuple[Rect | None, Rect | None]:
        """The bounds of what was changed, on the old board and on the new."""
        before, after = self.boards[change.level] if change.level else (None, None)
        return _extent(before, change.old_refs), _extent(after, change.refs)


def _extent(compiled: Compiled | None, refs: tuple[Ref, ...]) -> Rect | None:
    rect = compiled.extent(refs) if compiled else None
    return rect.rounded() if rect else None


def _compiled(project: Project, level: str) -> Compiled | None:
    return compile_board(project.boards[level], project.sprites) if level in project.boards else None


def _grouped(found: list[Change]) -> list[SharedChange]:
    groups: dict[tuple[str | None, str], SharedChange] = {}
    for change in found:
        group = groups.setdefault((change.shared or change.level, change.sentence), SharedChange(change, []))
        group.levels.extend(filter(None, [change.level]))
    return list(groups.values())


def _with_template_users(change: Change, project: Project) -> Iterator[Change]:
    """The translation of a template reaches the levels whose sentences are built from it."""
    if change.subject is not Subject.TRANSLATION or change.level:
        return iter([change])
    sources = (source for board in project.boards_in_order for source in board_sources(project, board))
    return change.reaching(each.board for each in sources if each.recipe and each.recipe.template.key == change.shared)
