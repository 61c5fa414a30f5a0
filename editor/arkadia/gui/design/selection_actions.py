"""Commands that act on what is selected on the board."""

from collections.abc import Callable
from functools import partial

from arkadia.compile import Compiled
from arkadia.edits import arrange, items, shapes, transform
from arkadia.edits.shapes import ContourEdit
from arkadia.geometry.polyline import Points
from arkadia.geometry.rect import Rect
from arkadia.geometry.regions import Region
from arkadia.geometry.shape import rotation_matrix
from arkadia.gui.core.document import Document
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.view_options import Restriction, ViewOptions
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.design.contour_edits import edit_contours
from arkadia.gui.design.sprites.figure_copies import FigureCopies
from arkadia.model.board import Board, Item, Part, Placement, Ref

_Edit = Callable[[Board], Board]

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
    def __init__(
        self, document: Document, view: ViewOptions, tasks: Tasks, is_active: Callable[[], bool], copies: FigureCopies
    ) -> None:
        self._document, self._view, self._tasks, self._say = document, view, tasks, tasks.say
        self._is_active, self._copies = is_active, copies
        self._cached: tuple[object, object, tuple[Ref, ...], list[str]] | None = None
        self._view.changed.connect(lambda: setattr(self, "_cached", None))

    @property
    def _compiled(self) -> Compiled:
        assert self._document.compiled is not None
        return self._document.compiled

    def _editable(self) -> tuple[tuple[Ref, ...], list[str]]:
        """The editable refs and contours. They are cached, since dozens of commands ask after every change."""
        board, selection = self._document.board, self._document.selection
        if self._cached is None or self._cached[0] is not board or self._cached[1] is not selection:
            refs = self._view.unrestricted(selection)
            contours = list(shapes.contours_among(board, arrange.ids_of(refs, Part.ITEM))) if board and refs else []
            self._cached = board, selection, refs, contours
        return self._cached[2:] if self._is_active() else ((), [])

    @property
    def refs(self) -> tuple[Ref, ...]:
        """The selected things that are neither locked nor hidden."""
        return self._editable()[0]

    @property
    def contours(self) -> list[str]:
        return self._editable()[1]

    @property
    def _items(self) -> list[str]:
        return arrange.ids_of(self.refs, Part.ITEM)

    def is_on_level(self) -> bool:
        return self._is_active() and self._document.level is not None

    def has_removable(self) -> bool:
        return self.is_on_level() and any(ref.part in _REMOVABLE for ref in self.refs)

    def commands(self) -> list[Command]:
        on_level, has_removable = self.is_on_level, self.has_removable

        def has_items() -> bool:
            return on_level() and any(ref.part is Part.ITEM for ref in self.refs)

        def has_two_contours() -> bool:
            return len(self.contours) > 1

        def is_restricted() -> bool:
            return self._view.restricts_anything

        def on_contours(name: str, text: str, keys: str, change: ContourEdit, enabled: Callable[[], object]) -> Command:
            def run() -> None:
                edit_contours(self._tasks, text, change, self.contours)

            return Command(name, text, run, (keys,) if keys else (), name, enabled)

        def edit(name: str, text: str, keys: str, change: _Edit, enabled: Callable[[], object]) -> Command:
            return Command(name, text, partial(self._change, text, change), (keys,) if keys else (), name, enabled)

        def restack(to_front: bool) -> _Edit:
            return lambda board: items.restack(board, set(self._items), to_front=to_front)

        def restrict(restriction: Restriction) -> None:
            self._view.set_restricted(restriction, self._items, True)

        return [
            Command("duplicate", "Duplicate", self._duplicate, ("Ctrl+D",), "copy", has_removable),
            Command(
                "duplicate-contour",
                "Duplicate only the contour",
                partial(self._duplicate, with_pictures=False),
                enabled=lambda: on_level() and self.contours and self._compiled.source.art,
                tip="For a figure that the artwork shows twice.",
            ),
            Command("remove", "Delete", self.delete, icon="delete", enabled=has_removable),
            Command("select-family", "Select the whole family", self._select_family, ("Ctrl+Shift+A",), "", has_items),
            Command("hide", "Hide", partial(restrict, Restriction.HIDDEN), ("H",), "eye-off", has_items),
            Command("lock", "Lock", partial(restrict, Restriction.LOCKED), ("L",), "lock", has_items),
            Command("free-all", "Show and unlock everything", self._view.clear, ("Shift+H",), "eye", is_restricted),
            edit("to-front", "Bring to front", "Ctrl+]", restack(True), has_items),
            edit("to-back", "Send to back", "Ctrl+[", restack(False), has_items),
            on_contours("unite", "Unite", "U", shapes.unite, has_two_contours),
            on_contours("subtract", "Subtract from the first", "Shift+U", shapes.subtract, has_two_contours),
            on_contours("split", "Split into parts", "", shapes.split, lambda: on_level() and self.contours),
            *(
                on_contours(name, text, keys, partial(shapes.reshape, change=change), lambda: self.contours)
                for name, (text, keys, change) in _RESHAPES.items()
            ),
            *(
                edit(name, text, keys, partial(self._transformed, matrix), has_items)
                for name, (text, keys, matrix) in _TRANSFORMS.items()
            ),
            *(
                edit(f"align-{to}", f"Align {to}", "", partial(self._aligned, *how), lambda: on_level() and self.refs)
                for to, how in _ALIGNMENTS.items()
            ),
            *(
                edit(f"spread-{name}", f"Space evenly {name}", "", partial(self._spread, axis), lambda: self.refs[2:])
                for axis, name in enumerate(("across", "down"))
            ),
        ]

    def _change(self, label: str, change: _Edit) -> None:
        before = self._document.project
        self._document.change_board(label, change)
        if self._document.project is before:
            self._say(f"“{label}” has nothing to change here.")

    def _transformed(self, matrix: Points, board: Board) -> Board:
        bounds = Rect.enclosing(self._compiled.shapes[name].bounds for name in self._items)
        return transform.transform(board, set(self._items), matrix, bounds.centre)

    def _bounds(self) -> dict[Ref, Rect]:
        return {ref: rect for ref in self.refs if (rect := self._compiled.bounds(ref))}

    def _aligned(self, axis: int, share: float, board: Board) -> Board:
        return transform.align(board, self._bounds(), axis, share, self._compiled.boxes)

    def _spread(self, axis: int, board: Board) -> Board:
        return transform.distribute(board, self._bounds(), axis, self._compiled.boxes)

    def delete(self, label: str = "Delete") -> None:
        self._document.change_board(label, lambda board: arrange.delete(board, self.refs))

    def _duplicate(self, *, with_pictures: bool = True) -> None:
        before, chosen = self._compiled.source, set(self._items)
        board, copies = arrange.duplicate(before, self.refs, arrange.COPY_OFFSET)
        self._document.edit_board("Duplicate", board, copies)
        if with_pictures:
            originals = (item.id for item in before.items if item.id in chosen)
            self._copies.follow_duplicate(before, dict(zip(arrange.ids_of(copies, Part.ITEM), originals, strict=True)))

    def _select_family(self) -> None:
        board, chosen = self._compiled.source, set(self._items)
        kinds = {_likeness(item) for item in board.items if item.id in chosen}
        alike = (Ref(Part.ITEM, item.id) for item in board.items if _likeness(item) in kinds)
        self._document.select(self._view.unrestricted(alike))


def _likeness(item: Item) -> object:
    """What an item shares with the rest of its family. Scenery has none, and goes by its sprite."""
    figure = item.figure
    return figure.sprite if item.scenery and isinstance(figure, Placement) else (item.role, item.family, item.color)
