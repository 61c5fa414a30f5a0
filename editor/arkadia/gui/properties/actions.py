"""The command that opens the declarations."""

from dataclasses import dataclass

from arkadia.gui.core.document import Document
from arkadia.gui.core.file_picker import FilePicker
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs


@dataclass
class PropertyActions:
    document: Document
    dialogs: Dialogs
    files: FilePicker

    def commands(self) -> list[Command]:
        tip = "Declare your game's own data for items, sprites, families, levels and worlds."
        return [Command("properties", "Custom properties…", self._declare, (), "table", self.document.is_open, tip=tip)]

    def _declare(self) -> None:
        from arkadia.gui.properties.declarations_form import DeclarationsForm

        self.document.settling.emit()
        form = DeclarationsForm(self.document.project, self.files)
        if self.dialogs.confirm("Custom properties", form, "Apply"):
            self.document.edit("Change custom properties", form.applied_to(self.document.project))
