"""A long list of replays is filled quickly."""

from pathlib import Path

from PySide6.QtWidgets import QApplication

from arkadia.gui.core.derived.replays import ReplayRun
from arkadia.gui.playtest.replay_list import ReplayList
from tests.gui.counting_delegate import CountingDelegate


def test_a_long_replay_list_measures_each_row_only_a_few_times(qtbot):
    rows = ReplayList("")
    qtbot.addWidget(rows)
    rows.setItemDelegate(cells := CountingDelegate(rows))
    rows.show()
    rows.show_results([ReplayRun(Path(f"{n}.json"), "1-1", None) for n in range(100)])
    QApplication.processEvents()
    assert 100 <= cells.count < 2000
