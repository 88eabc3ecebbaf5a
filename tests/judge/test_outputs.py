"""Right and wrong programs in many styles, each stood in for by a function from input to output."""

from random import Random

import numpy as np
import pytest

from damero import magic
from damero.judge.assignment import chosen
from damero.judge.reading.yes_no import yes_or_no
from tests.judge.homework import assert_right, marks, mistakes
from tests.support import peaceful

KNIGHT, MAGIC, QUEENS = (chosen(puzzle, {}) for puzzle in ("knight", "magic", "queens"))
EIGHTS = [[0, 4, 7, 5, 2, 6, 1, 3], [3, 1, 6, 2, 5, 7, 4, 0], [4, 6, 1, 5, 2, 0, 3, 7]]


def is_a_move(col, row, to_col, to_row):
    across, up = abs(ord(col) - ord(to_col)), abs(int(row) - int(to_row))
    return across * up == 2 and "a" <= to_col <= "h" and 1 <= int(to_row) <= 8


KNIGHT_PROMPTS = [
    "",
    "INPUT\nSOURCE COL?\nSOURCE ROW?\nDEST COL?\nDEST ROW?\nOUTPUT\n",
    "Columna origen (a-h): Fila origen (1-8): Columna destino (a-h): Fila destino (1-8): ",
    "Is a knight's move valid or not?\n> > > > ",
    "Checks for an illegal move.\nEnter a valid column: Enter a valid row: Column: Row: ",
    "Source column?\n{0}\nSource row?\n{1}\nDestination column?\n{2}\nDestination row?\n{3}\n",
    "ColumnaFilaColumnaFila",
    "Col: {0}\nRow: {1}\nCol: {2}\nRow: {3}\n",
    "Introduce la columna de origen Introduce la fila Introduce la columna Introduce la fila ",
]
KNIGHT_ANSWERS = [
    ("RESULT: 1", "RESULT: 0"),
    ("1", "0"),
    ("True", "False"),
    ("Sí", "No"),
    ("YES", "NO"),
    ("Movimiento válido", "Movimiento inválido"),
    ("El movimiento ES correcto", "El movimiento NO es correcto"),
    ("Valid move: true", "Valid move: false"),
    ("Is the move legal? 1", "Is the move legal? 0"),
    ("From {0}{1} to {2}{3} is a legal move.", "From {0}{1} to {2}{3} is not a legal move."),
    ("The knight can move there", "The knight can't move there"),
    ("El caballo puede saltar a {2}{3}", "El caballo no puede saltar a {2}{3}"),
    ("Result (1 = valid, 0 = invalid): 1", "Result (1 = valid, 0 = invalid): 0"),
    ("Result: 1 (valid)", "Result: 0 (not valid)"),
    ("Valid move\nBye, no more moves.", "Invalid move\nA legal move is an L.\nBye, no more moves."),
    ("Up: false\nDown: true\nResult: true", "Up: false\nInside: true\nResult: false"),
    ("{0}{1} -> {2}{3}: OK", "{0}{1} -> {2}{3}: ERROR"),
    ("Resultado = verdadero\nPulse Intro para salir", "Resultado = falso\nPulse Intro para salir"),
    ("\x1b[32mLegal\x1b[0m", "\x1b[31mIllegal\x1b[0m"),
    ("Movimiento v?lido", "Movimiento inv?lido"),
    ("That is a knight's move", "That is not a knight's move"),
    ("Es un movimiento de caballo", "No es un movimiento de caballo"),
    ("RESULT: 1\nGoodbye", "RESULT: 0\nGoodbye"),
    ("The result is 1", "The result is 0"),
    ("RESULT 1", "RESULT 0"),
    ("Y", "N"),
    ("Válido: True\n(dentro: True - L: True)", "Válido: False\n(dentro: False - L: True)"),
    ("Válido\n¿Otra vez? 1 = sí, 0 = no: ", "No válido\n¿Otra vez? 1 = sí, 0 = no: "),
    ("Valid\nExit code: 0", "Invalid\nExit code: 0"),
    ("Valid cell\nThe knight can move there", "Valid cell\nThe knight cannot move there"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("yes", "no"), KNIGHT_ANSWERS)
def test_a_knights_answer_after_any_prompts(yes, no):
    for prompts in KNIGHT_PROMPTS:

        def speaking(decide, prompts=prompts):
            return lambda *typed: (prompts + (yes if decide(*typed) else no) + "\n").format(*typed)

        assert_right(marks(KNIGHT, speaking(is_a_move)))
        assert marks(KNIGHT, speaking(lambda *typed: not is_a_move(*typed))).passed == 0


@pytest.mark.parametrize(
    "output", ["", "Hello\n", "Is the move valid?\n", "{0}{1} {2}{3}\n", "42\n"]
)
def test_what_is_no_answer_never_passes(output):
    found = marks(KNIGHT, output.format)
    assert (found.passed, found.score, [f.code for f in found.faults]) == (0, 0, ["unreadable"])


def leaps(lengths, cols="abcdefgh", rows=range(1, 9)):
    def program(col, row, to_col, to_row):
        across, up = ord(to_col) - ord(col), int(to_row) - int(row)
        return f"RESULT: {int(lengths(across, up) and to_col in cols and int(to_row) in rows)}\n"

    return program


def is_an_l(across, up):
    return abs(across * up) == 2


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (leaps(lambda *_: False), ["no-to-all"]),
        (lambda *_: "Valid\n", ["yes-to-all"]),
        (leaps(is_an_l, cols="abcdefghi"), ["past-right"]),
        (leaps(is_an_l, cols="`abcdefgh"), ["past-left"]),
        (leaps(is_an_l, rows=range(9)), ["past-bottom"]),
        (leaps(is_an_l, rows=range(1, 10)), ["past-top"]),
        (leaps(is_an_l, rows=range(1, 8)), ["edge-refused"]),
        (leaps(is_an_l, cols="bcdefgh"), ["edge-refused"]),
        (leaps(lambda across, up: across * up == 2), ["moves-missing"]),
        (leaps(lambda across, up: abs(across) + abs(up) == 3), ["three-straight"]),
        (
            leaps(lambda a, b: abs(a) == 2 * abs(b) != 0 or abs(b) == 2 * abs(a) != 0),
            ["other-shapes"],
        ),
        (leaps(lambda a, b: abs(8 * b + a) in (6, 10, 15, 17)), ["other-shapes"]),
        (
            leaps(lambda a, b: is_an_l(a, b) or a == b == 0, "abcdefghi"),
            ["stays-put", "past-right"],
        ),
    ],
)
def test_a_knights_mistakes(program, expected):
    assert mistakes(marks(KNIGHT, program)) == expected


