"""Changing the theme of the campaign, or of one world. An empty world's id stands for the campaign."""

from dataclasses import replace

from arkadia.edits.campaign import with_world
from arkadia.model.project import Project
from arkadia.model.theme import CLASSIC_ID, NO_THEME, Theme


def own_theme(project: Project, world: str) -> Theme:
    """The theme as it is stored, which sets only what it changes."""
    return project.campaign.world(world).theme if world else project.campaign.theme


def shown_theme(project: Project, world: str) -> Theme:
    return project.campaign.theme_in(project.campaign.world(world) if world else None)


def with_theme(project: Project, world: str, theme: Theme) -> Project:
    if world:
        return with_world(project, replace(project.campaign.world(world), theme=theme))
    # A campaign is classic anyway, so going back to that leaves no trace in its file.
    theme = replace(theme, base="") if theme.base == CLASSIC_ID else theme
    return replace(project, campaign=replace(project.campaign, theme=theme))


def in_shipped_theme(project: Project, name: str) -> Project:
    """The project with one shipped theme in place of all its own."""
    worlds = tuple(replace(world, theme=NO_THEME) for world in project.campaign.worlds)
    return replace(project, campaign=replace(project.campaign, theme=Theme(name), worlds=worlds))
