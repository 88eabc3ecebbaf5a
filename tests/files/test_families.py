"""One example of each way in which an answer is written, and of each way to misread one."""

import re
from fractions import Fraction
from functools import partial
from pathlib import Path

import numpy as np
import pytest

import damero
from damero import Board, InputError, knight, magic, queens

BOARD = ". Q . .\n. . . Q\nQ . . .\n. . Q ."
OTHER = ". . Q .\nQ . . .\n. . . Q\n. Q . ."
WRONG = "Q . . .\n. Q . .\n. . Q .\n. . . Q"
SQUARE = "8 1 6\n3 5 7\n4 9 2"
TOUR, FROM_ZERO = "1 4 7 10\n12 9 2 5\n3 6 11 8", "0 3 6 9\n11 8 1 4\n2 5 10 7"
NAMES = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2"
by_columns = partial(queens.check, columns=True)


@pytest.fixture
def saved(run):
    def saved(text):
        Path("saved").write_text(text, encoding="utf-8")
        return "saved"

    return saved


def brief(value):
    return "check" if callable(value) else re.sub(r"\W+", " ", str(value))[:30]


def codes(notes):
    return [note.code for note in notes]


@pytest.mark.parametrize(
    "text",
    [
        "4\n" + BOARD,
        "n = 4\n" + BOARD,
        BOARD + "\n[1, 3, 0, 2]",
        BOARD + "\n\n[(0,1),(1,3),(2,0),(3,2)]",
        "  Q\n      Q\nQ\n    Q",
        "|___|_Q_|___|___|\n|___|___|___|_Q_|\n|_Q_|___|___|___|\n|___|___|_Q_|___|",
        " _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|",
        "-- Q1 -- --\n-- -- -- Q2\nQ3 -- -- --\n-- -- Q4 --",
        "  0 1 2 3\n0 0 1 0 0\n1 0 0 0 1\n2 1 0 0 0\n3 0 0 1 0",
        "4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d",
        " 1234\n1 .Q..\n2 ...Q\n3 Q...\n4 ..Q.",
        BOARD.replace("Q", "True").replace(".", "False"),
        BOARD.replace("Q", "🔴").replace(".", "o"),
        "[.Q.., ...Q, Q..., ..Q.]",
        '[FEN "1Q2/3Q/Q3/2Q1 w - - 0 1"]',
        '{"n": 4, "board": [[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]}',
        '{"b4":"wQ","d3":"wQ","a2":"wQ","c1":"wQ"}',
        "{0: 1, 1: 3, 2: 0, 3: 2}",
        "1,2 2,4 3,1 4,3",
        "?- queens(4, S).\nS = [1/2, 2/4, 3/1, 4/3] ;\nfalse.",
        '[{"row": 0, "col": 1}, {"row": 1, "col": 3}, {"row": 2, "col": 0}, {"row": 3, "col": 2}]',
        f"Student ID: 20231234\n$ ./a.out\n{BOARD}\nConflicts: 0 0 0 0\n$ ",
        "Tablero (4,4)\nNon-attacking queens: (1,2) (2,4) (3,1) (4,3)",
        "Q1 = b4, Q2 = d3, Q3 = a2, Q4 = c1",
        "Queen 1: 1, 2\nQueen 2: 2, 4\nQueen 3: 3, 1\nQueen 4: 4, 3",
        "Introduce N: Si es posible: (1,2)\n(2,4)\n(3,1)\n(4,3)",
        "Primera reina en (2,4)\nSi es posible: (2,4), (1,2), (3,1) y (4,3).",
        "Primera reina: (2,4)\nResto: (1,2) (3,1) (4,3)",
        "Placing (1,1)\nPlacing (2,3)\nBacktracking from (2,3)\nFound: (1,2) (2,4) (3,1) (4,3)",
    ],
    ids=brief,
)
def test_one_placement(saved, text):
    verdict = queens.check(saved(text), queens=4)
    assert (verdict.status, verdict.board, verdict.answers) == ("valid", Board(4), 1)


