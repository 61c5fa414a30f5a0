"""Joining the editor's unsaved changes with changes made on disk."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from arkadia.model.project import Project

T = TypeVar("T")


class Merged(NamedTuple):
    project: Project
    conflicts: list[str]
    """What both sides changed, in different ways."""


def merge(base: Project, ours: Project, theirs: Project, *, prefer_ours: bool = True) -> Merged:
    """File by file."""
    conflicts: list[str] = []

    def pick(name: str, old: T, mine: T, other: T) -> T:
        if other in (old, mine):
            return mine
        if mine == old:
            return other
        conflicts.append(name)
        return mine if prefer_ours else other

    def each(old: Mapping[str, T], mine: Mapping[str, T], other: Mapping[str, T]) -> Mapping[str, T]:
        picked = {name: pick(name, old.get(name), mine.get(name), other.get(name)) for name in {**mine, **other}}
        kept = {name: value for name, value in picked.items() if value is not None}
        return mine if kept == mine else kept

    project = replace(
        theirs,
        campaign=pick("the campaign", base.campaign, ours.campaign, theirs.campaign),
        boards=each(base.boards, ours.boards, theirs.boards),
        sprites=each(base.sprites, ours.sprites, theirs.sprites),
    )
    return Merged(project, conflicts)
