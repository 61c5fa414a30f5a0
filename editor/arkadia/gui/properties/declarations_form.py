"""The list of declarations, the settings of the chosen one, and what applying them would do."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QPlainTextEdit, QPushButton, QTreeWidgetItem, QWidget

from arkadia.edits.property_drafts import Draft, Redeclaring, retyped
from arkadia.edits.table.values import entry_of, shown
from arkadia.errors import InputError
from arkadia.gui.core.file_picker import FilePicker
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.fields import LineField, Option, ParagraphField
from arkadia.gui.core.widgets.form import Form, FormHolder, Write
from arkadia.gui.core.widgets.icons import icon_button, set_icon
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, row, stack, table
from arkadia.gui.core.widgets.property_editors import ChoiceEditor, FileEditor, LineEditor, PropertyEditor, editor_for
from arkadia.gui.core.widgets.rich_text import show_text
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.names import unique
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.model.properties import MAX_TEXT, Owner, Property, PropertyType

_INTRODUCTION = (
    "A property is your game's own data, such as the sound of a coin or the music of a world. You set it in the "
    "inspector or the table, and the export hands it to the game. It never changes a verdict.\n\n"
    "Choose Add to declare one."
)
_INHERITANCE = "An item inherits from its sprite, then its family; a level from its world."


class DeclarationsForm(QWidget):
    def __init__(self, project: Project, files: FilePicker) -> None:
        super().__init__()
        self._plan, self._files, self._at = Redeclaring(project), files, 0
        self._bad_limits: dict[str, str] = {}
        """Why what is typed for a limit is no number, by the field's name."""
        self.list, self.settings = table(2), FormHolder()
        self.add = QPushButton(" Add", autoDefault=False)
        set_icon(self.add, "add")
        self.up, self.down = icon_button("up", "Move up"), icon_button("down", "Move down")
        self.remove = icon_button("delete", "Remove the property and its values")
        self.outcome = QPlainTextEdit(readOnly=True)
        self.outcome.setAccessibleName("What applying does")
        self.outcome.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.outcome.setFixedHeight(84)
        self.outcome.setObjectName("outcome")
        self.list.setObjectName("framed")
        self.list.setAccessibleName("Properties")
        left = column(self.list, row(self.add, STRETCH, self.up, self.down, self.remove), spacing=6)
        left.setFixedWidth(230)
        top = row(left, self.settings, spacing=8)
        stack(
            self, top, column(label("WHAT APPLYING DOES", "heading"), self.outcome, spacing=4), spacing=10, growing=top
        )
        self.setMinimumSize(720, 480)
        self.list.currentItemChanged.connect(lambda: self._choose(self.list.currentIndex().row()))
        self.add.clicked.connect(self._add)
        self.remove.clicked.connect(self._remove)
        self.up.clicked.connect(partial(self._move, -1))
        self.down.clicked.connect(partial(self._move, 1))
        self._choose(next((at for at, each in enumerate(project.campaign.properties) if each.fault), 0))

    def applied_to(self, project: Project) -> Project:
        return self._plan.applied_to(project)

    def showEvent(self, event: QShowEvent) -> None:
        """The dialog's button is there only now."""
        self._show_outcome()

    @property
    def _draft(self) -> Draft:
        return self._plan.drafts[self._at]

    def _add(self) -> None:
        drafts = self._plan.drafts
        owners = self._draft.new.applies_to if drafts else (Owner.ITEMS, Owner.FAMILIES)
        drafts.append(Draft(Property(unique("property", (each.new.id for each in drafts)), PropertyType.TEXT, owners)))
        self._choose(len(drafts) - 1)
        name = self.settings.form.fields["Name"]
        assert isinstance(name, LineField)
        self.settings.form.show()
        name.setFocus()
        name.selectAll()

    def _remove(self) -> None:
        del self._plan.drafts[self._at]
        self._choose(self._at)

    def _move(self, step: int) -> None:
        drafts = self._plan.drafts
        drafts.insert(self._at + step, drafts.pop(self._at))
        self._choose(self._at + step)

    def _choose(self, at: int) -> None:
        self._at, self._bad_limits = max(0, min(at, len(self._plan.drafts) - 1)), {}
        form = self.settings.fresh()
        if self._plan.drafts:
            self._fill(form)
        else:
            form.note(_INTRODUCTION)
        form.refresh()
        self._show_list()
        self._show_outcome()

    def _change(self, **fields: Any) -> None:
        self._become(replace(self._draft.new, **fields))

    def _become(self, new: Property) -> None:
        self._plan.drafts[self._at] = replace(self._draft, new=new)
        self._show_list()
        self._show_outcome()

    def _retype(self, kind: PropertyType) -> None:
        if kind is not self._draft.new.type:
            self._become(retyped(self._draft, kind, self._plan.project))
            self._choose(self._at)
            self.settings.form.show()
            self.settings.form.fields["Type"].setFocus()

    def _show_list(self) -> None:
        drafts = self._plan.drafts
        with QSignalBlocker(self.list):
            while self.list.topLevelItemCount() > len(drafts):
                self.list.takeTopLevelItem(0)
            for at, draft in enumerate(drafts):
                if (item := self.list.topLevelItem(at)) is None:
                    item = QTreeWidgetItem(self.list)
                item.setText(0, draft.new.id)
                item.setText(1, draft.new.type.word)
                item.setForeground(1, QColor(skin().muted))
                if at == self._at:
                    self.list.setCurrentItem(item)
        self.remove.setEnabled(bool(drafts))
        self.up.setEnabled(self._at > 0)
        self.down.setEnabled(self._at < len(drafts) - 1)

    def _show_outcome(self) -> None:
        try:
            if self._bad_limits:
                raise InputError(next(iter(self._bad_limits.values())))
            text, is_sound = "\n".join(self._plan.consequences()) or "No value is touched.", True
        except InputError as error:
            text, is_sound = str(error), False
        self.outcome.setPlainText(text)
        self.outcome.setStyleSheet("" if is_sound else f"color: {skin().bad}")
        allow_answer(self, is_sound)

    def _fill(self, form: Form) -> None:
        """The fields are filled once, so that what is typed stays as it is while it is tidied for the draft."""
        declared, types = self._draft.new, [Option(each, each.word.title()) for each in PropertyType]
        self._line(form, "Name", declared.id, lambda text: self._change(id=text.strip()), "As the game reads it")
        form.choice("Type", lambda: types, lambda: declared.type, self._retype)
        form.labelled("Applies to", self._owner_boxes(form), lambda: None)
        form.add(label(_INHERITANCE, "footnote"))
        if declared.type is PropertyType.NUMBER:
            for name, field in (("Least", "min"), ("Most", "max")):
                self._line(form, name, shown(getattr(declared, field)), partial(self._limit, name, field), "No limit")
            form.check("Whole numbers only", lambda: self._draft.new.whole, lambda whole: self._change(whole=whole))
        elif declared.type is PropertyType.CHOICE:
            choices = ParagraphField("One on each line", limit=100 * MAX_TEXT)
            choices.show_value("\n".join(declared.choices))
            choices.entered.connect(form.writer(self._set_choices))
            form.labelled("Choices", choices, lambda: None)
        self._default_field(form)
        self._line(
            form, "Description", declared.description, lambda text: self._change(description=text), "Shown as a tip"
        )
        form.note(lambda: f"{counted(self._plan.uses(self._draft), 'value')} set in the project.")
        form.add(fault := label(name="fault", wrap=True), lambda: show_text(fault, self._standing_fault))

    @property
    def _standing_fault(self) -> str:
        """What is wrong with the declaration as its file has it. The faults of a change are shown below instead."""
        new, old = self._draft.new, self._draft.old
        return f"It is declared wrongly: {new.fault}." if new == old and new.fault else ""

    def _line(self, form: Form, name: str, text: str, write: Write, placeholder: str) -> None:
        line = LineField(placeholder)
        line.setMaxLength(MAX_TEXT)
        line.show_value(text)
        line.entered.connect(form.writer(write))
        form.labelled(name, line, lambda: None)

    def _owner_boxes(self, form: Form) -> QWidget:
        grid, boxes = QGridLayout(holder := QWidget()), {owner: QCheckBox(owner.title()) for owner in Owner}
        grid.setContentsMargins(0, 4, 0, 0)
        write = form.writer(lambda _: self._change(applies_to=tuple(each for each in Owner if boxes[each].isChecked())))
        for at, (owner, box) in enumerate(boxes.items()):
            form.fields[owner.title()] = box
            box.setChecked(owner in self._draft.new.applies_to)
            box.clicked.connect(write)
            grid.addWidget(box, *divmod(at, 3))
        return holder

    def _limit(self, name: str, field: str, text: str) -> None:
        self._bad_limits.pop(field, None)
        try:
            number = entry_of(text).number if text.strip() else None
        except InputError as error:
            self._bad_limits[field] = f"{name}: {error.cause}."
            self._show_outcome()
        else:
            self._change(**{field: int(number) if number is not None and number.is_integer() else number})

    def _set_choices(self, text: str) -> None:
        """The default follows a choice that is retyped in its place."""
        before = self._draft.new
        after = replace(before, choices=tuple(dict.fromkeys(filter(None, map(str.strip, text.splitlines())))))
        self._become(replace(after, default=Draft(after, before).renamed_choices.get(before.default, before.default)))

    def _default_field(self, form: Form) -> None:
        declared = self._draft.new
        kinds: dict[PropertyType, Callable[[], PropertyEditor]] = {
            PropertyType.NUMBER: LineEditor,
            PropertyType.FLAG: partial(ChoiceEditor, ("true", "false")),
        }
        editor = kinds[declared.type]() if declared.type in kinds else editor_for(declared)
        write = form.writer(lambda text: self._change(default=text))

        def refresh() -> None:
            if isinstance(editor, ChoiceEditor) and declared.type is PropertyType.CHOICE:
                editor.offer(self._draft.new.choices)
            editor.show_text(self._draft.new.default)

        editor.entered.connect(write)
        editor.changing.connect(write)
        if isinstance(editor, LineEditor):
            editor.line.entered.connect(write)
        if isinstance(editor, FileEditor):
            editor.buttons[0].clicked.connect(lambda: self._files.pick(self._draft.new.id, write))
        form.labelled("Default", editor, refresh)
