"""Takes time and background work out of the system's hands, so that a seed repeats exactly.

Timers fire by a clock that only `tick` moves. A job runs in its real thread or process, but only when its turn is
drawn, and its result arrives at a later turn. So results still come late, and in any order.
"""

from concurrent.futures import Future
from types import SimpleNamespace

import shiboken6
from PySide6.QtCore import QAbstractEventDispatcher, QEvent, QObject, QTimer, QVariantAnimation
from PySide6.QtWidgets import QApplication

from arkadia.gui.core.jobs import JobRunner
from arkadia.gui.core.play import player_view
from arkadia.gui.playtest import attempt, timeline

_PAUSES_MS = (0, 10, 10, 50, 150, 700)
_MOST_ROUNDS = 2000


class Clockwork(QObject):
    def __init__(self, monkeypatch, rng):
        super().__init__()
        self._rng, self._now = rng, 0
        self._due = {}
        self._jobs = []
        submit = JobRunner._submit

        def submit_later(runner, number, executor, *rest):
            submit(runner, number, SimpleNamespace(submit=lambda work: self._hold(executor, work)), *rest)

        def start_timer(timer, interval=None):
            timer.setInterval(timer.interval() if interval is None else interval)
            self._due[timer] = self._now + timer.interval()

        monkeypatch.setattr(JobRunner, "_submit", submit_later)
        monkeypatch.setattr(QTimer, "start", start_timer)
        monkeypatch.setattr(QTimer, "isActive", lambda timer: timer in self._due)
        monkeypatch.setattr(QVariantAnimation, "start", lambda it: self._due.update({it: self._now + it.duration()}))
        for kind in (QTimer, QVariantAnimation):
            monkeypatch.setattr(kind, "stop", lambda it: self._due.pop(it, None))
        for module in (attempt, player_view, timeline):
            monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: self._now / 1000))
        QApplication.instance().installEventFilter(self)

    def close(self):
        QApplication.instance().removeEventFilter(self)

    def eventFilter(self, watched, event):
        """Qt's own delays, such as a list's scrolling after a click, never run out."""
        if event.type() != QEvent.Type.Timer:
            return False
        timers = QAbstractEventDispatcher.instance().registeredTimers(watched)
        return any(each.timerId == event.timerId() and each.interval > 0 for each in timers)

    def tick(self):
        """A moment passes, in which some of the jobs get a turn."""
        self._advance(self._rng.choice(_PAUSES_MS))
        for job in [each for each in self._jobs if self._rng.random() < 0.5]:
            self._give_turn(job)

    def run_until(self, is_done):
        for _ in range(_MOST_ROUNDS):
            while self._jobs:
                self._give_turn(self._jobs[0])
            if is_done():
                return
            self._advance(50)
        raise AssertionError("the background work never ends")

    def _hold(self, executor, work):
        self._jobs.append(job := SimpleNamespace(executor=executor, work=work, ran=None, future=Future()))
        return job.future

    def _give_turn(self, job):
        if job.ran is None:
            job.ran = job.executor.submit(job.work)
            job.ran.exception(timeout=120)
            return
        self._jobs.remove(job)
        if error := job.ran.exception():
            job.future.set_exception(error)
        else:
            job.future.set_result(job.ran.result())
        QApplication.processEvents()

    def _advance(self, milliseconds):
        self._now += milliseconds
        for timer in sorted(self._due, key=self._due.get):
            if self._due.get(timer, float("inf")) > self._now:
                continue
            del self._due[timer]
            if not shiboken6.isValid(timer):
                continue
            if isinstance(timer, QVariantAnimation):
                timer.finished.emit()
                continue
            if not timer.isSingleShot():
                timer.start()
            timer.timeout.emit()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
