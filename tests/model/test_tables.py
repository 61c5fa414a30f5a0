from itertools import product
from string import Formatter

import pytest

from arkadia.gui.core.widgets.icons import _ICONS
from arkadia.model.missions import MissionType
from arkadia.model.roles import MEANINGS, Meaning, Role
from arkadia.model.verdict import EntrySource


def test_every_meaning_has_a_row():
    assert sorted(MEANINGS) == sorted(meaning for kind in Meaning.__subclasses__() for meaning in kind)


def test_no_word_is_used_twice():
    """Glyphs, text templates and the lines of a sum are found by these words."""
    words = [*MEANINGS, *MissionType, *EntrySource, *(word for each in MEANINGS for word in each.facts.layer_words)]
    assert len(set(words)) == len(words)


def test_no_other_icon_has_the_name_of_a_role_or_mission_type():
    assert [word for word in (*MEANINGS, *MissionType) if _ICONS[word] != word.facts.glyph] == []


@pytest.mark.parametrize("role", Role)
def test_a_role_s_facts_agree_with_each_other(role):
    facts = role.facts
    assert facts.partner or not facts.needs_partner
    assert not facts.partner or facts.partner.facts.coloring is facts.coloring
    assert facts.usual_points >= facts.least_points if role.has_points else not facts.usual_points
    # The JavaScript engine makes the total from these fields.
    assert facts.on_stage or role.has_points == (facts.verdict_field in ("gains", "cages", "traps"))


@pytest.mark.parametrize("kind", MissionType)
def test_a_mission_type_has_words_for_all_its_families(kind):
    names = kind.facts.family_fields
    assert len(names) in (1, 2)
    assert kind.facts.deed.count("{}") == len(names)
    assert kind.facts.templates.keys() == {"", "-sole", *(f"-{name}-sole" for name in names if len(names) > 1)}
    for (_, *texts), name in product(kind.facts.templates.values(), names):
        assert all(name in {field for _, field, _, _ in Formatter().parse(text)} for text in texts)
