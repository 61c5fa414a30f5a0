"""The table's cells on their way to a spreadsheet and back."""

import csv
import io
import random
from dataclasses import replace

import pytest

from arkadia.edits.campaign import with_board
from arkadia.edits.table.columns import columns_of
from arkadia.edits.table.rows import all_rows
from arkadia.errors import InputError
from arkadia.pipeline.revising.copying import copy_cells, copy_rows
from arkadia.pipeline.revising.pasting import Selection, paste

AWKWARD = [
    "=1+1",
    "1-2",
    "-2 XP",
    "TRUE",
    "007",
    "'tis",
    "'=x",
    '"Hi"',
    '"a" b',
    "a\tb",
    " x ",
    "#N/A",
    "<b>&",
    "a\x0bb",
    "żółć 🦇",
]


def pasted(project, text, rows=(), headings=(), html=""):
    """`rows` and `headings` say which cells are selected."""
    table, columns = list(all_rows(project)), columns_of(project)
    down = [at for at, row in enumerate(table) if row.id in rows]
    across = [at for at, column in enumerate(columns) if column.heading in headings]
    changed, remarks = paste(project, text, columns, Selection(table, columns, down, across), html)
    return changed.project, remarks


def changes(old, new):
    return {
        (after.id, column.heading): column.read(after)
        for before, after in zip(all_rows(old), all_rows(new), strict=True)
        for column in columns_of(old)
        if column.read(before) != column.read(after) and column.takes(after)
    }


def everything(project, **options):
    return copy_rows(project, list(all_rows(project)), columns_of(project), **options)


@pytest.mark.parametrize("text", [*AWKWARD, 'Two\n\n"lines"'])
def test_any_text_comes_back_whole_from_a_sheet_that_was_sorted_and_rearranged(project, text):
    title = text.replace("\n", " ")
    wanted = with_board(project, replace(project.boards["1-1"], title=title, brief=text, pen=7.5, memory=True))
    header, *rows = csv.reader(io.StringIO(everything(wanted, decimal_point=",").text), delimiter="\t")
    random.Random(1).shuffle(rows)
    sheet = io.StringIO()
    csv.writer(sheet, delimiter="\t").writerows([["Our levels"], [], *(row[::-1] for row in (header, *rows)), ["", ""]])
    assert pasted(project, sheet.getvalue())[0] == wanted
    assert pasted(wanted, sheet.getvalue()) == (wanted, [])
    cells = copy_cells(project, [[title]]).text
    assert pasted(project, cells, ["2-6"], ["Title"])[0].boards["2-6"].title == title


def test_ids_and_formulas_are_marked_as_text_and_numbers_are_not(project):
    copied = copy_cells(project, [["1-2", "=1+1", "a\nb", 7.5, None]], ",")
    assert copied.text == "'1-2\t'=1+1\t\"a\nb\"\t7,5\t\n"
    assert copied.html.count('sdnum="1033;0;@"') == copied.html.count("mso-number-format") == 3
    assert ">1-2<" in copied.html and 'sdval="7.5"' in copied.html
    assert not copy_cells(project, [["two  spaces"]]).html


@pytest.mark.parametrize(
    "text",
    [
        "Id\tPen\tMemory\tPoints\n1-1\t7.5\tyes\t\n2-6/adventure-3\t\t\t4\n",
        "\ufeffBalance pass\r\n\r\n ID \tpen\tMEMORY\tPoints\r\n'1-1\t7,5\tTRUE\r\n\t\t\t\r\n2-6/Adventure-3 \t\t\t4,0",
        "Points;Memory;Pen;Id\r;PRAWDA;7,50;1-1\r4;;;2-6/adventure-3\r",
        '"Id","Pen","Memory","Points"\n"1-1","7,5","1",""\n"2-6/adventure-3","","","4"\n',
        '\t"Id"\t"Pen"\t"Memory"\t"Points"\n\t"1-1"\t" 7.5"\t"Yes"\t""\n\t"2-6/adventure-3"\t\t\t"4"\n',
    ],
)
def test_rows_as_people_paste_them_give_the_same_result(project, text):
    new, remarks = pasted(project, text)
    assert changes(project, new) == {("1-1", "Pen"): 7.5, ("1-1", "Memory"): "yes", ("2-6/adventure-3", "Points"): 4}
    assert not remarks


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("2-Jan\t9", "Row 4, Id: “2-Jan” looks like a date"),
        ("01/02/2026\t9", "Row 4, Id: “01/02/2026” looks like a date"),
        ("46024\t9", "looks like a date"),
        ("9-9\t9", "Row 4, Id: no level, mission or adventure has the id “9-9”"),
        ("\t9", "Row 4, Id: it is empty"),
        ("1-1\t10", "Row 4, Id: 1-1 is also in row 3"),
        ("2-6\t101", "Row 4 (2-6), Pen: it would be 101, but the most is 100"),
        ("2-6\t", "Row 4 (2-6), Pen: it is empty"),
        ("2-6\tnan", "Row 4 (2-6), Pen: “nan” is not a number"),
        ("2-6\t1,000", "Row 4 (2-6), Pen: “1,000” has two readings"),
        ("2-6\t8\t3", "Row 4 (2-6), Points: this level has no such value"),
        ("2-6\t8\t\t#NAME?", "Row 4 (2-6), Title: “#NAME?” is a spreadsheet's error"),
        ('2-6\t8\t\t"a\nb"', "Row 4 (2-6), Title: it has a line break"),
        (f"2-6\t8\t\t{'x' * 2001}", "Title: it has 2,001 characters"),
        ("2-6/adventure-3\t\t-2\tThe Penguin Ship", "Points: “-2” has a sign"),
        ("2-6/adventure-3\t\t+1", "Points: “+1” has a sign"),
        ("2-6/adventure-3\t\t2,5", "Points: 2.5 is not a whole number"),
        ("2-6/adventure-3\t\t0", "Points: it would be 0, but the least is 1"),
    ],
)
def test_a_bad_cell_is_named_by_row_column_and_cause(project, line, message):
    with pytest.raises(InputError, match="Nothing was changed") as refusal:
        pasted(project, f"Title of the sheet\nId\tPen\tPoints\tTitle\n1-1\t9\t\tGood\n{line}\n")
    assert message in str(refusal.value)


