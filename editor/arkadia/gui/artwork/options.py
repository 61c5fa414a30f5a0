"""The artwork tool's numbers and buttons."""

from collections.abc import Callable
from functools import partial

from arkadia.edits.carrying import turn_of
from arkadia.geometry.affine import Affine
from arkadia.geometry.contour import MAX_COORDINATE
from arkadia.geometry.rect import Rect
from arkadia.gui.artwork.placing import Placing
from arkadia.gui.core.widgets.commands import Commands
from arkadia.gui.core.widgets.form import Form, Write
from arkadia.model.artwork import WHOLE_PICTURE, art_rect, is_placed, picture_to_board, shown_part
from arkadia.pipeline.artwork.resizing import LEAST_SIDE


def _guarded(commands: Commands, write: Callable[[float], None]) -> Write:
    return lambda value: commands.guarded(partial(write, value))


def place_fields(form: Form, placing: Placing, commands: Commands) -> None:
    def rect() -> Rect:
        return art_rect(placing.board)

    def shift(axis: int, value: float) -> None:
        by = value - rect()[axis]
        placing.move("Move artwork", Affine.shift(0, by) if axis else Affine.shift(by, 0), merge=True)

    def scale(axis: int, value: float) -> None:
        factor = value / rect()[axis]
        placing.move("Scale artwork", Affine.scaling(factor, factor).about(rect()[:2]), merge=True)

    def turn(degrees: float) -> None:
        by = degrees - turn_of(picture_to_board(placing.board))
        placing.move("Turn artwork", placing.about_middle(Affine.turning(by)), merge=True)

    for axis, name in enumerate(("X", "Y", "Width", "Height")):
        write, least = (shift, -MAX_COORDINATE) if axis < 2 else (scale, 10)
        read = partial(lambda axis: rect()[axis], axis)
        form.number(
            name, read, _guarded(commands, partial(write, axis)), least, MAX_COORDINATE, 2, 1 if axis < 2 else 10
        )
    form.number("Turn", lambda: placing.board.art_place.turn, _guarded(commands, turn), -360, 360, 2)
    form.tools([commands.button(f"{name}-art", side=18) for name in ("mirror", "flip", "turn-left", "turn-right")])
    form.check("Items and replays follow", lambda: placing.items_follow, partial(setattr, placing, "items_follow"))
    fill = partial(commands.guarded, placing.fill_board)
    form.button("Set it upright and fit it in", fill, "fit", lambda: is_placed(placing.board))


def crop_fields(form: Form, placing: Placing) -> None:
    def margins() -> list[float]:
        part = shown_part(placing.board)
        return [100 * each for each in (part.x, part.y, 1 - part.right, 1 - part.bottom)]

    def write(side: int, value: float) -> None:
        changed = margins()
        changed[side] = min(value, 99 - changed[(side + 2) % 4])
        left, top, right, bottom = (each / 100 for each in changed)
        placing.crop(Rect.between((left, top), (1 - right, 1 - bottom)), merge=True)

    form.note("In per cent of the picture, by the sides that it has in its file.")
    for side, name in enumerate(("Left", "Top", "Right", "Bottom")):
        form.number(name, partial(lambda side: margins()[side], side), partial(write, side), 0, 99, 1)
    form.button("Show all of it", lambda: placing.crop(WHOLE_PICTURE), enabled=lambda: placing.board.art_place.crop)


class BoardFields:
    """The board's size, and the edges that stay where they are when it changes."""

    def __init__(self, placing: Placing, commands: Commands) -> None:
        self._placing, self._commands = placing, commands
        self._anchors = [0.5, 0.5]

    def add_to(self, form: Form) -> None:
        for axis, (name, *sides) in enumerate((("Width", "Right", "Left"), ("Height", "Bottom", "Top"))):
            read = partial(lambda axis: self._placing.board.rect[axis + 2], axis)
            form.number(
                name, read, _guarded(self._commands, partial(self._resize, axis)), LEAST_SIDE, MAX_COORDINATE, 2, 10
            )
            options = [(1, f"At {sides[1].lower()}", ""), (0.5, "Both", ""), (0, f"At {sides[0].lower()}", "")]
            anchor = partial(self._anchors.__getitem__, axis), partial(self._anchors.__setitem__, axis)
            form.segments(f"{name} changes", options, *anchor)
        for name, command in (("Fit the board to the artwork", "fit-board"), ("Put the strip below", "strip-below")):
            form.button(name, partial(self._commands.run, command), enabled=self._commands[command].isEnabled)

    def _resize(self, axis: int, side: float) -> None:
        area = list(self._placing.board.rect)
        area[axis], area[axis + 2] = (area[axis + 2] - side) * self._anchors[axis], side
        self._placing.resize(Rect(*area), merge=True)
