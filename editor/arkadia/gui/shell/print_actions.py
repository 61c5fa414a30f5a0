"""The boards as a PDF for the table."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from arkadia.gui.shell.progress import run_with_progress
from arkadia.gui.state.services import Services
from arkadia.gui.widgets.commands import Command
from arkadia.gui.widgets.dialogs import Dialogs
from arkadia.model.project import Project
from arkadia.pipeline.targets.printing.options import MOST_BLEED, MOST_SCREENS, PAPERS, SMALLEST_SIZE, PrintOptions
from arkadia.text.language import locales_of
from arkadia.text.locales import PSEUDO

if TYPE_CHECKING:
    from arkadia.pipeline.targets.printing.job import PrintReport


def _ready(project: Project) -> tuple[str, ...]:
    return tuple(board.id for board in project.boards_in_order if not board.draft)


class PrintActions:
    def __init__(self, window: QWidget, services: Services, dialogs: Dialogs) -> None:
        self._window, self._services, self._document, self._dialogs = window, services, services.document, dialogs
        self._files: dict[tuple[Path, str], Path] = {}

    def commands(self) -> list[Command]:
        return [Command("print", "Print…", self._print, ("Ctrl+P",), "print", lambda: self._document.project.boards)]

    def _usual_options(self) -> PrintOptions:
        """The paper and sizes of the last print, so that a further board matches the earlier ones."""
        project, desk, usual = self._document.project, self._services.text, PrintOptions()
        locales, remembered = locales_of(project), self._services.preferences.get
        paper = remembered("print/paper", usual.paper)
        return PrintOptions(
            boards=_ready(project) or tuple({self._document.focus.board} & project.boards.keys()),
            size=max(SMALLEST_SIZE, remembered("print/size", float(usual.size))),
            paper=paper if paper in PAPERS else usual.paper,
            bleed=min(MOST_BLEED, max(0, remembered("print/bleed", float(usual.bleed)))),
            locale=desk.locale if desk.is_open and desk.locale in (*locales, PSEUDO) else locales[0],
            screens=min(MOST_SCREENS, max(0, remembered("print/screens", usual.screens))),
        )

    def _remember(self, options: PrintOptions) -> None:
        lengths = {"size": float(options.size), "bleed": float(options.bleed)}
        for name, value in (*lengths.items(), ("paper", options.paper), ("screens", options.screens)):
            self._services.preferences.set(f"print/{name}", value)

    def _print(self) -> None:
        from arkadia.gui.panels.print_forms import PrintChoice
        from arkadia.pipeline.targets.printing.job import print_project

        self._document.settling.emit()
        project = self._document.project
        choice = PrintChoice(project, self._usual_options(), self._document.focus.board)
        if not self._dialogs.confirm("Print", choice, "Save PDF…"):
            return
        self._remember(options := choice.options)
        if options.boards == _ready(project):
            # Then a level whose file can't be read is missed, as it is by the export.
            options = options._replace(boards=())
        key = project.root, options.locale
        usual = self._files.get(key, Path.home() / f"{project.root.name}.{options.locale}.pdf")
        if out := self._dialogs.name_file("Print", usual, "PDF"):
            self._files[key] = out
            run_with_progress(
                self._window,
                self._services,
                "Print",
                f"Writing {out.name}…",
                partial(print_project, project, options, out),
                partial(self._report, out),
                lambda error: self._dialogs.tell("Nothing was printed", str(error), failed=True),
            )

    def _report(self, out: Path, report: "PrintReport") -> None:
        from arkadia.gui.panels.print_forms import PrintOutcome

        self._dialogs.show("Nothing was printed" if report.errors else "The PDF is ready", PrintOutcome(report, out))
