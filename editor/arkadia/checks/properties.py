"""Custom properties that an export would leave out. They never bear on a verdict, so these are all warnings."""

import difflib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from arkadia.art.assets import attachment_error
from arkadia.model.board import Board, Part, Ref
from arkadia.model.problem import Problem, Severity
from arkadia.model.project import CAMPAIGN_FILE, Project
from arkadia.model.properties import Owner, Properties, Property, shown
from arkadia.model.property_holders import Holder, shared_values, values_on


class BadValue(NamedTuple):
    holder: Holder
    name: str
    code: str
    cause: str

    @property
    def message(self) -> str:
        return f"The property {self.name} of the {self.holder} is left out of the export: {self.cause}."


def bad_values(project: Project, holder: Holder, values: Properties) -> Iterator[BadValue]:
    for name, text in values.items():
        if (declared := project.campaign.declared(name)) is None:
            cause = f"it is {shown(text)}, but is not declared{_guess(project, name)}"
            yield BadValue(holder, name, "property-undeclared", cause)
        elif holder.owner not in declared.applies_to:
            cause = f"it is {shown(text)}, but is not declared for {holder.owner}"
            yield BadValue(holder, name, "property-undeclared", cause)
        elif cause := declared.fault_in(text):
            yield BadValue(holder, name, "property-value", cause)
        elif cause := _file_fault(project.assets, declared, text):
            yield BadValue(holder, name, "property-file", cause)


def _declaration_fault(project: Project, declared: Property) -> str:
    missing = _file_fault(project.assets, declared, declared.default)
    return declared.fault or (missing and f"its default, {missing}")


def check_board_properties(project: Project, board: Board) -> Iterator[Problem]:
    for holder, values in values_on(board):
        ref = Ref(Part.ITEM, holder.id) if holder.owner is Owner.ITEMS else None
        for each in bad_values(project, holder, values):
            yield Problem(each.code, each.message, board.id, ref, severity=Severity.WARNING, holder=holder)


def check_shared_properties(project: Project) -> Iterator[Problem]:
    """The declarations, and the values of worlds, families and sprites."""
    for declared in project.campaign.properties:
        if fault := _declaration_fault(project, declared):
            message = f"The property {declared.id} is declared wrongly: {fault}."
            yield Problem("property-declaration", message, severity=Severity.WARNING, file=CAMPAIGN_FILE)
    for holder, values in shared_values(project):
        file = f"assets/sprites/{holder.id}.yaml" if holder.owner is Owner.SPRITES else CAMPAIGN_FILE
        for each in bad_values(project, holder, values):
            yield Problem(each.code, each.message, severity=Severity.WARNING, file=file, holder=holder)


def _guess(project: Project, name: str) -> str:
    names = {each.id.casefold(): each.id for each in project.campaign.properties}
    guesses = difflib.get_close_matches(name.casefold(), names, 1)
    return f" (did you mean {names[guesses[0]]}?)" if guesses else ""


def _file_fault(assets: Path, declared: Property, text: str) -> str:
    error = (path := declared.file_in(text)) and attachment_error(assets, path)
    return f"assets/{path} {error.cause}" if error else ""
