"""Works the editor as a user does: with mouse and key events, sent to the window, on what is in view."""

import faulthandler
import sys
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QScrollArea, QToolButton

from arkadia.gui.core.document import Focus
from arkadia.gui.problems.panel import FIX_COLUMN
from arkadia.model.balance import Trial

LEFT, MIDDLE, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier
CTRL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


class ScriptedDialogs:
    """Answers questions from a list, and keeps what it was asked and told."""

    def __init__(self):
        self.answers, self.asked, self.told = [], [], []

    def _answer(self, question):
        self.asked.append(question)
        assert self.answers, f"unexpected question: {question}"
        return self.answers.pop(0)

    def choose_folder(self, title, start):
        return self._answer(title)

    def name_folder(self, title, question, suggestion):
        return self._answer(title)

    def choose_file(self, title, start, kind, endings):
        return self._answer(title)

    def choose_files(self, title, start, kind, endings):
        return self._answer(title)

    def name_file(self, title, suggestion, kind):
        return self._answer(title)

    def show(self, title, body):
        self.confirm(title, body, "Close")

    def confirm(self, title, body, answer):
        """The scripted answer is a function that works the widget."""
        body.show()
        try:
            return self._answer(title)(body)
        finally:
            body.hide()
            body.deleteLater()

    def ask_text(self, title, question, suggestion):
        answer = self._answer(question)
        return suggestion if answer is ... else answer

    def choose(self, title, question, answers, details="", is_risky=False):
        answer = self._answer(f"{question}\n{details}".strip())
        assert answer is None or answer in answers
        return answer

    def tell(self, title, message, *, failed=False):
        self.told.append(message)


