"""What each layer of a file is to become, shown before anything is imported."""

import re
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QPlainTextEdit,
    QTreeWidgetItem,
    QWidget,
)

from arkadia.edits.imported import apply_import, as_mapped_before
from arkadia.geometry.rect import Rect
from arkadia.gui.core.widgets.fields import ChoiceField, LineField, Option, SegmentField
from arkadia.gui.core.widgets.icons import NEUTRAL, icon
from arkadia.gui.core.widgets.keys import ENTER_KEYS
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, line_up, row, table
from arkadia.gui.core.widgets.skin import skin
from arkadia.model.board import Board, Stage
from arkadia.model.imported import ImportedFile, Layer
from arkadia.model.names import family_id
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.model.roles import LEVEL_MEANINGS, STAGE_MEANINGS, Meaning
from arkadia.pipeline.importers.artwork import NewAssets
from arkadia.pipeline.importers.properties import import_properties
from arkadia.render import colors
from arkadia.render.drawing import path_of, screen_pen
from arkadia.render.pictures import Picture

_PREVIEW_SIDE = 340


class _Preview(QWidget):
    def __init__(self, mapping: "ImportMapping", picture: Picture | None) -> None:
        super().__init__()
        self._mapping, self._picture = mapping, picture
        self.setFixedSize(_PREVIEW_SIDE, _PREVIEW_SIDE)

    def paintEvent(self, event: QPaintEvent) -> None:
        imported, chosen = self._mapping.imported, self._mapping.chosen
        board, scale = Rect(0, 0, *imported.size), _PREVIEW_SIDE / max(imported.size)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(skin().backdrop))
            painter.translate((_PREVIEW_SIDE - board.width * scale) / 2, (_PREVIEW_SIDE - board.height * scale) / 2)
            painter.scale(scale, scale)
            painter.fillRect(QRectF(*board), colors.BLANK_BOARD)
            if self._picture:
                self._picture.draw(painter, board)
            for layer in imported.layers:
                if layer.contour and (layer.meaning or layer.id in chosen):
                    color = colors.COIN if layer.id in chosen or not layer.meaning else colors.BY_MEANING[layer.meaning]
                    painter.fillPath(
                        path_of(layer.contour.shape), colors.faded(color, 0.45 if layer.id in chosen else 0.15)
                    )
                    painter.strokePath(path_of(layer.contour.shape), screen_pen(painter, color, 1.6))


