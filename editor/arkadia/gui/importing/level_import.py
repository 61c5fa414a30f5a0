"""Importing a level of another project: what will come is shown before anything does."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from arkadia.art.fonts import FONT_FOLDER
from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.labels import describe_language, describe_world
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.dialogs import Dialogs, Say, allow_answer
from arkadia.gui.core.widgets.fields import ChoiceField, LineField, Option
from arkadia.gui.core.widgets.layouts import label, row, stack
from arkadia.model.board import Level
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.pipeline.importers.artwork import NewAssets, writing_assets
from arkadia.pipeline.importers.other_project.level import Arrival, Choices, bring_level, lacking_languages
from arkadia.pipeline.importers.other_project.reading import OtherLevel, read_other_level

_TYPING_PAUSE_MS = 200


class LevelForm(QWidget):
    def __init__(self, document: Document, other: OtherLevel, plan: Callable[[Choices], Arrival]) -> None:
        super().__init__()
        project, board, self._plan = document.project, other.board, plan
        self._worlds = [world.id for world in project.campaign.worlds] if isinstance(board, Level) else []
        self.id, self.world, self.outcome = LineField(), ChoiceField(), QPlainTextEdit(readOnly=True)
        self.id.show_value(board.id)
        self.id.selectAll()
        self.world.show_options([Option(each.id, describe_world(project, each)) for each in project.campaign.worlds])
        self.world.show_value(document.world.id if document.world else next(reversed(self._worlds), ""))
        self.world.setMinimumWidth(220)
        lacking = lacking_languages(project, other)
        self.languages = QCheckBox(f"Add {listed(list(map(describe_language, lacking)), 3)} to this project")
        self.languages.setChecked(True)
        self.outcome.setMinimumSize(700, 240)
        self.outcome.setTabChangesFocus(True)
        title = label(board.title or board.id, "form-title", wrap=True)
        origin = label(f"From {other.project.root}, which stays as it is.", "note", wrap=True)
        world_label = label("World", "field-label")
        fields = row(label("Id", "field-label"), self.id, world_label, self.world, spacing=8)
        stack(self, title, origin, fields, self.languages, self.outcome, spacing=8, growing=self.outcome)
        for part, is_needed in ((self.world, self._worlds), (world_label, self._worlds), (self.languages, lacking)):
            part.setHidden(not is_needed)
        pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        pause.timeout.connect(self.refresh)
        self.id.entered.connect(lambda: pause.start())
        self.world.entered.connect(self.refresh)
        self.languages.clicked.connect(self.refresh)
        self.notes: list[str] = []
        """The notes that the user has seen."""

    @property
    def choices(self) -> Choices:
        world = self._worlds[self.world.currentIndex()] if self._worlds else ""
        return Choices(self.id.text().strip(), world, self.languages.isChecked())

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        self.id.setFocus()

    def refresh(self) -> None:
        try:
            arrival = self._plan(self.choices)
        except InputError as error:
            self.outcome.setPlainText(str(error))
            allow_answer(self, False)
            return
        self.notes = arrival.report.notes
        lines = [*arrival.report.summary, "", *(f"• {note}" for note in self.notes)]
        self.outcome.setPlainText("\n".join(lines).strip() if arrival.is_new else _already_here(arrival))
        allow_answer(self, True)


def _already_here(arrival: Arrival) -> str:
    return f"This project has this very level already, as {arrival.board_id}. Give another id for a second copy."


@dataclass
class LevelImport:
    document: Document
    pictures: PictureCache
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    show_design: Callable[[], None]
    new_pictures: NewPictures

    def start(self, path: Path) -> None:
        self.tasks.run(partial(read_other_level, path), self._offer)

    def _bring(self, other: OtherLevel, choices: Choices, new: NewAssets | None = None) -> Arrival:
        store, project, reserved = self.document.store, self.document.project, self.new_pictures.reserved
        assert store is not None
        return bring_level(store, project, other, choices, new or NewAssets(project.assets, reserved))

    def _offer(self, project: Project, other: OtherLevel) -> None:
        self.document.settling.emit()
        self.say("")
        form = LevelForm(self.document, other, partial(self._bring, other))
        if not self.dialogs.confirm("Import from another project", form, "Import"):
            self.say("Nothing was imported.")
            return
        choices, seen = form.choices, form.notes
        # The project or its folder may have changed while the form was open.
        with writing_assets(self.document.project.assets, "boards", self.new_pictures.reserved) as new:
            arrival = self._bring(other, choices, new)
        # A font stays, since the text in any SVG may come to be drawn with it.
        self.new_pictures.note(
            {name: each for name, each in new.files.items() if not name.startswith(f"{FONT_FOLDER}/")}
        )
        self.document.edit("Import", arrival.project, Focus(arrival.board_id))
        self.document.go_to(Focus(arrival.board_id))
        self.pictures.drop_changed()
        self.show_design()
        replays = " Its replays are listed once you save." if other.replays else ""
        self.say(f"Imported as {arrival.board_id}.{replays}" if arrival.is_new else _already_here(arrival))
        if unseen := [note for note in arrival.report.notes if note not in seen]:
            self.dialogs.tell("Imported", "\n".join(unseen))
