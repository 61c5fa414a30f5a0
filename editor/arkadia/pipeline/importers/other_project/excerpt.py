"""Copied things as the clipboard's text: a level's YAML, and a last comment with all else that they need.

These travel in the text itself, so that pasting needs neither the first project nor the window that copied.
"""

import base64
import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from arkadia.edits.items import families_in
from arkadia.errors import InputError
from arkadia.model.board import Board
from arkadia.model.catalog import Catalog
from arkadia.model.imported import CarriedProperties
from arkadia.model.names import listed
from arkadia.model.project import Campaign, Project, Sprite
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.other_project.art import IncomingArt, Report
from arkadia.pipeline.importers.other_project.properties import (
    board_as_here,
    carried_with,
    families_as_here,
    sprites_as_here,
    travelling_values,
)
from arkadia.pipeline.importers.other_project.reading import picture_content
from arkadia.pipeline.importers.other_project.text import IncomingText, with_family_ids
from arkadia.pipeline.importers.properties import IncomingProperties, notes_on_misfits
from arkadia.storage.project import yaml_writer
from arkadia.storage.project.source_files import (
    board_yaml,
    campaign_fields,
    read_board,
    read_campaign,
    read_sprite,
    sprite_fields,
)
from arkadia.storage.schemas import Data
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.text.changes import keys_with_forms
from arkadia.text.locales import language_name
from arkadia.text.sources import name_source

_MARK = "\n# arkadia-sprites: "
_ROOM_FOR_FILES = 16 * 2**20


@dataclass(frozen=True)
class Excerpt:
    board: Board
    origin: str = ""
    """Tells the project that it was copied from."""
    sprites: Mapping[str, Sprite] = field(default_factory=dict)
    pictures: Mapping[str, bytes] = field(default_factory=dict)
    words: Project | None = None
    """A project with nothing but the families' names and their translations."""
    carried: CarriedProperties = field(default_factory=CarriedProperties)

    def brings_files_to(self, project: Project) -> bool:
        return bool(self.sprites_lacking_in(project) or (self.carried.files and self.origin != _origin(project)))

    def sprites_lacking_in(self, project: Project) -> dict[str, Sprite]:
        """Within one project a sprite is the same one, even if it has been edited since it was copied."""
        own = project.sprites.keys() if self.origin == _origin(project) else ()
        return {name: sprite for name, sprite in self.sprites.items() if name not in own}


def _origin(project: Project) -> str:
    return hashlib.sha256(bytes(project.root)).hexdigest()[:16]


def excerpt_text(
    project: Project, board: Board, unwritten: Mapping[str, bytes] | None = None
) -> tuple[str, list[InputError]]:
    """The text, and why each sprite that is not in it could not be read. `unwritten` pictures are not on disk."""
    sprites, pictures, errors = {}, {}, []
    for sprite in (project.sprites[name] for name in sorted(board.placed_sprites & project.sprites.keys())):
        try:
            content = (unwritten or {}).get(sprite.art) or picture_content(project.assets, sprite.art)
            pictures[sprite.art] = base64.b64encode(content).decode()
            sprites[sprite.id] = yaml_writer.dump(sprite_fields(sprite))
        except InputError as error:
            errors.append(error)
    words = _packed_words(project, board) | _packed_properties(project, board)
    packed = json.dumps({"origin": _origin(project), "sprites": sprites, "pictures": pictures, **words})
    return board_yaml(board) + (f"{_MARK}{packed}\n" if sprites or words else ""), errors


def _packed_words(project: Project, board: Board) -> Data:
    """The files of a project that has only the board's families. There are none if these have no words."""
    campaign, catalogs = project.campaign, {}
    sources = {name: name_source(campaign, name) for name in families_in(board)}
    for locale, catalog in project.catalogs.items():
        keys = (key for source in sources.values() for key in keys_with_forms(catalog, source))
        if entries := {key: catalog.entries[key] for key in keys if not catalog.entries[key].is_empty}:
            catalogs[locale] = catalog_content(Catalog(locale, catalog.plural_forms, entries=entries)).decode()
    if not catalogs and all(each.id not in sources for each in campaign.families):
        return {}
    families = tuple(replace(campaign.family(name), key=campaign.family_key(name)) for name in sources)
    fields = campaign_fields(Campaign(language=campaign.language, families=families))
    return {"campaign": yaml_writer.dump(fields), "catalogs": catalogs}


