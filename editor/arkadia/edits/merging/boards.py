"""Merging the boards together with their places in the campaign, since a board is added, moved or deleted with both."""

from collections.abc import Hashable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from arkadia.edits.merging.values import UNKNOWN, ValueMerger
from arkadia.model.board import Board
from arkadia.model.project import Campaign, Project, World

CAMPAIGN = "the campaign"
_STAGES = ""
"""The list of special stages goes by this name, which no world can have."""


class _Listed(NamedTuple):
    """A board and the list that names it. Either may be missing."""

    board: Board | None = None
    group: str | None = None


class _Version:
    """A project whose lists name each board by its identity, so that they can be compared across a renaming."""

    def __init__(self, project: Project, known: Mapping[str, Hashable]) -> None:
        """`known` gives the identity of a board that is listed but has no file in this version."""
        self.campaign = campaign = project.campaign
        self.keys = {name: known.get(name, name) for name in campaign.order}
        self.keys |= {name: board.identity for name, board in project.boards.items()}
        lists = {world.id: world.levels for world in campaign.worlds} | {_STAGES: campaign.stages}
        self.lists = {group: [self.keys[name] for name in names] for group, names in lists.items()}
        groups = {key: group for group, keys in self.lists.items() for key in keys}
        self.listed = {key: _Listed(project.boards.get(name), groups.get(key)) for name, key in self.keys.items()}
        self.names = {key: name for name, key in self.keys.items()}

    def __getitem__(self, key: Hashable) -> _Listed:
        return self.listed.get(key, _Listed())


class BoardMerger:
    def __init__(
        self, values: ValueMerger, base: Project | None, ours: Project, theirs: Project, replays: Mapping[object, str]
    ) -> None:
        listed_before = base.campaign.order if base else ()
        known = {name: ours.boards[name].identity for name in listed_before if name in ours.boards}
        for project in (theirs, base or theirs):
            known |= {name: board.identity for name, board in project.boards.items()}
        self._values, self._replays = values, replays
        self._old, self._mine, self._other = (
            base and _Version(base, known),
            _Version(ours, known),
            _Version(theirs, known),
        )
        self._names = self._other.names | self._mine.names
        self._listed = {key: self._board(key) for key in {**self._mine.names, **self._other.names}}
        self._names |= {key: each.board.id for key, each in self._listed.items() if each.board}

    @property
    def boards(self) -> list[Board]:
        return [each.board for each in self._listed.values() if each.board]

    @property
    def listed_without_files(self) -> dict[object, str]:
        return {
            key: self._names[key] for key, each in self._listed.items() if each.group is not None and not each.board
        }

    def _board(self, key: Hashable) -> _Listed:
        with self._values.about(board=self._names[key]):
            return self._merged_board(key)

    def _merged_board(self, key: Hashable) -> _Listed:
        old = self._old[key] if self._old else _Listed(UNKNOWN, UNKNOWN)
        mine, other, place = self._mine[key], self._other[key], (self._names[key],)
        # A level that is listed without its file is deleted by taking it off the list.
        is_there = old.board is not None or (old.group is not None and _Listed() in (mine, other))
        if is_there and (mine.board is None) != (other.board is None):
            changes = [self._change(old, mine), self._change(old, other) or self._replays.get(key, "")]
            if all(changes):
                return mine if self._values.settle(place, *changes) else other
        board = self._values.value(place, old.board, mine.board, other.board)
        if other.group in (old.group, mine.group) or mine.group == old.group:
            return _Listed(board, mine.group if other.group == old.group else other.group)
        places = (_place_text(each.group) for each in (mine, other))
        return _Listed(board, (mine if self._values.settle((*place, "place"), *places) else other).group)

    @staticmethod
    def _change(old: _Listed, new: _Listed) -> str:
        if old.board is UNKNOWN:
            return "added" if new.board else "none"
        if new.board is None:
            return "deleted"
        if old.board is None:
            return "brought back"
        return "changed" if new.board != old.board else f"moved to {_place_text(new.group)}" if new != old else ""

    def campaign(self) -> Campaign:
        versions = [self._without_lists(each) if each else UNKNOWN for each in (self._old, self._mine, self._other)]
        merged: Campaign = self._values.value((CAMPAIGN,), *versions)
        worlds = tuple(replace(world, levels=self._list(world.id)) for world in merged.worlds)
        return replace(merged, worlds=worlds, stages=self._list(_STAGES))

    def _without_lists(self, version: _Version) -> Campaign:
        """The campaign with its lists left out, and with each boss under its merged id."""
        worlds = []
        for world in version.campaign.worlds:
            boss = self._names.get(version.keys.get(world.boss), world.boss)
            worlds.append(replace(world, boss=boss, levels=self._work_in_deleted(version, world)))
        return replace(version.campaign, worlds=tuple(worlds), stages=())

    def _work_in_deleted(self, version: _Version, world: World) -> tuple[str, ...]:
        """The levels that this side has added or changed in a world that the other has deleted.

        They make the world count as changed, so that deleting it is a clash.
        """
        old = self._old
        if not old or (world.id in self._mine.lists and world.id in self._other.lists):
            return ()
        keys = version.lists[world.id]
        is_theirs = version is self._other
        return tuple(
            version.names[key] for key in keys if version[key] != old[key] or (is_theirs and key in self._replays)
        )

    def _list(self, group: str) -> tuple[str, ...]:
        kept = {key for key, each in self._listed.items() if each.group == group}
        old: Any = self._old.lists.get(group, []) if self._old else UNKNOWN
        mine, other = (version.lists.get(group, []) for version in (self._mine, self._other))
        place = (CAMPAIGN, f"world {group}", "levels") if group else (CAMPAIGN, "stages")
        return tuple(dict.fromkeys(self._names[key] for key in self._values.order(place, old, mine, other, kept)))


def _place_text(group: str | None) -> str:
    return "no world" if group is None else f"world {group}" if group else "the special stages"