class ImportMapping(QWidget):
    def __init__(
        self, project: Project, imported: ImportedFile, picture: Picture | None, targets: dict[str, Board]
    ) -> None:
        """`targets` are the boards that the file could go into, by caption, with the likeliest first."""
        super().__init__()
        self._project, self._original, self._targets = project, imported, targets
        self.imported, self.target = imported, next(iter(targets.values()))
        self.into = SegmentField([(caption, caption, "") for caption in targets])
        self.table = table(3)
        self.table.setHeaderHidden(False)
        self.table.setHeaderLabels(["Layer", "Becomes", "Result"])
        self.table.header().setMinimumSectionSize(130)
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.table.setMinimumSize(QSize(560, 250))
        for layer in reversed(imported.layers):
            QTreeWidgetItem(self.table, [layer.name]).setToolTip(0, f"Layer {layer.name}")
        self.meaning, self.detail, self._detail_name = ChoiceField(), LineField(), label(name="field-label")
        self.meaning.setMinimumWidth(160)
        self._summary, self.notes = label(name="note", wrap=True), QPlainTextEdit(readOnly=True)
        self.notes.setFixedHeight(84)
        self._notes = column(label("NOT CARRIED OVER, OR WORTH KNOWING", "heading"), self.notes, spacing=4)
        self._preview = _Preview(self, picture)
        editing = row(
            label("Selected layers become", "field-label"), self.meaning, self._detail_name, self.detail, spacing=8
        )
        layers = column(self.into, self.table, editing, self._notes, spacing=8)
        line_up(self, column(self._preview, self._summary, STRETCH, spacing=8), layers, spacing=16, growing=[layers])
        self.into.setHidden(len(targets) < 2)
        self.into.entered.connect(self._set_target)
        self.table.itemSelectionChanged.connect(self._show_choice)
        self.meaning.entered.connect(lambda meaning: self._change(lambda layer: _with_meaning(layer, meaning)))
        self.detail.entered.connect(lambda text: self._change(lambda layer: _with_detail(layer, text)))
        self._set_target(next(iter(targets)))

    @property
    def chosen(self) -> set[str]:
        return {
            self.imported.layers[-1 - self.table.indexOfTopLevelItem(item)].id for item in self.table.selectedItems()
        }

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in the field ends the typing, and not the whole dialog."""
        if self.detail.hasFocus() and event.key() in ENTER_KEYS:
            self.table.setFocus()
        else:
            event.ignore()

    def _set_target(self, caption: str) -> None:
        self.target = self._targets[caption]
        self.imported = as_mapped_before(self.target, self._original)
        self.into.show_value(caption)
        meanings = STAGE_MEANINGS if isinstance(self.target, Stage) else LEVEL_MEANINGS
        options = [Option(each, each.facts.name, icon(each)) for each in meanings]
        self.meaning.show_options([*options, Option("", "Nothing", icon("minus", NEUTRAL))])
        self._show_result()
        self._show_choice()

    def _change(self, change: Callable[[Layer], Layer]) -> None:
        chosen = self.chosen
        layers = (change(layer) if layer.id in chosen and layer.contour else layer for layer in self.imported.layers)
        self.imported = replace(self.imported, layers=tuple(layers))
        self._show_result()
        if not self.detail.hasFocus():
            self._show_choice()

    def _show_result(self) -> None:
        applied = apply_import(self.target, self.imported, "new" if self.imported.picture else "")
        result = import_properties(self._project, self.target, applied, self.imported, NewAssets(self._project.assets))
        for number, layer in enumerate(reversed(self.imported.layers)):
            item = self.table.topLevelItem(number)
            assert item is not None
            name = layer.meaning.facts.name if layer.meaning else "Nothing"
            item.setText(1, f"{name}: {detail}" if layer.meaning and (detail := _detail_of(layer)) else name)
            item.setIcon(1, icon(layer.meaning) if layer.meaning else icon("minus", NEUTRAL))
            item.setText(2, result.outcomes.get(layer.id, ""))
            item.setToolTip(2, item.text(2))
            for cell in range(3):
                item.setForeground(cell, QColor(skin().text if layer.meaning and cell < 2 else skin().muted))
        taken = sum(layer.meaning is not None for layer in self.imported.layers)
        self._summary.setText(
            f"{self.imported.name}: {counted(taken, 'item')} from {counted(len(self.imported.layers), 'layer')}."
        )
        self.notes.setPlainText("\n".join(f"• {note}" for note in dict.fromkeys((*self.imported.notes, *result.notes))))
        self._notes.setHidden(not self.notes.toPlainText())
        self._preview.update()

    def _show_choice(self) -> None:
        chosen = self.chosen
        layers = [layer for layer in self.imported.layers if layer.id in chosen and layer.contour]
        meanings, details = {layer.meaning or "" for layer in layers}, {_detail_of(layer) for layer in layers}
        meaning = meanings.pop() if len(meanings) == 1 else None
        self.meaning.setEnabled(bool(layers))
        self.meaning.show_value(meaning)
        name = _detail_name(meaning) if isinstance(meaning, Meaning) else ""
        self._detail_name.setText(name or "Family")
        self.detail.setEnabled(bool(name))
        self.detail.show_value(details.pop() if name and len(details) == 1 else "")
        self._preview.update()


def _detail_name(meaning: Meaning) -> str:
    if meaning.has_family:
        return "Family"
    return "Colour" if meaning.takes_color else "Points" if meaning.has_points else ""


def _detail_of(layer: Layer) -> str:
    details = {
        "Family": layer.family,
        "Colour": layer.color,
        "Points": "" if layer.points is None else str(layer.points),
    }
    return details.get(_detail_name(layer.meaning), "") if layer.meaning else ""


def _with_detail(layer: Layer, text: str) -> Layer:
    name = _detail_name(layer.meaning) if layer.meaning else ""
    if name == "Points":
        return replace(layer, points=int(text) if re.fullmatch(r"-?\d{1,6}", text.strip()) else None)
    return replace(layer, family=family_id(text)) if name == "Family" else replace(layer, color=family_id(text))


def _with_meaning(layer: Layer, meaning: Meaning | str) -> Layer:
    if not isinstance(meaning, Meaning):
        return replace(layer, meaning=None)
    family = (layer.family or family_id(layer.name.rpartition("/")[2])) if meaning.has_family else ""
    return replace(layer, meaning=meaning, family=family, color=meaning.fitting_color(layer.color), points=None)