def _packed_properties(project: Project, board: Board) -> Data:
    """A file that can't go along is named by `check` where it is pasted, so copying does not complain of it."""
    carried, _ = carried_with(project, board, is_whole=False, room=_ROOM_FOR_FILES)
    declarations = yaml_writer.dump(campaign_fields(Campaign(properties=carried.declarations)))
    files = {path: base64.b64encode(content).decode() for path, content in carried.files.items()}
    return {"properties": declarations, "files": files} if carried.declarations else {}


def _read_properties(data: Data) -> CarriedProperties:
    if "properties" not in data:
        return CarriedProperties()
    files = {path: base64.b64decode(content, validate=True) for path, content in data["files"].items()}
    return CarriedProperties(read_campaign(data["properties"]).properties, files)


def _read_words(data: Data) -> Project | None:
    if "campaign" not in data:
        return None
    catalogs = {locale: read_catalog(locale, text.encode()) for locale, text in data["catalogs"].items()}
    return Project(Path(), read_campaign(data["campaign"]), catalogs=catalogs)


def read_excerpt(text: str) -> Excerpt | None:
    """None if the text is nothing from a board. Raises InputError if its sprites are damaged."""
    yaml, _, packed = text.partition(_MARK)
    try:
        board = read_board(yaml)
    except InputError:
        return None
    if not packed:
        return Excerpt(board)
    try:
        data = json.loads(packed)
        sprites = {
            name: read_sprite(name, data["sprites"][name]) for name in board.placed_sprites & data["sprites"].keys()
        }
        pictures = {each.art: base64.b64decode(data["pictures"][each.art], validate=True) for each in sprites.values()}
        return Excerpt(board, data["origin"], sprites, pictures, _read_words(data), _read_properties(data))
    except (InputError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError("The sprites on the clipboard are damaged or cut short. Copy them again.") from error


def _with_families(project: Project, excerpt: Excerpt, report: Report) -> tuple[Project, dict[str, str]]:
    """Within one project a family is the same one, like a sprite."""
    if excerpt.words is None or excerpt.origin == _origin(project):
        return project, {}
    text = IncomingText(excerpt.words, excerpt.board, project)
    project, families = text.with_families(project, report)
    if text.untranslated:
        theirs, ours = language_name(text.their_language), language_name(text.our_language)
        report.notes.append(
            f"There is no finished {ours} for {listed(list(text.untranslated.values()))}, so the {theirs} stays."
        )
    if lacking := [language_name(each) for each in text.locales_lacking_in(project)]:
        report.notes.append(f"This project has no {listed(lacking)}, so those names of families are left out.")
    return project, families


def _with_properties(project: Project, excerpt: Excerpt, new: NewAssets, report: Report) -> tuple[Project, Excerpt]:
    incoming = IncomingProperties(project, excerpt.carried, new)
    words = excerpt.words and families_as_here(excerpt.words, excerpt.board, incoming)
    board, sprites = board_as_here(excerpt.board, incoming), sprites_as_here(excerpt.sprites, incoming)
    project, notes = incoming.declared_in(project)
    report.notes += [*notes, *incoming.notes_on_files]
    return project, replace(excerpt, board=board, sprites=sprites, words=words)


def bring_excerpt(project: Project, excerpt: Excerpt, new: NewAssets) -> tuple[Project, Board, Report]:
    """The project with the excerpt's sprites and families, and the excerpt's board with their ids there."""
    report = Report()
    if excerpt.origin != _origin(project):
        project, excerpt = _with_properties(project, excerpt, new, report)
    project, families = _with_families(project, excerpt, report)
    art = IncomingArt(project, excerpt.pictures, new, report)
    board = art.with_sprites(with_family_ids(excerpt.board, families), excerpt.sprites_lacking_in(project), families)
    if missing := sorted(board.placed_sprites - art.sprites.keys()):
        report.notes.append(f"These sprites are neither in this project nor on the clipboard: {listed(missing)}.")
    project = replace(project, sprites=art.sprites)
    if excerpt.origin != _origin(project):
        report.notes += notes_on_misfits(project, travelling_values(project, board))
    return project, board, report