def test_libreoffice_neither_quotes_nor_keeps_line_breaks_in_its_plain_text(project):
    text = 'Id\tTitle\tBrief\n1-1\t"Go\tUp & away\n2-6\tUp & away\tMind the 12"\n'
    cells = ("Id", "1-1", "&quot;Go", "Up &amp;<br>away", "<br>", "2-6", "Up &amp; away", "Mind the 12&quot;")
    html = '<meta name="generator" content="LibreOffice 7.4"/>' + "".join(f"<td>{cell}</td>\n" for cell in cells)
    boards = pasted(project, text, html=html)[0].boards
    assert (boards["1-1"].title, boards["1-1"].brief) == ('"Go', "Up &\naway")
    assert (boards["2-6"].title, boards["2-6"].brief) == ("Up & away", 'Mind the 12"')


def test_what_is_left_out_is_named(project):
    new, remarks = pasted(project, "Id\tPionts\tWorld\tPen\n1-1\t5\tIce\t9\tstray\n")
    assert changes(project, new) == {("1-1", "Pen"): 9}
    assert "“Pionts”, column 5" in remarks[0] and remarks[1].startswith("World differs for 1-1")


def test_a_change_of_kind_brings_and_drops_the_cells_that_go_with_it(project):
    rows = "2-6/adventure-2\t\t\tskull\n2-6/adventure-3\t2\t\tSkull\n"
    rows += "6-1/adventure-2\t4\t\ttrap\n2-6/mission-2\t1\tShip\tlink"
    new, _ = pasted(project, f"Id\tPoints\tTo\tKind\n{rows}")
    assert [(each.effect, each.points) for each in new.boards["2-6"].adventures[1:]] == [("skull", 1)] * 2
    assert (new.boards["6-1"].adventures[1].points, new.boards["2-6"].missions[1].to) == (4, "ship")


def test_cells_without_a_header_are_laid_over_the_selection(project):
    missions = ["2-6/mission-1", "2-6/mission-2"]
    new, _ = pasted(project, "4\t7\r\n5\t8\r\n\r\n", missions[:1], ["Times"])
    assert [(each.times, each.points) for each in new.boards["2-6"].missions] == [(4, 7), (5, 8)]
    new, remarks = pasted(project, "9", ["2-6", *missions], ["Points"])
    assert [each.points for each in new.boards["2-6"].missions] == [9, 9] and "Points can't be set" in remarks[0]
    for text, rows, heading, message in [
        ("7\n7", missions, "Times", "would ask for 14 drawings; the limit is 12"),
        ("a\nb", ["special-1"], "Title", "has 2 rows, but the table has only 1 from here"),
        ("a\nb\nc", ["1-1", "2-6"], "Title", "3 rows, which do not fit the 2 selected"),
        ("Title\nNew", ["1-1"], "Title", "Row 1 is a header, but has no Id column"),
        ("2-6\tIce", ["1-1"], "Id", "copy them with the header"),
        ("9", [], "", "Select the cell"),
        ("Id\tPen\n", [], "", "no rows below it"),
        ("Id\tPen\tpen\n1-1\t8\t9", [], "", "has this column twice"),
        ("\n" * 600_000, [], "", "at most 500,000 cells"),
    ]:
        with pytest.raises(InputError, match=message):
            pasted(project, text, rows, [heading])