class Driver:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot
        self.document, self.page, self.dialogs = window.document, window.editor, window.dialogs
        self.gestures = 0
        """Clicks, drags, shortcuts and typed texts so far."""
        self.wait_until = partial(qtbot.waitUntil, timeout=60_000)

    @property
    def canvas(self):
        return self.page.canvas

    @property
    def board(self):
        return self.document.board

    @property
    def selected(self):
        return [ref.id for ref in self.document.selection]

    @property
    def problems(self):
        self.wait()
        return [problem.code for problem in self.window.state.problems.problems if not problem.accepted]

    def wait(self):
        """Until background work is done and shown."""
        state = self.window.state

        def is_done():
            # Checks wait while a button is held.
            watchers = (state.problems, state.replays, state.boards)
            are_checked = QApplication.mouseButtons() or all(each.is_current for each in watchers)
            return bool(are_checked) and not state.jobs.running and state.solver.is_idle

        for _ in range(2):
            QApplication.processEvents()
            try:
                self.wait_until(is_done)
            except self.qtbot.TimeoutError:
                faulthandler.dump_traceback(sys.__stderr__)
                raise

    def allow_analysis(self, plays=60):
        """As the real window does once it is on screen. Other tests go without the solver's process."""
        self.window.state.balance.trial = Trial(plays)
        self.window.state.solver.allow()
        return self

    def export(self, out, choose=None):
        """With small pictures. `choose` works the rest of the form."""

        def fill(form):
            for field, text in ((form.folder, str(out)), (form.sizes, "200")):
                field.selectAll()
                QTest.keyClick(field, Qt.Key.Key_Delete)
                field.insert(text)
            if choose:
                choose(form)
            return True

        self.answer(fill)
        self.press("Ctrl+E")
        self.wait()

    def answer(self, *answers):
        self.dialogs.answers += answers

    def _send(self, action, widget, position, *arguments):
        top = widget.window()
        action(top.windowHandle(), *arguments, widget.mapTo(top, position))

    def click(self, widget, position=None, keys=PLAIN, button=LEFT, action=QTest.mouseClick):
        QApplication.processEvents()
        area, position = widget.parent(), widget.rect().center() if position is None else position
        while area is not None and not isinstance(area, QScrollArea):
            area = area.parent()
        if area is not None:
            area.ensureVisible(*widget.mapTo(area.widget(), position).toTuple())
        assert widget.isVisible() and widget.isEnabled(), f"{widget} can't be clicked"
        self.gestures += 1
        self._send(action, widget, position, button, keys)
        QApplication.processEvents()

    def sprite_cell(self, name):
        palette = self.page.sidebar.sprites
        item = palette.item([sprite.id for sprite in palette.shown].index(name))
        palette.scrollToItem(item)
        return palette.visualItemRect(item).center()

    def carry(self, sprite, to):
        """From the palette to a place on the board."""
        viewport = self.page.sidebar.sprites.viewport()
        start = self.sprite_cell(sprite)
        self.drag_on(viewport, [start, viewport.mapFromGlobal(self.canvas.mapToGlobal(self.pixel(to)))])

    def drag_on(self, widget, positions, keys=PLAIN, button=LEFT, release=True):
        QApplication.processEvents()
        self.gestures += 1
        self._send(QTest.mousePress, widget, positions[0], button, keys)
        for position in positions[1:]:
            self._send(QTest.mouseMove, widget, position)
            QApplication.processEvents()
        if release:
            self._send(QTest.mouseRelease, widget, positions[-1], button, keys)

    def pixel(self, point):
        QApplication.processEvents()
        return self.canvas.viewport.to_widget(point).toPoint()

    def tap(self, *points, keys=PLAIN, button=LEFT):
        """Click at these places on the board."""
        for point in points:
            self.click(self.canvas, self.pixel(point), keys, button)

    def double_tap(self, point):
        self.click(self.canvas, self.pixel(point), action=QTest.mouseDClick)

    def drag(self, *points, **options):
        self.drag_on(self.canvas, [self.pixel(point) for point in points], **options)

    def drag_at(self, canvas, *points, **options):
        """On another canvas than the one in view."""
        QApplication.processEvents()
        self.drag_on(canvas, [canvas.viewport.to_widget(point).toPoint() for point in points], **options)

    def move(self, point):
        self._send(QTest.mouseMove, self.canvas, self.pixel(point))
        QApplication.processEvents()

    def release(self, point):
        self._send(QTest.mouseRelease, self.canvas, self.pixel(point), LEFT, PLAIN)

    def wheel(self, point, notches, keys=CTRL):
        at = QPointF(self.pixel(point))
        turn = (QPoint(), QPoint(0, 120 * notches), Qt.MouseButton.NoButton, keys, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(self.canvas, QWheelEvent(at, self.canvas.mapToGlobal(at), *turn))

    def drop(self, path, at=(500, 500)):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        self.drop_data(data, at)

    def drop_data(self, data, at):
        self.gestures += 1
        position = QPointF(self.canvas.mapTo(self.window, self.pixel(at)))
        for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            event = kind(position, Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.wait()

    def _activate(self):
        if QApplication.activeWindow() is None:
            self.window.activateWindow()
            assert QTest.qWaitForWindowActive(self.window)

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            self.gestures += 1
            self._activate()
            keys = QKeySequence(shortcut)[0]
            QTest.keyClick(QApplication.focusWidget() or self.window, keys.key(), keys.keyboardModifiers())
            QApplication.processEvents()

    def type(self, text):
        self.gestures += 1
        self._activate()
        QTest.keyClicks(QApplication.focusWidget(), text)

    def button(self, command):
        """Click the button in view that runs a command."""
        action = self.window.commands[command]
        buttons = self.window.findChildren(QToolButton)
        self.click(next(each for each in buttons if each.defaultAction() is action and each.isVisible()))

    def menu(self, command):
        bar, action = self.window.menuBar(), self.window.commands[command]
        assert action.isEnabled(), f"{command} is disabled"
        clicks = []
        while action not in bar.actions():
            menu = next(menu for menu in bar.findChildren(QMenu) if action in menu.actions())
            clicks, action = [(menu, action), *clicks], menu.menuAction()
        for menu, entry in [(bar, action), *clicks]:
            self.click(menu, menu.actionGeometry(entry).center())

    def context(self, text):
        """Click the entry that begins with this text, in the context menu that is open."""
        menu = QApplication.activePopupWidget()
        action = next(each for each in menu.actions() if each.text().startswith(text))
        self.click(menu, menu.actionGeometry(action).center())

    def brush(self, meaning):
        self.click(self.page.design.role_bar.buttons[meaning])

    def field(self, name):
        return self.page.design.inspector.form.fields[name]

    def option(self, name):
        return self.page.design.options.form.fields[name]

    def fix(self, code, column=FIX_COLUMN):
        """Click a link in the first row of the problems with this code."""
        panel = self.page.problems
        if not panel.is_open:
            self.click(panel.summary)
        self.wait()
        index = panel.list.model().index([problem.code for problem in panel.shown].index(code), column)
        panel.list.scrollTo(index)
        self.click(panel.list.viewport(), panel.list.visualRect(index).center())
        self.wait()

    def tick(self, name):
        self.click(self.field(name), QPoint(8, self.field(name).height() // 2))

    def fill(self, name, text):
        field = self.field(name)
        self._activate()
        self.click(getattr(field, "spin", field))
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_A, CTRL)
        self.type(text)
        QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Tab)

    def pick(self, combo, text):
        self.click(combo, QPoint(combo.width() - 10, combo.height() // 2))
        view = combo.view()
        self.qtbot.waitUntil(view.isVisible)
        index = combo.model().index(combo.findText(text), 0)
        assert index.isValid(), f"{text!r} is not offered"
        view.scrollTo(index)
        self._send(QTest.mouseMove, view.viewport(), view.visualRect(index).topLeft() + QPoint(2, 2))
        self._send(QTest.mouseMove, view.viewport(), view.visualRect(index).center())
        self.click(view.viewport(), view.visualRect(index).center())
        self.qtbot.waitUntil(lambda: not view.isVisible())

    def tree_position(self, board="", world=""):
        tree = self.page.sidebar.level_tree
        tree.scrollToItem(item := tree.item_for(Focus(board, world)))
        return tree.visualItemRect(item).center()

    def go_to(self, board="", world=""):
        self.click(self.page.sidebar.level_tree.viewport(), self.tree_position(board, world))

    def click_row(self, rows, number):
        self.click(rows.viewport(), rows.visualItemRect(rows.topLevelItem(number)).center())

    def open_replay(self, name, **options):
        self.wait()
        rows = self.page.playtest.saved_replays.list
        rows.scrollToItem(item := next(row for path, row in rows.rows.items() if path.stem == name))
        self.click(rows.viewport(), rows.visualItemRect(item).center(), **options)

    def color_at(self, point):
        """What the canvas shows at a place on the board."""
        self.wait()
        image = self.canvas.grab().toImage()
        return image.pixelColor(self.pixel(point) * image.devicePixelRatio())
