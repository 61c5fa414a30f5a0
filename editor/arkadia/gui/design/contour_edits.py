"""The Shape menu's edits of contours. Those that would hold up the window are made in a process of their own."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arkadia.edits import shapes
from arkadia.gui.core.tasks import Tasks
from arkadia.model.board import Board


def edit_contours(tasks: Tasks, label: str, change: shapes.ContourEdit, ids: Sequence[str]) -> None:
    document = tasks.document
    if (before := document.board) is None:
        return

    def commit(after: Board) -> None:
        project = document.project
        document.edit_board(label, after)
        if document.project is project:
            tasks.say(f"“{label}” has nothing to change here.")

    def take(after: Board) -> None:
        if document.board != before:
            tasks.say(f"“{label}” was not applied, because the board has changed meanwhile.")
            return
        # What has crossed between processes is a copy, without the board's identity or its items' cached shapes.
        known = {item: item for item in before.items}
        items = tuple(known.get(item, item) for item in after.items)
        commit(before if after == before else replace(after, items=items, identity=before.identity))

    if shapes.is_slow_to_edit(shapes.contours_among(before, ids).values()):
        tasks.run_with_progress(label, "Working on the contour…", partial(shapes.edited, change, before, ids), take)
    else:
        commit(change(before, ids))
