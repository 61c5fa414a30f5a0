"""The question before a playtest: where its plays go, and who can reach it."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QPushButton, QRadioButton, QWidget

from arkadia.gui.core.widgets.dialogs import allow_answer
from arkadia.gui.core.widgets.fields import ChoiceField, Option
from arkadia.gui.core.widgets.layouts import column, label, row, stack
from arkadia.pipeline.collecting.link import network_addresses, remembered_link
from arkadia.pipeline.targets.bundle.serving import LOOPBACK

_ABOUT = (
    "Testers play the ready levels in a browser, as they are now. Each attempt is kept as a replay, with the name "
    "that the tester chooses and the kind of device."
)
_ON_NETWORK = "Whoever has the link or its QR code can play. It is not encrypted, so use a network that you trust."


class StartForm(QWidget):
    def __init__(self, root: Path, folder: Path, last_host: str, browse: Callable[[Path], Path | None]) -> None:
        """`last_host` is where this window's last playtest listened."""
        super().__init__()
        self._root, self._browse = root, browse
        self.folder_field = QLineEdit(self._shown(folder))
        self.folder_field.setAccessibleName("Folder of the plays")
        self.here = QRadioButton("This computer alone")
        self.nearby = QRadioButton("Phones and computers on the local network")
        self.address, addresses = ChoiceField(), network_addresses()
        self.address.setAccessibleName("Address")
        self.address.show_options([Option(each, f"{each}  ({name})") for each, name in addresses.items()])
        self._addresses, link = list(addresses), remembered_link(Path(os.path.realpath(folder)))
        if link and link.network_host in addresses:
            self.address.show_value(link.network_host)
        (self.nearby if last_host in addresses else self.here).setChecked(True)
        self.nearby.setEnabled(bool(addresses))
        pick = QPushButton("Browse…", autoDefault=False)
        warning = label(_ON_NETWORK if addresses else "This computer is on no local network.", "footnote", wrap=True)
        stack(
            self,
            label(_ABOUT, wrap=True),
            column(label("Keep the plays in", "field-label"), row(self.folder_field, pick, spacing=8), spacing=4),
            column(label("Let in", "field-label"), self.here, self.nearby, spacing=6),
            column(self.address, warning, spacing=4, margins=(24, 0, 0, 0)),
            spacing=12,
        )
        self.address.setVisible(bool(addresses))
        self.setMinimumWidth(440)
        pick.clicked.connect(self._pick_folder)
        self.nearby.toggled.connect(self._refresh)
        self.folder_field.textChanged.connect(self._refresh)

    @property
    def folder(self) -> Path:
        return self._root / os.path.expanduser(self.folder_field.text().strip())  # noqa: PTH111

    @property
    def host(self) -> str:
        return self._addresses[self.address.currentIndex()] if self.nearby.isChecked() else LOOPBACK

    def _shown(self, folder: Path) -> str:
        return str(folder.relative_to(self._root) if folder.is_relative_to(self._root) else folder)

    def _pick_folder(self) -> None:
        if chosen := self._browse(self.folder if os.path.isdir(self.folder) else self._root):  # noqa: PTH112
            self.folder_field.setText(self._shown(chosen))

    def _refresh(self) -> None:
        self.address.setEnabled(self.nearby.isChecked())
        allow_answer(self, bool(self.folder_field.text().strip()))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
