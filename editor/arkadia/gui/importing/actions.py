"""Bringing artwork, layered pictures and other tools' outlines into a level."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arkadia.art.pictures import PICTURE_ENDINGS, is_vector, load_content
from arkadia.edits import campaign
from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.model.board import Board, Level
from arkadia.model.imported import ImportedFile
from arkadia.model.project import Project
from arkadia.pipeline.importers import IMPORT_ENDINGS, read_imported_file
from arkadia.pipeline.importers.artwork import Artwork, NewAssets, add_artwork, store_picture, writing_assets
from arkadia.pipeline.importers.pdf import PDF_ENDINGS, is_pdf
from arkadia.pipeline.project.locate import is_source_file
from arkadia.render.pictures import Picture
from arkadia.storage.project.loading import YAML_ENDINGS

if TYPE_CHECKING:
    from arkadia.gui.importing.revision_form import NextPicture

_PREVIEW_PIXELS = 700


def _read(path: Path) -> tuple[ImportedFile, Picture | None]:
    imported = read_imported_file(path)
    if imported.picture is None or not (imported.layers or imported.notes):
        return imported, None
    return imported, Picture(load_content(imported.picture, imported.picture_ending, _PREVIEW_PIXELS))


@dataclass
class ImportActions:
    document: Document
    pictures: PictureCache
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    show_design: Callable[[], None]
    new_pictures: NewPictures
    _last_folder: Path | None = None

    @property
    def _folder(self) -> Path:
        return self._last_folder or self.document.project.root

    def commands(self) -> list[Command]:
        return [
            Command("load-art", "Load artwork…", self._choose_art, ("Ctrl+L",), "picture", lambda: self.document.level),
            Command(
                "match-art",
                "Match the artwork to its contours…",
                self._match_art,
                enabled=lambda: self.document.level and self.document.level.art,
                tip="For a picture that was padded, cropped or shifted in its own file.",
            ),
            Command("import", "Import…", self._choose, ("Ctrl+I",), "import", self.document.is_open),
        ]

    def import_dropped(self, path: Path) -> None:
        """Import a dropped file. A plain picture becomes the artwork of the level in view."""
        if self.document.store is None:
            raise InputError("can't be used yet: make or open a project first", path.name)
        if is_source_file(path.name):
            self._import_level(path)
        elif is_pdf(path):
            self._import_pdf(path, is_artwork=False)
        elif self.document.level and path.suffix.lower() in PICTURE_ENDINGS and not is_vector(path):
            self._load_art(path)
        else:
            self._import(path, is_dropped=True)

    def _choose_art(self) -> None:
        endings = (*PICTURE_ENDINGS, *PDF_ENDINGS)
        if path := self.dialogs.choose_file("Load board artwork", self._folder, "Pictures", endings):
            self._import_pdf(path, is_artwork=True) if is_pdf(path) else self._load_art(path)

    def _choose(self) -> None:
        kinds = "Pictures, PDFs, outlines and other projects' levels"
        path = self.dialogs.choose_file("Import", self._folder, kinds, (*IMPORT_ENDINGS, *YAML_ENDINGS))
        if path and is_source_file(path.name):
            self._import_level(path)
        elif path:
            self._import_pdf(path, is_artwork=False) if is_pdf(path) else self._import(path, is_dropped=False)

    def _import_level(self, path: Path) -> None:
        from arkadia.gui.importing.level_import import LevelImport

        self._begin(path)
        shared = self.document, self.pictures, self.tasks, self.dialogs, self.say, self.show_design
        LevelImport(*shared, self.new_pictures).start(path)

    def _import_pdf(self, path: Path, *, is_artwork: bool) -> None:
        from arkadia.gui.importing.pdf_import import PdfImport

        self._begin(path)
        shared = self.document, self.pictures, self.tasks, self.dialogs, self.say, self.show_design
        PdfImport(*shared, path, is_artwork).start()

    def _begin(self, path: Path) -> None:
        self._last_folder = path.parent
        self.say(f"Reading {path.name}…")

    def _load_art(self, path: Path) -> None:
        self._begin(path)
        assets = self.document.project.assets
        self._take_picture("Load artwork", self.document.focus.board, partial(add_artwork, assets, path))

    def _match_art(self) -> None:
        from arkadia.gui.importing.next_pictures import found_by_contours

        board, assets = self.document.level, self.document.project.assets
        assert board is not None
        self.say("Looking for the contours' figures…")
        self.tasks.run(partial(found_by_contours, assets, board), partial(self._place, "Match artwork", board))

    def _take_picture(
        self, label: str, board_id: str, store: Callable[[], Artwork], finish: Callable[[Board], Board] | None = None
    ) -> None:
        from arkadia.gui.importing.next_pictures import compared

        board, assets = self.document.project.boards[board_id], self.document.project.assets
        self.tasks.run(lambda: compared(assets, board, store()), partial(self._place, label, board, finish=finish))

    def _place(
        self,
        label: str,
        compared_with: Board,
        now: Project,
        picture: "NextPicture",
        finish: Callable[[Board], Board] | None = None,
    ) -> None:
        from arkadia.gui.importing.next_pictures import take_pictures

        if (board := now.boards.get(picture.board)) is None or board.art != compared_with.art:
            self.say(f"Nothing was changed, because {picture.board} was deleted or given other artwork meanwhile.")
            return
        self.pictures.drop_changed()
        self.say("")
        if (taken := take_pictures(self.document, self.pictures, self.dialogs, [picture])) is None:
            self.say("The artwork stays as it was.")
            return
        project = (
            campaign.with_board(taken.project, finish(taken.project.boards[board.id])) if finish else taken.project
        )
        self.document.edit(label, project, Focus(board.id))
        self.document.go_to(Focus(board.id))
        self.say(" ".join((*taken.notes, f"The artwork is assets/{picture.art}")))

    def _import(self, path: Path, *, is_dropped: bool) -> None:
        def offer(now: Project, read: tuple[ImportedFile, Picture | None]) -> None:
            imported, picture = read
            is_plain = path.suffix.lower() in PICTURE_ENDINGS and not any(layer.meaning for layer in imported.layers)
            if is_dropped and is_plain and self.document.level:
                self._load_art(path)
            else:
                self._offer(imported, picture)

        self._begin(path)
        self.tasks.run(partial(_read, path), offer)

    def _targets(self, imported: ImportedFile) -> dict[str, Board]:
        """The boards that the file may be meant for, the likeliest first."""
        project, here = self.document.project, self.document.level
        layers = {layer.id for layer in imported.layers}
        is_for_here = here and (
            here.source == imported.name
            or not (here.items or here.art)
            or imported.picture is None
            or 2 * sum(each.id in layers for each in here.imported) > len(layers)
        )
        earlier = [board for board in project.boards_in_order if board.source == imported.name][:1]
        new = Level("", title=Path(imported.name).stem[:200], draft=True)
        boards = filter(None, [here if is_for_here else None, *earlier, new, here])
        return {(f"Into {board.title[:24]} ({board.id})" if board.id else "As a new level"): board for board in boards}

    def _offer(self, imported: ImportedFile, picture: Picture | None) -> None:
        # These modules are loaded only here, to keep start-up quick.
        from arkadia.edits.imported import apply_import
        from arkadia.gui.importing.mapping_form import ImportMapping
        from arkadia.pipeline.importers.properties import FILE_FOLDER, import_properties

        self.document.settling.emit()
        targets = self._targets(imported)
        target = next(iter(targets.values()))
        if imported.layers or imported.notes or imported.properties:
            self.say("")
            mapping = ImportMapping(self.document.project, imported, picture, targets)
            if not self.dialogs.confirm(f"Import {imported.name}", mapping, "Import"):
                self.say("Nothing was imported.")
                return
            imported, target = mapping.imported, mapping.target
        project = self.document.project
        art = store_picture(project.assets, imported)
        is_plain = not (imported.layers or imported.properties)
        if art and is_plain and target.id in project.boards and target.art and target.items:
            self.show_design()
            artwork = Artwork(art, imported.size)
            self._take_picture(
                "Import", target.id, lambda: artwork, lambda laid: apply_import(laid, imported, art).board
            )
            return
        writing = writing_assets(project.assets, FILE_FOLDER, self.new_pictures.reserved)
        has_files = imported.carried and imported.carried.files
        with writing if has_files else nullcontext(NewAssets(project.assets)) as new:
            project, board, *_ = import_properties(project, target, apply_import(target, imported, art), imported, new)
        self.new_pictures.note(new.files)
        if board.id:
            project = campaign.with_board(project, board)
        else:
            project, board = campaign.add_level(project, board, self.document.world)
        self.document.edit("Import", project, Focus(board.id))
        self.document.go_to(Focus(board.id))
        self.show_design()
        self.say(f"Imported {imported.name}.")
