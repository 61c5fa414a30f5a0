"""A user who does anything at random, with mouse and keys, so long as undo can take it back."""

from collections import Counter
from functools import partial

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QToolButton,
    QWidget,
)

from arkadia.gui.core.canvas.view import Canvas
from tests.gui.driver import ALT, CTRL, LEFT, MIDDLE, PLAIN, RIGHT, SHIFT

BEYOND_UNDO = ["quit", "new-project", "open-project", "reload", "save-replay", "delete-replays", "play-in-browser"]
"""These leave the project, or write files at once. The theme would outlast the test."""
BEYOND_UNDO += ["light-window", "pin-replays", "known-bug", "save-bug-report", "generate-replays"]
BEYOND_UNDO += ["help", "help-guide", "help-keys", "help-problems"]  # Their window would take the keyboard.
BEYOND_UNDO += ["start-playtest", "take-plays"]
REFUSED_QUESTIONS = ("Delete replays", "Unsaved match")
ACCEPTED_FORMS = ("Add a language", "Import")
PLACES = ["design"] * 5 + ["playtest", "translate"] * 2
PLACES += [
    "campaign",
    "table",
    "cards",
    "play-blind",
    "play-match",
    "review",
    "review",
    "sprites",
    "open-sprite",
    "open-sprite",
    "theme",
    "compare",
]
KEYS = ["Esc", "Return", "Left", "Down", "Shift+Up", "Del", "Backspace", "Tab", "Space", "Ctrl+Return", "Ctrl+A"]
NAMES = ["", "a", "bat", "No. 1", "2-6", "gen", "de", "pt-BR"]
TEXTS = [*NAMES, "no", "010", " x ", "{count}", "{", '"\\', "<b>&", "#: -", "żółć 🦇", "a\nb", "\u2028", "long " * 60]
NUMBERS = ["0", "1", "3", "12", "-1", "0.5", "0.004", "400", "99999999"]
_LEFT_ALONE = QHeaderView | QScrollBar | QScrollArea | Canvas


