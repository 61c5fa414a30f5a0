"""Text out to a translator's file, and back in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from arkadia.errors import InputError
from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.translate.state import TranslationState
from arkadia.model.exchange import TEXT_ENDINGS, ExchangeFile
from arkadia.model.problem import counted
from arkadia.model.project import Project
from arkadia.text.locales import PSEUDO


@dataclass
class ExchangeActions:
    document: Document
    translation: TranslationState
    tasks: Tasks
    dialogs: Dialogs
    say: Say
    show_string: Callable[[str], None]
    """Brings the workspace into view, at the string with this key unless the key is empty."""
    _folder: Path = field(default_factory=Path.home)

    def commands(self) -> list[Command]:
        def has_languages() -> bool:
            return bool(self.document.project.catalogs)

        return [
            Command("import-text", "Import text…", self._choose, ("Ctrl+Shift+I",), "import", self.document.is_open),
            Command("export-text", "Export text…", self._export, ("Ctrl+Shift+E",), "export", has_languages),
        ]

    def _export(self) -> None:
        from arkadia.gui.translate.export_form import ExportChoice
        from arkadia.pipeline.translation.text_export import export_text

        locales, current = sorted(self.document.project.catalogs), self.translation.locale
        choice = ExportChoice(locales, current if current in locales else locales[0])
        if not self.dialogs.confirm("Export text", choice, "Export…"):
            return
        chosen, kind = choice.locales, choice.format
        if not chosen:
            raise InputError("No language was ticked, so nothing was exported.")
        suggestion = self._folder / f"{self.document.project.root.name}.{'+'.join(chosen)}{kind.ending}"
        if out := self.dialogs.name_file("Export text", suggestion, kind.name):
            self._folder = out.parent
            self.tasks.run_with_progress(
                "Export text",
                f"Writing {out.name}…",
                partial(export_text, self.document.project, chosen, out, kind.xliff),
                lambda count: self.say(f"Wrote {counted(count, 'string')} to {out}"),
            )

    def _choose(self) -> None:
        if path := self.dialogs.choose_file("Import text", self._folder, "Translations", TEXT_ENDINGS):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        from arkadia.pipeline.translation.text_import import read_exchange_file

        self._folder, shown = path.parent, self.translation.shown_locale
        self.say(f"Reading {path.name}…")
        unnamed = "" if shown == PSEUDO else shown
        self.tasks.run(partial(read_exchange_file, path, unnamed=unnamed), partial(self._preview, path))

    def _preview(self, path: Path, project: Project, exchange_file: ExchangeFile) -> None:
        from arkadia.gui.translate.import_form import ImportPreview
        from arkadia.pipeline.translation.text_import import plan_text_import
        from arkadia.text.receiving import ImportPlan

        def plan_for(overwrite: bool) -> ImportPlan:
            return plan_text_import(self.document.project, exchange_file, overwrite=overwrite)

        self.say("")
        preview = ImportPreview(plan_for, plan := plan_for(False))
        if plan.errors:
            self.dialogs.show(f"Nothing was imported from {path.name}", preview)
        elif self.dialogs.confirm(f"Import {path.name}", preview, "Import"):
            # Files may have changed on disk while the dialog was open.
            plan = plan_for(preview.overwrite.isChecked())
            first = next(iter(plan.changes), None)
            focus = Focus(self.document.focus.board, locale=first.locale) if first else None
            self.document.edit("Import text", plan.project, focus)
            self.show_string(first.key if first else "")
            self.say(f"Imported: {plan.summary()}.")