@pytest.mark.parametrize(
    "offset", [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if is_an_l(a, b)]
)
def test_each_missing_move_is_caught(offset):
    found = marks(KNIGHT, leaps(lambda *move: is_an_l(*move) and move != offset))
    assert mistakes(found) == ["move-missing"]


def test_all_has_every_source_with_every_destination():
    cases = {tuple(case.typed.split()) for case in chosen("knight", {"all": True}).cases}
    assert (len(cases), sum(is_a_move(*answers) for answers in cases)) == (64 * 100, 336)


def board(queens, queen, empty, gap=" ", side=8, edge=""):
    rows = [
        [queen if (row, col) in queens else empty for col in range(side)] for row in range(side)
    ]
    return "".join(edge + gap.join(row) + edge + "\n" for row in rows)


def each(form, first=1, gap="\n"):
    return lambda queens: gap.join(
        form.format(row + first, col + first, number, "abcdefgh"[col])
        for number, (row, col) in enumerate(queens, 1)
    )


QUEEN_STYLES = {
    "pairs": each("({0},{1})", gap=" "),
    "from 0": each("({0}, {1})", first=0),
    "tuples": str,
    "lists": lambda queens: str([list(queen) for queen in queens]),
    "bare": each("{0} {1}"),
    "commas": each("{0},{1}"),
    "worded": each("Reina {2}: fila {0}, columna {1}"),
    "worded from 0": each("Queen {2} is at row {0} and column {1}", first=0),
    "numbered": each("{2}. ({0}, {1})"),
    "queen at": each("Queen #{2} -> ({0},{1})"),
    "x and y": each("x={0} y={1}"),
    "rows": each("Fila {0}, Columna {1}"),
    "brackets": each("[{0}][{1}]"),
    "row and column": each("Row {0}: column {1}"),
    "arrows": each("{0} -> {1}"),
    "letters and ranks": each("Reina {2}: {3}{0}"),
    "placing": each("Placing queen {2} at ({0}, {1})"),
    "dashes": each("{0}-{1}"),
    "table": lambda queens: "Fila\tColumna\n" + each("{0}\t{1}")(queens),
    "labelled": lambda queens: (
        "  a b c d e f g h\n"
        + "".join(f"{8 - n} {row}\n" for n, row in enumerate(board(queens, "Q", "_").splitlines()))
    ),
    "chess": each("{3}{0}", gap=" "),
    "capitals": lambda queens: each("{3}{0}", gap=", ")(queens).upper(),
    "columns": lambda queens: str([col for _, col in queens]),
    "columns from 1": lambda queens: "Columns: " + " ".join(str(col + 1) for _, col in queens),
    "dots": lambda queens: board(queens, "Q", "."),
    "packed": lambda queens: board(queens, "R", "-", gap=""),
    "bits": lambda queens: board(queens, "1", "0"),
    "pieces": lambda queens: board(queens, "♛", "·"),
    "stars": lambda queens: board(queens, "*", "-"),
    "framed": lambda queens: board(queens, " Q ", "   ", gap="|", edge="|"),
    "boxes": lambda queens: board(queens, "[X]", "[ ]", gap=""),
    "numbered on zeros": lambda queens: "".join(
        " ".join(str(row + 1 if (row, col) in queens else 0) for col in range(8)) + "\n"
        for row in range(8)
    ),
    "indices": each("[{0}][{1}]", first=0, gap=" "),
    "lettered": each("Reina {2}: fila {0}, columna {3}"),
    "worded dashes": each("Reina en {0}-{1}"),
    "numbered table": lambda queens: "Reina Fila Columna\n" + each("{2} {0} {1}")(queens),
    "titled columns": lambda queens: f"Solution: {[col for _, col in queens]}",
    "both": lambda queens: each("({0},{1})", gap=" ")(queens) + "\n\n" + board(queens, "Q", "."),
}
DIALOGUES = [
    ("N?\n", "Si es posible\n", "No es posible", ""),
    ("Enter N (no more than 8): ", "", "Too many queens", ""),
    ("Reinas: {0}\n", "Solución para {0} reinas, sin que ninguna ataque:\n", "No hay solución", ""),
    ("How many?\n{0}\n", "Yes! No queen attacks another.\n", "No.", "\nTime: 0.01 s"),
    ("n = ", "Se pueden colocar {0} reinas\n", "No se pueden colocar {0} reinas", "\nFin"),
    ("N? ", "No valid column in row 5, going back\n", "No solution", ""),
]


