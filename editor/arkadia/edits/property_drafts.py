"""Changing a project's declarations all at once, and saying beforehand what that does to its values."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from arkadia.edits import properties as edits
from arkadia.edits.table.property_cells import SUBJECTS, holder_at
from arkadia.edits.table.rows import rows_of
from arkadia.model.names import unique
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.model.properties import Owner, Property, PropertyType, shown
from arkadia.model.property_holders import Holder, all_values, resolved


@dataclass(frozen=True)
class Draft:
    new: Property
    old: Property | None = None

    @property
    def renamed_choices(self) -> dict[str, str]:
        """A choice counts as renamed if a new one stands in its place, in a list that is as long as it was."""
        before, after = self.old.choices if self.old else (), self.new.choices
        if len(before) != len(after):
            return {}
        return {old: new for old, new in zip(before, after, strict=True) if old not in after and new not in before}


class Redeclaring:
    """Begins from the project's declarations. `drafts` is the list as it is to become."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.drafts = [Draft(each, each) for each in project.campaign.properties]

    @property
    def _removed(self) -> list[str]:
        kept = [draft.old for draft in self.drafts]
        return [each.id for each in self.project.campaign.properties if each not in kept]

    def applied_to(self, project: Project) -> Project:
        """The project may be a later version, whose other declarations are kept. Raises InputError."""
        for name in self._removed:
            project = edits.remove_property(project, name)
        changed = [(draft.old.id, draft) for draft in self.drafts if draft.old and draft.old != draft.new]
        # Each steps aside first, so that two can swap their names.
        taken = [*(each.id for each in project.campaign.properties), *self._uses]
        aside = {
            name: unique(f"renamed{at}", taken) for at, (name, draft) in enumerate(changed) if name != draft.new.id
        }
        for name, other in aside.items():
            project = edits.rename_property(project, name, other)
        for name, draft in changed:
            project = edits.rename_property(project, aside.get(name, name), draft.new.id)
            for old, new in draft.renamed_choices.items():
                project = edits.rename_choice(project, draft.new.id, old, new)
            project = edits.redeclare(project, draft.new.id, draft.new)
        for draft in self.drafts:
            project = project if draft.old else edits.declare(project, draft.new)
        order = {draft.new.id: at for at, draft in enumerate(self.drafts)}
        ordered = sorted(project.campaign.properties, key=lambda each: order.get(each.id, len(order)))
        return edits.with_declarations(project, ordered)

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(name for _, values in all_values(self.project) for name in values)

    def uses(self, draft: Draft) -> int:
        """How many things have a value of their own."""
        return self._uses[(draft.old or draft.new).id]

    @cached_property
    def _defaults(self) -> Counter[str]:
        """How many things take each property's default."""
        declared = self.project.campaign.properties
        rows = (row for owner in Owner for row in rows_of(self.project, SUBJECTS[owner]))
        return Counter(
            each.id
            for holder in filter(None, (holder_at(row.place) for row in rows))
            for found in [resolved(self.project, holder)]
            for each in declared
            if holder.owner in each.applies_to and found[each.id].source is None
        )

    def consequences(self) -> list[str]:
        """A sentence for each way in which values are touched. Raises InputError if the drafts can't be applied."""
        after = self.applied_to(self.project)
        lost = [f"{name} is removed, with its {counted(self._uses[name], 'value')}." for name in self._removed]
        return [*lost, *(each for draft in self.drafts if draft.old != draft.new for each in self._of(draft, after))]

    def _of(self, draft: Draft, after: Project) -> Iterator[str]:
        old, new, uses = draft.old, draft.new, self.uses(draft)
        values = counted(uses, "value")
        if old and old.id != new.id:
            yield f"{old.id} becomes {new.id} in {values}. The game must read it by that name."
        if strays := len(edits.holders_of(after, new.id)) - (uses if old else 0):
            yield f"{new.id} takes in {counted(strays, 'undeclared value')}."
        if old and old.type is not new.type:
            yield f"{new.id} has {values}, to be read as a {new.type.word}."
        for was, now in draft.renamed_choices.items() if old else ():
            count = sum(text == now for text in edits.holders_of(after, new.id).values())
            yield f"{new.id}: {shown(was)} becomes {shown(now)} in {counted(count, 'value')}."
        declared = after.campaign.declared(new.id)
        assert declared is not None
        if old and declared.default != draft.renamed_choices.get(old.default, old.default):
            yield f"{new.id}: the default changes for {counted(self._defaults[old.id], 'thing')} with no other value."
        if misfits := edits.misfits(after, declared):
            holder, cause = next(iter(misfits.items()))
            yield (
                f"{new.id}: {counted(len(misfits), 'value')} will not fit, and will stay as a problem to mend "
                f"({_named(holder)}: {cause})."
            )


def _named(holder: Holder) -> str:
    return f"{holder} of {holder.board}" if holder.board else str(holder)


def retyped(draft: Draft, kind: PropertyType, project: Project) -> Property:
    """A new choice offers the values in use. Going back to the former type brings back its settings."""
    now, old = draft.new, draft.old
    if old and old.type is kind:
        return replace(old, id=now.id, applies_to=now.applies_to, description=now.description)
    new = Property(now.id, kind, now.applies_to, description=now.description)
    if kind is PropertyType.CHOICE:
        texts = (now.default, *edits.holders_of(project, (old or now).id).values())
        new = replace(new, choices=tuple(dict.fromkeys(each for each in texts if each.strip() and "\n" not in each)))
    return new if new.fault_in(now.default) else replace(new, default=new.tidied(now.default))


def adopt(project: Project, name: str, owner: Owner) -> Project:
    """Allow values that have no declaration here. A new declaration is a text, which every value fits."""
    if declared := project.campaign.declared(name):
        return edits.redeclare(project, name, replace(declared, applies_to=(*declared.applies_to, owner)))
    owners = {holder.owner for holder in edits.holders_of(project, name)}
    return edits.declare(project, Property(name, PropertyType.TEXT, tuple(owners)))
