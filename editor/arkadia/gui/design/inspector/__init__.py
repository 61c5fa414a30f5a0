"""The form for whatever is in focus."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QEnterEvent

from arkadia.gui.core.cell_entry import CellEntry
from arkadia.gui.core.document import Document
from arkadia.gui.core.file_picker import FilePicker
from arkadia.gui.core.view_options import kind_of
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.form import Form, FormHolder
from arkadia.gui.design.inspector import board_forms, campaign_forms, item_forms, sprite_forms
from arkadia.gui.design.inspector.binding import Binding
from arkadia.gui.design.inspector.property_section import SECTION, PropertySection
from arkadia.gui.design.inspector.several_forms import SelectedRows, several
from arkadia.model.board import Part
from arkadia.model.properties import Owner


class Inspector(FormHolder):
    def __init__(self, document: Document, commands: Commands, entry: CellEntry, files: FilePicker) -> None:
        super().__init__()
        self._document, self._selected = document, SelectedRows(document)
        self._binding = Binding(document, commands, entry, files)
        self._form_key: object = None
        self._wanted: PropertySection | None = None
        """It is kept in view until the user takes over, since a new form is laid out in several steps."""
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_wanted, Qt.ConnectionType.QueuedConnection)
        document.changed.connect(self._refresh)
        document.settling.connect(lambda: self.form.settle())
        self._refresh()

    def show_properties(self, owner: Owner) -> None:
        """Bring into view the properties that the thing in focus has as, or takes from, this kind of owner."""
        if isinstance(section := self.form.fields.get(SECTION), PropertySection):
            section.choose(owner)
            self._wanted = section
            self._scroll_to_wanted()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._wanted = None

    def _scroll_to_wanted(self) -> None:
        if self._wanted:
            self.verticalScrollBar().setValue(self._wanted.y())

    def _current_key(self) -> object:
        """All that decides which fields the form has. It is rebuilt only when this changes, so typing goes on."""
        document, binding = self._document, self._binding
        board, project = document.board, document.project
        if self._selected.places:
            is_one = len(self._selected.places) == 1
            return (project.root, is_one, self._selected.are_on_the_board, *self._selected.columns)
        kinds: list[object] = []
        if document.sprite:
            kinds += [document.sprite.role, document.sprite.scenery]
        elif board is None:
            kinds += [family.id for family in project.campaign.families]
        elif len(document.selection) == 1 and document.selection[0].part is Part.MISSION:
            kinds.append(binding.level.mission(document.selection[0].id).type)
        elif len(document.selection) == 1 and document.selection[0].part is Part.ADVENTURE:
            kinds.append(binding.level.adventure(document.selection[0].id).effect)
        else:
            kinds += [
                (kind_of(board, item), item.family, getattr(item.figure, "sprite", None), item.painted)
                for item in binding.items
            ]
        kinds.append(bool(board and board.art and document.selection))
        focus = replace(document.focus, locale="", text="")
        return (project.root, focus, type(board), *kinds)

    def _refresh(self) -> None:
        self._wanted = None
        if (key := self._current_key()) != self._form_key:
            self._form_key = key
            self._builder()(self.fresh(), self._binding)
        self.form.refresh()

    def _builder(self) -> Callable[[Form, Binding], None]:
        focus, parts = self._document.focus, {ref.part for ref in self._document.selection}
        if self._selected.places:
            return partial(several, selected=self._selected)
        if self._document.board is None:
            if focus.board:
                return campaign_forms.missing_board
            return campaign_forms.world if focus.world else campaign_forms.campaign
        if focus.sprite:
            return sprite_forms.sprite
        if not parts:
            return board_forms.board
        if any(item.patch for item in self._binding.items):
            return sprite_forms.patches
        if parts == {Part.ITEM}:
            return item_forms.items
        if len(focus.selection) > 1:
            return board_forms.mixed_selection
        if parts == {Part.START}:
            return board_forms.start
        builders = {Part.MISSION: board_forms.mission, Part.ADVENTURE: board_forms.adventure}
        return builders.get(focus.selection[0].part, board_forms.fixture_or_badge)
