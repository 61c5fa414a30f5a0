"""A copy of unsaved work, kept outside the project. It holds the version that the work was made on too."""

import base64
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.match import UnsavedMatch
from arkadia.model.project import Project
from arkadia.model.replay import Replay, UnsavedPlay, WithReplays
from arkadia.storage.bundle.match_file import match_data, match_from
from arkadia.storage.bundle.replay_file import replay_data, replay_from
from arkadia.storage.disk import files
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.first_recovery import read_first_layout
from arkadia.storage.project.identities import with_identities
from arkadia.storage.project.source_files import (
    board_yaml,
    campaign_fields,
    read_board,
    read_campaign,
    read_sprite,
    read_team_note,
    sprite_fields,
    team_note_fields,
)
from arkadia.storage.schemas import Data, validate
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.work.threads import giving_way

_LAYOUT = 2


@dataclass(frozen=True)
class UnsavedWork:
    """As it is read back, `base` and `project` have only the campaign and the files that the edits concern."""

    base: Project
    project: Project
    seen_replays: Mapping[object, Mapping[str, str]] = field(default_factory=dict)
    """The digests of the replays that go with each deleted board, by its identity."""
    plays: tuple[UnsavedPlay, ...] = ()
    match: UnsavedMatch | None = None
    is_base_guessed: bool = False
    """The first release kept no base, so the work may take back what others have changed since."""


class Origin(NamedTuple):
    """What a copy says of its project, by which that is known again in another folder."""

    root: Path
    title: str
    text_keys: list[str]


def write_recovery(path: Path, work: UnsavedWork) -> None:
    base, project = _concerned(work.base, work.project), _concerned(work.project, work.base)
    data: Data = {
        "layout": _LAYOUT,
        "origin": [str(work.project.root), work.base.campaign.title, sorted(work.base.text_keys)],
        "base": _texts(base),
        "edited": _texts(project),
        "was": {board.id: old.id for board in project.boards.values() if (old := base.version_of(board))},
        "seen_replays": {name: work.seen_replays.get(board.identity, {}) for name, board in base.boards.items()},
        "brought_replays": {
            board.id: {name: base64.b64encode(content).decode() for name, content in board.identity.replays.items()}
            for board in project.boards.values()
            if isinstance(board.identity, WithReplays) and not base.version_of(board)
        },
        "arrived_as": {
            board.id: board_yaml(board.identity.made_on)
            for board in project.boards.values()
            if isinstance(board.identity, WithReplays) and not base.version_of(board)
        },
        "plays": [
            {"play": replay_data(play.replay), "file": play.file, "saved": play.saved and replay_data(play.saved)}
            for play in work.plays
        ],
    }
    if match := work.match:
        played = _only(match.project, (*match.log.setup.levels, *match.log.setup.stages))
        data["match"] = {"log": match_data(match.log), "saved_moves": match.saved_moves, "on": _texts(played)}
    files.write_file(path, json.dumps(data).encode())


def _concerned(project: Project, other: Project) -> Project:
    """The project with only the files that differ from the other's, and the boards of the lists that do."""
    campaign = project.campaign
    relisted = {name for world in campaign.worlds if world not in other.campaign.worlds for name in world.levels}
    relisted.update(campaign.stages if campaign.stages != other.campaign.stages else ())
    twins = {board.identity: board for board in other.boards.values()}
    unlisted = set(project.unlisted) ^ set(other.unlisted)
    return replace(
        project,
        boards={
            name: board
            for name, board in project.boards.items()
            if name in relisted or name in unlisted or board != twins.get(board.identity)
        },
        sprites={name: each for name, each in project.sprites.items() if each != other.sprites.get(name)},
        catalogs={name: each for name, each in project.catalogs.items() if each != other.catalogs.get(name)},
        team_notes={name: each for name, each in project.team_notes.items() if each != other.team_notes.get(name)},
    )


