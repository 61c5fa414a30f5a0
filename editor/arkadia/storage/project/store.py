"""A project's folder: loading it, and saving what changed."""

import contextlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from arkadia.errors import InputError, errors_in
from arkadia.model.board import Board, Stage
from arkadia.model.catalog import CATALOG_FOLDER, Catalog
from arkadia.model.names import listed
from arkadia.model.project import CAMPAIGN_FILE, Campaign, Project, Sprite
from arkadia.storage.bundle.json_patch import with_fields
from arkadia.storage.bundle.match_file import LOG_FOLDER, renamed_boards
from arkadia.storage.bundle.replay_file import with_level_id
from arkadia.storage.disk import files
from arkadia.storage.disk.files import LEADS_OUT, ChangedOnDiskError, is_project, is_within
from arkadia.storage.disk.journal import Journal
from arkadia.storage.disk.lock import locked
from arkadia.storage.project.source_files import (
    board_fields,
    campaign_fields,
    read_board,
    read_campaign,
    read_sprite,
    sprite_fields,
)
from arkadia.storage.project.yaml_saving import encode_yaml
from arkadia.storage.translations.po.catalog_file import catalog_content, read_catalog
from arkadia.text.locales import PSEUDO, normal_locale

YAML_ENDINGS = (".yaml", ".yml")
_REPLAYS_ENDING = ".replays"
_SPRITES = "assets/sprites"


class _File(NamedTuple):
    name: str
    content: bytes
    value: Any


class _Removed(NamedTuple):
    """A deleted board's files, kept for an undo."""

    file: _File
    replays: dict[str, bytes]


@dataclass
class _Plan:
    kept: list[_File] = field(default_factory=list)
    """Every YAML and PO file that the project will have after the save."""
    writes: dict[str, bytes] = field(default_factory=dict)
    vacated: dict[str, bytes] = field(default_factory=dict)
    """The present content of each file that the save moves, deletes or rewrites without having loaded it."""
    removed: dict[object, _Removed] = field(default_factory=dict)


