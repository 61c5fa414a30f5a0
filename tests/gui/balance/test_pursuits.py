"""The rates of players who go for a thing, in the tab, the command and the report."""

import json
from dataclasses import replace

import jsonschema
import pytest

from arkadia.geometry.contour import Contour
from arkadia.geometry.rect import Rect
from arkadia.model.board import Item
from arkadia.model.roles import Role
from arkadia.pipeline.balance.pursuits import NO_INTENT
from tests.builders import REPOSITORY, replay_data, write_json
from tests.gui.balance.test_balance import open_panel
from tests.gui.corridors import corridor, save_project


@pytest.fixture
def root(empty_root):
    gate = corridor("gate", 300)
    star = Item("star", Contour.from_rect(Rect(150, 100, 200, 200)), Role.REWARD)
    sealed = Item("sealed", Contour.from_rect(Rect(490, 100, 20, 20)), Role.REWARD)
    return save_project(empty_root, [replace(gate, items=(*gate.items, star, sealed))])


def test_the_tab_gives_the_rate_or_says_that_there_is_no_way(open_editor, root):
    editor = open_editor(root, "gate").allow_analysis(plays=30)
    panel, _ = open_panel(editor)
    rows = panel.pursuits.rows
    assert [(rows.topLevelItem(n).text(0), rows.topLevelItem(n).text(2)) for n in range(2)] == [
        ("star", "100%"),
        ("sealed", "no way found"),
    ]
    editor.click_row(rows, 0)
    assert editor.selected == ["star"]


def test_the_command_and_the_report_give_them_but_not_for_recorded_plays(arkadia, root, tmp_path):
    command = "balance", "--project", root, "--plays", 30
    output = arkadia(*command, "--report", tmp_path / "out")[1]
    for text in (output, (tmp_path / "out/index.html").read_text(encoding="utf-8")):
        assert "100%" in text.partition("Going for it")[2].partition("no way found")[0] and "no way found" in text
    data = json.loads(arkadia(*command, "--json")[1])
    jsonschema.validate(data, json.loads((REPOSITORY / "schema/output/balance.v1.schema.json").read_bytes()))
    star, sealed = data[0]["going_for"].values()
    assert (star["players"]["all"]["tries"], star["players"]["all"]["rate"]) == (30, 1)
    assert (sealed, data[0]["players"]["expert"]["items"]["star"]) == ({"kind": "reward", "way": "not_found"}, 0)
    play = write_json(tmp_path / "play.json", replay_data([], "gate"))
    output = arkadia(*command, "--replays", play)[1]
    assert NO_INTENT in output and "Going for it" not in output
