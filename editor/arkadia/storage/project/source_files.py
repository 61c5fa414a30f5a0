"""Reading and writing the YAML of a board, a sprite, a team note or the campaign."""

import posixpath
from datetime import datetime

from arkadia.geometry.contour import Contour
from arkadia.model.board import BOARD_SIDE, Board, Box, Fixture, Item, Layout, Level, Placement, Stage
from arkadia.model.names import FILE_ID_RULE, is_file_id
from arkadia.model.project import Campaign, Sprite
from arkadia.model.properties import NAME_RULE, is_property_name
from arkadia.model.roles import Role
from arkadia.model.team_notes import TeamNote
from arkadia.storage.challenge_fields import adventure_fields, mission_fields, read_adventures, read_missions
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.yaml_reader import parse, read_data, with_line_numbers
from arkadia.storage.schemas import SOURCE_VERSION, Data, FieldError, Where, refuse_repeats
from arkadia.storage.stored_fields import as_typed, file_data, read_fields, read_rect, without_empty


def read_board(text: str, *, check_contours: bool = True) -> Board:
    root = parse(text)
    assert isinstance(root.value, dict)
    kind = root.value.get("kind")
    is_stage = str(kind.value).strip().lower() != "level" if kind else "areas" in root.value
    with with_line_numbers(root):
        data = read_data(root, "source-stage" if is_stage else "source-level")
        if not is_file_id(data["id"]):
            raise FieldError(FILE_ID_RULE, ("id",))
        board = _read_board(data, is_stage)
        for number, item in enumerate(board.items if check_contours else ()):
            if isinstance(item.figure, Contour):
                _check_contour(item.figure, ("areas" if is_stage else "items", number, "contour"))
    return board


def _check_contour(contour: Contour, where: Where) -> None:
    try:
        _ = contour.rings
    except ValueError as error:
        raise FieldError(str(error), where) from error


def _read_board(data: Data, is_stage: bool) -> Board:
    list_name = "areas" if is_stage else "items"
    role = {"role": Role.AREA} if is_stage else {}
    items = tuple(
        read_fields(Item, entry, (list_name, number), figure=_read_figure(entry), **role)
        for number, entry in enumerate(data.get(list_name, ()))
    )
    refuse_repeats([item.id for item in items], list_name)
    width, height = data.get("size", (BOARD_SIDE, BOARD_SIDE))
    rects, painted = data.get("layout", {}), data.get("painted", ())
    layout = Layout(*(Box(read_rect(rects.get(name), ("layout", name.value)), name in painted) for name in Fixture))
    given = {"width": width, "height": height, "layout": layout, "items": items}
    if is_stage:
        return read_fields(Stage, data, **given)
    return read_fields(Level, data, **given, missions=read_missions(data), adventures=read_adventures(data))


def _read_figure(entry: Data) -> Contour | Placement:
    return read_fields(Placement, entry) if "sprite" in entry else Contour(entry["contour"])


def _item_fields(item: Item) -> Data:
    role = {} if item.role in (Role.ITEM, Role.AREA) else {"role": item.role.value}
    figure = {"contour": item.figure.path} if isinstance(item.figure, Contour) else file_data(item.figure)
    return file_data(item, role=role, figure=figure)


def board_fields(board: Board) -> Data:
    """The data of the board's file, with defaults left out."""
    is_stage, size = isinstance(board, Stage), [board.width, board.height]
    rects = {name.value: list(rect) for name in Fixture if (rect := board.layout[name].rect)}
    overrides: dict[str, Data] = {
        "width": {} if size == [BOARD_SIDE, BOARD_SIDE] else {"size": size},
        "height": {},
        "layout": {"layout": rects, "painted": [name.value for name in Fixture if board.layout[name].painted]},
        "items": {"areas" if is_stage else "items": [_item_fields(item) for item in board.items]},
    }
    if isinstance(board, Level):
        overrides["missions"] = {"missions": [mission_fields(mission) for mission in board.missions]}
        overrides["adventures"] = {"adventures": [adventure_fields(adventure) for adventure in board.adventures]}
    header = {"format": SOURCE_VERSION, "kind": "stage"} if is_stage else {"format": SOURCE_VERSION}
    return header | file_data(board, **{name: without_empty(data) for name, data in overrides.items()})


def board_yaml(board: Board) -> str:
    return yaml_writer.dump(board_fields(board))


def read_sprite(sprite_id: str, text: str) -> Sprite:
    root = parse(text)
    with with_line_numbers(root):
        data = read_data(root, "source-sprite")
        contour = Contour(data["contour"])
        _check_contour(contour, ("contour",))
    art = posixpath.normpath(posixpath.join("sprites", posixpath.dirname(sprite_id), data["art"].replace("\\", "/")))
    width, height = data["size"]
    return read_fields(Sprite, data, id=sprite_id, art=art, width=width, height=height, contour=contour)


def sprite_fields(sprite: Sprite) -> Data:
    art = posixpath.relpath(f"/{sprite.art}", posixpath.dirname(f"/sprites/{sprite.id}"))
    size, contour = {"size": [sprite.width, sprite.height]}, {"contour": sprite.contour.path}
    data = file_data(sprite, id={}, art={"art": art}, width=size, height={}, contour=contour)
    return {"format": SOURCE_VERSION} | data


def read_team_note(note_id: str, text: str) -> TeamNote:
    root = parse(text)
    with with_line_numbers(root):
        note = read_fields(TeamNote, read_data(root, "source-note"), id=note_id)
        _check_date(note.date, ("date",))
        for number, reply in enumerate(note.replies):
            _check_date(reply.date, ("replies", number, "date"))
    return note


def _check_date(date: str, where: Where) -> None:
    try:
        datetime.fromisoformat(date)
    except ValueError as error:
        raise FieldError(f"is no real time: {error}", where) from error


def team_note_fields(note: TeamNote) -> Data:
    return {"format": SOURCE_VERSION} | file_data(note, id={})


def read_campaign(text: str) -> Campaign:
    root = parse(text)
    with with_line_numbers(root):
        campaign = read_fields(Campaign, read_data(root, "source-campaign"))
        refuse_repeats([world.id for world in campaign.worlds], "worlds")
        refuse_repeats([family.id for family in campaign.families], "families")
        refuse_repeats([each.id for each in campaign.properties], "properties")
        for number, declared in enumerate(campaign.properties):
            if not is_property_name(declared.id):
                raise FieldError(NAME_RULE, ("properties", number, "id"))
        _refuse_second_listing(campaign)
    return campaign


def _refuse_second_listing(campaign: Campaign) -> None:
    lists: list[tuple[Where, tuple[str, ...]]]
    lists = [(("worlds", number, "levels"), world.levels) for number, world in enumerate(campaign.worlds)]
    seen = set()
    for where, names in [*lists, (("stages",), campaign.stages)]:
        for position, name in enumerate(names):
            if name in seen:
                raise FieldError(f"{name!r} is listed twice", (*where, position))
            seen.add(name)


def campaign_fields(campaign: Campaign) -> Data:
    declarations = [
        file_data(each, default=without_empty({"default": as_typed(each.default)})) for each in campaign.properties
    ]
    return {"format": SOURCE_VERSION} | file_data(campaign, properties=without_empty({"properties": declarations}))
