"""The text by which the panels name items, boxes, worlds, languages and problems."""

from arkadia.model.board import Board, Fixture, Item, Level, Part, Ref, meaning_of
from arkadia.model.problem import Problem
from arkadia.model.project import Project, World
from arkadia.text.locales import language_name

_LONGEST_TITLE = 40
_FIXTURES: dict[str, tuple[str, str]] = {
    Fixture.STRIP: ("Challenge strip", "level"),
    Fixture.LABEL: ("Label", "text"),
    Fixture.TITLE: ("Title", "text"),
    Fixture.BRIEF: ("Brief", "text"),
    Fixture.HOURGLASS: ("Hourglass", "hourglass"),
    Fixture.CLOCK: ("Clock", "clock"),
}


def describe_item(item: Item) -> str:
    parts = [item.name]
    if item.color not in item.id:
        parts.append(item.color)
    if item.has_badge:
        parts.append(f"{item.points:+}")
    return "  ·  ".join(parts)


def describe_world(project: Project, world: World) -> str:
    name = world.name or world.id
    return name if world.training or not project.has_ready_level(world) else f"{project.world_number(world)}. {name}"


def numbered_title(project: Project, world: World | None, board: Board) -> str:
    """A level's title after the number that its board shows. Its id says nothing of its place."""
    title = board.title or board.id
    return f"{project.level_number(world, board.id)}. {title}" if world else title


def describe_language(locale: str) -> str:
    return f"{language_name(locale)} ({locale})"


def describe_problem(problem: Problem) -> str:
    return ": ".join(filter(None, (problem.board or problem.file, problem.message)))


def describe_problem_from(project: Project, problem: Problem, here: str) -> str:
    """The message for someone who looks at the board `here`. Any other board is named by its id and its title."""
    board = project.boards.get(problem.board or problem.level)
    if board is None:
        return describe_problem(problem)
    place = f"{board.id} “{board.title[:_LONGEST_TITLE]}”" if board.title else board.id
    if problem.locale:
        return f"{language_name(problem.locale)} of {place}: {problem.message}"
    return problem.message if board.id == here else f"In {place}: {problem.message}"


def describe(board: Board, ref: Ref) -> tuple[str, str]:
    """A line of text that names the thing on the board, and the name of its icon."""
    if ref.part is Part.MISSION and isinstance(board, Level):
        mission = board.mission(ref.id)
        families = " to ".join(family or "?" for family in mission.families)
        return f"{mission.times}× {mission.type} {families}", mission.type.value
    if ref.part is Part.ADVENTURE and isinstance(board, Level):
        adventure = board.adventure(ref.id)
        sign = "−" if adventure.effect.is_harmful else "+"
        points = f" {sign}{adventure.points}" if adventure.effect.has_points else ""
        return f"{adventure.effect.title()}{points}: {adventure.family or '?'}", "adventure-box"
    if ref.part is Part.ITEM:
        item = board.item(ref.id)
        return describe_item(item), "scenery" if item.scenery else meaning_of(board, item).value
    if ref.part is Part.FIXTURE:
        return _FIXTURES[ref.id]
    return (f"Points of {ref.id}", "mark") if ref.part is Part.BADGE else ("Start", "start")