class ProjectStore:
    """Remembers what each file held, to write only what changed and to notice other writers.

    Raises InputError if the folder is no project or its campaign file is unreadable. Any other unreadable file is
    listed in the project and left alone.
    """

    def __init__(self, root: Path) -> None:
        if not is_project(root):
            raise InputError("is not a project: it needs the folders levels/ and assets/", root)
        self.root = root.resolve()
        self._journal = Journal(self.root, "levels", CATALOG_FOLDER)
        self._is_swept = False
        self._files: dict[str, _File] = {}
        self._as_read: dict[str, _File] = {}
        """Each file as it was last parsed, so that undoing every edit gives back the same bytes."""
        self._identities: dict[str, object] = {}
        """Each board's identity by its id. It is kept even while the board's file is missing or unreadable."""
        self.unresolved_conflict = ""
        """The names of the files that were changed on disk too, until the user chooses a version."""
        self._removed: dict[object, _Removed] = {}
        self.saved = Project(self.root)
        """The project as it was on disk when last read or written."""
        self.reload()

    def _safe_path(self, name: str) -> Path:
        path = self.root / name
        if not is_within(path, self.root):
            raise InputError(LEADS_OUT, name)
        return path

    def _read(self, name: str, reader: Callable[[str], Any]) -> _File:
        return self._read_bytes(name, lambda content: reader(files.decode(content)))

    def _read_bytes(self, name: str, reader: Callable[[bytes], Any]) -> _File:
        with errors_in(name):
            content = files.read_bytes(self._safe_path(name))
            if (known := self._files.get(name)) and known.content == content:
                return known
            value = reader(content)
        if isinstance(value, Board):
            value = replace(value, identity=self._identities.setdefault(value.id, value.identity))
        self._as_read[name] = _File(name, content, value)
        return self._as_read[name]

    def _yaml_files(self, folder: str) -> Iterator[str]:
        for path in sorted((self.root / folder).rglob("*.[yY]*")):
            name = path.relative_to(self.root).as_posix()
            if path.suffix.lower() in YAML_ENDINGS and "/." not in name and name != CAMPAIGN_FILE:
                yield name

    def reload(self) -> None:
        """Bring `saved` up to date with the disk. What has not changed there stays the same object."""
        with locked(self.root, shared=True):
            if not self._journal.is_pending:
                self._load([])
                return
        with locked(self.root):
            unreadable = []
            try:
                self._journal.recover()
            except InputError as error:
                unreadable.append(error)
            self._load(unreadable)

    def _load(self, unreadable: list[InputError]) -> None:
        found = [self._read(CAMPAIGN_FILE, read_campaign)] if (self.root / CAMPAIGN_FILE).exists() else []
        campaign = found[0].value if found else Campaign()
        first_file: dict[str, str] = {}
        # Shorter names are read first, so that a stray copy of a file is refused rather than the original.
        for name in sorted(self._yaml_files("levels"), key=lambda name: len(Path(name).stem)):
            try:
                file = self._read(name, read_board)
                if (first := first_file.setdefault(file.value.id.casefold(), name)) != name:
                    raise InputError(f"{file.value.id!r} is already the id of {first}", name, "id")
                found.append(file)
            except InputError as error:
                unreadable.append(error)
        for name in self._yaml_files(_SPRITES):
            try:
                found.append(self._read(name, partial(read_sprite, name[len(_SPRITES) + 1 :].rpartition(".")[0])))
            except InputError as error:
                unreadable.append(error)
        found += self._read_catalogs(unreadable)
        self._files = {file.name: file for file in found}
        boards = {file.value.id: file.value for file in found if isinstance(file.value, Board)}
        sprites = {file.value.id: file.value for file in found if isinstance(file.value, Sprite)}
        same_sprites = self.saved.sprites if sprites == self.saved.sprites else sprites
        catalogs = {file.value.locale: file.value for file in found if isinstance(file.value, Catalog)}
        self.saved = Project(self.root, campaign, boards, same_sprites, tuple(unreadable), catalogs)

    def _read_catalogs(self, unreadable: list[InputError]) -> Iterator[_File]:
        first_file: dict[str, str] = {}
        for path in sorted((self.root / CATALOG_FOLDER).glob("[!.]*.[pP][oO]")):
            name, locale = f"{CATALOG_FOLDER}/{path.name}", normal_locale(path.stem)
            try:
                if locale in ("", PSEUDO):
                    raise InputError("must be named by its language's code, such as pl.po or pt-BR.po", name)
                if (first := first_file.setdefault(locale, name)) != name:
                    raise InputError(f"is a second file for the language of {first}", name)
                yield self._read_bytes(name, partial(read_catalog, locale))
            except InputError as error:
                unreadable.append(error)

    def _board_files(self) -> dict[object, _File]:
        return {file.value.identity: file for file in self._files.values() if isinstance(file.value, Board)}

    def file_of(self, project: Project, board_id: str) -> str:
        """The board's file under the root, once the project is saved."""
        board = project.boards[board_id]
        return self._planned_name(project, board, self._board_files().get(board.identity))

    def _planned_name(self, project: Project, board: Board, file: _File | None) -> str:
        stays = file and file.value.id == board.id and _folder(project, board) == _folder(self.saved, file.value)
        return file.name if file and stays else f"{_folder(project, board)}/{board.id}.yaml"

    def is_in_place(self, project: Project, board_id: str) -> bool:
        """Whether the board has a file that saving would not move."""
        file = self._board_files().get(project.boards[board_id].identity)
        return file is not None and file.name == self.file_of(project, board_id)

    def replay_folder(self, project: Project, board_id: str) -> Path:
        return self._safe_path(_replays_beside(self.file_of(project, board_id)))

    def refuse_if_gone(self, project: Project, board_id: str) -> None:
        """Raise ChangedOnDiskError if the board's file is gone. Call this before writing replays beside it."""
        if not (self.root / (name := self.file_of(project, board_id))).exists():
            raise ChangedOnDiskError("has been renamed or removed by another program", name)

    def replay_folders(self, project: Project) -> dict[str, Path]:
        """Where the replays of each saved board are now, before any move that saving would make."""
        saved = self._board_files()
        kept = ((board.id, saved[board.identity]) for board in project.boards.values() if board.identity in saved)
        return {board_id: self.root / _replays_beside(file.name) for board_id, file in kept}

    def save(self, project: Project, *, overwrite: bool = False, assets: Mapping[str, bytes] | None = None) -> None:
        """Save all changes or none. Raises ChangedOnDiskError unless told to `overwrite` other writers' changes.

        `assets` are new files, such as imported pictures, by their names under assets/. They are part of the save.
        """
        with locked(self.root):
            try:
                self._clean_up()
                plan = self._plan(project)
                plan.writes |= {f"assets/{name}": content for name, content in (assets or {}).items()}
                if overwrite:
                    missing = (file for file in plan.kept if not (self.root / file.name).exists())
                    plan.writes |= {file.name: file.content for file in missing}
                else:
                    self._refuse_if_changed(plan)
            except OSError as error:
                raise InputError.from_os(error, error.filename or self.root) from error
            deleted = plan.vacated.keys() - plan.writes.keys() - {file.name for file in plan.kept}
            writes = {self._safe_path(name): content for name, content in plan.writes.items()}
            self._journal.apply(writes, [self._safe_path(name) for name in deleted])
        self._files, self.saved = {file.name: file for file in plan.kept}, project
        self._removed, self.unresolved_conflict = self._removed | plan.removed, ""
        current = {board.id: board.identity for board in project.boards.values()}
        absent = {name: each for name, each in self._identities.items() if each not in current.values()}
        self._identities = absent | current

    def _clean_up(self) -> None:
        self._journal.recover()
        if not self._is_swept:
            for folder in ("levels", "assets"):
                files.sweep(self.root / folder, deep=True)
            self._is_swept = True

    def _plan(self, project: Project) -> _Plan:
        plan, board_files = _Plan(), self._board_files()
        for board in project.boards.values():
            self._plan_board(plan, project, board, board_files.pop(board.identity, None))
        self._plan_logs(plan, project.new_ids_since(self.saved))
        for identity, file in board_files.items():
            plan.removed[identity] = _Removed(file, self._vacate(plan, file))
        sprite_files = {file.value.id: file for file in self._files.values() if isinstance(file.value, Sprite)}
        for sprite in project.sprites.values():
            earlier = sprite_files.pop(sprite.id, None)
            name = earlier.name if earlier else f"{_SPRITES}/{sprite.id}.yaml"
            encode = partial(encode_yaml, name, sprite, sprite_fields, partial(read_sprite, sprite.id))
            self._plan_file(plan, name, sprite, earlier, encode)
        plan.vacated |= {file.name: file.content for file in sprite_files.values()}
        if CAMPAIGN_FILE in self._files or project.campaign != self.saved.campaign:
            encode = partial(encode_yaml, CAMPAIGN_FILE, project.campaign, campaign_fields, read_campaign)
            self._plan_file(plan, CAMPAIGN_FILE, project.campaign, self._files.get(CAMPAIGN_FILE), encode)
        self._plan_catalogs(plan, project)
        return plan

    def _plan_catalogs(self, plan: _Plan, project: Project) -> None:
        known = {file.value.locale: file for file in self._files.values() if isinstance(file.value, Catalog)}
        for catalog in project.catalogs.values():
            earlier = known.pop(catalog.locale, None)
            # A merge or a recovery copy may hold a language whose file has been broken since.
            if (error := self.saved.why_no_catalog(catalog.locale)) and (self.root / error.file).exists():
                raise InputError(f"{error.cause}; mend or remove the file, and save again", error.file, error.place)
            name = earlier.name if earlier else catalog.file
            self._plan_file(plan, name, catalog, earlier, partial(catalog_content, catalog))
        plan.vacated |= {file.name: file.content for file in known.values()}

    def _plan_board(self, plan: _Plan, project: Project, board: Board, file: _File | None) -> None:
        name = self._planned_name(project, board, file)
        replays = self._vacate(plan, file) if file and file.name != name else {}
        if file is None and board.identity in self._removed:
            file, replays = self._removed[board.identity]
        encode = partial(encode_yaml, name, board, board_fields, partial(read_board, check_contours=False))
        self._plan_file(plan, name, board, file, encode)
        for replay, content in replays.items():
            plan.writes[f"{_replays_beside(name)}/{replay}"] = with_level_id(content, board.id)

    def _plan_logs(self, plan: _Plan, new_ids: dict[str, str]) -> None:
        for path in sorted((self.root / LOG_FOLDER).glob("*.json")) if new_ids else ():
            name = f"{LOG_FOLDER}/{path.name}"
            # A log that can't be read is left alone, and `arkadia replay` reports it.
            with contextlib.suppress(InputError):
                content = files.read_bytes(self._safe_path(name))
                if (renamed := with_fields(content, partial(renamed_boards, names=new_ids))) != content:
                    plan.writes[name], plan.vacated[name] = renamed, content

    def _vacate(self, plan: _Plan, file: _File) -> dict[str, bytes]:
        """Plan to remove a board's file and its replays. Returns the replays' contents by name."""
        folder = _replays_beside(file.name)
        paths = self._safe_path(folder).rglob("*")
        names = [path.relative_to(self.root).as_posix() for path in paths if path.is_file()]
        replays = {name: files.read_bytes(self._safe_path(name)) for name in names}
        plan.vacated |= {file.name: file.content} | replays
        return {name[len(folder) + 1 :]: content for name, content in replays.items()}

    def _plan_file(
        self, plan: _Plan, name: str, value: object, earlier: _File | None, encode: Callable[[bytes], bytes]
    ) -> None:
        content = earlier.content if earlier else b""
        if (first := self._as_read.get(name)) and first.value == value and not (earlier and earlier.value == value):
            content = first.content
        elif earlier is None or earlier.value != value:
            content = encode(content)
        plan.kept.append(_File(name, content, value))
        if name not in self._files or self._files[name].content != content:
            plan.writes[name] = content

    def _refuse_if_changed(self, plan: _Plan) -> None:
        if self.unresolved_conflict:
            raise ChangedOnDiskError("has been changed by another program too", self.unresolved_conflict)
        changed, removed = [], []
        # On a file system that ignores letter case, a new name may belong to a file that is being moved.
        vacated = {name.casefold(): content for name, content in plan.vacated.items()}
        moved = {file.name for identity, file in self._board_files().items() if identity not in plan.removed}
        for name in {**plan.writes, **plan.vacated}:
            known = self._files[name].content if name in self._files else None
            if (found := files.content_if_any(self._safe_path(name))) is None:
                # A file that both sides deleted is no conflict, but writing or moving it would bring it back.
                if known is not None and (name in plan.writes or name in moved):
                    removed.append(name)
            elif found not in (known, plan.writes.get(name), plan.vacated.get(name), vacated.get(name.casefold())):
                changed.append(name)
        if names := changed + removed:
            what = " or ".join(word for word, some in (("changed", changed), ("removed", removed)) if some)
            verb, subject = ("has", "it was") if len(names) == 1 else ("have", "they were")
            raise ChangedOnDiskError(f"{verb} been {what} by another program since {subject} loaded", listed(names))


def _folder(project: Project, board: Board) -> str:
    if world := project.campaign.world_of(board.id):
        return f"levels/{world.id}"
    return "levels/stages" if isinstance(board, Stage) else "levels"


def _replays_beside(board_file: str) -> str:
    return board_file.rpartition(".")[0] + _REPLAYS_ENDING
