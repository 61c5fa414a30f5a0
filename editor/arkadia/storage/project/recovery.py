"""A copy of unsaved changes, kept outside the project."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.catalog import Catalog
from arkadia.model.project import Project
from arkadia.storage.disk import files
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.source_files import (
    board_yaml,
    campaign_fields,
    read_board,
    read_campaign,
    read_sprite,
    sprite_fields,
)
from arkadia.storage.schemas import SOURCE_VERSION, Data
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog


class Recovered(NamedTuple):
    project: Project
    changed: list[str]
    outdated: list[str]
    """The ids of the boards whose files have changed since the copy was made."""


def _digest(board: Board | None) -> str | None:
    return hashlib.sha256(board_yaml(board).encode()).hexdigest() if board else None


def _changed_entries(catalog: Catalog, saved: Catalog | None) -> str:
    """The catalog's changed entries as PO text. Restoring only these never undoes what others have saved since."""
    earlier = saved.entries if saved else {}
    changed = {key: entry for key, entry in catalog.entries.items() if entry != earlier.get(key)}
    return catalog_content(replace(catalog, entries=changed)).decode()


def write_recovery(path: Path, saved: Project, project: Project) -> None:
    earlier = {board.identity: board for board in saved.boards.values()}
    boards = [
        {"was": old and old.id, "digest": _digest(old), "text": board_yaml(board)}
        for board in project.boards.values()
        if (old := earlier.get(board.identity)) != board
    ]
    data = {
        "format": SOURCE_VERSION,
        "campaign": project.campaign != saved.campaign and yaml_writer.dump(campaign_fields(project.campaign)),
        "boards": boards,
        "removed_boards": sorted(saved.boards.keys() - project.boards.keys()),
        "sprites": {
            name: yaml_writer.dump(sprite_fields(sprite))
            for name, sprite in project.sprites.items()
            if sprite != saved.sprites.get(name)
        },
        "removed_sprites": sorted(saved.sprites.keys() - project.sprites.keys()),
        "catalogs": {
            locale: _changed_entries(catalog, saved.catalogs.get(locale))
            for locale, catalog in project.catalogs.items()
            if catalog != saved.catalogs.get(locale)
        },
        "new_catalogs": sorted(project.catalogs.keys() - saved.catalogs.keys()),
        "same_fonts": [
            locale
            for locale, catalog in project.catalogs.items()
            if catalog.font == saved.catalogs.get(locale, Catalog(locale)).font
        ],
        "removed_catalogs": sorted(saved.catalogs.keys() - project.catalogs.keys()),
    }
    files.write_file(path, json.dumps(data, indent=1).encode())


def read_recovery(path: Path, saved: Project) -> Recovered:
    try:
        return _restored(json.loads(files.read_bytes(path)), saved)
    except InputError as error:
        raise error.in_file(path) from error
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError("is not a recovery copy that this Arkadia can read", path) from error


def _restored(data: Data, saved: Project) -> Recovered:
    data = {"catalogs": {}, "new_catalogs": [], "same_fonts": [], "removed_catalogs": []} | data
    boards = {name: board for name, board in saved.boards.items() if name not in data["removed_boards"]}
    changed, outdated = [], []
    for entry in data["boards"]:
        board, old = read_board(entry["text"]), saved.boards.get(entry["was"])
        boards[board.id] = replace(board, identity=old.identity) if old else board
        changed.append(board.id)
        if _digest(old or saved.boards.get(board.id)) != entry["digest"]:
            outdated.append(board.id)
    sprites = {name: sprite for name, sprite in saved.sprites.items() if name not in data["removed_sprites"]}
    sprites |= {name: read_sprite(name, text) for name, text in data["sprites"].items()}
    campaign = read_campaign(data["campaign"]) if data["campaign"] else saved.campaign
    changed += [*data["sprites"], *data["removed_sprites"]]
    if data["campaign"]:
        changed.append("the campaign")
    catalogs = {locale: each for locale, each in saved.catalogs.items() if locale not in data["removed_catalogs"]}
    for locale, text in data["catalogs"].items():
        restored = read_catalog(locale, text.encode())
        kept = catalogs.get(locale, restored)
        # A newly added language is mostly blank, and its blanks must not replace entries saved since.
        written = {
            key: entry
            for key, entry in restored.entries.items()
            if locale not in data["new_catalogs"] or not entry.is_empty or key not in kept.entries
        }
        font = kept.font if locale in data["same_fonts"] else restored.font
        catalogs[locale] = replace(kept, font=font, entries={**kept.entries, **written})
    changed += [f"{locale}.po" for locale in (*data["catalogs"], *data["removed_catalogs"])]
    project = replace(saved, campaign=campaign, boards=boards, sprites=sprites, catalogs=catalogs)
    return Recovered(project, changed, outdated)
