"""arkadia edit. It has no `run`: commands may not import the window, so `arkadia.__main__` opens it."""

import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from arkadia import qt_libraries
from arkadia.cli.shared.arguments import add_project_option
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError

if TYPE_CHECKING:
    from arkadia.storage.project.store import ProjectStore

HELP = Help(
    "Outside a project, it offers to make or open one.",
    {
        "2-6": "Open level 2-6 of the project in this folder",
        "--project my-game --translate pl": "Translate into Polish, with no way to change a level",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument("level", nargs="?", metavar="LEVEL", help="a level's id or its YAML file")
    parser.add_argument("--translate", metavar="LOCALE", help="open at this language, with the levels locked")


@contextmanager
def starting_editor(arguments: Namespace) -> Iterator[tuple["ProjectStore | None", str, str]]:
    """Yield the store, the board's id and the locale to open. The caller imports the window inside the block."""
    project, level, translate = arguments.project, arguments.level, arguments.translate
    if not _has_display():
        raise InputError(
            "the editor needs a display, and there is none (DISPLAY is not set).\n"
            "The other commands need none: 'arkadia --help' lists them."
        )
    # Without these libraries Qt would abort, and blame its plug-in.
    if qt_libraries.must_use_x11() and (missing := qt_libraries.missing_libraries(window=True)):
        raise InputError(qt_libraries.what_to_install(missing))
    from arkadia.storage.disk.fault_log import trace_crashes

    trace_crashes()
    # Importing makes no garbage, and the collector's search for it would cost a twentieth of the start.
    gc.disable()
    try:
        from arkadia.pipeline.project.head_start import guess_and_preload

        if level:
            guess_and_preload(project, level)
        from arkadia.art.assets import preload
        from arkadia.pipeline.project.locate import open_for_editing, open_store
        from arkadia.text.locales import parse_locale

        store, board_id = open_for_editing(project, level)
        if locale := parse_locale(translate) if translate is not None else "":
            store = store or open_store(project)
            if error := store.saved.why_no_catalog(locale):
                raise error
        if store and board_id:
            preload(store.saved.assets, store.saved.boards[board_id].art)
        yield store, board_id, locale
        gc.freeze()
    finally:
        gc.enable()


def _has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform in ("win32", "darwin") or any(os.environ.get(name) for name in names)
