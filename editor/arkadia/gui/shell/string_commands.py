"""The commands of the Translate workspace, which exist before it is built."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from arkadia.gui.state.text_desk import TextDesk
from arkadia.gui.widgets.commands import Command

if TYPE_CHECKING:
    from arkadia.gui.workspaces.translate import TranslateWorkspace


def string_commands(desk: TextDesk, workspace: Callable[[], "TranslateWorkspace"]) -> list[Command]:
    def has_string() -> bool:
        return desk.source is not None

    def can_write() -> bool:
        return desk.can_write

    def is_written() -> bool:
        return desk.can_write and not desk.entry.is_empty

    def needs_work() -> bool:
        return desk.can_write and desk.entry.needs_work

    def search() -> None:
        workspace().strings.search.setFocus()
        workspace().strings.search.selectAll()

    def suggestion(number: int) -> Command:
        def take() -> None:
            workspace().take_suggestion(number - 1)

        return Command(f"suggestion-{number}", f"Take suggestion {number}", take, (f"Alt+{number}",), "", can_write)

    def step(steps: int) -> Callable[[], object]:
        return lambda: workspace().strings.step(steps)

    return [
        Command("accept", "Accept", lambda: workspace().accept(), ("Ctrl+Return", "Ctrl+Enter"), "ok", has_string),
        Command("needs-work", "Needs work", desk.toggle_needs_work, ("Ctrl+U",), "flag", is_written, needs_work),
        Command("copy-source", "Copy the source", lambda: workspace().copy_source(), ("Ctrl+B",), "copy", can_write),
        Command(
            "comment", "Write a comment", lambda: workspace().editor.comment.setFocus(), ("Ctrl+M",), "", can_write
        ),
        Command("find-string", "Search the strings", search, ("Ctrl+F",), "search", has_string),
        Command("next-filter", "Next filter", lambda: workspace().strings.next_filter(), ("Ctrl+G",), "", has_string),
        Command("previous-string", "Previous string", step(-1), ("Ctrl+Up",), "up", has_string),
        Command("next-string", "Next string", step(1), ("Ctrl+Down",), "down", has_string),
        Command(
            "next-unfinished",
            "Next unfinished string",
            lambda: workspace().next_unfinished(),
            ("Ctrl+Shift+Down",),
            "",
            has_string,
        ),
        Command(
            "choose-language",
            "Switch language",
            lambda: workspace().languages.showPopup(),
            ("F4",),
            "",
            lambda: desk.is_open,
        ),
        *map(suggestion, (1, 2, 3)),
    ]
