"""A writer against kills, a full disk and read-only files. Each trial asserts what is promised, and counts outcomes."""

import contextlib
import itertools
import os
import re
import resource
import shutil
import subprocess
from collections import Counter
from functools import partial
from pathlib import Path

from arkadia.storage.project.store import ProjectStore
from tests.builders import tree_of
from tests.safety.child import Child, count_steps, kill_at

_TEMPORARY = re.compile(r"\.arkadia-|\.export-[0-9a-f]{8}")
_READ_ONLY = "permission denied|it is read-only|.* is no folder that can be written to"
_NOBODY = 65534
_PAGE = 4096


def _state(folder):
    """Without what differs from run to run: the folder's own name, and JUnit's times."""
    varying = re.compile(rb'time="[\d.]+"|(classname="|/)[^"<> ]*round-\d+')
    return {
        name: varying.sub(b"", content) if name.endswith((".xml", ".html")) else content
        for name, content in tree_of(folder).items()
    }


def _lasting(state):
    return {name: content for name, content in state.items() if not _TEMPORARY.search(name)}


def _differences(first, second):
    return sorted(name for name in {*first, *second} if first.get(name) != second.get(name))


class Trial:
    _numbers = itertools.count()

    def __init__(self, writer, scratch, chance):
        self._writer, self._scratch, self._chance = writer, scratch, chance
        self._start = scratch / f"round-{next(self._numbers)}"
        writer.prepare(self._start)
        self._old = _state(self._start)
        with self._copy() as folder:
            assert not writer.write(folder)
            self._new = _state(folder)
        assert self._old != self._new

    @contextlib.contextmanager
    def _copy(self, parent=None):
        folder = shutil.copytree(self._start, (parent or self._scratch) / f"round-{next(self._numbers)}")
        try:
            yield folder
        finally:
            shutil.rmtree(folder)

    def _judge(self, folder):
        state = _lasting(_state(folder))
        torn = set(_differences(state, self._old)) & set(_differences(state, self._new))
        assert not torn, f"neither old nor new: {torn}"
        return "old" if state == self._old else "new" if state == self._new else "mixed"

    def _finish(self, folder):
        """The next try needs no cleaning up, and leaves none to do."""
        if self._writer.name != "new" or not (folder / "game/levels").exists():
            assert not self._writer.write(folder)
            assert not [path for path in folder.rglob(".*") if _TEMPORARY.search(path.name)]
        assert not (wrong := _differences(_lasting(_state(folder)), self._new)), wrong

    def kills(self, rounds):
        with self._copy() as folder:
            steps = count_steps(folder, partial(self._writer.write, folder))
        counts = Counter()
        while counts.total() < rounds:
            with self._copy() as folder:
                work, outside = partial(self._writer.write, folder), self._chance.random() < 0.5
                if kill_at(self._chance.randrange(steps), folder, work, from_outside=outside):
                    counts[left := self._judge(folder)] += 1
                    self._reopen(folder, left)
                    self._finish(folder)
        return counts

    def _reopen(self, folder, left):
        if not (root := folder / "game").joinpath("levels").exists():
            return
        is_save = all(name.startswith("game/") for name in _differences(self._old, self._new))
        if is_save and left == "mixed":
            # Taking it back may be cut short too.
            kill_at(self._chance.randrange(12), folder, lambda: len(ProjectStore(root).saved.unreadable))
        assert not ProjectStore(root).saved.unreadable
        if is_save and self._writer.is_atomic:
            assert self._judge(folder) != "mixed"
        elif self._writer.is_atomic and left == "mixed":
            assert "among other files" in self._writer.name

    def _hindered(self, folder, hinder, cause):
        def work(_):
            hinder()
            return self._writer.write(folder)

        status, errors = Child(work).end()
        assert "Traceback" not in errors and "has a fault" not in errors, errors
        left = self._judge(folder)
        if status == 0:
            assert left == "new", errors
            return "written"
        assert status == 2 and re.search(rf"arkadia: \S+.*: can't be [a-z ]+: ({cause})", errors), errors
        assert left == "old" or not self._writer.is_atomic, errors
        assert not [path for path in folder.rglob(".*") if _TEMPORARY.search(path.name)], errors
        return "refused"

    def full_disks(self, rounds, disk):
        """On the small disk or, with none, under a limit on the size of files."""

        def with_room(room):
            with self._copy(disk) as folder:
                with _leaving(disk, room) if disk else contextlib.nullcontext():
                    limit = (lambda: None) if disk else partial(resource.setrlimit, resource.RLIMIT_FSIZE, (room, room))
                    outcome = self._hindered(folder, limit, "no space left on device|file too large")
                if outcome == "refused":
                    self._finish(folder)
                return outcome

        sizes = [len(self._new.get(name, b"")) for name in _differences(self._old, self._new)]
        enough = sum(-(-size // _PAGE) * _PAGE for size in sizes) + 2 * _PAGE * (len(sizes) > 1) if disk else max(sizes)
        rooms = [0, *(self._chance.randrange(enough * 5 // 4) for _ in range(rounds - 1))]
        counts = Counter(map(with_room, rooms))
        assert counts["refused"]
        return counts

    def read_only(self, most):
        """The whole folder, then each file that is to change and each folder above one, alone."""
        changing = [Path(name) for name in _differences(self._old, self._new)]
        single = sorted({each for name in changing for each in (name, *name.parents) if (self._start / each).exists()})
        counts = Counter()
        for name in (None, *self._chance.sample(single, min(most, len(single)))):
            with self._copy() as folder:
                everything = [folder, *folder.rglob("*")]
                for path in everything if os.geteuid() == 0 else ():
                    os.chown(path, _NOBODY, _NOBODY)
                for path in (barred := [folder / name] if name else everything):
                    path.chmod(path.stat().st_mode & ~0o222)
                counts[outcome := self._hindered(folder, _give_up_root, _READ_ONLY)] += 1
                assert outcome == "refused" or (name and (self._start / name).is_dir()), name
                for path in filter(Path.exists, barred):
                    path.chmod(path.stat().st_mode | 0o200)
                self._finish(folder)
        return counts


def _give_up_root():
    if os.geteuid() == 0:
        os.setgroups([])
        os.setgid(_NOBODY)
        os.setuid(_NOBODY)


@contextlib.contextmanager
def small_disk(folder):
    """None where mounting is not allowed."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=4m", "tmpfs", folder]
    if not shutil.which("mount") or subprocess.call(mount, stderr=subprocess.DEVNULL):
        yield None
        return
    try:
        yield folder
    finally:
        subprocess.check_call(["umount", folder])


@contextlib.contextmanager
def _leaving(disk, room):
    (filler := disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - room))
    try:
        yield
    finally:
        filler.unlink()
