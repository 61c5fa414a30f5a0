"""The body of the Export dialog."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QListWidget, QListWidgetItem, QPushButton, QWidget

from arkadia.errors import InputError
from arkadia.gui.core.labels import describe_language
from arkadia.gui.core.preferences import Preferences, project_key
from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.layouts import STRETCH, column, label, row, stack
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.pipeline.targets.bundle.options import LARGEST_SIDE, SMALLEST_SIDE, BundleOptions, PictureFormat, Pictures
from arkadia.pipeline.targets.bundle.target import BundleTarget
from arkadia.pipeline.targets.scope import scope_of
from arkadia.text.language import locales_of

_CHECKED = Qt.CheckState.Checked
_MOST_ROWS = 9
_PICTURES = {
    Pictures.FLAT: "Flat: finished boards, with text",
    Pictures.LAYERS: "Layers: scenes, in wordless pieces",
    Pictures.BOTH: "Both flat pictures and scenes",
}
_FORMATS = {PictureFormat.PNG: "PNG: exact", PictureFormat.WEBP: "WebP: much smaller"}


def _drop_down(name: str, captions: Mapping[Any, str], chosen: str) -> QComboBox:
    choices = QComboBox()
    choices.setAccessibleName(name)
    for value, caption in captions.items():
        choices.addItem(caption, str(value))
    choices.setCurrentIndex(max(0, choices.findData(chosen)))
    return choices


class _TickList(QListWidget):
    def __init__(self, names: Mapping[str, str], chosen: tuple[str, ...], noun: str) -> None:
        """If `chosen` has none of the names, all are ticked."""
        super().__init__()
        self._keys, self._noun = list(names), noun
        self.setAccessibleName(f"{noun.capitalize()}s")
        for key, name in names.items():
            is_ticked = key in chosen or names.keys().isdisjoint(chosen)
            QListWidgetItem(name, self).setCheckState(_CHECKED if is_ticked else Qt.CheckState.Unchecked)
        self.all = QCheckBox("All")
        self.all.setAccessibleName(f"All {noun}s")
        self.all.clicked.connect(self._tick_all)
        self.itemChanged.connect(self._show_all)
        self._show_all()

    def showEvent(self, event: QShowEvent) -> None:
        # The rows were measured before the window's style reached them, and would jump at the first click.
        self.doItemsLayout()
        super().showEvent(event)

    def with_heading(self) -> QWidget:
        heading = label(f"{self._noun.upper()}S", "heading")
        return column(row(heading, self.all, STRETCH, spacing=16), self, spacing=4)

    def _tick_all(self, is_ticked: bool) -> None:
        for number in range(self.count()):
            self.item(number).setCheckState(_CHECKED if is_ticked else Qt.CheckState.Unchecked)

    def _show_all(self) -> None:
        self.all.setChecked(all(self.item(number).checkState() == _CHECKED for number in range(self.count())))

    @property
    def chosen(self) -> tuple[str, ...]:
        """The choice is empty if all are ticked, so that a world or a language that is added later goes along too."""
        ticked = tuple(key for number, key in enumerate(self._keys) if self.item(number).checkState() == _CHECKED)
        if self._keys and not ticked:
            raise InputError(f"Tick at least one {self._noun}.")
        return () if len(ticked) == len(self._keys) else ticked


class BundleForm(QWidget):
    def __init__(
        self, project: Project, preferences: Preferences, choose_folder: Callable[[Path], Path | None]
    ) -> None:
        super().__init__()
        self._project, self._preferences, self._choose_folder = project, preferences, choose_folder
        self._setting = f"{project_key(project.root)}/export"
        out, options = self._last_choices()
        options = self._with_last_extras(options)
        is_zip = out.suffix.lower() == ".zip"
        self.folder = QLineEdit(str(out.with_suffix("") if is_zip else out))
        self.sizes = QLineEdit(", ".join(map(str, options.sizes)))
        self.folder.setAccessibleName("Folder")
        self.sizes.setAccessibleName("Picture sizes")
        worlds = {world.id: world.name or world.id for world in project.campaign.worlds if world.levels}
        self.worlds = _TickList(worlds, options.worlds, "world")
        languages = {locale: describe_language(locale) for locale in locales_of(project)}
        self.languages = _TickList(languages, options.locales, "language")
        self.pictures = _drop_down("Pictures", _PICTURES, preferences.get(f"{self._setting}-pictures", ""))
        self.picture_format = _drop_down("Format", _FORMATS, preferences.get(f"{self._setting}-format", ""))
        self.player, self.zip = QCheckBox("Add the web player"), QCheckBox("Pack it as a zip")
        self.player.setChecked(options.player)
        self.zip.setChecked(is_zip)
        self.demonstrations = QCheckBox("Add demonstrations and best scores found")
        self.demonstrations.setToolTip("The best play that the solver finds. Each new board takes a few seconds.")
        self.demonstrations.setChecked(options.demonstrations)
        self.token_pictures = QCheckBox("Add the tokens' pictures")
        self.token_pictures.setToolTip("Scenes always come with them.")
        self._wants_tokens = options.token_pictures
        self.token_pictures.clicked.connect(self._want_tokens)
        self.release_name = QLineEdit(options.release_name, placeholderText="Optional, such as 1.2 or Spring demo")
        self.release_name.setAccessibleName("Release name")
        self.outcome, browse = label(name="note", wrap=True), QPushButton("Browse…", autoDefault=False)
        self.outcome.setMinimumHeight(2 * self.outcome.fontMetrics().lineSpacing())
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignTop)
        stack(
            self,
            _with_heading("FOLDER", row(self.folder, browse, spacing=8)),
            row(self.worlds.with_heading(), self.languages.with_heading(), spacing=12),
            row(_with_heading("PICTURES", self.pictures), _with_heading("FORMAT", self.picture_format), spacing=12),
            row(
                _with_heading("SIZES, IN PIXELS ON THE LONGER SIDE", self.sizes),
                _with_heading("RELEASE NAME", self.release_name),
                spacing=12,
            ),
            row(
                column(self.player, self.zip, spacing=8),
                column(self.demonstrations, self.token_pictures, spacing=8),
                spacing=12,
            ),
            self.outcome,
            spacing=12,
        )
        self.setMinimumWidth(640)
        rows = min(_MOST_ROWS, max(len(worlds), len(languages)))
        for ticks in (self.worlds, self.languages):
            ticks.setSpacing(2)
            ticks.itemChanged.connect(self._show_outcome)
            ticks.setFixedHeight(rows * (self.languages.sizeHintForRow(0) + 4) + 6)
        browse.clicked.connect(self._browse)
        self.pictures.currentIndexChanged.connect(self._show_outcome)
        for changed in (self.folder.textChanged, self.sizes.textChanged, self.zip.toggled, self.player.toggled):
            changed.connect(self._show_outcome)
        self._show_outcome()

    @property
    def out(self) -> Path:
        if not (typed := self.folder.text().strip()):
            raise InputError("Give a folder.")
        out = self._project.root / os.path.expanduser(typed)  # noqa: PTH111
        return Path(f"{out}.zip") if self.zip.isChecked() and out.suffix.lower() != ".zip" else out

    @property
    def options(self) -> BundleOptions:
        sizes = re.split(r"[\s,;]+", self.sizes.text().strip(" ,;"))
        if not all(re.fullmatch("[0-9]{1,5}", each) and SMALLEST_SIDE <= int(each) <= LARGEST_SIDE for each in sizes):
            raise InputError(f"Sizes are whole numbers from {SMALLEST_SIDE} to {LARGEST_SIDE}, such as 1200, 600.")
        options = BundleOptions(
            tuple(map(int, sizes)),
            self.worlds.chosen,
            self.languages.chosen,
            self.player.isChecked(),
            demonstrations=self.demonstrations.isChecked(),
            token_pictures=self._wants_tokens,
            release_name=self.release_name.text(),
            pictures=Pictures(self.pictures.currentData()),
            picture_format=PictureFormat(self.picture_format.currentData()),
        )
        options.require_usable()
        return options

    def remember(self) -> None:
        options = self.options
        choices = [str(self.out), options.sizes, options.worlds, options.locales, options.player]
        self._preferences.set(self._setting, choices)
        extras = [options.demonstrations, options.token_pictures, options.release_name]
        self._preferences.set(f"{self._setting}-extras", extras)
        self._preferences.set(f"{self._setting}-pictures", options.pictures.value)
        self._preferences.set(f"{self._setting}-format", options.picture_format.value)

    def _with_last_extras(self, options: BundleOptions) -> BundleOptions:
        match self._preferences.get(f"{self._setting}-extras", list[Any]()):
            case [bool(demonstrations), bool(tokens), str(name)]:
                return replace(options, demonstrations=demonstrations, token_pictures=tokens, release_name=name)
        return options

    def _last_choices(self) -> tuple[Path, BundleOptions]:
        try:
            out, sizes, worlds, locales, player = self._preferences.get(self._setting, list[Any]())
            return Path(out), BundleOptions(tuple(sizes), tuple(worlds), tuple(locales), bool(player))
        except (TypeError, ValueError):
            return self._project.root / "export" / "build", BundleOptions()

    def _browse(self) -> None:
        typed = self._project.root / self.folder.text()
        if chosen := self._choose_folder(next(each for each in (typed, *typed.parents) if os.path.isdir(each))):  # noqa: PTH112
            self.folder.setText(str(chosen))

    def _want_tokens(self, is_wanted: bool) -> None:
        self._wants_tokens = is_wanted

    def _show_outcome(self) -> None:
        is_flat = self.pictures.currentData() == Pictures.FLAT.value
        self.token_pictures.setEnabled(is_flat)
        self.token_pictures.setChecked(self._wants_tokens or not is_flat)
        try:
            options, _ = self.options, self.out
        except InputError as error:
            self.outcome.setText(str(error))
            allow_answer(self, False)
            return
        allow_answer(self, True)
        scope = scope_of(self._project, BundleTarget(options).selection())
        text = f"{counted(len(scope.boards), 'board')} in {counted(len(scope.locales), 'language')}"
        if options.has_scenes:
            text += ", with fonts and the tokens' pictures"
        if scope.skipped_drafts:
            text += f", without {counted(len(scope.skipped_drafts), 'draft')}"
        if options.worlds and self._project.campaign.stages:
            text += ". Special stages always go along"
        self.outcome.setText(f"{text}. An earlier export there is brought up to date.")


def _with_heading(heading: str, part: QWidget) -> QWidget:
    return column(label(heading, "heading"), part, spacing=4)
