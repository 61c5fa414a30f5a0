import pytest

from arkadia.pipeline.importers.naming import read_name


@pytest.mark.parametrize(
    ("name", "meaning", "family", "color", "points"),
    [
        ("trap:spikes", "trap", "spikes", "", None),
        (" Trap : Sharp  Spikes 2 ", "trap", "sharp-spikes", "", None),
        ("gain:coin:2", "gain", "coin", "", 2),
        ("gain:coin +2", "gain", "coin", "", 2),
        ("gain:coin 2", "gain", "coin", "", None),
        ("trap:shadow", "trap", "shadow", "", None),
        ("zone:Orange", "zone", "", "orange", None),
        ("red key", "key", "", "red", None),
        ("Goblin 2", "goblin", "", "", None),
        ("cage:3 copy 2", "cage", "", "", 3),
        ("cage:red:5", "cage", "", "red", 5),
        ("cage 4", "cage", "", "", None),
        ("area:-2", "area", "", "", -2),
        ("Fish 2", None, "fish", "", None),
        ("fish copy", None, "fish", "", None),
        ("fish_02.png", None, "fish", "", None),
        ("Fish (3)", None, "fish", "", None),
        ("Żółw kopia", None, "żółw", "", None),
        ("trap door", None, "trap-door", "", None),
        ("Layer 12", None, "", "", None),
    ],
)
def test_names_give_role_and_family(name, meaning, family, color, points):
    naming = read_name(name)
    assert (naming.meaning, naming.family, naming.color, naming.points) == (meaning, family, color, points)
    assert not naming.why_skipped


@pytest.mark.parametrize(
    "name", ["Shadows", "fish_shadow", "trap:spikes shadow", "BG", "_background_", "Фон", "sketch"]
)
def test_some_names_give_no_item(name):
    assert read_name(name).why_skipped
