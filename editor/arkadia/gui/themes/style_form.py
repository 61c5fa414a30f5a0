"""The fields of one element's style. Each shows the value in effect, and can go back to the inherited one."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from arkadia.art.pictures import PICTURE_ENDINGS
from arkadia.edits.themes import own_theme, shown_theme, with_theme
from arkadia.gui.core.document import Document
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.color_picker import ColorField, ColorPicker
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.fields import ChoiceField, NumberField, Option
from arkadia.gui.core.widgets.font_choice import ask_for_font
from arkadia.gui.core.widgets.form import Form
from arkadia.gui.core.widgets.icons import icon_button
from arkadia.model.project import Project
from arkadia.model.theme import ELEMENTS, NONE, PACKAGED_FONT, REGULAR_FONT, ROUND, SQUARE, THEME_FOLDER, Style
from arkadia.render import colors
from arkadia.render.fonts import DIGITS, fonts_that_have

_NAMES = {
    "fill": "Fill",
    "rim": "Rim",
    "ink": "Ink",
    "edge": "Edge",
    "line": "Line, %",
    "corners": "Corners",
    "opacity": "Opacity, %",
    "picture": "Picture",
    "ends": "Ends, %",
    "font": "Font",
    "padding": "Padding",
}
_RANGES = {"line": (10, 400, 10), "opacity": (0, 100, 5), "ends": (0, 49, 1), "padding": (0, 100, 2)}
_REPLACED_BY_A_PICTURE = ("fill", "rim", "edge", "line", "corners")
_CHOOSE = "\0"
"""The value of the option that opens a dialog. No file can have this name."""
_MOST_FONTS = 2000
_Field = ColorField | NumberField | ChoiceField


def typed_color(text: str) -> str:
    """The colour as #rrggbb, from a code with or without its #, a name, or three numbers. Empty if it is none."""
    text = text.strip().lower()
    if numbers := re.fullmatch(r"(?:rgb\s*\()?\s*(\d{1,3})[\s,;]+(\d{1,3})[\s,;]+(\d{1,3})\s*\)?", text):
        parts = list(map(int, numbers.groups()))
        return QColor(*parts).name() if max(parts) < 256 else ""
    if re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text):
        return colors.of(text).name()
    return QColor(text).name() if text.isalpha() and text != "transparent" and QColor.isValidColorName(text) else ""


