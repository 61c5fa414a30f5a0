import time
import traceback

from PySide6.QtWidgets import QProgressDialog


def _count(report):
    for step in range(1, 4):
        report(step, 3)
    return "counted"


def test_a_result_that_follows_hard_on_the_last_step_waits_for_that_step_to_be_shown(blank):
    jobs, calls = blank.window.state.jobs, []
    blank.wait()

    def done(result):
        calls.append((result, "advance" in [frame.name for frame in traceback.extract_stack()]))

    blank.window.tasks.run_with_progress("Count", "Counting", _count, done)
    blank.window.findChild(QProgressDialog).forceShow()  # as it does by itself after four seconds
    while jobs._messages.qsize() < 4:
        time.sleep(0.01)
    blank.wait()
    assert calls == [("counted", False)]
