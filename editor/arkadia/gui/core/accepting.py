"""Accepting a warning, which takes a reason, and bringing it back."""

from arkadia.edits import acceptance
from arkadia.edits.table.values import MAX_TEXT
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.model.problem import Problem
from arkadia.text.quality.acceptance import set_acceptance

ACCEPT, WARN_AGAIN = "Accept…", "Warn again"
ACCEPT_KEY = "Ctrl+K"


def _ask_reason(dialogs: Dialogs, problem: Problem) -> str:
    reason = dialogs.ask_text("Accept this warning", f"{problem.message}\n\nWhy is that all right here?", "")
    if reason is not None and not reason.strip():
        dialogs.tell("Not accepted", "A warning is accepted only with a reason.", failed=True)
    return (reason or "").strip()[:MAX_TEXT]


def toggle_acceptance(document: Document, dialogs: Dialogs, problem: Problem) -> None:
    """A board's warning is accepted on the board in focus, and a string's in its translation."""
    reason = "" if problem.accepted else _ask_reason(dialogs, problem)
    if not (reason or problem.accepted):
        return
    label = "Accept warning" if reason else WARN_AGAIN
    if problem.is_about_wording:
        document.edit(label, set_acceptance(document.project, problem.locale, problem.key, problem.code, reason))
    elif reason:
        document.change_board(label, lambda board: acceptance.accept(board, problem, reason))
    else:
        document.change_board(label, lambda board: acceptance.withdraw(board, problem))
