"""The bar that says what the next contour becomes."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QToolButton, QWidget

from arkadia.edits.items import ItemTemplate, families_in
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.gui.core.widgets.layouts import STRETCH, bar, label, separator, stack
from arkadia.gui.design.inspector.item_forms import color_options
from arkadia.gui.design.tools.sketch import Sketch
from arkadia.model.board import Level, Stage
from arkadia.model.names import family_id
from arkadia.model.roles import LEVEL_MEANINGS, MEANINGS, STAGE_MEANINGS, Meaning

_NEW_FAMILY = "New family"


class RoleBar(QWidget):
    picked = Signal()

    def __init__(self, document: Document, sketch: Sketch, commands: Commands) -> None:
        super().__init__()
        self._document, self._sketch = document, sketch
        self._is_drawing = False
        self._board_id = ""
        self.buttons = {meaning: self._button(meaning) for meaning in MEANINGS}
        self._name = label()
        self.family, self.color = ChoiceField(_NEW_FAMILY), ChoiceField()
        self.family.setToolTip("The family that new items join")
        self.color.setToolTip("Buttons switch the zones of their colour, and keys open the cages of theirs")
        self.family.setFixedWidth(130)
        self.color.setFixedWidth(116)
        self.painted = QCheckBox("Painted")
        self.painted.setToolTip("The artwork already shows it, so only its contour is needed")
        self.family.entered.connect(self._family_entered)
        self.color.entered.connect(lambda color: self._change(color=color))
        self.painted.clicked.connect(self._painted_clicked)
        parts = (label("Draw ", "note"), *self.buttons.values(), separator(), self._name, self.family, self.color)
        self._roles = bar(*parts, self.painted, STRETCH, spacing=2)
        notice = label("This is the sprite itself: every level follows its contour.")
        back = commands.button("close-sprite", with_text=True)
        self._sprite_notice = bar(back, separator(), notice, STRETCH, spacing=8)
        stack(self, self._roles, self._sprite_notice)
        self._name.setContentsMargins(8, 0, 6, 0)
        self.painted.setStyleSheet("margin-left: 6px")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setMinimumWidth(560)
        document.changed.connect(self._refresh)
        sketch.changed.connect(self._refresh)
        self._refresh()

    @property
    def template(self) -> ItemTemplate:
        return self._sketch.template

    def _button(self, meaning: Meaning) -> QToolButton:
        button = icon_button(meaning, f"{meaning.facts.name}\n{meaning.facts.rule}", side=20)
        button.setCheckable(True)
        button.clicked.connect(lambda: self._choose(meaning))
        return button

    def show_drawing(self, is_drawing: bool) -> None:
        self._is_drawing = is_drawing
        self._refresh()

    def _families(self, meaning: Meaning) -> list[str]:
        level = self._document.board
        if not isinstance(level, Level):
            return []
        effects = {adventure.family: adventure.effect for adventure in level.adventures}
        return [family for family in families_in(level) if effects.get(family) is meaning.effect]

    def _choose(self, meaning: Meaning) -> None:
        # A key takes over the cage's colour, and a button the zone's.
        is_alike = meaning.facts.coloring is self.template.meaning.facts.coloring
        color = self.template.color if is_alike and meaning.takes_color else meaning.fitting_color("")
        family = next(reversed(self._families(meaning)), "") if meaning.effect else ""
        self._sketch.set_template(ItemTemplate(meaning, family, color, self.template.painted))
        self.picked.emit()

    def _family_entered(self, name: str) -> None:
        self._change(family=name if name in self._families(self.template.meaning) else family_id(name))

    def _painted_clicked(self, painted: bool) -> None:
        self._change(painted=painted)
        self.picked.emit()

    def _change(self, **fields: Any) -> None:
        self._sketch.set_template(replace(self.template, **fields))

    def _refresh(self) -> None:
        self._roles.setHidden(self._document.sprite is not None)
        self._sprite_notice.setHidden(self._document.sprite is None)
        meanings = STAGE_MEANINGS if isinstance(self._document.board, Stage) else LEVEL_MEANINGS
        if self.template.meaning not in meanings:
            self._sketch.template = ItemTemplate(meanings[0])
        if self._document.focus.board != self._board_id:
            self._board_id, self._sketch.template = self._document.focus.board, replace(self.template, family="")
        template, role = self.template, self.template.meaning.role
        for meaning, button in self.buttons.items():
            button.setHidden(meaning not in meanings)
            button.setChecked(self._is_drawing and meaning is template.meaning)
        self._name.setText(template.meaning.facts.name if self._is_drawing else "Pick what to outline")
        self._name.setEnabled(self._is_drawing)
        self.family.setHidden(not self._is_drawing or not role.has_family)
        self.color.setHidden(not self._is_drawing or not role.takes_color)
        self.painted.setHidden(not self._is_drawing or role.has_family)
        self.painted.setChecked(template.painted)
        if self._is_drawing:
            families = [Option(name, name) for name in self._families(template.meaning)]
            self.family.show_options([Option("", _NEW_FAMILY), *families])
            self.family.show_value(template.family)
            self.color.show_options(color_options(role))
            self.color.show_value(template.color)
