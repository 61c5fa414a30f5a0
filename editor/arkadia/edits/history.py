"""Undo and redo in a project that other programs change too."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from arkadia.edits.merging import Choose, Merge, Side
from arkadia.model.project import Project

F = TypeVar("F")


class Snapshot(NamedTuple, Generic[F]):
    project: Project
    focus: F


class Step(NamedTuple, Generic[F]):
    """An edit that led from `before` to `after`."""

    label: str
    before: Snapshot[F]
    after: Snapshot[F]


class History(Generic[F]):
    """A step takes back only what it changed. What has come from the disk since stays, unless the user lets it go."""

    def __init__(self, following: Callable[[F, Project, Project], F]) -> None:
        """`following` carries a focus over from one version of the project to another."""
        self._following = following
        self.done: list[Step[F]] = []
        self.undone: list[Step[F]] = []
        """Each undone step is kept as the edit that undid it, so that redoing is undoing that."""

    @property
    def projects(self) -> list[Project]:
        return [each.project for step in (*self.done, *self.undone) for each in (step.before, step.after)]

    def undo(self, now: Project, choose: Choose) -> Snapshot[F] | None:
        return self._take_back(self.done, self.undone, now, choose)

    def redo(self, now: Project, choose: Choose) -> Snapshot[F] | None:
        return self._take_back(self.undone, self.done, now, choose)

    def follow(self, merge: Merge, base_of: Callable[[Project], Project]) -> None:
        """Go along with a merge of changes on disk. `base_of` gives the merge's base for an earlier project."""
        for steps in (self.done, self.undone):
            self._give_new_ids(steps, merge)
            for number, step in enumerate(steps):
                if merge.concerns(step.before.project, step.after.project):
                    steps[number] = self._after_theirs(step, merge.theirs, base_of)

    def _take_back(
        self, steps: list[Step[F]], reversals: list[Step[F]], now: Project, choose: Choose
    ) -> Snapshot[F] | None:
        """Take back the last of the steps. Returns None if there is none, or if the user would rather not."""
        if not steps:
            return None
        label, before, after = steps[-1]
        if after.project is not now:
            merge = Merge(after.project, before.project, now, earlier=(step.before.project for step in steps))
            if (winner := choose(merge.clashes) if merge.clashes else Side.OURS) is None:
                return None
            self._give_new_ids(steps, merge)
            before, after = self._changed(before, merge.result(winner)), self._changed(after, now)
        steps.pop()
        reversals.append(Step(label, after, before))
        return before

    def _changed(self, snapshot: Snapshot[F], project: Project) -> Snapshot[F]:
        return Snapshot(project, self._following(snapshot.focus, snapshot.project, project))

    def _give_new_ids(self, steps: list[Step[F]], merge: Merge) -> None:
        for number, (label, *ends) in enumerate(steps if merge.has_new_ids else ()):
            before, after = (self._changed(each, merge.with_new_ids(each.project)) for each in ends)
            steps[number] = Step(label, before, after)

    def _after_theirs(self, step: Step[F], theirs: Project, base_of: Callable[[Project], Project]) -> Step[F]:
        """The step as if it had been made after the change on disk."""
        # A change that they have made too is no longer ours to undo.
        ends = [_applied(theirs, base_of(each.project), to=each.project) for each in (step.before, step.after)]
        # Undoing our side of a clash gives their value, and not the one that they replaced.
        before, after = (_applied(base_of(each), theirs, to=each) for each in ends)
        before = Merge(after, before, ends[1], trusts_ids=True).result(Side.OURS)
        return Step(step.label, self._changed(step.before, before), self._changed(step.after, ends[1]))


def _applied(old: Project, new: Project, to: Project) -> Project:
    """A project with those changes from `old` to `new` that do not clash with it."""
    return Merge(old, to, new, trusts_ids=True).result(Side.OURS)
