"""Text out to a translator's file, and back in."""

from collections.abc import Callable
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


class ExchangeActions:
    def __init__(
        self,
        document: Document,
        translation: TranslationState,
        tasks: Tasks,
        dialogs: Dialogs,
        say: Say,
        show: Callable[[str], None],
    ) -> None:
        self._document, self._translation, self._tasks = document, translation, tasks
        self._dialogs, self._say, self._show = dialogs, say, show
        self._folder = Path.home()

    def commands(self) -> list[Command]:
        document = self._document
        return [
            Command("import-text", "Import text…", self._choose, ("Ctrl+Shift+I",), "import", lambda: document.store),
            Command(
                "export-text",
                "Export text…",
                self._export,
                ("Ctrl+Shift+E",),
                "export",
                lambda: document.project.catalogs,
            ),
        ]

    def _export(self) -> None:
        from arkadia.gui.translate.exchange_forms import ExportChoice
        from arkadia.pipeline.translation.exchange import export_text

        locales, current = sorted(self._document.project.catalogs), self._translation.locale
        choice = ExportChoice(locales, current if current in locales else locales[0])
        if not self._dialogs.confirm("Export text", choice, "Export…"):
            return
        chosen, kind = choice.locales, choice.format
        if not chosen:
            raise InputError("No language was ticked, so nothing was exported.")
        usual = self._folder / f"{self._document.project.root.name}.{'+'.join(chosen)}{kind.ending}"
        if out := self._dialogs.name_file("Export text", usual, kind.name):
            self._folder = out.parent
            self._tasks.run_with_progress(
                "Export text",
                f"Writing {out.name}…",
                partial(export_text, self._document.project, chosen, out, kind.xliff),
                lambda count: self._say(f"Wrote {counted(count, 'string')} to {out}"),
            )

    def _choose(self) -> None:
        if path := self._dialogs.choose_file("Import text", self._folder, "Translations", TEXT_ENDINGS):
            self.take(path)

    def take(self, path: Path) -> None:
        from arkadia.pipeline.translation.exchange import read_exchange_file

        self._folder, shown = path.parent, self._translation.shown_locale
        self._say(f"Reading {path.name}…")
        unnamed = "" if shown == PSEUDO else shown
        self._tasks.run(partial(read_exchange_file, path, unnamed=unnamed), partial(self._preview, path))

    def _preview(self, path: Path, project: Project, parcel: ExchangeFile) -> None:
        from arkadia.gui.translate.exchange_forms import ImportPreview
        from arkadia.pipeline.translation.exchange import plan_text_import
        from arkadia.text.receiving import ImportPlan

        def plan_for(overwrite: bool) -> ImportPlan:
            return plan_text_import(self._document.project, parcel, overwrite=overwrite)

        self._say("")
        preview = ImportPreview(plan_for, plan := plan_for(False))
        if plan.errors:
            self._dialogs.show(f"Nothing was imported from {path.name}", preview)
        elif self._dialogs.confirm(f"Import {path.name}", preview, "Import"):
            # Files may have changed on disk while the dialog was open.
            plan = plan_for(preview.overwrite.isChecked())
            first = next(iter(plan.changes), None)
            focus = Focus(self._document.focus.board, locale=first.locale) if first else None
            self._document.edit("Import text", plan.project, focus)
            self._show(first.key if first else "")
            self._say(f"Imported: {plan.summary()}.")
