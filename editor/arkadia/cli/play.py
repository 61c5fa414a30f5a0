"""arkadia play."""

import difflib
import sys
import threading
import time
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import redirect_stdout, suppress
from pathlib import Path

from arkadia.cli import OK
from arkadia.cli.shared.arguments import add_project_option, whole_number
from arkadia.cli.shared.exporting import export_and_report
from arkadia.cli.shared.help import Help
from arkadia.errors import InputError
from arkadia.pipeline.project.locate import find_board, open_store
from arkadia.pipeline.targets.bundle.options import BundleOptions
from arkadia.pipeline.targets.bundle.player import play_folder
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from arkadia.text.locales import parse_locale

HELP = Help(
    "It serves until Ctrl+C.",
    {
        "--level 2-6 --locale pl": "Play a level of the saved project, in Polish",
        "release.zip --port 8000 --no-open": "Serve an earlier export",
    },
)


def add_arguments(parser: ArgumentParser) -> None:
    add_project_option(parser)
    parser.add_argument(
        "bundle",
        nargs="?",
        type=Path,
        metavar="BUNDLE",
        help="an exported folder or zip; default: the project as it is saved",
    )
    parser.add_argument("--level", metavar="ID", help="open at this level or stage; default: the menu")
    parser.add_argument("--locale", help="the language; default: the one last chosen, or the browser's")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), metavar="N", help="0 is any free one; default: 8642 if it is free"
    )
    parser.add_argument("--no-open", action="store_true", help="print the address, and open no browser")


def run(arguments: Namespace) -> int:
    level, bundle = arguments.level or "", arguments.bundle
    locale = parse_locale(arguments.locale) if arguments.locale else ""
    if bundle is None:
        # Painting loads Qt, which serving a finished bundle does without.
        from arkadia.pipeline.targets.bundle.target import BundleTarget

        store = open_store(arguments.project)
        if level:
            board = find_board(store, level)
            if board.draft:
                raise InputError(f"{board.id} is a draft, and drafts are not exported; mark it as ready first")
            level = board.id
        bundle = play_folder(store.root)
        # The address is this command's only result, so the export's summary goes to standard error.
        with redirect_stdout(sys.stderr):
            status = export_and_report(store, BundleTarget(BundleOptions(player=True)), bundle)
        if status != OK:
            return status
    with PlayerServer(bundle, arguments.port) as server, suppress(KeyboardInterrupt):
        _require_in_bundle(bundle, "level", level, list(server.first_manifest["boards"]))
        _require_in_bundle(bundle, "language", locale, server.first_manifest["languages"])
        address = server.address(level, locale)
        print(address, flush=True)
        print("Serving this computer alone. Ctrl+C stops.", file=sys.stderr)
        if not arguments.no_open:
            # With some browsers, opening lasts until they are closed.
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()
        while True:
            time.sleep(60)
    return OK


def _require_in_bundle(bundle: Path, kind: str, wanted: str, present: list[str]) -> None:
    if wanted and wanted not in present:
        offered = present if len(present) <= 8 else difflib.get_close_matches(wanted, present, 3, 0.5)
        raise InputError(f"has no {kind} {wanted!r}" + (f"; try {', '.join(offered)}" if offered else ""), bundle)


def _open_browser(address: str) -> None:
    if not webbrowser.open(address):
        print("No browser could be started; open the address yourself.", file=sys.stderr)