@pytest.mark.parametrize("free", "-_*")
@pytest.mark.parametrize("pattern", ["{}{}{}{}", "|{}|{}|{}|{}|", "{} {} {} {}"])
def test_an_empty_row_is_not_taken_for_a_rule(saved, free, pattern):
    rows = [row.replace(".", free) for row in (".Q..", "....", "Q...", "..Q.")]
    assert queens.check(saved("\n".join(pattern.format(*row) for row in rows))).board == Board(4)


@pytest.mark.parametrize(
    "text",
    [
        f"{BOARD}\n-------\n{OTHER}",
        "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--",
        f"--- Solution 1 ---\n{BOARD}\n## Solution 2\n{OTHER}",
        "[ ][ ][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n\n" * 2,
        "Reina 1 en (1, 2)\nReina 2 en (2, 4)\nReina 4 en (4, 3)\n" * 2,
        f"1\n{BOARD}\n2\n{OTHER}",
        f"{BOARD}\n{OTHER}".replace(" ", ",").replace(".", "").replace("Q,\n,,Q", "Q,\n,,,\n,,Q"),
        "(1,2)\n(2,4)\n(3,1)\n(4,3)\n\n(1,3)\n(2,1)\n(3,4)\n(4,2)",
        "1 2\n2 4\n3 1\n4 3\n\n1 3\n2 1\n3 4\n4 2",
        "placement;row;col\n1;1;2\n1;2;4\n1;3;1\n1;4;3\n2;1;3\n2;2;1\n2;3;4\n2;4;2",
        '[["b4","d3","a2","c1"],["c4","a3","d2","b1"]]',
        "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2",
    ],
    ids=brief,
)
def test_two_placements(saved, text):
    verdict = queens.check(saved(text), partial=True)
    assert (verdict.status, verdict.board, verdict.answers) == ("valid", Board(4), 2)


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("[1] 2 4 1 3", 1),
        ("Fila: 1 2 3 4\nColumna: 2 4 1 3", 1),
        ("Generation 57\nBest: [2, 4, 1, 3] fitness = 28", 1),
        ("(1,2) (2,4) (3,1) (4,3)", 1),
        ("[2 4 1 3 ] [3 1 4 2 ]", 2),
        ("Solution: [1, 3, 0, 2]\nNodes: 2057", 1),
        ("?- queens(4,Q).\nQ = [2, 4, 1, 3] ;\nfalse.", 1),
        ("n = 4;\nq = array1d(1..4, [2, 4, 1, 3]);", 1),
        ("q[1] = 2\nq[2] = 4\nq[3] = 1\nq[4] = 3", 1),
        ("Queen 1 in column 2\nQueen 2 in column 4\nQueen 3 in column 1\nQueen 4 in column 3", 1),
        ("2 4 6 8 10 12 14 16 18 20\n3 1 7 9 11 13 15 17 19 5", 1),
        ("1. 2 4 1 3\n2. 3 1 4 2", 2),
        ("1) [2, 4, 1, 3]\n2) [3, 1, 4, 2]\n2", 2),
    ],
    ids=brief,
)
def test_columns(saved, text, answers):
    verdict = queens.check(saved(text), columns=True)
    assert (verdict.status, verdict.answers) == ("valid", answers)
    assert "not-full" not in codes(verdict.remarks)


