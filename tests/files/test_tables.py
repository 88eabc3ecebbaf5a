"""A table is read by its header; and what a person cannot see in it is never judged."""

import csv
import io
from pathlib import Path

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero import InputError, knight, magic, queens
from tests.support import scaled_examples

SQUARE = [[8, 1, 6], [3, 5, 7], [4, 9, 2]]


@pytest.mark.parametrize(
    ("line", "check"), [("knight list 3x4", knight.check), ("queens list 5", queens.check)]
)
@scaled_examples(40)
@given(st.data())
def test_empty_rows_and_the_order_of_columns_change_nothing(run, line, check, data):
    run(f"{line} --limit 3 --out list.csv")
    header, *rows = csv.reader(Path("list.csv").read_text().splitlines())
    is_spoilt = data.draw(st.booleans())
    if is_spoilt:  # half of one answer is given to another
        rows[1][0] = rows[2][0] = "2"
    for place in data.draw(st.lists(st.integers(0, len(rows)), max_size=3)):
        rows.insert(place, data.draw(st.sampled_from([[], [""] * len(header)])))
    order = data.draw(st.permutations(range(len(header))))
    table = [[row[place] for place in order if row] for row in (header, *rows)]
    if data.draw(st.booleans()):
        name = "table.xlsx"
        book = openpyxl.Workbook()
        for row in table:
            book.active.append([int(one) if one.isdigit() else one or None for one in row])
        book.save(name)
    else:
        name, text = "table.csv", io.StringIO()
        csv.writer(text, delimiter=data.draw(st.sampled_from(",;\t"))).writerows(table)
        Path(name).write_bytes(text.getvalue().encode())
    verdict = check(name)
    assert (bool(verdict), verdict.answers) == (not is_spoilt, 3)


@pytest.mark.parametrize(
    "text",
    [
        "solution,q1,q2,q3,q4\n1,2,4,1,3\n,,,,\n2,3,1,4,2",
        "q1,q2,q3,q4,solution\n2,4,1,3,1\n3,1,4,2,2",
        "q2,q4,solution,q1,q3\n4,3,1,2,1\n1,2,2,3,4",
        "q2,q4,q1,q3\n4,3,2,1\n1,2,3,4",
        "Solution,Q1,Q2,Q3,Q4\n1,2,4,1,3\n2,3,1,4,2",
        "solution,q1,q2,q3,q4,seconds\n1,2,4,1,3,0.1\n2,3,1,4,2,0.2",
        "1 | 2 4 1 3\n2 | 3 1 4 2",
    ],
)
def test_a_numbered_table_of_columns(run, text):
    answer = run("queens check - --columns --json", stdin=text).json
    assert (answer["status"], answer["answers"]) == ("valid", 2)


@pytest.mark.parametrize(
    "title", ["No valid column in row five going back", "Queens by row and column here we go"]
)
def test_a_sentence_above_a_board_is_no_header(run, title):
    rows = [" ".join("01"[col == queen] for col in range(8)) for queen in (0, 4, 7, 5, 2, 6, 1, 3)]
    assert run("queens check -", stdin="\n".join([title, *rows])).code == 0


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("n,solutions\n1,1\n2,0\n3,0\n4,2", "a table of counts"),
        ("N Total Unique\n4 2 1\n5 10 2\n6 4 1", "a table of counts"),
        ("4 2\n5 10\n6 4\n7 40\n8 92", "sizes and counts"),
        ("row,col\n1,2\n2\n3,1\n4,3", "line 3: 1 entry"),
        ("row,col\n1,2\n2,\n3,1\n4,3", "line 3: "),
        ("solution,row,col\n#N/A,1,2\n1,2,4\n1,3,1\n1,4,3", 'line 2: "#N/A"'),
        ("run,row,col\n1,1,2\n1,2,4\n1,3,1\n2,1,3\n2,2,1\n2,3,4", '"run" may tell several'),
    ],
)
def test_a_table_that_is_no_answer_is_refused(run, text, cause):
    done = run("queens check -", stdin=text)
    assert (done.code, cause in done.err) == (2, True), done


@pytest.mark.parametrize("hidden", ["row", "column"])
def test_hidden_cells_are_refused_unless_they_are_empty(tmp_path, hidden):
    def saved(line):
        book = openpyxl.Workbook()
        for row in SQUARE:
            book.active.append(row)
        if hidden == "row":
            book.active.row_dimensions[line].hidden = True
        else:
            book.active.column_dimensions["ABCDEFG"[line - 1]].hidden = True
        book.save(tmp_path / "square.xlsx")
        return tmp_path / "square.xlsx"

    assert magic.check(saved(7))
    with pytest.raises(InputError, match="hidden"):
        magic.check(saved(2))


def test_a_hidden_row_of_a_web_page_is_refused(run):
    rows = "".join("<tr>" + "".join(f"<td>{n}" for n in row) for row in SQUARE)
    assert run("magic check -", stdin=f"<table>{rows}</table>").code == 0
    hidden = rows.replace("<tr>", "<tr hidden>", 1)
    assert "hidden" in run("magic check -", stdin=f"<table>{hidden}</table>").err


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("order", [3, 4, 5])
@pytest.mark.parametrize("kind", ["whole", "negative", "fraction", "decimal", "normal"])
def test_a_workbook_of_one_exercise_reads_back(run, kind, order, language):
    for seed in range(3):
        sheet = f"magic sheet {order} --kind {kind} --count 1 --seed {seed} --lang {language}"
        assert run(f"{sheet} --out sheet.xlsx --key key.xlsx").code == 0
        (exercise,) = run(f"{sheet} --json").json["exercises"]
        solved = run("magic solve sheet.xlsx --json").json
        assert solved.get("square") == exercise["square"], solved
        assert run("magic check key.xlsx --given sheet.xlsx").code == 0
