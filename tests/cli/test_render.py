from PIL import Image


def test_an_unknown_level_gets_a_guess(arkadia, campaign_root):
    status, _, errors = arkadia("render", "2-7", "--project", campaign_root, "--out", "unwritten.png")
    assert status == 2
    assert "has no level '2-7'; did you mean 2-6" in errors


def test_an_exported_level_renders_without_a_project(arkadia, link, tmp_path):
    assert arkadia("render", link, "--out", tmp_path / "link.png")[0] == 0
    with Image.open(tmp_path / "link.png") as picture:
        assert picture.getpixel((75, 500)) != picture.getpixel((20, 500))
