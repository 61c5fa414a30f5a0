"""The boards as a PDF for the table."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from arkadia.gui.core.document import Document
from arkadia.gui.core.preferences import Preferences
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.commands import Command
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.model.project import Project
from arkadia.pipeline.targets.printing.options import MOST_BLEED, MOST_SCREENS, PAPERS, SMALLEST_SIZE, PrintOptions
from arkadia.text.language import locales_of
from arkadia.text.locales import PSEUDO

if TYPE_CHECKING:
    from arkadia.pipeline.targets.printing.job import PrintReport


def _ready(project: Project) -> tuple[str, ...]:
    return tuple(board.id for board in project.boards_in_order if not board.draft)


class PrintActions:
    def __init__(
        self,
        document: Document,
        preferences: Preferences,
        tasks: Tasks,
        dialogs: Dialogs,
        shown_locale: Callable[[], str],
    ) -> None:
        self._document, self._preferences, self._tasks = document, preferences, tasks
        self._dialogs, self._shown_locale = dialogs, shown_locale
        self._files: dict[tuple[Path, str], Path] = {}

    def commands(self) -> list[Command]:
        return [Command("print", "Print…", self._print, ("Ctrl+P",), "print", lambda: self._document.project.boards)]

    def _usual_options(self) -> PrintOptions:
        """The paper and sizes of the last print, so that a further board matches the earlier ones."""
        project, shown, usual = self._document.project, self._shown_locale(), PrintOptions()
        locales, remembered = locales_of(project), self._preferences.get
        paper = remembered("print/paper", usual.paper)
        return PrintOptions(
            boards=_ready(project) or tuple({self._document.focus.board} & project.boards.keys()),
            size=max(SMALLEST_SIZE, remembered("print/size", float(usual.size))),
            paper=paper if paper in PAPERS else usual.paper,
            bleed=min(MOST_BLEED, max(0, remembered("print/bleed", float(usual.bleed)))),
            locale=shown if shown in (*locales, PSEUDO) else locales[0],
            screens=min(MOST_SCREENS, max(0, remembered("print/screens", usual.screens))),
        )

    def _remember(self, options: PrintOptions) -> None:
        lengths = {"size": float(options.size), "bleed": float(options.bleed)}
        for name, value in (*lengths.items(), ("paper", options.paper), ("screens", options.screens)):
            self._preferences.set(f"print/{name}", value)

    def _print(self) -> None:
        from arkadia.gui.exporting.print_forms import PrintChoice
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
            self._tasks.run_with_progress(
                "Print",
                f"Writing {out.name}…",
                partial(print_project, project, options, out),
                partial(self._report, out),
                lambda error: self._dialogs.tell("Nothing was printed", str(error), failed=True),
            )

    def _report(self, out: Path, report: "PrintReport") -> None:
        from arkadia.gui.exporting.print_forms import PrintOutcome

        self._dialogs.show("Nothing was printed" if report.errors else "The PDF is ready", PrintOutcome(report, out))
