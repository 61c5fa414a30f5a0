"""The part of a project that an export takes."""

from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER
from arkadia.model.problem import Problem
from arkadia.model.project import Project, World
from arkadia.pipeline.project.locate import find_world
from arkadia.text.language import Language, locales_of, open_language


@dataclass(frozen=True)
class Scope:
    boards: list[Board]
    drafts: list[Board]
    worlds: list[World]
    """With only their exported levels; one with none is left out."""
    languages: list[Language]
    other_levels: set[str]
    """The ids in the worlds that were not chosen."""

    def is_about(self, problem: Problem) -> bool:
        """A fault in a world or a language that was left out stops nothing."""
        file = PurePosixPath(problem.file)
        if problem.file.startswith(f"{CATALOG_FOLDER}/") and not problem.locale:
            locale = file.stem.replace("_", "-").lower()
            return self.has_all_languages or any(
                f"{each.locale.lower()}-".startswith(f"{locale}-") for each in self.languages
            )
        level = problem.level or (file.stem if file.parts[:1] == ("levels",) else "")
        return not problem.in_draft and not problem.accepted and level not in self.other_levels

    @property
    def has_all_languages(self) -> bool:
        return [each.locale for each in self.languages] == locales_of(self.languages[0].project)


def scope_of(project: Project, world_names: tuple[str, ...], locales: tuple[str, ...]) -> Scope:
    """No names mean all."""
    campaign = project.campaign
    chosen = {find_world(project, name).id for name in world_names}
    other_worlds = [world for world in campaign.worlds if chosen and world.id not in chosen]
    others = {*(name for world in other_worlds for name in world.levels), *(project.unlisted if chosen else ())}
    taken = [board for board in project.boards_in_order if board.id not in others]
    ready = {board.id: board for board in taken if not board.draft}
    worlds = (replace(each, levels=tuple(name for name in each.levels if name in ready)) for each in campaign.worlds)
    known = locales_of(project)
    in_order = [each for each in known if each in locales or not locales] + sorted({*locales} - {*known})
    return Scope(
        list(ready.values()),
        [board for board in taken if board.draft],
        [world for world in worlds if world.levels],
        [open_language(project, locale) for locale in in_order],
        others,
    )
