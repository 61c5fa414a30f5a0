"""The question whose version stays, with every field that it is about."""

from collections.abc import Mapping, Sequence

from arkadia.edits.merging import Clash, Side
from arkadia.gui.core.widgets.dialogs import Dialogs

KEEP_OR_TAKE = {"Keep mine": Side.OURS, "Take theirs": Side.THEIRS}
_MOST_SHOWN = 8


def ask_about(
    dialogs: Dialogs,
    title: str,
    question: str,
    clashes: Sequence[Clash],
    answers: Mapping[str, Side] = KEEP_OR_TAKE,
    sides: tuple[str, str] = ("yours", "theirs"),
) -> Side | None:
    lines = [f"•  {', '.join(each.place)}:  {sides[0]} {each.ours};  {sides[1]} {each.theirs}" for each in clashes]
    shown, details = lines, ""
    if len(lines) > _MOST_SHOWN:
        shown, details = [*lines[:_MOST_SHOWN], f"Show Details lists all {len(lines)}."], "\n".join(lines)
    answer = dialogs.choose(title, "\n".join([question, "", *shown]), list(answers), details=details)
    return None if answer is None else answers[answer]


def ask_in_history(dialogs: Dialogs, action: str, clashes: Sequence[Clash]) -> Side | None:
    """Ask before Undo, Redo or the like takes back what may be another's work."""
    if action not in ("Undo", "Redo"):
        question = "This takes back all of the following, some of which another program may have changed."
        return ask_about(dialogs, "Changed on disk", question, clashes, {action: Side.OURS}, ("back to", "now"))
    question = f"Another program has changed the following since. {action} can leave that as it is, or replace it."
    answers = {"Keep theirs": Side.THEIRS, f"{action} that too": Side.OURS}
    return ask_about(dialogs, "Changed on disk", question, clashes, answers, (f"{action.lower()} gives", "theirs"))
