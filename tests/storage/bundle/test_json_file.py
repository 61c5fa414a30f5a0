import json
import zipfile

import pytest

from arkadia.errors import InputError
from arkadia.storage.bundle.json_file import MAX_BRACKETS, encode_json
from arkadia.storage.bundle.json_patch import with_fields
from arkadia.storage.disk.archives import read_member
from tests.builders import replay_data
from tests.fuzzing.javascript import in_javascript


def test_half_an_emoji_is_saved_as_it_was_read():
    """JavaScript leaves one when it cuts a player's name short."""
    data = replay_data([], note="Ada \ud83d")
    assert json.loads(encode_json(data)) == data
    assert json.loads(with_fields(encode_json(replay_data([])), lambda _: {"note": data["note"]})) == data


def test_javascript_has_the_same_limit_on_lists(tmp_path):
    (tmp_path / "a.json").write_text("[" * (MAX_BRACKETS + 1))
    assert f"{MAX_BRACKETS:,} lists" in in_javascript(level=tmp_path / "a.json")["refusal"]


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA, zipfile.ZIP_BZIP2])
def test_a_zips_member_comes_whole_unless_it_is_in_bzip2(tmp_path, method):
    content = json.dumps(list(range(20_000))).encode()
    with zipfile.ZipFile(tmp_path / "a.zip", "w", method) as archive:
        archive.writestr("a.json", content)
        if method == zipfile.ZIP_BZIP2:
            with pytest.raises(InputError, match="bzip2"):
                read_member(archive, "a.json")
        else:
            assert read_member(archive, "a.json") == content
