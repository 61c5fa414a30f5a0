"""Reading the YAML and PO files of a project's folder."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple, TypeVar

from arkadia.errors import InputError, errors_in
from arkadia.model.board import Board
from arkadia.model.catalog import CATALOG_FOLDER, Catalog
from arkadia.model.project import CAMPAIGN_FILE, Campaign, Project, Sprite
from arkadia.model.team_notes import NOTES_FOLDER, TeamNote
from arkadia.storage.disk import files
from arkadia.storage.disk.files import LEADS_OUT, is_within
from arkadia.storage.project.identities import with_identities
from arkadia.storage.project.source_files import read_board, read_campaign, read_sprite, read_team_note
from arkadia.storage.translations.po.catalog_file import read_catalog
from arkadia.text.locales import PSEUDO, normal_locale

YAML_ENDINGS = (".yaml", ".yml")
SPRITE_FOLDER = "assets/sprites"

T = TypeVar("T")


class SourceFile(NamedTuple):
    name: str
    content: bytes
    value: Any


def safe_path(root: Path, name: str) -> Path:
    path = root / name
    if not is_within(path, root):
        raise InputError(LEADS_OUT, name)
    return path


def yaml_files(root: Path, folder: str) -> Iterator[str]:
    for path in sorted((root / folder).rglob("*.[yY]*")):
        name = path.relative_to(root).as_posix()
        if path.suffix.lower() in YAML_ENDINGS and "/." not in name and name != CAMPAIGN_FILE:
            yield name


class Loading:
    """One reading of the folder. A file that was readable at the last reading, and is not now, keeps that version."""

    def __init__(self, root: Path, known: Mapping[str, SourceFile], earlier_boards: list[Board]) -> None:
        """`earlier_boards` lend their identities to the boards that are found. The latest comes last."""
        self._root, self._known = root, known
        self.unreadable: list[InputError] = []
        self._unreadable_notes: list[InputError] = []
        self.parsed: list[SourceFile] = []
        """The files whose content was new."""
        found = [*self._campaign(), *self._boards(earlier_boards), *self._sprites(), *self._catalogs()]
        self.files = {file.name: file for file in (*found, *self._team_notes())}

    def project(self, earlier: Project) -> Project:
        campaign = self.files[CAMPAIGN_FILE].value if CAMPAIGN_FILE in self.files else Campaign()
        sprites = {sprite.id: sprite for sprite in self._values(Sprite)}
        notes = {note.id: note for note in self._values(TeamNote)}
        return Project(
            self._root,
            campaign,
            {board.id: board for board in self._values(Board)},
            earlier.sprites if sprites == earlier.sprites else sprites,
            tuple(self.unreadable),
            {catalog.locale: catalog for catalog in self._values(Catalog)},
            earlier.team_notes if notes == earlier.team_notes else notes,
            tuple(self._unreadable_notes),
        )

    def _values(self, kind: type[T]) -> list[T]:
        return [file.value for file in self.files.values() if isinstance(file.value, kind)]

    def _read(self, name: str, reader: Callable[[bytes], Any]) -> SourceFile:
        with errors_in(name):
            content = files.read_bytes(safe_path(self._root, name))
            if (known := self._known.get(name)) and known.content == content:
                return known
            self.parsed.append(SourceFile(name, content, reader(content)))
        return self.parsed[-1]

    def _read_or_keep(self, name: str, reader: Callable[[bytes], Any]) -> list[SourceFile]:
        try:
            return [self._read(name, reader)]
        except InputError as error:
            (self._unreadable_notes if name.startswith(f"{NOTES_FOLDER}/") else self.unreadable).append(error)
            return [self._known[name]] if name in self._known else []

    def _campaign(self) -> list[SourceFile]:
        reader = partial(_read_yaml, read_campaign)
        if CAMPAIGN_FILE in self._known:
            return self._read_or_keep(CAMPAIGN_FILE, reader)
        return [self._read(CAMPAIGN_FILE, reader)] if (self._root / CAMPAIGN_FILE).exists() else []

    def _boards(self, earlier: list[Board]) -> list[SourceFile]:
        found: dict[str, SourceFile] = {}
        broken = []
        # Shorter names are read first, so that a stray copy of a file is refused rather than the original.
        for name in sorted(yaml_files(self._root, "levels"), key=lambda name: len(Path(name).stem)):
            try:
                file = self._read(name, partial(_read_yaml, read_board))
                if (first := found.setdefault(file.value.id.casefold(), file).name) != name:
                    raise InputError(f"{file.value.id!r} is already the id of {first}", name, "id")
            except InputError as error:
                self.unreadable.append(error)
                broken.append(name)
        # A merge may move a level to another world's folder and leave it unreadable in one step.
        by_stem = {
            PurePosixPath(name).stem: file for name, file in self._known.items() if isinstance(file.value, Board)
        }
        for name in broken:
            if last := self._known.get(name) or by_stem.get(PurePosixPath(name).stem):
                found.setdefault(last.value.id.casefold(), last._replace(name=name))
        boards = with_identities([file.value for file in found.values()], earlier)
        return [file._replace(value=board) for file, board in zip(found.values(), boards, strict=True)]

    def _sprites(self) -> Iterator[SourceFile]:
        for name in yaml_files(self._root, SPRITE_FOLDER):
            sprite_id = name[len(SPRITE_FOLDER) + 1 :].rpartition(".")[0]
            yield from self._read_or_keep(name, partial(_read_yaml, partial(read_sprite, sprite_id)))

    def _team_notes(self) -> Iterator[SourceFile]:
        for path in sorted((self._root / NOTES_FOLDER).glob("[!.]*.yaml")):
            reader = partial(_read_yaml, partial(read_team_note, path.stem))
            yield from self._read_or_keep(f"{NOTES_FOLDER}/{path.name}", reader)

    def _catalogs(self) -> Iterator[SourceFile]:
        first_file: dict[str, str] = {}
        for path in sorted((self._root / CATALOG_FOLDER).glob("[!.]*.[pP][oO]")):
            name, locale = f"{CATALOG_FOLDER}/{path.name}", normal_locale(path.stem)
            if locale in ("", PSEUDO):
                cause = "must be named by its language's code, such as pl.po or pt-BR.po"
                self.unreadable.append(InputError(cause, name))
            elif (first := first_file.setdefault(locale, name)) != name:
                self.unreadable.append(InputError(f"is a second file for the language of {first}", name))
            else:
                yield from self._read_or_keep(name, partial(read_catalog, locale))


def _read_yaml(reader: Callable[[str], T], content: bytes) -> T:
    return reader(files.decode(content))