@pytest.mark.parametrize(
    "text",
    [
        "3\n" + SQUARE,
        "816\n357\n492",
        f"Magic square (time: 0.123)\n{SQUARE}\nMagic square number: 1105",
        "3x3\n" + SQUARE.replace(" ", " - "),
        "> m\n     [,1] [,2] [,3]\n[1,] 8 1 6\n[2,] 3 5 7\n[3,] 4 9 2",
        "*********\n* 8 1 6 *\n* 3 5 7 *\n* 4 9 2 *\n*********",
        "8 1 6 / 3 5 7 / 4 9 2",
        "8,1,6;3,5,7;4,9,2",
        "[| 8, 1, 6\n | 3, 5, 7\n | 4, 9, 2\n |]",
        "int m[3][3] = {{8,1,6},{3,5,7},{4,9,2}};",
        "8 & 1 & 6 \\\\\n3 & 5 & 7 \\\\\n4 & 9 & 2",
        "<pre>\n" + SQUARE + "\n</pre>",
        "<table><tr><th><th>A<th>B<th>C<tr><th>1<td><b>8</b><td>1<td>6"
        "<tr><th>2<td>3<td>5<td>7<tr><th>3<td>4<td>9<td>2</table>",
        "# 8 1 6\n# 3 5 7\n# 4 9 2",
        " ___________\n|_8_|_1_|_6_|\n|_3_|_5_|_7_|\n|_4_|_9_|_2_|",
        SQUARE + "\nRows: 15 15 15\nColumns: [15, 15, 15]",
        "iter 1 640 212 7\niter 2 10 1 0\n" + SQUARE,
    ],
    ids=brief,
)
def test_one_square(saved, text):
    verdict = magic.check(saved(text), require="normal", order=3)
    assert (verdict.status, verdict.answers) == ("valid", 1)


@pytest.mark.parametrize(
    ("text", "constant", "in_json"),
    [
        ("0,8 0,1 0,6\n0,3 0,5 0,7\n0,4 0,9 0,2", Fraction(3, 2), "1.5"),
        ("1 0.125 0.75\n0.375 0.625 0.875\n0.5 1.125 0.25", Fraction(15, 8), "1.875"),
        ("4 ½ 3\n1½ 2½ 3½\n2 4½ 1", Fraction(15, 2), "15/2"),
        ("4;1/2;3\n1 1/2;2 1/2;3 1/2\n2;4 1/2;1", Fraction(15, 2), "15/2"),
        ("-1.6 -.2 -1.2\n-.6 -1 -1.4\n-.8 -1.8 -.4", -3, -3),
        (
            r"\begin{pmatrix}4&\frac12&3\\1\frac{1}{2}&\frac52&\frac72\\2&\dfrac{9}{2}&1\end{pmatrix}",
            Fraction(15, 2),
            "15/2",
        ),
    ],
    ids=brief,
)
def test_numbers_that_are_not_whole(run, saved, text, constant, in_json):
    verdict = magic.check(saved(text))
    assert (verdict.status, verdict.constant, type(verdict.constant)) == (
        "valid",
        constant,
        type(constant),
    )
    assert run("magic check saved --json").json["constant"] == in_json
    assert sum(damero.read("saved")[0]) == constant
    assert run("magic check -", stdin=run("magic check saved").out).code == 0


def test_decimals_are_never_floats(saved):
    tenths = np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]]) / 10
    assert magic.check(tenths)
    assert magic.check(tenths.astype(np.float32))
    assert not magic.check(saved("0.8 0.1 0.6\n0.3 0.5 0.7\n0.4 0.9 0.20000000000000000001"))


@pytest.mark.parametrize(
    "text",
    [
        "3 4\n" + TOUR,
        f"Board size: 1024\n{TOUR}\nTour number: 1200",
        "Solution:\n| pass | left |\n| 1 | 33 |\n| 2 | 20 |\nFEASIBLE\n" + TOUR,
        f"x = array2d(1..3, 1..4, [{', '.join(TOUR.split())}]);",
        "Start: (0, 0)\n" + FROM_ZERO,
        "V1,V2,V3,V4\n" + TOUR.replace(" ", ","),
        "3 1 4 7 10\n2 12 9 2 5\n1 3 6 11 8",
        "1 4 7 10\n12 9 2 5\n\n3 6 11 8",
        f"{TOUR}\n\n{NAMES}",
        NAMES.replace(" ", ""),
        NAMES.replace("d1 ", "d1\n"),
        "Start at " + NAMES.replace(" ", "\nMove to "),
        "\n".join(sorted(f"Step {k}: {name}" for k, name in enumerate(NAMES.split(), 1))),
    ],
    ids=brief,
)
def test_one_tour(saved, text):
    verdict = knight.check(saved(text))
    assert (verdict.status, verdict.board, verdict.answers) == ("valid", Board(3, 4), 1)


