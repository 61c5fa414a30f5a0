"""The commands of the Translate workspace, which exist before it is built."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from arkadia.gui.core.accepting import ACCEPT_KEY, WARN_AGAIN
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.translate.state import TranslationState
from arkadia.text.editing.listing import ListedString
from arkadia.text.editing.marking import Marking

if TYPE_CHECKING:
    from arkadia.gui.translate.workspace import TranslateWorkspace

_REVIEW_KEYS = ("Ctrl+Shift+Return", "Ctrl+Shift+Enter")


def string_commands(translation: TranslationState, workspace: Callable[[], "TranslateWorkspace"]) -> list[Command]:
    def has_list() -> bool:
        return translation.source is not None

    def has_string() -> bool:
        return has_list() and not translation.is_filtered_out

    def can_write() -> bool:
        return bool(translation.chosen)

    def written() -> Iterator[ListedString]:
        rows = (translation.listing.rows[key] for key in translation.chosen)
        return (row for row in rows if row.entry and not row.entry.is_empty)

    def is_written() -> bool:
        return any(written())

    def needs_work() -> bool:
        return is_written() and all(row.entry and row.entry.needs_work for row in written())

    def is_reviewed() -> bool:
        """Strings that can't take the mark are passed over, or it could never be taken off a mixed selection."""
        return any(row.standing.is_reviewed for row in written()) and not any(
            row.standing.awaits_review for row in written()
        )

    def toggle_needs_work() -> None:
        workspace().mark(Marking.UNFLAGGED if needs_work() else Marking.NEEDS_WORK)

    def toggle_reviewed() -> None:
        workspace().mark(Marking.UNREVIEWED if is_reviewed() else Marking.REVIEWED)

    def review_and_go_on() -> None:
        workspace().review_and_go_on()

    def select_listed() -> None:
        workspace().strings.select(workspace().strings.keys)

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

    def warning(name: str, text: str, key: str, accepted: bool) -> Command:
        def toggle() -> None:
            workspace().editor.checks.toggle_first(accepted=accepted)

        def is_possible() -> bool:
            return can_write() and workspace().editor.checks.has(accepted=accepted)

        return Command(name, text, toggle, (key,), "", is_possible)

    def step(steps: int) -> Callable[[], object]:
        return lambda: workspace().strings.step(steps)

    return [
        Command("accept", "Accept", lambda: workspace().accept(), ("Ctrl+Return", "Ctrl+Enter"), "ok", has_string),
        Command("needs-work", "Needs work", toggle_needs_work, ("Ctrl+U",), "flag", is_written, needs_work),
        Command("reviewed", "Reviewed", toggle_reviewed, ("Ctrl+R",), "reviewed", is_written, is_reviewed),
        Command("review-and-go-on", "Review and go on", review_and_go_on, _REVIEW_KEYS, "", can_write),
        Command("clear-translation", "Clear the translation", lambda: workspace().delete(), (), "delete", is_written),
        Command("select-strings", "Select all listed strings", select_listed, ("Ctrl+Shift+A",), "", has_string),
        Command("copy-source", "Copy the source", lambda: workspace().copy_source(), ("Ctrl+B",), "copy", can_write),
        Command(
            "comment", "Write a comment", lambda: workspace().editor.comment.setFocus(), ("Ctrl+M",), "", can_write
        ),
        Command("find-string", "Search the strings", search, ("Ctrl+F",), "search", has_list),
        Command("next-filter", "Next filter", lambda: workspace().strings.next_filter(), ("Ctrl+G",), "", has_list),
        Command("previous-string", "Previous string", step(-1), ("Ctrl+Up",), "up", has_string),
        Command("next-string", "Next string", step(1), ("Ctrl+Down",), "down", has_string),
        Command("next-unfinished", "Next unfinished string", next_unfinished, ("Ctrl+Shift+Down",), "", has_string),
        Command("choose-language", "Switch language", choose_language, ("F4",), "", lambda: translation.is_open),
        warning("accept-warning", "Accept the warning…", ACCEPT_KEY, accepted=False),
        warning("warn-again", WARN_AGAIN, "Ctrl+Shift+K", accepted=True),
        *map(suggestion, (1, 2, 3)),
    ]
