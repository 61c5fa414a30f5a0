"""The project's pictures, decoded in the background."""

from collections import OrderedDict
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from arkadia.art.assets import file_stamp, picture_stamp
from arkadia.art.dependencies import PictureStamp, poll_links_outside
from arkadia.errors import InputError
from arkadia.gui.core.document import Document
from arkadia.gui.core.jobs import JobRunner
from arkadia.render import pictures
from arkadia.render.pictures import Picture, PictureRequest
from arkadia.storage.disk.fault_log import summary

_PIXELS_PER_UNIT = 2
_MOST_BYTES = 160 * 2**20
_BATCH_MS = 200
"""Pictures that arrive within this time are announced together, since each announcement repaints the board."""
_LINK_POLL_MS = 1000

_Loaded = tuple[PictureStamp | None, Picture | InputError]


def _stamp(assets: Path, name: str) -> PictureStamp | None:
    try:
        return picture_stamp(assets, name)
    except InputError:
        return None


def _is_current(stamp: PictureStamp | None, assets: Path, name: str) -> bool:
    """A file that has itself changed is not searched for links, which would hold up the window."""
    try:
        own = file_stamp(assets, name)
    except InputError:
        return stamp is None
    return stamp is not None and stamp.own == own and stamp == _stamp(assets, name)


def _load(assets: Path, wanted: PictureRequest) -> _Loaded:
    return _stamp(assets, wanted.name), pictures.load(assets, wanted, _PIXELS_PER_UNIT)


class PictureCache(QObject):
    arrived = Signal()
    dropped = Signal()
    """A picture's file has changed, or one that it is drawn from."""

    def __init__(self, document: Document, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self._document, self._jobs = document, jobs
        self._loaded: OrderedDict[tuple[Path, PictureRequest], _Loaded] = OrderedDict()
        self._loading: set[tuple[Path, PictureRequest]] = set()
        self._batch_timer = QTimer(self, singleShot=True, interval=_BATCH_MS)
        self._batch_timer.timeout.connect(self.arrived)
        # Only levels/ and assets/ are watched, but an SVG may link to any part of the project.
        self._link_timer = QTimer(self, interval=_LINK_POLL_MS)
        self._link_timer.timeout.connect(self._follow_links)
        self._link_timer.start()

    @property
    def is_loading(self) -> bool:
        return bool(self._loading)

    def get(self, wanted: PictureRequest, assets: Path | None = None) -> Picture | InputError | None:
        """The picture, from the project's assets unless others are named. While it loads, the result is None."""
        key = (assets or self._document.project.assets, wanted)
        if key in self._loaded:
            self._loaded.move_to_end(key)
            return self._loaded[key][1]
        if key not in self._loading:
            self._loading.add(key)
            self._jobs.start(partial(_load, *key), partial(self._store, key))
        return None

    def drop_changed(self) -> None:
        """Forget pictures whose files have changed since they were read."""
        stale = [key for key, (stamp, _) in self._loaded.items() if not _is_current(stamp, key[0], key[1].name)]
        for key in stale:
            del self._loaded[key]
        if stale:
            self.dropped.emit()
            self.arrived.emit()

    def trim(self) -> None:
        """Drop the oldest pictures over the memory limit. Call this between boards, so the one in view loses none."""
        sizes = {key: each.byte_count for key, (_, each) in self._loaded.items() if isinstance(each, Picture)}
        excess = sum(sizes.values()) - _MOST_BYTES
        for key, size in sizes.items():
            if excess > 0:
                del self._loaded[key]
                excess -= size

    def _follow_links(self) -> None:
        if poll_links_outside(self._document.project.assets):
            self.drop_changed()
            self.dropped.emit()

    def _store(self, key: tuple[Path, PictureRequest], loaded: Future[_Loaded]) -> None:
        self._loading.discard(key)
        # A fault of ours marks this one picture as unusable, and is reported once the others have been served.
        if fault := loaded.exception():
            self._loaded[key] = _stamp(key[0], key[1].name), InputError(summary(fault), f"assets/{key[1].name}")
        else:
            self._loaded[key] = loaded.result()
        if not self._loading:
            self._batch_timer.stop()
            self.arrived.emit()
        elif not self._batch_timer.isActive():
            self._batch_timer.start()
        if fault:
            raise fault