@pytest.mark.parametrize(
    ("check", "text"),
    [
        (queens.check, f"{BOARD}\n\nQ Q . ."),
        (queens.check, f"{BOARD}\nSolution 2:\nQ Q . .\n. . . ."),
        (queens.check, f"{BOARD}\n\n{WRONG[:-2]}"),
        (queens.check, f"{BOARD}\n\n(1,1) (2,2) (3,3) (4,4)"),
        (queens.check, "(1,2) (2,4) (3,1) (4,3)\n(1,1)"),
        (queens.check, "(1,2) (2,4)\n(1,1) (4,3)"),
        (queens.check, "1 2\n2 4\n3 1\n4 3\n\n1 1"),
        (queens.check, "Q . . .\n. . Q .\nand then\nQ . . .\n. . . ."),
        (queens.check, "Queen 1:\n(1,1)\nQueen 2:\n(2,2)"),
        (queens.check, "Reina 1: fila 1, columna 2\nReina 2: fila 2, columna ?\nReina 3: (3,1)"),
        (queens.check, "Si: (1,2), (2,4), (3,), (4,3)"),
        (queens.check, WRONG.replace("Q", "*")),
        (queens.check, "3Q4/6K1/Q7/7Q/4Q3/1Q6/5Q2/2Q5"),
        (magic.check, f"{SQUARE}\n\n1 2 3\n4 5 6"),
        (magic.check, f"{SQUARE}\nOther one here\n1 2 3\n4 5 6"),
        (magic.check, f"{SQUARE}\n\n1 2\n3 4"),
        (queens.check, "Tablero 8x8\nInicio: (1,1)\nSin solución"),
        (queens.check, "* * * *\n- - - *\n* - - -\n- - * -"),
        (queens.check, f"Solución 1: [1, 2, 3, 4]\n{BOARD}"),
        (queens.check, "1Q2/3Q/Q3/2Q1, Q3/Q3/Q3/Q3"),
        (queens.check, "Solution: (1,2) (2,4) (3,1) (4,3)\nSecond try: (1,1) (2,2) (3,3) (4,4)"),
        (queens.check, "Queens: (1,2), (2,4), (3,1), (4,3), d1"),
        (queens.check, "Queen 1: (1,2)\nQueen 2: (2,4)\nQueen 3: (3,1)\nQeen 4: (4,1)"),
        (queens.check, "row,col\n#DIV/0!,2\n2,4\n3,1\n4,3"),
        (partial(queens.check, board=4), f"{BOARD}\n(2,3) (3,5) (4,2) (5,4)"),
        (by_columns, "Initial: [2, 4, 1, 3]\nFinal: [1, 2, 3, 4], attacks: 6"),
        (by_columns, "Solution 1: 2 4 1 3\nSolution 2: 1 2 three 4"),
        (by_columns, "Solution 1: 25314\nSolution 2: 13324"),
        (partial(by_columns, queens=6), "[2, 4, 6]\n[1, 3, 5]"),
        (queens.check, "Solution 1: (1,1) (2,2)\nSolution 2: (1,2) (2,4) (3,1) (4,3)"),
        (by_columns, "2 4 1 3\nAnother: 1 2 3 4 4"),
        (magic.check, f"{SQUARE}\n1 2 3"),
        (magic.check, f"{SQUARE}\nSolution 2: 8 1 6 3 5 7 4 9"),
        (magic.check, r"% \begin{pmatrix}8&1&6\\3&5&7\\4&9&2\end{pmatrix}"),
        (magic.check, r"\begin{pmatrix}8&1&6\\3&5&7\\4&9&2\end{pmatrix}" + "\n{1,2,3}" * 3),
        (magic.check, "[[8,1,6],[3,5,7],[4,9,2],None]"),
        (partial(magic.check, order=3), "1 1 2\n1 1 2\n2 2 0"),
        (magic.check, "5,,\n,,\n,,"),
        (knight.check, "Paso 1: (1,1)\nNo hay solución"),
        (knight.check, "1 2 3\n4 5 ²\n7 8 9"),
        (knight.check, "0 1 2\n3 4 -99999999999999999999"),
        (magic.check, "23 23 23\n23 23 23\n23 23 2³"),
        (knight.check, FROM_ZERO.replace("0 3", ". 3")),
        (knight.check, f"{TOUR}\n\n0 0 0 0\n0 1 0 0\n0 0 0 0"),
        (knight.check, f"{NAMES} a3"),
    ],
    ids=brief,
)
def test_what_is_wrong_never_drops_out_of_sight(saved, check, text):
    try:
        status = check(saved(text)).status
    except InputError:
        status = "refused"
    assert status != "valid"


