import pytest

from arkadia.gui.files import autosave, disk_sync


@pytest.fixture
def quick(monkeypatch):
    monkeypatch.setattr(autosave, "DELAY_MS", 10)
    monkeypatch.setattr(disk_sync, "POLL_MS", 30)
