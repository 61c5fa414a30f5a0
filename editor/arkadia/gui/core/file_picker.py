"""Choosing the file that a custom property names."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from arkadia.art.assets import MAX_ATTACHMENT_BYTES
from arkadia.errors import InputError, errors_in
from arkadia.gui.core.new_pictures import NewPictures
from arkadia.gui.core.tasks import Tasks
from arkadia.gui.core.widgets.dialogs import Dialogs
from arkadia.model.names import file_id
from arkadia.model.project import Project
from arkadia.pipeline.importers.artwork import writing_assets

_FOLDER = "custom"


@dataclass
class FilePicker:
    dialogs: Dialogs
    tasks: Tasks
    new_files: NewPictures
    _last_folder: Path | None = None

    def pick(self, name: str, take: Callable[[str], object]) -> None:
        """Ask for a file, and give `take` its path under assets/. One from elsewhere is first copied there."""
        assets = self.tasks.document.project.assets
        chosen = self.dialogs.choose_file(f"Choose a file for {name}", self._last_folder or assets, "Files", [""])
        if chosen is None:
            return
        self._last_folder, reserved = chosen.parent, self.new_files.reserved
        if chosen.resolve().is_relative_to(assets.resolve()):
            take(chosen.resolve().relative_to(assets.resolve()).as_posix())
            return

        def copy() -> tuple[str, dict[str, bytes]]:
            content, ending = _content_of(chosen), re.sub(r"[^\w.]", "", chosen.suffix.lower())
            with writing_assets(assets, _FOLDER, reserved) as new:
                return new.add_as(f"{_FOLDER}/{file_id(chosen.stem, 'file')}", ending, content), new.files

        def finish(_: Project, copied: tuple[str, dict[str, bytes]]) -> None:
            self.new_files.note(copied[1])
            take(copied[0])
            self.tasks.say(f"{chosen.name} is in the project as assets/{copied[0]}.")

        self.tasks.run(copy, finish)


def _content_of(path: Path) -> bytes:
    with errors_in(path):
        if path.stat().st_size > MAX_ATTACHMENT_BYTES:
            raise InputError(f"is larger than the limit of {MAX_ATTACHMENT_BYTES >> 20} MiB", path)
        return path.read_bytes()