@pytest.mark.parametrize(
    ("command", "text", "settled", "answers"),
    [
        ("queens check", f"{BOARD}\n{OTHER}", "--board 4", 2),
        ("queens check", "Q...\n..Q.\n\n.Q..\n...Q\n\nQ...\n...Q", "--board 2x4", 3),
        ("queens check", "(1,1) (2,3)\n(1,2) (2,4)", "--queens 2", 2),
        ("queens check", "0 1\n1 0", "--base 0", 1),
        ("queens check --columns", "0 2 4 1", "--base 0", 1),
        ("queens check", "2413\n3142", "--columns", 2),
        ("magic check", "816357492", "--order 3", 1),
    ],
    ids=brief,
)
def test_a_refusal_names_the_option_that_settles_it(run, command, text, settled, answers):
    refused = run(f"{command} -", stdin=text)
    assert (refused.code, settled.split()[0] in refused.err) == (2, True)
    assert run(f"{command} - {settled} --json", stdin=text).json["answers"] == answers


@pytest.mark.parametrize(
    "text",
    [
        "1,,,\n2,,,\n3,,,\n4,,,",
        "1;.;.;.;\n2;.;.;.;\n3;.;.;.;\n4;.;.;.;",
        "My little grid\n1 . . .\n2 . . .\n3 . . .\n4 . . .",
        "a,b,c,d\n1,,,\n2,,,\n3,,,\n4,,,",
        "1,,,,34\n2,,,,34\n3,,,,34\n4,,,,34",
    ],
    ids=brief,
)
def test_a_first_column_that_counts_is_clues(saved, text):
    assert magic.complete(saved(text)).status == "impossible"
    assert damero.read("saved").tolist() == [[row, 0, 0, 0] for row in (1, 2, 3, 4)]


def test_a_column_that_may_be_labels_or_clues_is_refused(saved):
    with pytest.raises(InputError, match="not clear"):
        magic.complete(saved("1;;;;\n2;;5;;\n3;;;;\n4;;;;"))


def test_what_a_zero_is(run, saved):
    ring = "1 4 7\n6 0 2\n3 8 5"
    holed = Board(3, blocked=[(1, 1)])
    assert codes(knight.check(saved(FROM_ZERO)).read_as) == ["read-steps-from-0"]
    assert codes(knight.check("saved", base=1).faults) == ["missing-cell"]
    rows = np.loadtxt("saved", int)
    assert (bool(knight.check(rows)), bool(knight.check(rows, base=0))) == (False, True)
    np.save("tour.npy", rows)
    assert knight.check("tour.npy").board == Board(3, 4, blocked=[(0, 0)])
    assert knight.check(saved(ring), board=holed).read_as == ()
    for hole in ("#", "0", "-1"):
        assert knight.check(saved(f"0 3 6\n5 {hole} 1\n2 7 4"), board=holed)
    stuck = knight.check(saved("0 3 -1 -1\n-1 -1 1 4\n2 -1 -1 -1"))
    assert set(codes(stuck.faults)) == {"missing-cell"}


def test_the_base_of_cells(run, saved):
    saved("1 3\n2 1")
    assert queens.place(4, pin_file="saved").board.pins.tolist() == [[0, 2], [1, 0]]
    assert queens.place(4, pin_file="saved", base=0).board.pins.tolist() == [[1, 3], [2, 1]]
    assert codes(queens.place(4, pin_file=saved("0 1")).read_as) == ["read-base"]
    assert queens.check([(1, 2), (2, 4), (3, 1), (4, 3)], base=1).board == Board(4)
    assert queens.check([2, 4, 1, 3], columns=True, base=1).board == Board(4)
    assert run("queens check 0,1 1,3 2,0 3,2 --json").json["board"] == {"rows": 4, "cols": 4}
    for line in (
        "queens check saved --base 1",
        "queens check 1,1 --base 2",
        "queens place --base 0",
    ):
        assert run(line).code == 2


