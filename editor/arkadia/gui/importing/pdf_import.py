"""Importing a PDF in the window: preview its pages, ask, draw the chosen ones, and make one edit."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from arkadia.edits import campaign
from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.importing.next_pictures import compared, take_pictures
from arkadia.gui.importing.page_form import ArtworkOf, Destination, NewBoards, PageForm
from arkadia.gui.importing.revision_form import NextPicture
from arkadia.model.board import Level, Stage
from arkadia.model.names import listed
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.artwork.revision import has_something_to_keep
from arkadia.pipeline.importers.artwork import Artwork
from arkadia.pipeline.importers.pdf.boards import still_in_its_set, with_draft_among, with_pages
from arkadia.pipeline.importers.pdf.proofs import Proof
from arkadia.pipeline.importers.pdf.tasks import Preview, StoredPages, preview_pdf, store_pages


@dataclass
class PdfImport:
    document: Document
    pictures: PictureCache
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    show_design: Callable[[], None]
    path: Path
    is_artwork: bool
    """The user has asked for a picture for the board in view, and not for new boards."""

    def start(self) -> None:
        self.document.settling.emit()
        work = partial(preview_pdf, self.document.project, self.path)
        self.tasks.run_with_progress("Import", "Reading the pages…", work, self._offer)

    def _offer(self, preview: Preview) -> None:
        self.say("")
        project, here = self.document.project, self.document.level
        preview = preview._replace(
            proofs=[each for each in preview.proofs if each.pages.keys() <= project.boards.keys()]
        )
        form = PageForm(project, self.path.name, preview, here, is_artwork=self.is_artwork)
        is_single = len(preview.pages) == 1
        if is_single and isinstance(form.destination, ArtworkOf) and not form.notes.toPlainText():
            form.deleteLater()
        elif not self.dialogs.confirm(f"Import {self.path.name}", form, "Import"):
            self.say("Nothing was imported.")
            return
        work = partial(store_pages, project.assets, self.path, sorted(form.chosen))
        world_name = form.world_name.text().strip() or "New world"
        place = partial(self._compare, form.destination, form.proof, world_name, is_single)
        self.tasks.run_with_progress("Import", f"Drawing {counted(len(form.chosen), 'page')}…", work, place)

    def _compare(self, into: Destination, proof: Proof, world_name: str, is_single: bool, stored: StoredPages) -> None:
        project, sizes = self.document.project, {page.number: page.board_size for page in stored.pages}
        pairs = [
            (board, Artwork(stored.art[number], sizes[number]))
            for name, number in proof.pages.items()
            if number in sizes and (board := project.boards.get(name)) and board.art != stored.art[number]
        ]
        pairs = [pair for pair in pairs if has_something_to_keep(pair[0])]
        self.say("Comparing the pages with the old artwork…" if pairs else "")
        place = partial(self._place, into, proof, world_name, is_single, stored)
        self.tasks.run(lambda: [compared(project.assets, *pair) for pair in pairs], place)

    def _place(
        self,
        into: Destination,
        proof: Proof,
        world_name: str,
        is_single: bool,
        stored: StoredPages,
        before: Project,
        nexts: list[NextPicture],
    ) -> None:
        _refuse_if_gone(before, into)
        if (taken := take_pictures(self.document, self.pictures, self.dialogs, nexts)) is None:
            self.say("Nothing was imported.")
            return
        before = self.document.project
        _refuse_if_gone(before, into)
        new_pages = [page.number for page in stored.pages if page.number not in proof.pages.values()]
        project, added = _with_drafts(taken.project, into, new_pages, world_name)
        project = with_pages(project, self.path.name, proof.pages | added, *stored)
        if isinstance(into, ArtworkOf) and is_single:
            project = still_in_its_set(before, project, into.board, keeps_page=True)
        taking = [name for name, number in proof.pages.items() if number in stored.art]
        changed = [name for name in taking if project.boards[name].art != before.boards[name].art]
        focus = Focus([*changed, *added, *taking][0])
        self.document.edit("Import", project, focus)
        self.document.go_to(focus)
        self.show_design()
        outcomes = {"New": list(added), "New artwork": changed, "Unchanged": [n for n in taking if n not in changed]}
        told = (f"{outcome}: {listed(names)}." for outcome, names in outcomes.items() if names)
        self.say(" ".join((f"Imported {self.path.name}.", *told, *taken.notes)))


def _refuse_if_gone(project: Project, into: Destination) -> None:
    """Another program may have changed the project while the pages were drawn."""
    if isinstance(into, NewBoards):
        gone = {into.world} - {world.id for world in project.campaign.worlds} if into.world else set()
    else:
        gone = set(into.pages if isinstance(into, Proof) else [into.board]) - project.boards.keys()
    if gone:
        raise InputError(f"Nothing was imported, because another program has removed {listed(sorted(gone))}.")


def _with_drafts(
    project: Project, into: Destination, numbers: list[int], world_name: str
) -> tuple[Project, dict[str, int]]:
    """The project with an empty board for each of these pages, and the pages' numbers by the boards' ids."""
    added: dict[str, int] = {}
    if into == NewBoards(None):
        project, made = campaign.add_world(project, world_name)
        into = NewBoards(made.id)
    for number in numbers:
        if isinstance(into, Proof):
            board_id = campaign.new_board_id(project, project.campaign.world_of(next(iter(into.pages))))
            project = with_draft_among(project, board_id, number, into.pages | added)
        elif isinstance(into, NewBoards):
            world = project.campaign.world(into.world) if into.world else None
            board_id = campaign.new_board_id(project, world)
            project = campaign.add_board(project, (Level if world else Stage)(board_id, draft=True), world)
        added[board_id] = number
    return project, added
