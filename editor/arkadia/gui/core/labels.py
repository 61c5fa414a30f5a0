"""What the panels call things."""

from arkadia.model.board import Board, Effect, Fixture, Item, Level, Part, Ref
from arkadia.model.meaning import Meaning, meaning_of
from arkadia.model.problem import Problem
from arkadia.model.project import Campaign, World
from arkadia.text.locales import language_name

MEANING_NAMES = {meaning: meaning.value.title() for meaning in Meaning} | {
    Meaning.REWARD: "Reward symbol",
    Meaning.PENALTY: "Penalty symbol",
    Meaning.GOBLIN: "Goblin spot",
    Meaning.BUTTON: "Laser button",
    Meaning.ZONE: "Laser zone",
    Meaning.DEADLY: "Deadly area",
}
MEANING_RULES = {
    Meaning.ITEM: "A figure for missions, or neutral scenery.",
    Meaning.GAIN: "Pays once when ink touches it.",
    Meaning.TRAP: "Costs points for each drawing that touches it.",
    Meaning.SKULL: "Any touch makes the level's total 0.",
    Meaning.REWARD: "Touching it wins a reward token.",
    Meaning.PENALTY: "Touching it draws a penalty, even with invalid ink.",
    Meaning.GOBLIN: "Touching it wins a special stage.",
    Meaning.KEY: "Opens the cages of its colour for the line that touches it.",
    Meaning.CAGE: "Pays if one line touches both it and a key of its colour.",
    Meaning.BUTTON: "Turns off the zones of its colour for the line that touches it.",
    Meaning.ZONE: "Cuts a line that has not pressed a button of its colour.",
    Meaning.AREA: "Pays if the token comes to rest touching it.",
    Meaning.DEADLY: "A token that touches it scores 0.",
}
_FIXTURES: dict[str, tuple[str, str]] = {
    Fixture.STRIP: ("Challenge strip", "level"),
    Fixture.LABEL: ("Label", "text"),
    Fixture.TITLE: ("Title", "text"),
    Fixture.BRIEF: ("Brief", "text"),
    Fixture.HOURGLASS: ("Hourglass", "hourglass"),
}


def describe_item(item: Item) -> str:
    parts = [item.name]
    if item.color not in item.id:
        parts.append(item.color)
    if item.has_badge:
        parts.append(f"{item.points:+}")
    return "  ·  ".join(parts)


def describe_world(campaign: Campaign, world: World) -> str:
    name = world.name or world.id
    return name if world.training else f"{campaign.number_of(world)}. {name}"


def describe_language(locale: str) -> str:
    return f"{language_name(locale)} ({locale})"


def describe_problem(problem: Problem) -> str:
    return ": ".join(filter(None, (problem.board or problem.file, problem.message)))


def describe(board: Board, ref: Ref) -> tuple[str, str]:
    """A line of text, and the name of an icon."""
    if ref.part is Part.MISSION and isinstance(board, Level):
        mission = board.mission(ref.id)
        families = " to ".join(family or "?" for family in mission.families)
        return f"{mission.times}× {mission.type} {families}", mission.type.value
    if ref.part is Part.ADVENTURE and isinstance(board, Level):
        adventure = board.adventure(ref.id)
        points = {Effect.GAIN: f" +{adventure.points}", Effect.TRAP: f" −{adventure.points}"}.get(adventure.effect, "")
        return f"{adventure.effect.title()}{points}: {adventure.family or '?'}", "adventure-box"
    if ref.part is Part.ITEM:
        return describe_item(item := board.item(ref.id)), meaning_of(board, item).value
    if ref.part is Part.FIXTURE:
        return _FIXTURES[ref.id]
    return (f"Points of {ref.id}", "mark") if ref.part is Part.BADGE else ("Start", "start")
