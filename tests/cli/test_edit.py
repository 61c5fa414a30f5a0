import sys

import pytest


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_the_other_commands_are_pointed_to(arkadia, monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    status, _, errors = arkadia()
    assert status == 2
    assert "needs a display" in errors
    assert "arkadia --help" in errors
