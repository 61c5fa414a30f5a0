"""Going over a whole language: find and replace, and the proof sheet."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from arkadia.gui.core.document import Document
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import column, label
from arkadia.gui.translate.state import TranslationState
from arkadia.model.problem import counted
from arkadia.text.locales import language_name

if TYPE_CHECKING:
    from arkadia.pipeline.translation.proof_sheet import Written
    from arkadia.text.editing.replacing import Search

_SHEET = "Proof sheet"


@dataclass
class ProofingActions:
    document: Document
    translation: TranslationState
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    listed_keys: Callable[[], Sequence[str]]
    """The strings that the workspace's search and filters show."""
    _last_search: "Search | None" = None
    _folder: Path | None = None

    def commands(self) -> list[Command]:
        def can_edit() -> bool:
            return self.translation.has_language

        def is_shown() -> bool:
            return bool(self.translation.shown_locale)

        return [
            Command("replace-text", "Find and replace…", self._replace, ("Ctrl+H",), "", can_edit),
            Command("proof-sheet", "Write a proof sheet…", self._write_sheet, (), "", is_shown),
        ]

    def _replace(self) -> None:
        from arkadia.gui.translate.replace_form import ReplaceForm
        from arkadia.text.editing.replacing import Search, with_replacements

        locale = self.translation.locale
        form = ReplaceForm(self.translation.listing, self.listed_keys(), self._last_search or Search("", ""))
        is_confirmed = self.dialogs.confirm(f"Find and replace in {language_name(locale)}", form, "Replace")
        self._last_search = form.search
        if not is_confirmed or not (chosen := form.chosen):
            return
        # Files may have changed on disk while the dialog was open.
        project, made = with_replacements(self.document.project, locale, chosen)
        # Undo returns to the language in which the edit was made.
        self.translation.go_to(self.translation.key)
        self.document.edit("Replace", project)
        done = f"Made {counted(len(made), 'change')} in {counted(len({each.key for each in made}), 'string')}."
        if missed := len(chosen) - len(made):
            self.dialogs.tell("Find and replace", f"{done} Left out, as the text has changed on disk: {missed}.")
        else:
            self.say(done)

    def _write_sheet(self) -> None:
        from arkadia.pipeline.translation.proof_sheet import write_proof_sheet

        project, locale, worlds = self.document.project, self.translation.locale, ChoiceField()
        options = [
            Option("", "Everything"),
            *(Option(each.id, each.name or each.id) for each in project.campaign.worlds),
        ]
        worlds.show_options(options)
        worlds.setAccessibleName("World")
        about = f"One page with each board and its text in {language_name(locale)}, to send to a reviewer or to print."
        if not self.dialogs.confirm(_SHEET, column(label(about, wrap=True), worlds, spacing=10), "Write…"):
            return
        chosen = [world] if (world := options[worlds.currentIndex()].value) else []
        name = ".".join([project.root.name, locale, *chosen, "html"])
        if out := self.dialogs.name_file(_SHEET, (self._folder or Path.home()) / name, "Web page"):
            self._folder = out.parent
            work = partial(write_proof_sheet, project, locale, out, chosen)
            self.tasks.run_with_progress(_SHEET, "Painting the boards…", work, partial(self._open_sheet, out))

    def _open_sheet(self, out: Path, written: "Written") -> None:
        message = f"Wrote {written.summary} to {out}"
        if QDesktopServices.openUrl(QUrl.fromLocalFile(str(out))) and not written.remarks:
            self.say(message)
        else:
            self.dialogs.tell(_SHEET, "\n\n".join([message, *written.remarks]))