def queens_program(style, dialogue, choose=None, most=8):
    rng = Random(1)
    prompt, yes, no, farewell = dialogue

    def program(typed):
        queens = list(enumerate(rng.choice(EIGHTS)))[: int(typed)]
        answer = yes.format(typed) + style(choose(queens) if choose else queens)
        said = answer if int(typed) <= most else no.format(typed)
        return f"{prompt.format(typed)}{said}{farewell}\n"

    return program


def spoilt(queens):
    """The last of several queens goes to the first one's column."""
    return [*queens[:-1], (queens[-1][0], queens[0][1])]


@pytest.mark.slow
@pytest.mark.parametrize("name", QUEEN_STYLES)
def test_queens_in_any_style(name):
    for dialogue in DIALOGUES:
        assert_right(marks(QUEENS, queens_program(QUEEN_STYLES[name], dialogue)))
    wrong = marks(QUEENS, queens_program(QUEEN_STYLES[name], DIALOGUES[0], spoilt))
    assert (wrong.passed, wrong.faults[0].input) == (4 + 4, "2")


def searching(is_safe, goes_back=True):
    def fill(queens, wanted):
        if len(queens) == wanted:
            return queens
        tries = [[*queens, (len(queens), col)] for col in range(8)]
        tries = [more for more in tries if is_safe(more)]
        return next(
            filter(None, (fill(t, wanted) for t in tries[: None if goes_back else 1])), None
        )

    def program(typed):
        queens = int(typed) <= 8 and fill([], int(typed))
        return f"N?\nPossible\n{queens}\n" if queens else "N?\nImpossible\n"

    return program


