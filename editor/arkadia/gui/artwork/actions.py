"""The commands of the Board menu."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from arkadia.compile import compile_board
from arkadia.geometry.affine import Affine
from arkadia.gui.artwork import options
from arkadia.gui.artwork.placing import Placing
from arkadia.gui.artwork.tool import ArtworkTool, Mode
from arkadia.gui.core.canvas.view import Canvas
from arkadia.gui.core.document import Document
from arkadia.gui.core.picture_cache import PictureCache
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command, Commands
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.gui.core.widgets.form import Form
from arkadia.model.names import listed
from arkadia.model.project import Project
from arkadia.pipeline.artwork.turning import Pose, altered_replays, turned

_POSES = {
    "mirror": (Pose.MIRRORED, "Mirror {} left to right", "flip-across"),
    "flip": (Pose.UPSIDE_DOWN, "Mirror {} top to bottom", "flip-down"),
    "turn-left": (Pose.TURNED_LEFT, "Turn {} left", "turn-left"),
    "turn-right": (Pose.TURNED_RIGHT, "Turn {} right", "turn-right"),
    "turn-round": (Pose.TURNED_ROUND, "Turn {} half round", ""),
}
_MODES = [(Mode.PLACE, "Place", ""), (Mode.CROP, "Crop", ""), (Mode.BOARD, "Board", "")]


class ArtworkActions:
    def __init__(
        self,
        document: Document,
        commands: Commands,
        dialogs: Dialogs,
        tasks: Tasks,
        pictures: PictureCache,
        canvas: Canvas,
        use_tool: Callable[[], None],
    ) -> None:
        """`use_tool` shows Design, with `tool` in hand and a form that `fill` has filled."""
        self._document, self._commands, self._dialogs, self._tasks = document, commands, dialogs, tasks
        self._canvas, self._use_tool, self._placing = canvas, use_tool, Placing(document)
        self.tool = ArtworkTool(canvas, pictures, self._placing, tasks.say)
        self._board_fields = options.BoardFields(self._placing, commands)
        self._shown: object = None
        """The board and its size that the view was last given room for."""
        document.changed.connect(lambda: canvas.acted() if canvas.tool is self.tool else None)
        canvas.tool_acted.connect(self._keep_room)

    def commands(self) -> list[Command]:
        document, placing = self._document, self._placing

        def has_art() -> bool:
            return bool(placing.board.art)

        def has_board() -> bool:
            return document.level is not None

        def mode(name: str, text: str, wanted: Mode, keys: tuple[str, ...] = ()) -> Command:
            return Command(
                name, text, partial(self._use, wanted), keys, "", has_board if wanted is Mode.BOARD else has_art
            )

        tip = "Its artwork, items and replays go along. Text and the strip stay upright."
        return [
            mode("place-art", "Move, scale or turn the artwork", Mode.PLACE, ("Shift+A",)),
            mode("crop-art", "Crop the artwork", Mode.CROP),
            mode("size-board", "Grow or trim the board", Mode.BOARD),
            Command("fit-board", "Fit the board to the artwork", placing.fit_board, enabled=has_art),
            Command(
                "strip-below",
                "Put the strip below the artwork",
                placing.put_strip_below,
                (),
                "",
                placing.can_put_strip_below,
            ),
            *(
                Command(
                    f"{name}-level",
                    text.format("the level"),
                    partial(self._turn_level, pose),
                    (),
                    icon,
                    has_board,
                    tip=tip,
                )
                for name, (pose, text, icon) in _POSES.items()
            ),
            *(
                Command(
                    f"{name}-art", text.format("the artwork"), partial(self._turn_art, pose.value), (), icon, has_art
                )
                for name, (pose, text, icon) in _POSES.items()
                if icon
            ),
        ]

    def _use(self, mode: Mode) -> None:
        self.tool.cancel()
        self.tool.mode, self._shown = mode, None
        self._use_tool()

    def fill(self, form: Form) -> None:
        form.segments("Artwork", _MODES, lambda: self.tool.mode, self._use)
        match self.tool.mode:
            case Mode.PLACE:
                options.place_fields(form, self._placing, self._commands)
            case Mode.CROP:
                options.crop_fields(form, self._placing)
            case Mode.BOARD:
                self._board_fields.add_to(form)
            case _:
                assert_never(self.tool.mode)

    def _keep_room(self) -> None:
        board = self._placing.board
        before, self._shown = self._shown, (board.identity, board.rect) if self._canvas.tool is self.tool else None
        if self._shown != before:
            self.tool.make_room() if self._shown else self._canvas.fit()

    def _turn_art(self, pose: Affine) -> None:
        self._document.settling.emit()
        self._placing.move("Flip artwork" if pose.determinant < 0 else "Turn artwork", self._placing.about_middle(pose))

    def _turn_level(self, pose: Pose) -> None:
        document = self._document
        document.settling.emit()
        before, store = document.compiled, document.store
        assert before is not None and store is not None
        board, notes = turned(before, pose)
        verb, done = ("Mirror", "Mirrored") if pose.value.determinant < 0 else ("Turn", "Turned")
        document.edit_board(f"{verb} level", board)
        folder, on_disk = store.replay_folders(document.project).get(board.id), store.saved.version_of(board)
        after = compile_board(board, before.sprites)

        def tell(_: Project, altered: list[str]) -> None:
            if altered:
                warning = f"These replays get another verdict now, or can't be read: {listed(altered, 20)}."
                self._dialogs.tell(f"{verb} the level", "\n\n".join((warning, *notes)), failed=True)
                return
            told = f"{done} {board.id}." + " Its replays follow, with the same verdicts." * bool(
                folder and folder.is_dir()
            )
            self._dialogs.tell(f"{verb} the level", "\n\n".join((told, *notes))) if notes else self._tasks.say(told)

        self._tasks.run(partial(altered_replays, folder, on_disk, before, after) if folder and on_disk else list, tell)