def _only(project: Project, board_ids: Iterable[str]) -> Project:
    boards = {name: project.boards[name] for name in board_ids if name in project.boards}
    placed = {name for board in boards.values() for name in board.placed_sprites}
    sprites = {name: sprite for name, sprite in project.sprites.items() if name in placed}
    return Project(project.root, project.campaign, boards, sprites)


def _texts(project: Project) -> Data:
    return {
        "campaign": yaml_writer.dump(campaign_fields(project.campaign)),
        "boards": [board_yaml(board) for board in giving_way(project.boards.values())],
        "sprites": {name: yaml_writer.dump(sprite_fields(sprite)) for name, sprite in project.sprites.items()},
        "catalogs": {locale: catalog_content(catalog).decode() for locale, catalog in project.catalogs.items()},
        "team_notes": {name: yaml_writer.dump(team_note_fields(note)) for name, note in project.team_notes.items()},
    }


def _project(texts: Data, root: Path) -> Project:
    return Project(
        root,
        read_campaign(texts["campaign"]),
        {board.id: board for board in map(read_board, texts["boards"])},
        {name: read_sprite(name, text) for name, text in texts["sprites"].items()},
        catalogs={locale: read_catalog(locale, text.encode()) for locale, text in texts["catalogs"].items()},
        team_notes={name: read_team_note(name, text) for name, text in texts.get("team_notes", {}).items()},
    )


def origin_of(path: Path) -> Origin | None:
    """None if the copy does not say, or can't be read."""
    try:
        root, title, text_keys = json.loads(files.read_bytes(path))["origin"]
        return Origin(Path(root), str(title), list(map(str, text_keys)))
    except (InputError, ValueError, LookupError, TypeError):
        return None


def read_recovery(path: Path, now: Project) -> UnsavedWork:
    """Read a copy. Its boards get the identities that they have in the project as it is `now`."""
    try:
        data = json.loads(files.read_bytes(path))
        if "layout" not in data:
            return UnsavedWork(now, read_first_layout(data, now), is_base_guessed=True)
        if data["layout"] != _LAYOUT:
            raise InputError("was written by a newer Arkadia")
        return _work(data, now)
    except InputError as error:
        raise error.in_file(path) from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError("is not a recovery copy that this Arkadia can read", path) from error


def _work(data: Data, now: Project) -> UnsavedWork:
    base, project = _project(data["base"], now.root), _project(data["edited"], now.root)
    # A board that the edits did not concern is no version of one that they did, however alike the two are.
    unconcerned = set(data["origin"][2]) - base.text_keys
    base = _recognised(base, [board for board in now.boards.values() if board.text_key not in unconcerned])
    boards = dict(project.boards)
    for name, board in boards.items():
        if name in data["was"]:
            boards[name] = replace(board, identity=base.boards[data["was"][name]].identity)
        elif board == (twin := now.boards.get(name)) and not base.version_of(twin):
            # The new board was saved just before the editor stopped.
            boards[name] = twin
        elif brought := data.get("brought_replays", {}).get(name):
            replays = {file: base64.b64decode(content) for file, content in brought.items()}
            boards[name] = replace(board, identity=WithReplays(replays, read_board(data["arrived_as"][name])))
    seen = {base.boards[name].identity: digests for name, digests in data["seen_replays"].items()}
    plays = tuple(
        UnsavedPlay(_replay(each["play"]), each["file"], each["saved"] and _replay(each["saved"]))
        for each in data["plays"]
    )
    if match := data.get("match"):
        validate(match["log"], "match")
        played = _recognised(_project(match["on"], now.root), now.boards.values())
        match = UnsavedMatch(match_from(match["log"]), played, int(match["saved_moves"]))
    return UnsavedWork(base, replace(project, boards=boards), seen, plays, match)


def _recognised(project: Project, others: Iterable[Board]) -> Project:
    boards = with_identities(list(project.boards.values()), others)
    return replace(project, boards={board.id: board for board in boards})


def _replay(data: Data) -> Replay:
    validate(data, "replay")
    return replay_from(data)
