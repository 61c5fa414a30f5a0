from tests.builders import tree_of


def test_new_never_overwrites_a_project(arkadia, tmp_path):
    assert arkadia("new", tmp_path / "game")[0] == 0
    before = tree_of(tmp_path)
    assert arkadia("new", tmp_path / "game", "--empty")[0] == 2
    assert tree_of(tmp_path) == before
