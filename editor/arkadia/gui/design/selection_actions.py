"""Commands that act on what is selected on the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication

from arkadia.compile import Compiled
from arkadia.edits import arrange, clipboard, items, shapes, transform
from arkadia.errors import InputError
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region
from arkadia.geometry.shape import rotation_matrix
from arkadia.gui.core.document import Document
from arkadia.gui.core.view_options import Restriction, ViewOptions
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Say
from arkadia.model.board import Board, Part, Ref
from arkadia.storage.project.source_files import board_yaml, read_board

_REMOVABLE = (Part.ITEM, Part.MISSION, Part.ADVENTURE)
_RESHAPES: dict[str, tuple[str, str, Callable[[Region], Region]]] = {
    "grow": ("Grow", "]", shapes.grown),
    "shrink": ("Shrink", "[", shapes.shrunk),
    "simplify": ("Simplify", "Shift+L", shapes.simplified),
    "smooth": ("Smooth", "Shift+S", shapes.smoothed),
    "fill-holes": ("Fill holes", "", shapes.filled),
    "repair": ("Repair", "", shapes.repaired),
}
_TRANSFORMS = {
    "flip-across": ("Flip left to right", "X", transform.scaling(-1, 1)),
    "flip-down": ("Flip top to bottom", "Y", transform.scaling(1, -1)),
    "turn-left": ("Turn left", "Shift+Z", rotation_matrix(-90)),
    "turn-right": ("Turn right", "Z", rotation_matrix(90)),
}
_ALIGNMENTS = {"left": (0, 0), "centre": (0, 0.5), "right": (0, 1), "top": (1, 0), "middle": (1, 0.5), "bottom": (1, 1)}


class SelectionActions:
    def __init__(self, document: Document, view: ViewOptions, say: Say, is_active: Callable[[], bool]) -> None:
        self._document, self._view, self._say = document, view, say
        self._is_active = is_active
        self._counted: tuple[object, object, tuple[Ref, ...], list[str]] | None = None
        self._view.changed.connect(lambda: setattr(self, "_counted", None))

    @property
    def _compiled(self) -> Compiled:
        assert self._document.compiled is not None
        return self._document.compiled

    def _count(self) -> tuple[tuple[Ref, ...], list[str]]:
        """Dozens of commands ask this after every change."""
        board, selection = self._document.board, self._document.selection
        if self._counted is None or self._counted[0] is not board or self._counted[1] is not selection:
            refs = self._view.unrestricted(selection)
            contours = list(shapes.contours_among(board, arrange.ids_of(refs, Part.ITEM))) if board and refs else []
            self._counted = board, selection, refs, contours
        return self._counted[2:] if self._is_active() else ((), [])

    @property
    def refs(self) -> tuple[Ref, ...]:
        """What is selected and not locked."""
        return self._count()[0]

    @property
    def contours(self) -> list[str]:
        return self._count()[1]

    @property
    def _items(self) -> list[str]:
        return arrange.ids_of(self.refs, Part.ITEM)

    def commands(self) -> list[Command]:
        def on_level() -> bool:
            return self._is_active() and self._document.level is not None

        def has_things() -> bool:
            return on_level() and any(ref.part in _REMOVABLE for ref in self.refs)

        def has_items() -> bool:
            return on_level() and any(ref.part is Part.ITEM for ref in self.refs)

        def edit(
            name: str, text: str, keys: str, change: Callable[[Board], Board], enabled: Callable[[], object]
        ) -> Command:
            return Command(name, text, partial(self._change, text, change), (keys,) if keys else (), name, enabled)

        def restack(to_front: bool, board: Board) -> Board:
            return items.restack(board, set(self._items), to_front=to_front)

        def guard(kind: Restriction) -> None:
            self._view.set_restricted(kind, self._items, True)

        return [
            Command("cut", "Cut", self._cut, ("Ctrl+X",), enabled=has_things),
            Command("copy", "Copy", self._copy, ("Ctrl+C",), enabled=has_things),
            Command("paste", "Paste", self._paste, ("Ctrl+V",), enabled=on_level),
            Command("duplicate", "Duplicate", self._duplicate, ("Ctrl+D",), "copy", has_things),
            Command("remove", "Delete", self.delete, icon="delete", enabled=has_things),
            Command(
                "select-family", "Select the whole family", self._select_family, ("Ctrl+Shift+A",), enabled=has_items
            ),
            Command("hide", "Hide", partial(guard, Restriction.HIDDEN), ("H",), "eye-off", has_items),
            Command("lock", "Lock", partial(guard, Restriction.LOCKED), ("L",), "lock", has_items),
            Command(
                "free-all",
                "Show and unlock everything",
                self._view.clear,
                ("Shift+H",),
                "eye",
                lambda: self._view.restricts_anything,
            ),
            edit("to-front", "Bring to front", "Ctrl+]", partial(restack, True), has_items),
            edit("to-back", "Send to back", "Ctrl+[", partial(restack, False), has_items),
            edit("unite", "Unite", "U", lambda board: shapes.unite(board, self.contours), lambda: self.contours[1:]),
            edit(
                "subtract",
                "Subtract from the first",
                "Shift+U",
                lambda board: shapes.subtract(board, self.contours),
                lambda: self.contours[1:],
            ),
            edit(
                "split",
                "Split into parts",
                "",
                lambda board: shapes.split(board, self.contours),
                lambda: on_level() and self.contours,
            ),
            *(
                edit(name, text, keys, partial(self._reshaped, change), lambda: self.contours)
                for name, (text, keys, change) in _RESHAPES.items()
            ),
            *(
                edit(name, text, keys, partial(self._transformed, matrix), has_items)
                for name, (text, keys, matrix) in _TRANSFORMS.items()
            ),
            *(
                edit(
                    f"align-{name}", f"Align {name}", "", partial(self._aligned, *how), lambda: on_level() and self.refs
                )
                for name, how in _ALIGNMENTS.items()
            ),
            *(
                edit(f"spread-{name}", f"Space evenly {name}", "", partial(self._spread, axis), lambda: self.refs[2:])
                for axis, name in enumerate(("across", "down"))
            ),
        ]

    def _change(self, label: str, change: Callable[[Board], Board]) -> None:
        before = self._document.project
        self._document.change_board(label, change)
        if self._document.project is before:
            self._say(f"“{label}” has nothing to change here.")

    def _reshaped(self, change: Callable[[Region], Region], board: Board) -> Board:
        return shapes.reshape(board, set(self.contours), change)

    def _transformed(self, matrix: Points, board: Board) -> Board:
        bounds = Rect.enclosing(self._compiled.shapes[name].bounds for name in self._items)
        return transform.transform(board, set(self._items), matrix, bounds.centre)

    def _bounds(self) -> dict[Ref, Rect]:
        return {ref: rect for ref in self.refs if (rect := self._compiled.bounds(ref))}

    def _aligned(self, axis: int, share: float, board: Board) -> Board:
        return transform.align(board, self._bounds(), axis, share, self._compiled.boxes)

    def _spread(self, axis: int, board: Board) -> Board:
        return transform.distribute(board, self._bounds(), axis, self._compiled.boxes)

    def delete(self) -> None:
        self._document.change_board("Delete", lambda board: arrange.delete(board, self.refs))

    def _duplicate(self) -> None:
        self._document.edit_board(
            "Duplicate", *arrange.duplicate(self._compiled.source, self.refs, clipboard.COPY_OFFSET)
        )

    def _copy(self) -> None:
        """As a level's own YAML, so that it also pastes into another editor or a file."""
        QGuiApplication.clipboard().setText(board_yaml(clipboard.excerpt(self._compiled.source, self.refs)))

    def _cut(self) -> None:
        self._copy()
        self._document.change_board("Cut", lambda board: arrange.delete(board, self.refs))

    def _paste(self) -> None:
        try:
            pasted = read_board(QGuiApplication.clipboard().text())
        except InputError:
            self._say("The clipboard holds nothing from a board.")
            return
        self._document.edit_board("Paste", *clipboard.paste(self._compiled.source, pasted))

    def _select_family(self) -> None:
        board, chosen = self._compiled.source, set(self._items)
        kinds = {(item.role, item.family, item.color) for item in board.items if item.id in chosen}
        alike = (Ref(Part.ITEM, item.id) for item in board.items if (item.role, item.family, item.color) in kinds)
        self._document.select(self._view.unrestricted(alike))