@pytest.mark.parametrize(
    ("text", "blocked"),
    [(".X.\n...\n...", 1), ("...\n***\n...", 3), ("* # *\n* * *\n* * *", 1), ("n = 3;", 0)],
    ids=brief,
)
def test_outside_a_check_a_cross_blocks(saved, text, blocked):
    board = damero.read(saved(text), kind="board")
    assert (board.rows, board.cols, len(board.blocked), len(board.pins)) == (3, 3, blocked, 0)


def test_a_command_that_takes_one_board_refuses_two(saved):
    with pytest.raises(InputError, match="holds 2 boards"):
        queens.count(saved(f"{BOARD}\n\n{OTHER}".replace(" ", "")))


@pytest.mark.parametrize(
    "text", ["2 4 1 3 1\n1 3 4 2 4", "q = [2, 4, 1, 3];\n-----\nq = [4, 2, 5];", "2 0 3 1\n2 0 3"]
)
def test_wrong_lists_of_columns_stay_apart(saved, text):
    assert by_columns(saved(text)).answers == 2


def test_squares_of_any_numbers_on_a_line_each(saved):
    verdict = magic.check(saved("18 11 16 13 15 17 14 19 12\n20 70 60 90 50 10 40 30 80"))
    assert (verdict.status, verdict.answers) == ("valid", 2)


def test_a_tour_from_an_iterator():
    assert knight.check(iter(knight.tour(5).path)).board == Board(5)


@pytest.mark.parametrize("extension", ["csv", "json", "npy"])
def test_a_saved_list_of_one_is_still_a_list(run, extension):
    run(f"queens list 6 --limit 1 --out one.{extension}")
    assert damero.read(f"one.{extension}", kind="cells").shape == (1, 6, 2)


def test_a_saved_list_whose_placements_share_no_cell(run):
    run("queens list 2x3 --out two.txt")
    assert damero.read("two.txt", kind="cells").shape == (2, 2, 2)


def test_json_with_no_status_is_held_to_the_board_that_it_names(saved):
    ring = "[[1,1],[2,3],[3,1],[1,2],[3,3],[2,1],[1,3],[3,2]]"
    holed = '{"rows": 3, "cols": 3, "blocked": [[2,2]]}'
    assert knight.check(saved(f'{{"board": {holed}, "path": {ring}}}')).status == "valid"
    assert knight.check(saved(f'{{"board": {{"rows": 5}}, "path": {ring}}}')).board == Board(5)

    blocked = '{"rows": 4, "blocked": [[1,2]]}'
    listed = "[[[1,2],[2,4],[3,1],[4,3]]]"
    assert queens.check(saved(f'{{"board": {blocked}, "solutions": {listed}}}')).status == "invalid"


def test_other_lists_do_not_hide_a_path_or_solutions(saved):
    path = (np.array(knight.tour(5).path) + 1).tolist()
    assert knight.check(saved(f'{{"tried": [[1,2],[3,4]], "path": {path}}}')).status == "valid"
    listed = '{"tried": [[1,2],[3,4]], "solutions": [[[1,2],[2,4],[3,1],[4,3]]]}'
    assert queens.check(saved(listed)).status == "valid"


def test_a_stack_of_no_cells_takes_no_memory(run):
    np.save("stack.npy", np.zeros((10**12, 0, 0), np.int64))
    assert run("magic check stack.npy").code == 2


@pytest.mark.compile
def test_large_files_of_several_answers(run):
    tour = knight.tour(320).grid
    with Path("tours").open("w") as file:
        for grid in (tour, tour.T - 1):
            np.savetxt(file, grid, "%6d")
            file.write("\n")
    verdict = knight.check("tours")
    assert (Path("tours").stat().st_size > 2**20, verdict.status, verdict.answers) == (
        True,
        "valid",
        2,
    )
