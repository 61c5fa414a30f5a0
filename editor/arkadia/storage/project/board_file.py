"""A level's or stage's YAML file."""

from dataclasses import asdict
from typing import Any

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import (
    BOARD_SIDE,
    Acceptance,
    Board,
    Box,
    Fixture,
    ImportedLayer,
    Item,
    Layout,
    Level,
    Placement,
    Scoring,
    Stage,
)
from arkadia.model.names import FILE_ID_RULE, is_file_id
from arkadia.model.roles import Role
from arkadia.storage.challenge_fields import adventure_fields, mission_fields, read_adventures, read_missions, read_rect
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.yaml_reader import locating, parse, read_data
from arkadia.storage.schemas import SOURCE_VERSION, Data, FieldError, Where, refuse_repeats


def read_board(text: str, *, check_contours: bool = True) -> Board:
    root = parse(text)
    assert isinstance(root.value, dict)
    kind = root.value.get("kind")
    is_stage = str(kind.value).strip().lower() != "level" if kind else "areas" in root.value
    with locating(root):
        data = read_data(root, "source-stage" if is_stage else "source-level")
        if not is_file_id(data["id"]):
            raise FieldError(FILE_ID_RULE, ("id",))
        board = _board(data, is_stage)
        for number, item in enumerate(board.items if check_contours else ()):
            if isinstance(item.figure, Contour):
                check_contour(item.figure, ("areas" if is_stage else "items", number, "contour"))
    return board


def check_contour(contour: Contour, where: Where) -> None:
    try:
        _ = contour.rings
    except ValueError as error:
        raise FieldError(str(error), where) from error


def _present(data: Data, *names: str) -> Data:
    return {name: data[name] for name in names if name in data}


def _board(data: Data, is_stage: bool) -> Board:
    list_name = "areas" if is_stage else "items"
    items = tuple(_item(entry, (list_name, n), is_stage) for n, entry in enumerate(data.get(list_name, ())))
    refuse_repeats([item.id for item in items], list_name)
    width, height = data.get("size", (BOARD_SIDE, BOARD_SIDE))
    rects, painted = data.get("layout", {}), data.get("painted", ())
    common: Data = _present(data, "id", "title", "brief", "hint", "note", "key", "draft", "source") | {
        "art": data.get("art", "").replace("\\", "/"),
        "width": width,
        "height": height,
        "items": items,
        "accepted": tuple(
            Acceptance(each["warning"], each.get("about", ""), each["reason"]) for each in data.get("accepted", ())
        ),
        "imported": tuple(
            ImportedLayer(each["id"], each.get("digest", ""), Rect(*each["bounds"]) if "bounds" in each else None)
            for each in data.get("imported", ())
        ),
        "layout": Layout(
            *(Box(read_rect(rects.get(name), ("layout", name.value)), name in painted) for name in Fixture)
        ),
    }
    if is_stage:
        x, y = data.get("start", Stage.start)
        scoring = Scoring(data.get("scoring", Stage.scoring))
        return Stage(**common, **_present(data, "token_radius", "start_painted"), scoring=scoring, start=(x, y))
    return Level(
        **common,
        **_present(data, "pen", "seconds", "memory"),
        missions=read_missions(data.get("missions", [])),
        adventures=read_adventures(data.get("adventures", [])),
    )


def _item(entry: Data, where: Where, is_area: bool) -> Item:
    figure: Contour | Placement
    if "sprite" in entry:
        x, y = entry["at"]
        figure = Placement(entry["sprite"].replace("\\", "/"), (x, y), **_present(entry, "scale", "turn", "flip"))
    else:
        figure = Contour(entry["contour"])
    return Item(
        figure=figure,
        role=Role.AREA if is_area else Role(entry.get("role", Role.ITEM)),
        badge=Box(read_rect(entry.get("badge"), (*where, "badge")), entry.get("badge_painted", False)),
        crop=read_rect(entry.get("crop"), (*where, "crop")),
        **_present(entry, "id", "family", "color", "points", "deadly", "painted", "layer"),
    )


def changed_fields(thing: object, *names: str) -> Data:
    """The named fields of a dataclass that differ from their defaults."""
    values = ((name, getattr(thing, name)) for name in names)
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in values
        if value != getattr(type(thing), name)
    }


def _box_fields(box: Box, rect_name: str = "box", painted_name: str = "painted") -> Data:
    fields: dict[str, Any] = {rect_name: box.rect and list(box.rect), painted_name: box.painted}
    return {name: value for name, value in fields.items() if value}


def _item_fields(item: Item) -> Data:
    fields: Data = {"id": item.id}
    if item.role not in (Role.ITEM, Role.AREA):
        fields["role"] = item.role.value
    fields |= changed_fields(item, "family", "color", "points", "deadly", "painted", "crop", "layer")
    fields |= _box_fields(item.badge, "badge", "badge_painted")
    figure = item.figure
    if isinstance(figure, Contour):
        return fields | {"contour": figure.path}
    return fields | {"sprite": figure.sprite, "at": list(figure.at)} | changed_fields(figure, "scale", "turn", "flip")


def board_fields(board: Board) -> Data:
    """What the file says, with defaults left out."""
    data: Data = {"format": SOURCE_VERSION} | ({"kind": "stage"} if isinstance(board, Stage) else {})
    data |= {"id": board.id} | changed_fields(board, "key", "title", "brief", "hint", "note", "draft", "art", "source")
    if (board.width, board.height) != (BOARD_SIDE, BOARD_SIDE):
        data["size"] = [board.width, board.height]
    items = [_item_fields(item) for item in board.items]
    lists: Data = {
        "layout": {name.value: list(rect) for name in Fixture if (rect := board.layout[name].rect)},
        "painted": [name.value for name in Fixture if board.layout[name].painted],
    }
    if isinstance(board, Stage):
        data |= {"scoring": board.scoring.value, "start": list(board.start), "token_radius": board.token_radius}
        data |= changed_fields(board, "start_painted")
        lists["areas"] = items
    elif isinstance(board, Level):
        data |= changed_fields(board, "pen", "seconds", "memory")
        lists["items"] = items
        lists["missions"] = [mission_fields(mission) | _box_fields(mission.box) for mission in board.missions]
        lists["adventures"] = [adventure_fields(each) | _box_fields(each.box) for each in board.adventures]
    lists["accepted"] = [{name: value for name, value in asdict(each).items() if value} for each in board.accepted]
    lists["imported"] = [{"id": each.id} | changed_fields(each, "digest", "bounds") for each in board.imported]
    return data | {name: value for name, value in lists.items() if value}


def board_text(board: Board) -> str:
    return yaml_writer.dump(board_fields(board))