def apart(*lines):
    return lambda queens: all(len({line(*q) for q in queens}) == len(queens) for line in lines)


def column(row, col):
    return col


PAIRS, ASK = QUEEN_STYLES["pairs"], DIALOGUES[0]


@pytest.mark.parametrize(
    ("program", "expected"),
    [
        (queens_program(PAIRS, ASK, most=0), ["always-no"]),
        (queens_program(PAIRS, ASK, most=7), ["refuses-eight"]),
        (queens_program(PAIRS, ASK, most=10), ["no-limit"]),
        (lambda typed: f"N?\nYes\n{PAIRS(list(enumerate(EIGHTS[0]))[: int(typed)])}", ["no-limit"]),
        (queens_program(PAIRS, ASK, lambda _: list(enumerate(EIGHTS[0]))), ["always-eight"]),
        (
            queens_program(str, ASK, lambda queens: [(r + 1, c) for r, c in queens]),
            ["queen-off-board"],
        ),
        (searching(apart(column, int.__add__)), ["one-diagonal"]),
        (searching(apart(column, int.__sub__)), ["one-diagonal"]),
        (searching(apart(int.__add__, int.__sub__)), ["shared-column"]),
        (searching(peaceful, goes_back=False), ["no-going-back"]),
    ],
)
def test_the_queens_mistakes(program, expected):
    assert mistakes(marks(QUEENS, program)) == expected


@pytest.mark.slow
def test_of_a_long_trace_just_the_end_is_read():
    trace = "".join(f"Trying ({n % 8},{n % 7})\n" for n in range(10_000)) + "\nSolution:\n"
    assert_right(marks(QUEENS, queens_program(QUEEN_STYLES["dots"], ("N?\n", trace, "No", ""))))


def test_a_program_that_never_says_no_keeps_its_first_row():
    def program(typed):
        return "N: " + board([(row, 0) for row in range(int(typed))], "D", "_")

    found = marks(QUEENS, program)
    assert (mistakes(found), found.passed) == (["shared-column", "no-limit"], 4)


def test_a_constant_result_is_no_farewell():
    assert not marks(KNIGHT, lambda *typed: f"Shape: {is_a_move(*typed)}\nRESULT: 0\n")


def test_a_no_beside_a_placement_does_not_pass():
    found = marks(QUEENS, queens_program(PAIRS, ("N?\n", "", "No solution", "\nNo solution")))
    assert (found.score, found.faults[0].code) == (0, "wrong-no")


def rows(form, gap, before="", after="", rule=""):
    return lambda square: (
        rule
        + "".join(
            before + gap.join(map(form.format, row)) + after + "\n" + rule
            for row in square.tolist()
        )
    )


