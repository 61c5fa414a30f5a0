"""arkadia play."""

import difflib
import sys
import threading
import time
import webbrowser
from argparse import Namespace
from contextlib import redirect_stdout, suppress
from pathlib import Path

from arkadia.cli import OK
from arkadia.errors import InputError
from arkadia.pipeline.project.locate import find_board, open_store
from arkadia.pipeline.targets.bundle.player import play_folder
from arkadia.pipeline.targets.bundle.serving import PlayerServer
from arkadia.text.locales import locale_called


def run(arguments: Namespace) -> int:
    level, bundle = arguments.level or "", arguments.bundle
    locale = locale_called(arguments.locale) if arguments.locale else ""
    if bundle is None:
        # Painting loads Qt, which serving a finished bundle does without.
        from arkadia.cli.export import export_and_report
        from arkadia.pipeline.targets.bundle.options import ExportOptions

        store = open_store(arguments.project)
        if level:
            board = find_board(store, level)
            if board.draft:
                raise InputError(f"{board.id} is a draft, and drafts are not exported; mark it as ready first")
            level = board.id
        bundle = play_folder(store.root)
        # The address is this command's only result.
        with redirect_stdout(sys.stderr):
            status = export_and_report(store, bundle, ExportOptions(player=True))
        if status != OK:
            return status
    with PlayerServer(bundle, arguments.port) as server, suppress(KeyboardInterrupt):
        _require(bundle, "level", level, list(server.manifest["boards"]))
        _require(bundle, "language", locale, server.manifest["languages"])
        address = server.address(level, locale)
        print(address, flush=True)
        print("Serving this computer alone. Ctrl+C stops.", file=sys.stderr)
        if not arguments.no_open:
            # With some browsers, opening lasts until they are closed.
            threading.Thread(target=_open, args=(address,), daemon=True).start()
        while True:
            time.sleep(60)
    return OK


def _require(bundle: Path, what: str, wanted: str, present: list[str]) -> None:
    if wanted and wanted not in present:
        offered = present if len(present) <= 8 else difflib.get_close_matches(wanted, present, 3, 0.5)
        raise InputError(f"has no {what} {wanted!r}" + (f"; try {', '.join(offered)}" if offered else ""), bundle)


def _open(address: str) -> None:
    if not webbrowser.open(address):
        print("No browser could be started; open the address yourself.", file=sys.stderr)
