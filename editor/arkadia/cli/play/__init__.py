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
        "--collect playtests --network": "Keep every attempt of testers on the local network",
        "release.zip --port 8000 --no-open": "Serve an earlier export",
    },
)
_LOOK_EVERY_SECONDS = 0.2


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
        "--port",
        type=whole_number(0, 65535),
        metavar="N",
        help="0 is any free one; default: 8642 if it is free, or with --collect the folder's own",
    )
    parser.add_argument("--no-open", action="store_true", help="print the address, and open no browser")
    add = parser.add_argument_group("a playtest").add_argument
    add("--collect", type=Path, metavar="DIR", help="keep every attempt in this folder, as a replay")
    add("--network", action="store_true", help="let the local network in, by a link and a QR code with a secret")
    add("--address", metavar="IP", help="with --network, which of this computer's addresses; default: the likeliest")
    add("--new-link", action="store_true", help="make a new secret, which shuts the folder's earlier link")


def run(arguments: Namespace) -> int:
    level, bundle = arguments.level or "", arguments.bundle
    locale = parse_locale(arguments.locale) if arguments.locale else ""
    _require_partners(arguments)
    store = open_store(arguments.project) if bundle is None else None
    if store and level:
        board = find_board(store, level)
        if board.draft:
            raise InputError(f"{board.id} is a draft, and drafts are not exported; mark it as ready first")
        level = board.id
    playtest = None
    if arguments.collect:
        from arkadia.cli.play.playtest import Playtest

        playtest = Playtest(arguments)
    if store:
        # Painting loads Qt, which serving a finished bundle does without.
        from arkadia.pipeline.targets.bundle.target import BundleTarget

        bundle = playtest.export_folder if playtest else play_folder(store.root)
        # The address is this command's only result, so the export's summary goes to standard error.
        with redirect_stdout(sys.stderr):
            status = export_and_report(store, BundleTarget(BundleOptions(player=True)), bundle)
        if status != OK:
            return status
    with playtest.start(bundle) if playtest else PlayerServer(bundle, arguments.port) as server:
        _require_in_bundle(bundle, "level", level, list(server.first_manifest["boards"]))
        _require_in_bundle(bundle, "language", locale, server.first_manifest["languages"])
        address = server.address(level, locale)
        with suppress(KeyboardInterrupt):
            print(address, flush=True)
            greeting = playtest.greeting(address) if playtest else "Serving this computer alone."
            print(f"{greeting} Ctrl+C stops.", file=sys.stderr)
            if not (arguments.no_open or arguments.network):
                # With some browsers, opening lasts until they are closed.
                threading.Thread(target=_open_browser, args=(address,), daemon=True).start()
            while True:
                time.sleep(_LOOK_EVERY_SECONDS if playtest else 60)
                if playtest:
                    playtest.print_news()
    if playtest:
        playtest.print_farewell()
    return OK


def _require_partners(arguments: Namespace) -> None:
    for flag, partner in (("network", "collect"), ("new_link", "collect"), ("address", "network")):
        if getattr(arguments, flag) and not getattr(arguments, partner):
            raise InputError(f"--{flag.replace('_', '-')} goes with --{partner}")


def _require_in_bundle(bundle: Path, kind: str, wanted: str, present: list[str]) -> None:
    if wanted and wanted not in present:
        offered = present if len(present) <= 8 else difflib.get_close_matches(wanted, present, 3, 0.5)
        raise InputError(f"has no {kind} {wanted!r}" + (f"; try {', '.join(offered)}" if offered else ""), bundle)


def _open_browser(address: str) -> None:
    if not webbrowser.open(address):
        print("No browser could be started; open the address yourself.", file=sys.stderr)
