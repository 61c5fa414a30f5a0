from arkadia.gui.files import disk_sync
from arkadia.storage.project.store import ProjectStore
from tests.builders import replace_in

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


def test_a_missing_file_of_any_kind_is_noticed_when_it_arrives(open_editor, campaign_root, monkeypatch):
    monkeypatch.setattr(disk_sync, "POLL_MS", 20)
    declaration = "properties: [{id: script, type: file, applies_to: [levels]}]"
    replace_in(campaign_root / "levels/campaign.yaml", "worlds:", f"{declaration}\nworlds:")
    replace_in(campaign_root / "levels/jungle/1-1.yaml", "art:", "properties: {script: talk.json}\nart:")
    editor = open_editor(campaign_root, "1-1")

    def is_missed():
        return any(each.code == "property-file" for each in editor.window.state.problems.problems)

    editor.wait_until(is_missed)
    (campaign_root / "assets/talk.json").write_text("{}")
    editor.wait_until(lambda: not is_missed())
