"""What `arkadia play --collect` adds: the link, and a line for each play as it comes."""

import sys
from argparse import Namespace
from pathlib import Path

from arkadia.errors import InputError
from arkadia.model.problem import counted
from arkadia.pipeline.collecting.inbox import Inbox
from arkadia.pipeline.collecting.link import network_address, network_addresses
from arkadia.pipeline.collecting.qr_code import qr_text
from arkadia.pipeline.collecting.server import CollectingServer, PortTakenError, export_folder
from arkadia.pipeline.targets.bundle.serving import LOOPBACK


class Playtest:
    _server: CollectingServer

    def __init__(self, arguments: Namespace) -> None:
        """A bad folder or address is refused here, before the wait for an export."""
        self._arguments, self._inbox, self._arrived = arguments, Inbox(arguments.collect), 0
        self._host = network_address(self._inbox.folder, arguments.address or "") if arguments.network else LOOPBACK
        self.export_folder = export_folder(self._inbox.folder)

    def start(self, bundle: Path) -> CollectingServer:
        port, has_new_link = self._arguments.port, self._arguments.new_link
        try:
            self._server = CollectingServer(bundle, self._inbox, port, host=self._host, has_new_link=has_new_link)
        except PortTakenError as error:
            advice = "Unless this playtest is running already, choose another with --port, which ends earlier links"
            raise InputError(f"{error}. {advice}") from error
        return self._server

    def greeting(self, address: str) -> str:
        ending = f"Plays are kept in {self._arguments.collect}."
        if not self._arguments.network:
            return f"Serving this computer alone; --network lets phones in. {ending}"
        lines = [
            qr_text(address, is_coloured=sys.stderr.isatty()),
            f"Listening on {self._host}. Whoever has the link can play. It is not encrypted: use a trusted network.",
        ]
        if others := [f"{each} ({name})" for each, name in network_addresses().items() if each != self._host]:
            lines.append(f"If phones can't reach it, try --address with {' or '.join(others)}.")
        return "\n".join([*lines, ending])

    def print_news(self) -> None:
        while not self._server.news.empty():
            if isinstance(news := self._server.news.get(), str):
                print(f"arkadia: {news}", file=sys.stderr)
            else:
                self._arrived += 1
                print(news.description(is_outdated=news.version != self._server.versions.get(news.level)), flush=True)

    def print_farewell(self) -> None:
        self.print_news()
        arrived, folder = counted(self._arrived, "play"), self._arguments.collect
        print(f"{arrived} arrived. 'arkadia balance --replays' counts all that are in {folder}.", file=sys.stderr)
