"""Installing the merge driver from the window."""

from dataclasses import dataclass
from functools import partial

from arkadia.gui.core.document import Document
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.model.project import Project


@dataclass
class GitSetup:
    document: Document
    tasks: Tasks
    dialogs: Dialogs

    def commands(self) -> list[Command]:
        tip = "Lets git merge two branches' changes to one level, field by field."
        return [Command("git-setup", "Set up git merging", self._run, enabled=lambda: self.document.store, tip=tip)]

    def _run(self) -> None:
        from arkadia.pipeline.merging.setup import set_up_git

        self.tasks.run(partial(set_up_git, self.document.project.root), self._tell)

    def _tell(self, _: Project, is_changed: bool) -> None:
        self.dialogs.tell(
            "Git merging",
            f"In this clone, git {'now' if is_changed else 'already'} merges levels, the campaign, sprites, replays, "
            "translations and notes field by field.\n\nThere is nothing to commit. Everyone on the team does this once "
            "in their own clone.",
        )