@dataclass
class StyleForm:
    """Adds an element's fields to a form. An empty `world` stands for the campaign."""

    document: Document
    dialogs: Dialogs
    tasks: Tasks
    world: str
    element: str

    def fill(self, form: Form) -> None:
        for name in ELEMENTS[self.element].classic.values:
            field, write = self._field(form, name)
            reset = form.fields[f"Reset {name}"] = icon_button("undo", "Go back to the inherited value")
            reset.clicked.connect(lambda _=False, name=name: self._set(name, None))
            field.entered.connect(form.writer(write))
            form.labelled(_NAMES[name], field, partial(self._refresh, name, field, reset), beside=reset)
            if isinstance(field, ColorField):
                self._add_picker(form, name, field)

    def _field(self, form: Form, name: str) -> tuple[_Field, Callable[..., None]]:
        if name in _RANGES:
            low, high, step = _RANGES[name]
            number = NumberField(low, high, step=step)
            if name == "ends":
                number.setToolTip(
                    "How much of the picture's width, at each end, keeps its shape. 0 lets Arkadia choose."
                )
            return number, partial(self._set, name, merge=("theme", self.world, self.element, name))
        if name in ("corners", "picture", "font"):
            choice = ChoiceField()
            form.refresh_with(lambda: choice.show_options(self._options(name)))
            return choice, partial(self._choose, name)
        return ColorField(), partial(self._type_color, name)

    @property
    def _style(self) -> Style:
        return shown_theme(self.document.project, self.world)[self.element]

    def _value(self, name: str) -> Any:
        value = getattr(self._style, name)
        return colors.of(value).name() if name in ("fill", "rim", "ink", "edge") and value != NONE else value

    def _refresh(self, name: str, field: _Field, reset: QWidget) -> None:
        field.show_value(self._value(name))
        reset.setEnabled(name in own_theme(self.document.project, self.world)[self.element].values)
        if name == "ends":
            field.setEnabled(bool(self._style.picture_file))
        elif name in _REPLACED_BY_A_PICTURE and (
            self._style.ends >= 0 or self.element in ("coin", "hourglass", "start")
        ):
            field.setEnabled(not self._style.picture_file)

    def _set(self, name: str, value: str | int | None, *, merge: Hashable | None = None) -> None:
        project = self.document.project
        # The world may have been deleted while a dialog was open or a file was being copied.
        if self.world and all(world.id != self.world for world in project.campaign.worlds):
            return
        theme = own_theme(project, self.world).with_value(self.element, name, value)
        self.document.edit(f"Change the theme's {name}", with_theme(project, self.world, theme), merge=merge)

    def _type_color(self, name: str, text: str) -> None:
        if not text.strip():
            self._set(name, None)
        elif code := NONE if name == "edge" and text.strip().lower() == NONE else typed_color(text):
            self._set(name, code)
        else:
            self.tasks.say(f"“{text.strip()[:40]}” is not a colour. Type one such as #ffcb3d, gold or 255, 203, 61.")

    def _add_picker(self, form: Form, name: str, field: ColorField) -> None:
        """The swatch unfolds the picker. Each drag in it is one step of Undo."""
        picker = form.fields[f"Pick {name}"] = ColorPicker()
        drags: list[object] = []
        picker.began.connect(lambda: drags.append(object()))
        picker.entered.connect(lambda code: self._set(name, code, merge=drags[-1]))
        field.swatch.clicked.connect(lambda: picker.setVisible(picker.isHidden()))
        form.add(picker, lambda: picker.show_value(QColor(self._value(name))))
        picker.hide()

    def _options(self, name: str) -> list[Option]:
        if name == "corners":
            return [Option(ROUND, "Round"), Option(SQUARE, "Square")]
        campaign = self.document.project.campaign
        styles = (style for world in (None, *campaign.worlds) for _, style in campaign.theme_in(world).styles())
        files = sorted({style.font_file if name == "font" else style.picture_file for style in styles} - {""})
        used = [Option(file, PurePosixPath(file).name) for file in files]
        if name == "picture":
            return [Option(NONE, "None"), *used, Option(_CHOOSE, "Choose a picture…")]
        packaged = [Option(PACKAGED_FONT, "Packaged, bold"), Option(REGULAR_FONT, "Packaged, regular")]
        return [*packaged, *used, Option(_CHOOSE, "Choose a font…")]

    def _choose(self, name: str, value: str) -> None:
        if value != _CHOOSE:
            if value != self._value(name):
                self._set(name, value)
        elif name == "picture":
            self._choose_picture()
        else:
            self.tasks.say("Looking for fonts…")
            self.tasks.run(
                partial(fonts_that_have, DIGITS if self.element == "digits" else "Aa", _MOST_FONTS), self._choose_font
            )

    def _choose_picture(self) -> None:
        from arkadia.pipeline.importers.artwork import add_artwork

        assets, title = self.document.project.assets, f"A picture for “{ELEMENTS[self.element].name}”"
        if path := self.dialogs.choose_file(title, assets, "Pictures", PICTURE_ENDINGS):
            self.tasks.run(
                partial(add_artwork, assets, path, THEME_FOLDER), lambda _, art: self._set("picture", art.name)
            )

    def _choose_font(self, project: Project, found: list[Path]) -> None:
        from arkadia.pipeline.translation.languages import copy_font

        self.tasks.say("")
        sample = f"{DIGITS} +2 −1 3×" if self.element == "digits" else "Sphinx of black quartz"
        files = sorted(found, key=lambda path: path.name.lower())
        ask_for_font(
            self.dialogs,
            f"A font for “{ELEMENTS[self.element].name}”",
            files,
            sample,
            lambda path: self._set("font", copy_font(project, path, "").file if path else PACKAGED_FONT),
        )
