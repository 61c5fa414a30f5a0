from arkadia.storage.project.store import ProjectStore

TMX = """<map orientation="orthogonal" width="10" height="10" tilewidth="20" tileheight="20"><objectgroup>
<object id="1" name="coin" x="10" y="10" width="30" height="30"><properties>
<property name="sound" type="file" value="coin.wav"/></properties></object></objectgroup></map>"""


def test_a_maps_properties_come_in_one_undo_step_with_their_files(blank, tmp_path):
    (tmp_path / "a.tmx").write_text(TMX)
    (tmp_path / "coin.wav").write_bytes(b"ding")
    sound, notes = blank.document.project.assets / "files/coin.wav", []
    blank.answer(lambda mapping: notes.append((mapping.notes.toPlainText(), sound.exists())) or True)
    blank.drop(tmp_path / "a.tmx")
    assert [("New custom properties: sound (file)." in text, is_written) for text, is_written in notes] == [
        (True, False)
    ]
    name = blank.board.id
    blank.press("Ctrl+Z", "Ctrl+S")
    assert (blank.document.project.campaign.properties, sound.exists()) == ((), False)
    blank.press("Ctrl+Shift+Z", "Ctrl+S")
    saved = ProjectStore(blank.document.project.root).saved
    assert (saved.boards[name].item("coin").properties, sound.read_bytes()) == ({"sound": "files/coin.wav"}, b"ding")
