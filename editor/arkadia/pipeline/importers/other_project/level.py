"""Working out what a project becomes when a level of another project joins it. Nothing is written here."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from arkadia.art.fonts import FONT_ENDINGS, FONT_FOLDER
from arkadia.art.links import folded
from arkadia.compile import compile_board
from arkadia.compile.fingerprint import fingerprint
from arkadia.edits import campaign
from arkadia.errors import InputError
from arkadia.model.board import Board, Level
from arkadia.model.catalog import Font
from arkadia.model.names import FILE_ID_RULE, file_id, is_new_file_id, listed, unique
from arkadia.model.project import Project
from arkadia.model.replay import WithReplays
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.other_project.art import IncomingArt, Report, namesakes
from arkadia.pipeline.importers.other_project.properties import (
    board_as_here,
    families_as_here,
    sprites_as_here,
    travelling_values,
)
from arkadia.pipeline.importers.other_project.reading import OtherLevel
from arkadia.pipeline.importers.other_project.text import IncomingText, are_there, differ, with_family_ids, with_missing
from arkadia.pipeline.importers.properties import IncomingProperties, notes_on_misfits
from arkadia.storage.bundle.json_patch import with_fields
from arkadia.storage.project.loading import yaml_files
from arkadia.storage.project.save_plan import replay_contents
from arkadia.storage.project.store import ProjectStore
from arkadia.storage.schemas import Data
from arkadia.text import changes
from arkadia.text.locales import language_name


@dataclass(frozen=True)
class Choices:
    board_id: str
    world: str = ""
    """The id of the world that a level joins. Without one it joins the last, which is made if there is none."""
    adds_languages: bool = True


@dataclass(frozen=True)
class Arrival:
    project: Project
    board_id: str
    report: Report
    is_new: bool = True
    """If the project has this very level already, nothing changes."""


def lacking_languages(project: Project, other: OtherLevel) -> list[str]:
    """The languages in which the level has text, but the project has none."""
    return IncomingText(other.project, other.board, project).locales_lacking_in(project)


def bring_level(store: ProjectStore, project: Project, other: OtherLevel, choices: Choices, new: NewAssets) -> Arrival:
    """Pictures and fonts are added to `new`. The replays are written with the board, when that is saved."""
    if not is_new_file_id(choices.board_id):
        raise InputError(f"{choices.board_id!r} can't be an id: {FILE_ID_RULE}")
    if choices.world and all(world.id != choices.world for world in project.campaign.worlds):
        raise InputError(f"the campaign has no world {choices.world!r}")
    return _Bringing(store, project, other, choices, new).arrival()


class _Bringing:
    def __init__(
        self, store: ProjectStore, project: Project, other: OtherLevel, choices: Choices, new: NewAssets
    ) -> None:
        self._properties = incoming = IncomingProperties(project, other.carried, new)
        sprites = sprites_as_here({name: other.project.sprites[name] for name in other.board.placed_sprites}, incoming)
        theirs = replace(families_as_here(other.project, other.board, incoming), sprites=sprites)
        other = replace(other, project=theirs, board=board_as_here(other.board, incoming))
        self._store, self._before, self._other, self._choices = store, project, other, choices
        self._report, self._new = Report(), new
        self._text = IncomingText(other.project, other.board, project)

    def arrival(self) -> Arrival:
        project, families = self._text.with_families(self._with_languages(self._before), self._report)
        project, board = self._with_art(project, self._worded(families), families)
        project, notes = self._properties.declared_in(project)
        if twin := self._twin(project, board):
            return Arrival(self._before, twin.id, Report(), is_new=False)
        misfits = notes_on_misfits(project, travelling_values(project, board))
        self._report.notes += [*notes, *self._properties.notes_on_files, *misfits]
        project, board = self._placed(project, board)
        project = with_missing(project, self._text.entries_for(project, board), self._report)
        board = replace(board, identity=WithReplays(self._free_replays(project, board), board))
        project = campaign.with_board(project, board)
        for locale in sorted(project.catalogs.keys() - self._before.catalogs.keys()):
            project = changes.bring_up_to_date(project, locale)
        if labels := self._text.own_labels:
            self._report.notes.append(f"Its own label in {_languages(labels)} is left out, since it has a new place.")
        self._report.notes += self._other.notes
        return Arrival(project, board.id, self._report)

    def _with_languages(self, project: Project) -> Project:
        for locale in lacking_languages(project, self._other):
            theirs, name = self._text.catalogs[locale], _languages([locale])
            if error := project.why_no_catalog(locale):
                self._report.notes.append(f"Its text in {name} is left out. {error}")
            elif not self._choices.adds_languages:
                self._report.notes.append(f"Its text in {name} is left out, since this project lacks that language.")
            else:
                project = changes.add_language(project, locale, replace(theirs, font=self._font(theirs.font, name)))
                rest = " The other levels are not translated into it yet." if project.boards else ""
                self._report.notes.append(f"{name} is added to this project's languages.{rest}")
        return project

    def _font(self, font: Font, language: str) -> Font:
        if not font.file:
            return font
        if isinstance(content := self._other.language_fonts[font.file], InputError):
            self._report.notes.append(f"{language} comes without its font. {content}")
            return Font()
        return replace(font, file=self._add_font(font.file, content))

    def _add_font(self, name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        ending = path.suffix.lower() if path.suffix.lower() in FONT_ENDINGS else ""
        here = self._new.add(FONT_FOLDER, file_id(path.stem, "font"), ending, content)
        self._report.count("font", is_new=here in self._new.files)
        if here in self._new.files:
            self._report.notes.append(f"The font {path.name} is copied to assets/{here}. Mind its licence.")
        return here

    def _worded(self, families: Mapping[str, str]) -> Board:
        text = self._text
        board = with_family_ids(text.worded(self._other.board), families)
        theirs, ours = language_name(text.their_language), language_name(text.our_language)
        if text.untranslated:
            self._report.notes.append(
                f"The other project is written in {theirs}, and has no finished {ours} for "
                f"{listed(list(text.untranslated.values()))}. That text stays as it is, and the level is a draft."
            )
            return replace(board, draft=True)
        if text.is_foreign:
            self._report.notes.append(f"The other project is written in {theirs}, so its {ours} is the source here.")
        return board

    def _with_art(self, project: Project, board: Board, families: Mapping[str, str]) -> tuple[Project, Board]:
        other = self._other
        art = IncomingArt(project, other.pictures, self._new, self._report)
        board = replace(board, art=board.art and art.picture(board.art))
        board = art.with_sprites(board, {name: other.project.sprites[name] for name in board.placed_sprites}, families)
        if embedded := sorted(name for name in other.with_links if other.pictures[name] in self._new.files.values()):
            self._report.notes.append(f"The linked pictures of {listed(embedded)} are embedded in the copy.")
        for name, content in other.picture_fonts.items():
            self._add_font(name, content)
        return replace(project, sprites=art.sprites), board

    def _twin(self, project: Project, board: Board) -> Board | None:
        """The level as an earlier import under this id has left it, if nothing of it is lacking or has changed."""
        if self._new.files or project != self._before:
            return None
        for twin in (project.boards[name] for name in namesakes(self._choices.board_id, project.boards)):
            is_alike = replace(board, id=twin.id, key=twin.key, source=twin.source, page=twin.page) == twin
            if is_alike and are_there(project, self._text.entries_for(project, twin)):
                held = self._replays_held(twin).values()
                if all(content in held for content in self._replays_for(project, twin).values()):
                    return twin
        return None

    def _replays_held(self, board: Board) -> Mapping[str, bytes]:
        store = self._store
        if saved := store.saved.version_of(board):
            return replay_contents(store.root, store.file_of(store.saved, saved.id))
        return board.identity.replays if isinstance(board.identity, WithReplays) else {}

    def _placed(self, project: Project, board: Board) -> tuple[Project, Board]:
        wanted, world = self._choices.board_id, None
        # A file holds its name even if the level in it has another id.
        stems = {PurePosixPath(name).stem for name in yaml_files(project.root, "levels")}
        board_id = unique(wanted, campaign.taken_ids(project) | (stems - self._store.saved.boards.keys()))
        if board_id != wanted:
            self._report.notes.insert(0, f"The level {wanted} is {board_id} here, since another has that id.")
        if board.page and any(each.source == board.source for each in project.boards.values()):
            # It would count among the pages of this project's PDF, whose next proof would replace its artwork.
            self._report.notes.append(
                f"It no longer follows {board.source}, since other levels here follow a PDF of that name."
            )
            board = replace(board, source="", page=0)
        if isinstance(board, Level):
            if not project.campaign.worlds:
                project, _ = campaign.add_world(project, "First world")
            world = project.campaign.world(self._choices.world or project.campaign.worlds[-1].id)
        keys = project.text_keys
        project = campaign.add_board(project, replace(board, id=board_id, identity=object()), world)
        board = project.boards[board_id]
        # A deleted level may have left other translations under this key.
        while differ(project, self._text.entries_for(project, board)):
            keys.add(board.text_key)
            board = replace(board, key=unique(board_id, keys))
        return campaign.with_board(project, board), board

    def _replays_for(self, project: Project, board: Board) -> dict[str, bytes]:
        other = self._other
        if not other.replays:
            return {}
        old = fingerprint(compile_board(other.board, other.project.sprites).playable)
        new = fingerprint(compile_board(board, project.sprites).playable)

        def fields(replay: Data) -> Data:
            # A family's new name changes the fingerprint, though it changes no verdict.
            return {"level": board.id} | ({"recorded_on": new} if replay.get("recorded_on") == old else {})

        return {
            name: with_fields(content, fields) if name.lower().endswith(".json") else content
            for name, content in other.replays.items()
        }

    def _free_replays(self, project: Project, board: Board) -> dict[str, bytes]:
        """The replays, under names that leave alone whatever a level of this id has left in its folder."""
        store, file = self._store, self._store.file_of(project, board.id)
        # The replays of a level that the user has just deleted go with it.
        is_vacated = board.id in store.saved.boards and store.file_of(store.saved, board.id) == file
        left = {} if is_vacated else replay_contents(store.root, file)
        found: dict[str, bytes] = {}
        for name, content in self._replays_for(project, board).items():
            stem, ending = posixpath.splitext(name)
            twins = [each for each, held in left.items() if held == content and each not in found]
            free = twins[0] if twins else name
            if not twins and folded(name) in map(folded, (*left, *found)):
                stems = (posixpath.splitext(each)[0] for each in (*left, *found, *self._other.replays))
                free = unique(stem, stems) + ending
                self._report.renamed("replay", name, free)
            found[free] = content
            self._report.count("replay" if ending.lower() == ".json" else "other file", is_new=free not in left)
        if strangers := sorted(left.keys() - found.keys()):
            self._report.notes.append(f"Its folder of replays already has {listed(strangers)}, which may not fit it.")
        return found


def _languages(locales: list[str]) -> str:
    return ", ".join(f"{language_name(locale)} ({locale})" for locale in locales)
