"""The whole way of a custom property: the editor, the export, the example game and the C# runtime."""

import base64
import subprocess
import wave
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from arkadia.api import Bundle
from arkadia.gui.design.inspector.property_section import SECTION
from arkadia.model.properties import Owner
from tests.builders import replay_data, write_json
from tests.csharp.programs import program
from tests.example.game import FIRST_FISH, STROKES, THIRD_FISH, copy_the_ship
from tests.gui.conftest import open_editor  # noqa: F401

GREEN, GOLD = (0x00, 0xC8, 0x53), (0xFF, 0xD7, 0x00)
NOTE_THE_SOUNDS = """
    window.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...options) {
        played.push(Math.round(1000 * this.buffer.duration));
        start.apply(this, options);
    };
"""


def write_sound(path, milliseconds):
    with wave.open(str(path), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(b"\x80" * 8 * milliseconds)
    return path


def declare(editor, **types):
    def work(form):
        for name, kind in types.items():
            editor.click(form.add)
            QTest.keyClicks(form.settings.form.fields["Name"], name)
            for _ in range(form.settings.form.fields["Type"].findText(kind)):
                QTest.keyClick(form.settings.form.fields["Type"], Qt.Key.Key_Down)
        return True

    editor.answer(work)
    editor.menu("properties")


def choose_layers(form):
    QTest.keyClick(form.pictures, Qt.Key.Key_Down)
    return True


def test_properties_set_in_the_editor_reach_the_example_and_csharp(open_editor, new_game, tmp_path):  # noqa: F811
    editor = open_editor(root := copy_the_ship(tmp_path / "gra żółta"), "2-6")
    sound, out = write_sound(tmp_path / "Big pop.wav", 120), tmp_path / "out"

    def field(name):
        return editor.field(SECTION).form.fields[name]

    declare(editor, sparkle="Colour", sound="File")
    editor.tap(FIRST_FISH)
    editor.click(field("sparkle (value)").field)
    editor.type("00C853")
    editor.press("Return")
    editor.click(field("Of").buttons[Owner.FAMILIES])
    editor.answer(sound)
    editor.click(field("sound (value)").buttons[0])
    editor.wait()
    editor.press("Ctrl+S")
    editor.wait()
    # Another window exports, so that the values must come from the saved files.
    editor.window.close()
    open_editor(root, "2-6").export(out, choose_layers)
    replay = replay_data(STROKES, "2-6")
    total = Bundle(out).score(replay)["total"]

    game = new_game(out)
    game.page.add_init_script(NOTE_THE_SOUNDS)
    game.open("level=2-6")
    for stroke in STROKES:
        game.draw(*stroke, sheet="canvas")
    shown = game.finish()
    assert game.message == f"Score: {total}"
    assert (shown.getpixel(FIRST_FISH), shown.getpixel(THIRD_FISH)) == (GREEN, GOLD)
    assert game.page.evaluate("played") == [120, 120]

    command = [*program(Path(__file__).with_name("Gains")), out, write_json(tmp_path / "replay.json", replay)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True, timeout=120).stdout
    content = base64.b64encode(sound.read_bytes()).decode()
    assert printed.splitlines() == [str(total), f"frozen-fish-1 #00c853 {content}", f"frozen-fish-3 none {content}"]
