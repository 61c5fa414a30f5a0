import pytest

from arkadia.work.cache import Cache, content_key


def test_the_value_used_longest_ago_makes_room_unless_it_is_in_use():
    cache = Cache(2)
    cache.put("a", 1), cache.put("b", 2), cache.get("a"), cache.put("c", 3)
    assert [cache.get(key) for key in "abc"] == [1, None, 3]
    cache.put("d", 4, in_use={"a"})
    assert [cache.get(key) for key in "acd"] == [1, 3, 4]


def test_a_folder_keeps_a_bounded_number_of_values_for_the_next_process(tmp_path):
    first = Cache(3, tmp_path / "kept")
    first.put(("level", 1), 0.25)
    assert Cache(3, tmp_path / "kept").get(("level", 1)) == 0.25
    for number in range(10):
        first.put(number, number)
    assert len(list((tmp_path / "kept").iterdir())) == 3


@pytest.mark.parametrize("damage", [b"", b'{"value": 0.2', b"[1]", b"{}", b"\xff"])
def test_a_damaged_file_counts_as_missing(tmp_path, damage):
    Cache(3, tmp_path).put("key", 0.25)
    (tmp_path / content_key("key")).write_bytes(damage)
    assert Cache(3, tmp_path).get("key") is None


def test_a_folder_that_cannot_be_made_loses_only_the_files(tmp_path):
    (tmp_path / "file").touch()
    cache = Cache(3, tmp_path / "file" / "kept")
    cache.put("key", 1)
    assert cache.get("key") == 1


def test_a_key_tells_parts_apart():
    assert len({content_key("ab", "c"), content_key("a", "bc"), content_key(1), content_key("1")}) == 4
