"""Choosing the boards and languages that an export takes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from arkadia.edits.themes import in_shipped_theme
from arkadia.model.board import Board
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.project.locate import find_world, no_such_level
from arkadia.pipeline.targets.properties import ExportedProperties
from arkadia.text.language import Language, locales_of, open_language


class Selection(NamedTuple):
    """What the user asked for. Naming no world and no board selects every ready board."""

    worlds: tuple[str, ...] = ()
    locales: tuple[str, ...] = ()
    """Naming none selects all. An empty name stands for the source language."""
    boards: tuple[str, ...] = ()
    """These are taken even if they are drafts."""
    as_campaign: bool = False
    """The output is a game, and not loose boards: special stages go along, and the campaign itself must be sound."""
    theme: str = ""
    """A shipped theme that takes the place of the project's own."""
    named_only: bool = False
    """Naming no world and no board then selects none."""


@dataclass(frozen=True)
class Scope:
    """The part of a project that a selection comes to, in the campaign's order."""

    project: Project
    selection: Selection
    boards: list[Board]
    skipped_drafts: list[Board]
    locales: list[str]
    covers: Callable[[str], bool]
    """Whether the level of this id was asked for, even if it is missing. An empty id stands for the campaign."""

    @cached_property
    def languages(self) -> list[Language]:
        """Raises InputError for a language that the project lacks."""
        return [open_language(self.project, locale) if locale else Language(self.project) for locale in self.locales]

    @cached_property
    def properties(self) -> ExportedProperties:
        return ExportedProperties(self.project, self.boards)

    def remarks(self) -> list[str]:
        """Lines for an export's summary, which name what was skipped."""
        drafts = [board.id for board in self.skipped_drafts]
        return [f"Skipped {counted(len(drafts), 'draft')}: {', '.join(drafts)}"] if drafts else []


def scope_of(project: Project, selection: Selection) -> Scope:
    """Raises InputError for a board or a world that the project lacks."""
    project = in_shipped_theme(project, selection.theme) if selection.theme else project
    covers = _coverage(project, selection)
    covered = [board for board in project.boards_in_order if covers(board.id)]
    boards = [board for board in covered if not board.draft or board.id in selection.boards]
    drafts = [board for board in covered if board.draft and board.id not in selection.boards]
    known = locales_of(project)
    wanted = set(selection.locales or known)
    locales = [locale for locale in known if locale in wanted] + sorted(wanted.difference(known))
    return Scope(project, selection, boards, drafts, locales, covers)


def _coverage(project: Project, selection: Selection) -> Callable[[str], bool]:
    for board_id in selection.boards:
        if board_id not in project.boards:
            raise no_such_level(project, board_id)
    if not (selection.boards or selection.worlds or selection.named_only):
        return lambda level: True
    asked = {*selection.boards, *(level for name in selection.worlds for level in find_world(project, name).levels)}
    if not selection.as_campaign:
        return lambda level: level in asked
    left_out = {*project.unlisted, *(level for world in project.campaign.worlds for level in world.levels)} - asked
    return lambda level: level not in left_out
