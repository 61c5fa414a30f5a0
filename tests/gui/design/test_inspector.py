"""Editing a level's settings in the inspector."""

from arkadia.storage.project.store import ProjectStore


def test_the_inspector_edits_a_level_and_typing_undoes_as_one(editor):
    before = editor.board
    texts = {"Title": 'no: "010" \\', "Brief": "Go.", "Hint": "Slowly.", "Pen": "12.5", "Seconds": "45"}
    for name, text in texts.items():
        editor.fill(name, text)
    editor.tick("Memory level: drawn unseen")
    editor.click(editor.field("State").buttons[True])
    editor.press("Ctrl+S")
    saved = ProjectStore(editor.document.project.root).saved.boards["1-1"]
    assert (saved.title, saved.brief, saved.hint) == ('no: "010" \\', "Go.", "Slowly.")
    assert (saved.pen, saved.seconds, saved.memory, saved.draft) == (12.5, 45, True, True)
    editor.press(*["Ctrl+Z"] * 7)
    assert editor.board is before


def test_a_number_out_of_range_becomes_the_nearest_allowed(editor):
    editor.fill("Pen", "500")
    assert editor.board.pen == 100
    editor.fill("Pen", "0,5")
    assert editor.board.pen == 1
