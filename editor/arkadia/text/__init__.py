"""The text that players read, by key."""

from dataclasses import dataclass

from arkadia.model.board import Board, Stage
from arkadia.model.project import Campaign, World

CAMPAIGN_TITLE_KEY = "campaign.title"


@dataclass(frozen=True)
class BoardText:
    """A board's text in one language."""

    label: str
    title: str
    brief: str
    hint: str


def label_of(campaign: Campaign, board: Board) -> str:
    """Follows from the board's place in the campaign, never from its id."""
    if isinstance(board, Stage):
        return "Special stage"
    world = campaign.world_of(board.id)
    if world is None:
        return ""
    place = world.name if world.training else f"World {campaign.number_of(world)}"
    return f"{place}, level {world.levels.index(board.id) + 1}"


def source_text(campaign: Campaign, board: Board) -> BoardText:
    return BoardText(label_of(campaign, board), board.title, board.brief, board.hint)


def world_key(world: World) -> str:
    return f"world.{world.id}.name"


def board_keys(board: Board) -> dict[str, str]:
    """The key of each field of the board's text."""
    fields = ("label", "title", "brief", "hint") if board.hint else ("label", "title", "brief")
    return {field: f"level.{board.id}.{field}" for field in fields}


def source_strings(campaign: Campaign, worlds: list[World], boards: list[Board]) -> dict[str, str]:
    strings = {CAMPAIGN_TITLE_KEY: campaign.title} | {world_key(world): world.name for world in worlds}
    for board in boards:
        text = source_text(campaign, board)
        strings |= {key: getattr(text, field) for field, key in board_keys(board).items()}
    return strings
