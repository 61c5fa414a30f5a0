"""The commands of the Translate workspace, which exist before it is built."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.translate.state import TranslationState

if TYPE_CHECKING:
    from arkadia.gui.translate.workspace import TranslateWorkspace


def string_commands(translation: TranslationState, workspace: Callable[[], "TranslateWorkspace"]) -> list[Command]:
    def has_string() -> bool:
        return translation.source is not None

    def can_write() -> bool:
        return translation.can_write

    def is_written() -> bool:
        return translation.can_write and not translation.entry.is_empty

    def needs_work() -> bool:
        return translation.can_write and translation.entry.needs_work

    def search() -> None:
        workspace().strings.search.setFocus()
        workspace().strings.search.selectAll()

    def next_unfinished() -> None:
        workspace().next_unfinished()

    def choose_language() -> None:
        workspace().languages.showPopup()

    def suggestion(number: int) -> Command:
        def take() -> None:
            workspace().take_suggestion(number - 1)

        return Command(f"suggestion-{number}", f"Take suggestion {number}", take, (f"Alt+{number}",), "", can_write)

    def step(steps: int) -> Callable[[], object]:
        return lambda: workspace().strings.step(steps)

    return [
        Command("accept", "Accept", lambda: workspace().accept(), ("Ctrl+Return", "Ctrl+Enter"), "ok", has_string),
        Command("needs-work", "Needs work", translation.toggle_needs_work, ("Ctrl+U",), "flag", is_written, needs_work),
        Command("copy-source", "Copy the source", lambda: workspace().copy_source(), ("Ctrl+B",), "copy", can_write),
        Command(
            "comment", "Write a comment", lambda: workspace().editor.comment.setFocus(), ("Ctrl+M",), "", can_write
        ),
        Command("find-string", "Search the strings", search, ("Ctrl+F",), "search", has_string),
        Command("next-filter", "Next filter", lambda: workspace().strings.next_filter(), ("Ctrl+G",), "", has_string),
        Command("previous-string", "Previous string", step(-1), ("Ctrl+Up",), "up", has_string),
        Command("next-string", "Next string", step(1), ("Ctrl+Down",), "down", has_string),
        Command("next-unfinished", "Next unfinished string", next_unfinished, ("Ctrl+Shift+Down",), "", has_string),
        Command("choose-language", "Switch language", choose_language, ("F4",), "", lambda: translation.is_open),
        *map(suggestion, (1, 2, 3)),
    ]
