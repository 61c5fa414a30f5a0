"""Saving the project, whatever has become of its files and its folder meanwhile."""

from dataclasses import dataclass
from pathlib import Path

from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.widgets.dialogs import Dialogs, Say
from arkadia.gui.files.disk_sync import DiskSync
from arkadia.model.names import listed
from arkadia.storage.disk.files import ChangedOnDiskError, find_project
from arkadia.storage.project.save_plan import SET_ASIDE_ENDING
from arkadia.storage.project.store import FolderGoneError

_FIND, _ELSEWHERE = "Find it…", "Save it elsewhere…"
_MOST_COMMENTS_SHOWN = 8


class _CommentsInDangerError(Exception):
    def __init__(self, comments: list[str]) -> None:
        self.comments = comments


@dataclass
class Saving:
    document: Document
    disk: DiskSync
    dialogs: Dialogs
    say: Say

    def save(self) -> bool:
        """Merge in what has changed on disk, and then save. Returns whether the project was saved."""
        try:
            if not self._save():
                return False
        except InputError as error:
            self.dialogs.tell("Not saved", f"{error}\n\nYour changes are still open in the editor.", failed=True)
            return False
        self.say("Saved.")
        return True

    def _save(self) -> bool:
        set_aside, agreed = False, set[str]()

        def stop_unless_agreed(comments: list[str]) -> None:
            if not agreed.issuperset(comments):
                raise _CommentsInDangerError(comments)

        # No question is asked while the lock is held, and more may change while one is on screen.
        while True:
            try:
                if self.document.save(set_aside=set_aside, before_losing_comments=stop_unless_agreed):
                    return True
                goes_on = self.disk.take_in()
            except FolderGoneError:
                goes_on = self._relocate() is not None
            except ChangedOnDiskError as error:
                goes_on = set_aside = self._may_set_aside(error)
            except _CommentsInDangerError as danger:
                goes_on = self._may_lose(danger.comments)
                agreed.update(danger.comments)
            if not goes_on:
                return False

    def _may_set_aside(self, error: ChangedOnDiskError) -> bool:
        question = (
            f"{error}.\n\nYour changes can't be merged with that. Cancel to mend it first, or save now: a file that "
            f"is in the way is then kept beside yours, with {SET_ASIDE_ENDING} added to its name."
        )
        return self.dialogs.choose("Changed on disk", question, ["Save mine anyway"], is_risky=True) is not None

    def _may_lose(self, comments: list[str]) -> bool:
        question = "\n".join(
            ["Saving can't keep these comments in their places:", "", *comments[:_MOST_COMMENTS_SHOWN]]
        )
        details = "\n".join(comments) if len(comments) > _MOST_COMMENTS_SHOWN else ""
        return self.dialogs.choose("Comments", question, ["Save anyway"], details=details) is not None

    def offer_other_folder(self) -> None:
        """Tell the user that the project's folder has gone, as soon as that is noticed."""
        answer = self._relocate()
        if answer == _ELSEWHERE:
            self.save()
        elif answer == _FIND:
            self.disk.take_in()
        else:
            self.say("The project's folder is gone. Saving asks where the project is to go.")

    def _relocate(self) -> str | None:
        """Ask for the project's new folder until one can be used. Returns the way chosen, or None."""
        store = self.document.store
        assert store is not None
        question = (
            f"The project's folder is gone: {store.root} has been moved, renamed or deleted.\n\n"
            "Your work is still open. If the folder was moved, find it. Otherwise its levels, sprites' contours and "
            "translations can be saved elsewhere."
        )
        while answer := self.dialogs.choose("The folder is gone", question, [_FIND, _ELSEWHERE]):
            try:
                if self._find(store.root) if answer == _FIND else self._rebuild(store.root):
                    return answer
            except InputError as error:
                self.dialogs.tell("The folder is gone", str(error), failed=True)
        return None

    def _find(self, old: Path) -> bool:
        start = next(folder for folder in old.parents if folder.is_dir())
        if (folder := self.dialogs.choose_folder(f"Find the folder of {old.name}", start)) and self.document.store:
            self.document.store.move_to(find_project(folder) or folder)
        return folder is not None

    def _rebuild(self, old: Path) -> bool:
        folder = self.dialogs.name_folder("Save the project", "Its new folder. It is made if it is not there.", old)
        if folder is None or self.document.store is None:
            return False
        self.document.store.rebuild_in(folder)
        project, assets = self.document.project, self.document.store.root / "assets"
        used = {board.art for board in project.boards.values()} | {each.art for each in project.sprites.values()}
        used |= {catalog.font.file for catalog in project.catalogs.values()}
        missing = sorted(name for name in used if name and not (assets / name).exists())
        message = "Pictures, fonts, replays and match logs that went with the old folder are not in the new one."
        message = f"The project is now in {assets.parent}. {message}"
        if missing:
            message += f" Copy them in from a backup.\n\nMissing under assets/: {listed(missing)}."
        self.dialogs.tell("Save the project", message, failed=bool(missing))
        return True
