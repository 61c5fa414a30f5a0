"""Entering one value in many rows at once, from the table or the inspector."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from arkadia.edits.table.changes import Changed, reset, set_or_add, set_text
from arkadia.edits.table.columns import POINTS, Column, is_cost
from arkadia.edits.table.rows import Place, Row, count_rows, rows_at
from arkadia.edits.table.values import Number, entry_of, quoted, shown
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.dialogs import Dialogs, Say

HOW_TO_TYPE = "3 sets, +=1 adds, -=1 subtracts"


@dataclass
class CellEntry:
    """Each entry is one undo step. One that any row refuses raises InputError, and changes nothing."""

    document: Document
    dialogs: Dialogs
    say: Say

    def enter(self, places: Sequence[Place], column: Column, text: str, merge: Hashable | None = None) -> None:
        rows = self._taking(places, column)
        if not rows:
            return
        if not isinstance(values := column.values(rows[0]), Number) or (column.origin and not text):
            self._commit(set_text(self.document.project, rows, column, text), column, len(places) - len(rows), merge)
            return
        try:
            number, adds = entry_of(text)
        except InputError as error:
            raise InputError(f"Nothing was changed.\n\n{column.heading}: {error.cause}. {HOW_TO_TYPE}.") from error
        if adds is None:
            if (meant := self._ask(rows, column, values, text, number)) is None:
                return
            number, adds = meant
        self._enter_number(rows, len(places) - len(rows), column, number, adds=adds)

    def add(self, places: Sequence[Place], column: Column, amount: float) -> None:
        rows = self._taking(places, column)
        self._enter_number(rows, len(places) - len(rows), column, amount, adds=True)

    def reset(self, places: Sequence[Place], column: Column) -> None:
        changed = reset(self.document.project, self._taking(places, column), column)
        self.document.edit(f"Reset {column.heading}", changed.project)
        done = f"Reset {column.heading} in {count_rows(changed.rows)}."
        self.say(done if changed.rows else f"Nothing changed: none has its own {column.heading}.")

    def _taking(self, places: Sequence[Place], column: Column) -> list[Row]:
        return [row for row in rows_at(self.document.project, places) if column.takes(row)]

    def _ask(
        self, rows: Sequence[Row], column: Column, values: Number, text: str, number: float
    ) -> tuple[float, bool] | None:
        """Ask what a signed number means. A board shows a trap that costs 1 as −1, so that is also read as a cost."""
        size, are_costs = shown(abs(number)), column is POINTS and all(map(is_cost, rows))
        adding = f"Add {size}" if number >= 0 else f"Subtract {size}"
        if are_costs:
            answers = {f"{adding}: cost {size} {'more' if number >= 0 else 'less'}": (number, True)}
            answers[f"Set the cost to {size}"] = (abs(number), False)
        else:
            answers = {adding: (number, True)}
            if number >= values.low:
                answers[f"Set to {shown(number)}"] = (number, False)
        question = f"What should {quoted(text)} do to the {column.heading} of {count_rows(rows)}?"
        answer = self.dialogs.choose("Set or add", f"{question}\n\nTo skip this question: {HOW_TO_TYPE}.", [*answers])
        return answers[answer] if answer else None

    def _enter_number(self, rows: Sequence[Row], skipped: int, column: Column, number: float, *, adds: bool) -> None:
        changed = set_or_add(self.document.project, rows, column, number, adds=adds)
        by = f"{shown(abs(number))} {'more' if number > 0 else 'less'}"
        if not adds:
            outcome = f"Set {column.heading} to {shown(number)} in {count_rows(changed.rows)}."
        elif column is POINTS:
            groups: dict[str, list[Row]] = {"pay": [], "cost": []}
            for row in changed.rows:
                groups["cost" if is_cost(row) else "pay"].append(row)
            outcome = " ".join(
                f"{count_rows(group)} now {verb}{'s' * (len(group) == 1)} {by}."
                for verb, group in groups.items()
                if group
            )
        else:
            outcome = f"{column.heading} is now {by} in {count_rows(changed.rows)}."
        self._commit(changed, column, skipped, outcome=outcome)

    def _commit(
        self, changed: Changed, column: Column, skipped: int, merge: Hashable | None = None, outcome: str = ""
    ) -> None:
        self.document.edit(f"Change {column.heading.lower()}", changed.project, merge=merge)
        outcome = outcome or f"Changed {column.heading} in {count_rows(changed.rows)}."
        rest = f" {column.heading} does not apply to {skipped} of the selected rows." if skipped else ""
        self.say((outcome if changed.rows else "Nothing changed: that is the value already.") + rest)