class Monkey:
    def __init__(self, editor, rng, files):
        """`files` are what it picks when asked for one."""
        self.editor, self.page, self.rng, self._files = editor, editor.page, rng, files
        self._runs = Counter()
        self._habits = {
            self.draw: 22,
            self.pick_items: 5,
            self.run_command: 22,
            self.work_widget: 22,
            self.fill_field: 10,
            self.go_elsewhere: 5,
            self.press_key: 5,
            self.undo_and_redo: 4,
            self.interrupt_drag: 3,
            self.write_note: 2,
            self.save: 1,
            editor.wait: 1,
        }
        for name in BEYOND_UNDO:
            editor.window.commands[name].setVisible(False)
        self._improvise_answers(editor.dialogs)

    def act(self):
        habit = self.rng.choices(list(self._habits), list(self._habits.values()))[0]
        habit()
        self._answer_popups()

    def _improvise_answers(self, dialogs):
        rng = self.rng

        def files_for(title, start, kind, endings):
            return [path for path in self._files if path.suffix in endings]

        def confirm(title, body, answer):
            body.deleteLater()
            if title == "Add a language":
                body.line.setText(rng.choice(NAMES))
            if title.endswith("team note"):
                body.findChild(QPlainTextEdit).setPlainText(rng.choice(NAMES))
                return True
            return title.startswith(ACCEPTED_FORMS)

        def choose(title, question, answers, details="", is_risky=False):
            assert title != "Changed on disk", question
            return None if title in REFUSED_QUESTIONS else rng.choice([None, *answers, *answers])

        dialogs.name_file = dialogs.name_folder = dialogs.choose_folder = lambda *_: None
        dialogs.choose_files, dialogs.confirm, dialogs.choose = files_for, confirm, choose
        dialogs.choose_file = lambda *question: rng.choice([None, *files_for(*question)])
        dialogs.ask_text = lambda *_: rng.choice([None, *NAMES])

    def _answer_popups(self):
        QApplication.processEvents()
        if popup := QApplication.activePopupWidget():
            self._click(popup, self._place_in(popup))
        while popup := QApplication.activePopupWidget():
            popup.close()
        # Offscreen, a menu takes the keys and may keep them once it has closed.
        if QApplication.activeWindow() is not self.editor.window:
            self.editor.window.activateWindow()
            QApplication.processEvents()

    def _click(self, widget, place, keys=PLAIN, button=LEFT, action=QTest.mouseClick):
        """Unlike the driver's, it does not mind if the widget has just gone."""
        top = widget.window()
        self.editor.gestures += 1
        action(top.windowHandle(), button, keys, widget.mapTo(top, place))
        QApplication.processEvents()

    def _bring_into_view(self, widget):
        for area in self.page.findChildren(QScrollArea):
            if area.widget() and area.widget().isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        return widget

    def _keys(self):
        return self.rng.choice([PLAIN, PLAIN, PLAIN, SHIFT, ALT, CTRL])

    def _canvas(self):
        canvases = [each for each in self.page.findChildren(Canvas) if each.isVisible() and each.compiled]
        return canvases[-1] if canvases else None

    def _spot(self, canvas):
        """Mostly on an item, a box or a handle."""
        rng, compiled = self.rng, canvas.compiled
        selected = [bounds for ref in self.editor.document.selection if (bounds := compiled.bounds(ref))]
        things = [*(shape.bounds for shape in compiled.shapes.values()), *compiled.boxes.values()]
        at = rng.uniform(0, compiled.source.width), rng.uniform(0, compiled.source.height)
        if things and rng.random() < 0.65:
            bounds = rng.choice(selected if selected and rng.random() < 0.4 else things)
            at = rng.choice([bounds.centre, bounds.grown(12 / canvas.viewport.zoom).corners[2], bounds.corners[0]])
        place = canvas.viewport.to_widget(at).toPoint()
        return place if canvas.rect().contains(place) else self._place_in(canvas)

    def _place_in(self, widget):
        area = widget.visibleRegion().boundingRect()
        area = widget.rect() if area.isEmpty() else area
        return area.topLeft() + QPoint(*(int(side * self.rng.random()) for side in area.size().toTuple()))

    def _use_mouse(self, widget, place, drags):
        """`place` gives another position at each call."""
        editor, rng = self.editor, self.rng
        kind = rng.choices(["click", "drag", "double", "wheel", "other button"], [6, drags, 2, 1, 1])[0]
        if kind == "click":
            self._click(widget, place(), self._keys())
        elif kind == "drag":
            # On the window, since the press may have the widget built anew.
            top = widget.window()
            editor.drag_on(top, [widget.mapTo(top, place()) for _ in range(rng.choice([2, 2, 4]))], self._keys())
        elif kind == "double":
            self._click(widget, place(), action=QTest.mouseDClick)
        elif kind == "wheel":
            at, turn = QPointF(place()), QPoint(0, 120 * rng.choice([-3, -1, 1, 3]))
            rest = (Qt.MouseButton.NoButton, self._keys(), Qt.ScrollPhase.NoScrollPhase, False)
            QApplication.sendEvent(widget, QWheelEvent(at, widget.mapToGlobal(at), QPoint(), turn, *rest))
        else:
            # Qt's own menus on fields would wait for an answer.
            self._click(widget, place(), button=rng.choice([MIDDLE, RIGHT]) if isinstance(widget, Canvas) else MIDDLE)

    def draw(self):
        if canvas := self._canvas():
            self._use_mouse(canvas, partial(self._spot, canvas), drags=12)
        else:
            self.work_widget()

    def pick_items(self):
        """Most commands need a selection."""
        rows = self.page.sidebar.item_list
        if rows.isVisible() and rows.count():
            for keys in (PLAIN, CTRL, CTRL)[: self.rng.randint(1, 3)]:
                self._click(rows.viewport(), self._place_in(rows.viewport()), keys)
        self.run_command()

    def interrupt_drag(self):
        """With the button still down."""
        if canvas := self._canvas():
            window, places = self.editor.window, [self._spot(canvas) for _ in range(3)]
            end = canvas.mapTo(window, places.pop())
            self.editor.drag_on(canvas, places, self._keys(), release=False)
            self.rng.choice([self.go_elsewhere, self.run_command, self.press_key, self.undo_and_redo, self.save])()
            QTest.mouseMove(window.windowHandle(), end)
            QTest.mouseRelease(window.windowHandle(), LEFT, PLAIN, end)

    def run_command(self):
        """One that is seldom on offer gets its turn when it is."""
        offered = [each for each in self.editor.window.commands.actions() if each.isEnabled()]
        action = self.rng.choices(offered, [1 / (1 + self._runs[each.objectName()]) ** 2 for each in offered])[0]
        self._runs[action.objectName()] += 1
        self.editor.gestures += 1
        action.trigger()

    def go_elsewhere(self):
        commands, document = self.editor.window.commands, self.editor.document
        if self.rng.random() < 0.3 and document.project.boards and not self.page.sidebar.isHidden():
            tree = self.page.sidebar.level_tree
            tree.setFocus()
            self.editor.press(self.rng.choice(["Up", "Down", "End", "PgDown"]))
        else:
            commands[self.rng.choice([name for name in PLACES if commands[name].isEnabled()])].trigger()

    def press_key(self):
        self.editor.press(self.rng.choice(KEYS))

    def undo_and_redo(self):
        self.editor.press(*["Ctrl+Z"] * self.rng.randint(1, 3), *["Ctrl+Y"] * self.rng.randint(0, 3))

    def write_note(self):
        """On a saved replay, which takes too many steps to come about by chance."""
        saved_replays = self.page.playtest.saved_replays
        self.editor.window.commands["play-free"].trigger()
        if saved_replays.list.isVisible() and saved_replays.list.results:
            row = saved_replays.list.topLevelItem(self.rng.randrange(saved_replays.list.topLevelItemCount()))
            self._click(saved_replays.list.viewport(), saved_replays.list.visualItemRect(row).center())
        if self._is_usable(saved_replays.note):
            self._fill(saved_replays.note)

    def save(self):
        self.editor.press("Ctrl+S")

    def _is_usable(self, widget):
        if not (widget.isVisible() and widget.isEnabled()) or isinstance(widget, _LEFT_ALONE):
            return False
        if isinstance(widget, QToolButton) and widget.defaultAction():
            return False  # run_command has these
        # These write replays and logs, which no undo takes back.
        if isinstance(widget, QAbstractButton):
            return not widget.text().startswith(("Accept th", "Accept all", "Pin", "Known bug", "Save the log"))
        is_painted_by_us = type(widget).__module__.startswith("arkadia") and "mousePressEvent" in vars(type(widget))
        return (
            is_painted_by_us or widget.focusPolicy() != Qt.FocusPolicy.NoFocus or isinstance(widget, QAbstractItemView)
        )

    def _widgets(self, kinds=QWidget):
        found = self.page.findChildren(QWidget)
        return [each for each in found if isinstance(each, kinds) and self._is_usable(each)]

    def work_widget(self):
        if not (widgets := self._widgets()):
            return
        # A row of twelve buttons is not to crowd out one list.
        kind = self.rng.choice(list(dict.fromkeys(map(type, widgets))))
        widget = self._bring_into_view(self.rng.choice([each for each in widgets if type(each) is kind]))
        widget = widget.viewport() if hasattr(widget, "setViewport") else widget
        if isinstance(widget, QAbstractButton | QComboBox) and self.rng.random() < 0.8:
            self._click(widget, QPoint(8, widget.height() // 2))
        else:
            self._use_mouse(widget, partial(self._place_in, widget), drags=3)

    def fill_field(self):
        if fields := self._widgets(QLineEdit | QPlainTextEdit):
            self._fill(self._bring_into_view(self.rng.choice(fields)))

    def _fill(self, field):
        """The field may be left half entered."""
        editor, rng = self.editor, self.rng
        # The click may commit another field, and so have this one built anew.
        is_number = isinstance(field.parent(), QAbstractSpinBox)
        self._click(field, field.rect().center())
        if not isinstance(QApplication.focusWidget(), QLineEdit | QPlainTextEdit | QAbstractSpinBox):
            return
        if rng.random() < 0.7:
            editor.press("Ctrl+A")
        text = rng.choice(NUMBERS if is_number else TEXTS)
        if text.isascii() and text.isprintable() and len(text) < 20:
            editor.type(text)
        else:
            (event := QInputMethodEvent()).setCommitString(text)
            QApplication.sendEvent(QApplication.focusWidget(), event)
        editor.press(*rng.choice([[], ["Return"], ["Tab"], ["Tab"], ["Esc"], ["Ctrl+Return"]]))
