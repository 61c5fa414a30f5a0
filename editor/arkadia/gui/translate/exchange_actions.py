"""Text out to a translator's file, and back in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arkadia.gui.core.document import Document, Focus
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.translate.state import TranslationState
from arkadia.model.exchange import TEXT_ENDINGS, ExchangeFile
from arkadia.model.project import Project
from arkadia.text.locales import PSEUDO

if TYPE_CHECKING:
    from arkadia.gui.translate.import_form import ImportChoice
    from arkadia.pipeline.translation.text_export import Sent
    from arkadia.text.exchange.receiving import ImportPlan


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

        project, current = self.document.project, self.translation.locale
        choice = ExportChoice(project, current if current in project.catalogs else min(project.catalogs))
        if not self.dialogs.confirm("Export text", choice, "Export…"):
            return
        chosen, kind = choice.locales, choice.format
        export = partial(export_text, selection=choice.selection, with_pictures=choice.pictures.isChecked())
        suggestion = self._folder / f"{project.root.name}.{'+'.join(chosen)}{kind.ending}"
        if out := self.dialogs.name_file("Export text", suggestion, kind.name):
            self._folder = out.parent
            self.tasks.run_with_progress(
                "Export text",
                f"Writing {out.name}…",
                partial(export, self.document.project, chosen, out, kind.xliff),
                self._report,
            )

    def _report(self, sent: "Sent") -> None:
        self.say(str(sent))
        if sent.warnings:
            self.dialogs.tell("Export text", "\n".join([f"{sent}.", "", *sent.warnings]))

    def _choose(self) -> None:
        if path := self.dialogs.choose_file("Import text", self._folder, "Translations", TEXT_ENDINGS):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        from arkadia.gui.translate.import_form import ImportChoice
        from arkadia.pipeline.translation.text_import import plan_text_import, read_exchange_file

        self._folder, shown, planned = path.parent, self.translation.shown_locale, self.document.project

        def read() -> tuple[ExchangeFile, dict[ImportChoice, "ImportPlan"]]:
            exchange_file = read_exchange_file(path, unnamed="" if shown == PSEUDO else shown)
            plan = partial(plan_text_import, planned, exchange_file)
            plans = {ImportChoice(): plan()}
            if plans[ImportChoice()].conflicts:
                plans[ImportChoice(overwrite=True)] = plan(overwrite=True)
            for overwrite in [choice.overwrite for choice, each in plans.items() if each.reviews]:
                plans[ImportChoice(overwrite, with_reviews=False)] = plan(overwrite=overwrite, with_reviews=False)
            return exchange_file, plans

        self.say(f"Reading {path.name}…")
        self.tasks.run(read, lambda _, result: self._preview(path, planned, *result))

    def _preview(
        self, path: Path, planned: Project, exchange_file: ExchangeFile, plans: dict["ImportChoice", "ImportPlan"]
    ) -> None:
        from arkadia.gui.translate.import_form import ImportPreview
        from arkadia.pipeline.translation.text_import import plan_text_import

        self.say("")
        preview = ImportPreview(plans)
        errors = preview.plan.errors
        if errors and not any(each.changes for each in plans.values()):
            self.dialogs.show(f"Nothing was imported from {path.name}", preview)
        elif self.dialogs.confirm(f"Import {path.name}", preview, "Import the good rows" if errors else "Import"):
            plan = preview.plan
            if self.document.project is not planned:
                # The project was edited while the file was read, or changed on disk while the dialog was open.
                plan = plan_text_import(self.document.project, exchange_file, **preview.choice._asdict())
            first = next(iter(plan.changes), None)
            focus = Focus(self.document.focus.board, locale=first.locale) if first else None
            self.document.edit("Import text", plan.project, focus)
            self.show_string(first.key if first else "")
            self.say(f"Imported{' in part' if plan.errors else ''}: {plan.summary()}.")