SQUARE_STYLES = {
    "spaces": rows("{}", " "),
    "wide": rows("{:4}", ""),
    "tabs": rows("{}\t", ""),
    "zeros": rows("{:03}", " "),
    "lists": rows("{}", ", ", "[", "]"),
    "one list": lambda square: f"{square.tolist()}\n",
    "numpy": lambda square: f"{square}\n",
    "floats": lambda square: f"{square.astype(float)}\n",
    "bars": rows("{:3}", " | ", "| ", " |", rule="+-----+-----+\n"),
    "boxes": rows("[{:3}]", ""),
    "spaced": rows("{:4}", "", after="\n"),
    "commas": rows("{}", ","),
    "named rows": lambda square: "".join(
        f"Fila {number}: {' '.join(map(str, row))}\n" for number, row in enumerate(square, 1)
    ),
    "added up": lambda square: (
        rows("{:4}", "")(square)
        + "".join(f"{' + '.join(map(str, row))} = {sum(row)}\n" for row in square if len(row) > 1)
        + "No errors found\n"
    ),
    "with sums": lambda square: "".join(
        f"{' '.join(map(str, row))} | = {sum(row)}\n" for row in square
    ),
    "dashes": rows("{}", "-"),
    "checked": lambda square: (
        rows("{:4}", "")(square)
        + "".join(f"Sum of row {number}: {sum(row)}\n" for number, row in enumerate(square, 1))
    ),
}
MAGIC_DIALOGUES = [
    ("ORDEN?\n", "", "No es posible", "SUMA: {1}\n"),
    ("Orden: ", "", "No existe", ""),
    (
        "Enter n:\n{0}\n",
        "Magic square of size {0}x{0}\n",
        "There is no magic square of order 2",
        "",
    ),
    ("n = ", "Order {0}, constant {1}\n\n", "Error: n must not be 2", "\nIs it magic? yes\n"),
    ("", "The magic sum is {1}\n", "Impossible", "Press Enter to exit"),
    ("Tamaño: ", "Cuadrado mágico de orden {0}:\n", "No hay solución", "Constante mágica = {1}\n"),
]


def square_of(order):
    return None if order == 2 else magic.make(order).square


def magic_program(style, dialogue, build=square_of):
    prompt, heading, no, footer = dialogue

    def program(typed):
        order = int(typed)
        square, values = build(order), (order, order * (order**2 + 1) // 2)
        if square is None:
            return f"{prompt.format(order)}{no}\n"
        return (prompt + heading).format(*values) + style(square) + footer.format(*values)

    return program


def swapped(order):
    square = square_of(order)
    if order > 2:
        square[0, :2] = square[0, 1::-1].copy()
    return square


@pytest.mark.slow
@pytest.mark.parametrize("name", SQUARE_STYLES)
def test_squares_in_any_style(name):
    for dialogue in MAGIC_DIALOGUES:
        assert_right(marks(MAGIC, magic_program(SQUARE_STYLES[name], dialogue)))
    wrong = marks(MAGIC, magic_program(SQUARE_STYLES[name], MAGIC_DIALOGUES[0], swapped))
    assert (wrong.passed, wrong.faults[0].code, wrong.faults[0].input) == (2, "column-sum", "3")


def natural(order):
    return np.arange(1, order**2 + 1).reshape(order, order)


@pytest.mark.parametrize(
    ("build", "expected"),
    [
        (lambda _: None, ["no-square-at-all"]),
        (lambda n: square_of(n) if n % 2 else natural(n), ["odd-for-even"]),
        (lambda n: square_of(n) if n % 4 != 2 else None, ["family.singly-even"]),
        (lambda n: square_of(n) if n <= 10 else None, ["too-small"]),
        (lambda n: np.roll(square_of(n), 1, 0) if n % 2 else square_of(n), ["diagonals-off"]),
    ],
)
def test_the_squares_mistakes(build, expected):
    program = magic_program(SQUARE_STYLES["wide"], MAGIC_DIALOGUES[0], build)
    assert mistakes(marks(MAGIC, program)) == expected


def test_numbers_that_run_together():
    found = marks(MAGIC, magic_program(rows("{:3}", ""), MAGIC_DIALOGUES[0]))
    assert (mistakes(found), found.passed) == (["run-together"], 9)


def test_a_square_of_another_order_does_not_pass():
    always_three = magic_program(SQUARE_STYLES["wide"], MAGIC_DIALOGUES[0], lambda _: square_of(3))
    assert marks(MAGIC, always_three).passed <= 1


def test_long_lines_do_not_hang_the_reader():
    for line in ("(" * 10**5, "no " * 10**5, ":" * 10**5, " " * 10**5 + "?", "(1 or " * 10**4):
        verdict = yes_or_no("\n".join([line] * 3))
        assert verdict is None or not verdict.is_yes
