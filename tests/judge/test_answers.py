"""Each kind of answer in many styles, right and wrong, with a function in place of a program."""

from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest

from damero import knight, magic, queens
from damero.judge.assignment import chosen
from tests.judge.homework import assert_right, marks, mistakes

PINNED = r"{n}\n{from.row} {from.col}"


@cache
def task(puzzle, name, **options):
    return chosen(puzzle, {"task": name, **options})


@cache
def placements(n):
    return [tuple(one.queens[:, 1].tolist()) for one in queens.solutions(n)]


def drawn(columns, queen="Q", empty=".", gap=" ", edge=""):
    rows = [gap.join(queen if c == q else empty for c in range(len(columns))) for q in columns]
    return "".join(f"{edge}{row}{edge}\n" for row in rows)


def checkered(columns):
    n = len(columns)
    rows = [
        " ".join("♕" if c == q else ".:"[(r + c) % 2] for c in range(n))
        for r, q in enumerate(columns)
    ]
    return (
        "".join(f"{n - r} │ {row} │\n" for r, row in enumerate(rows))
        + f"    {' '.join('abcdefghij'[:n])}\n"
    )


PLACEMENT_STYLES = {
    "dots": drawn,
    "packed": lambda columns: drawn(columns, gap=""),
    "bits": lambda columns: drawn(columns, "1", "0"),
    "truths": lambda columns: "".join(
        f"{[c == q for c in range(len(columns))]}\n" for q in columns
    ),
    "bars": lambda columns: drawn(columns, "X", " ", "|", "|"),
    "checkered": checkered,
    "list": lambda columns: f"{list(columns)}\n",
    "from 1": lambda columns: " ".join(str(c + 1) for c in columns) + "\n",
    "dictionary": lambda columns: f"{dict(enumerate(columns))}\n",
    "pairs": lambda columns: f"{list(enumerate(columns))}\n",
    "names": lambda columns: (
        " ".join(f"{'abcdefghij'[c]}{len(columns) - r}" for r, c in enumerate(columns)) + "\n"
    ),
    "sentences": lambda columns: "".join(
        f"Reina {r + 1}: fila {r + 1}, columna {c + 1}\n" for r, c in enumerate(columns)
    ),
    "list and board": lambda columns: f"--- Way: {list(columns)} ---\n" + drawn(columns),
}
REFUSALS = ["No solution", "None", "-1", "Es irresoluble", "Carece de solución", "Nothing found"]


def placing(style, refusal="No solution", choose=lambda n, *_: placements(n)):
    def program(*typed):
        found = choose(*map(int, typed))
        return f"N: {style(found[0]) if found else refusal}\nTime: 0.01 s\n"

    return program


def listing(style, choose=placements):
    def program(n):
        found = [f"Solution {k}:\n{style(one)}" for k, one in enumerate(choose(int(n)), 1)]
        return "N? " + "".join(found) + f"Total: {len(found)}\n"

    return program


@pytest.mark.parametrize("name", PLACEMENT_STYLES)
def test_placements_in_any_style(name):
    style, one, every = (
        PLACEMENT_STYLES[name],
        task("queens", "one"),
        task("queens", "all", sizes="1-7"),
    )
    assert_right(marks(one, placing(style, Random(name).choice(REFUSALS))))
    assert_right(marks(every, listing(style)))
    turned = marks(
        one, placing(style, choose=lambda n: [(*p[1::-1], *p[2:]) for p in placements(n)])
    )
    assert turned.score < 5
    assert mistakes(marks(every, listing(style, lambda n: placements(n)[:1]))) == ["stops-at-first"]


@pytest.mark.parametrize("refusal", REFUSALS)
def test_a_refusal_is_right_only_where_there_is_no_solution(refusal):
    assert_right(marks(task("queens", "one"), placing(drawn, refusal)))
    never = marks(task("queens", "one"), lambda n: f"Size? {refusal}\n")
    assert (mistakes(never), never.score, never.passed) == (["never-finds"], 0, 2)
    assert "only by luck" in repr(never)


@pytest.mark.parametrize(
    "style",
    [
        lambda found: "".join(
            f"No. {k}  {''.join(str(c + 1) for c in one)}\n" for k, one in enumerate(found, 1)
        ),
        lambda found: (
            "# 1 2 3 4 5 6\n"
            + "".join(
                f"{k}   {' '.join(str(c + 1) for c in one)}\n" for k, one in enumerate(found, 1)
            )
        ),
        lambda found: (
            "x1 x2 x3 x4 x5 x6\n"
            + "".join(f"{' '.join(map(str, one))}  (87 tests)\n" for one in found)
        ),
        lambda found: "\n".join(
            map("    ".join, zip(*(drawn(one).splitlines() for one in found), strict=True))
        ),
        lambda found: str([drawn(one, gap="").split() for one in found]),
        lambda found: "".join(map(drawn, found)),
    ],
    ids=["digits", "numbered", "headed", "side by side", "leetcode", "stacked"],
)
def test_a_whole_list_from_a_program_that_reads_nothing(style):
    assignment, found = task("queens", "all", sizes=6, input=""), placements(6)
    assert_right(marks(assignment, lambda: style(found)))
    assert marks(assignment, lambda: style(found[:3])).faults[0].code == "missing-answer"
    assert marks(assignment, lambda: style([*found, found[1]])).faults[0].code == "repeated-answer"


@pytest.mark.parametrize(
    ("choose", "expected"),
    [
        (lambda n: placements(n) * 2, "lists-twice"),
        (lambda n: placements(n)[:1] * len(placements(n)), "keeps-no-copy"),
        (lambda n: placements(n)[: max(1, len(placements(n)) // 2)], "lists-half"),
        (lambda n: [p for p in placements(n) if n == 1 or p[0] != n - 1], "lists-too-few"),
    ],
)
def test_a_lists_mistakes(choose, expected):
    assert mistakes(marks(task("queens", "all"), listing(drawn, choose))) == [expected]


def test_silence_is_an_answer_only_beside_others():
    assert_right(marks(task("queens", "all"), lambda n: "".join(map(drawn, placements(int(n))))))
    assert marks(task("queens", "all"), lambda n: "").passed == 0


def keeping(n, row, col):
    return [one for one in placements(n) if one[row - 1] == col - 1]


@pytest.mark.parametrize(
    ("choose", "expected"),
    [
        (lambda n, row, col: placements(n), "ignores-pin"),
        (lambda n, row, col: keeping(n, col, row), "misplaces-pin"),
    ],
)
def test_a_pins_mistakes(choose, expected):
    assignment = task("queens", "one", input=PINNED, sizes="5,7,8")
    assert_right(marks(assignment, placing(drawn, choose=keeping)))
    assert mistakes(marks(assignment, placing(drawn, choose=choose))) == [expected]


@pytest.mark.parametrize("options", [{}, {"input": PINNED}, {"input": "{from}", "sizes": 8}])
def test_a_memorised_board_earns_little(options):
    assert marks(task("queens", "one", **options), lambda *_: drawn(placements(8)[0])).score < 1.5


def test_with_chess_names_a_board_is_as_its_labels_say():
    def program(label):
        def labelled(name):
            rows = drawn(keeping(8, int(name[1]), "abcdefgh".index(name[0]) + 1)[0]).splitlines()
            return "".join(f"{label(r)} {row}\n" for r, row in enumerate(rows))

        return marks(task("queens", "one", input="{from}", sizes=8), labelled)

    assert_right(program(lambda r: r + 1))
    assert program(lambda r: 8 - r).passed == program(lambda r: "").passed == 0


COUNT_STYLES = [
    "{count}",
    "n = {count}",
    "N? {count} solutions out of {work} possible boards",
    "A {n}x{n} board has {count} solution(s).\nElapsed: 0.0021 s",
    "Nodos generados : {work}\nTotal de soluciones : {count}\nTiempo : 12 ms",
    "Tablero ...... {n} x {n}\nSoluciones ... {count}\nTiempo (ms) .. 0",
    "   N   Solutions   Placements\n-----------\n   {n}   {count}   {work}",
    "Number of solutions for {n} queens is {count:,}. It took {work} steps",
    "Q({n}) = {count} ({work} calls)",
    "{count} of the {work} permutations are solutions",
    "Solutions: {count}\nUp to symmetry, unique: 12",
    "Para N={n} hay {count}\nLlamadas recursivas: {work}",
    "Solutions:\n{count}\nNodes:\n{work}",
    "{count}.0",
]


def counting(style, count=lambda n: len(placements(n))):
    return lambda n: style.format(n=n, count=count(int(n)), work=int(n) ** 3 + 40) + "\n"


@pytest.mark.parametrize("style", COUNT_STYLES)
def test_a_count_among_timings(style):
    assert_right(marks(task("queens", "count"), counting(style)))
    wrong = marks(task("queens", "count"), counting(style, lambda n: len(placements(n)) + 1))
    assert (wrong.passed, mistakes(wrong)) == (0, ["counts-one-off"])


def test_printing_every_number_passes_little():
    found = marks(task("queens", "count"), lambda n: f"{n}: " + " ".join(map(str, range(400))))
    assert found.passed == 0


@pytest.mark.parametrize(
    ("count", "expected"),
    [
        (lambda n: 92, "same-answer"),
        (
            lambda n: (
                len(list(permutations(range(min(n, 7))))) if n < 8 else [40320, 362880][n - 8]
            ),
            "no-diagonals",
        ),
        (lambda n: 2 * sum(2 * one[0] < n for one in placements(n)), "middle-column"),
        (lambda n: min(1, len(placements(n))), "stops-at-first"),
    ],
)
def test_a_counts_mistakes(count, expected):
    assert mistakes(marks(task("queens", "count"), counting("{count}", count)))[0] == expected


def grid_of(rows, form="{:3}", gap=""):
    return "".join(gap.join(map(form.format, row)) + "\n" for row in rows)


TOUR_STYLES = {
    "from 1": lambda tour: grid_of(tour.grid),
    "from 0": lambda tour: grid_of(tour.grid - 1, "[{:2}]"),
    "numpy": lambda tour: f"{tour.grid}\n",
    "labelled": lambda tour: "".join(
        f"F{r} -> {grid_of([row])}" for r, row in enumerate(tour.grid, 1)
    ),
    "empty first": lambda tour: f"Before:\n{grid_of(0 * tour.grid)}After:\n{grid_of(tour.grid)}",
    "pairs": lambda tour: "From {0[0]} to {0[1]}\nPath: {1}\n".format(
        tour.path[[0, -1]].tolist(), tour.path.tolist()
    ),
    "names": lambda tour: "".join(
        f"{k + 1:2}. N{'abcdef'[c]}{len(tour.grid) - r}"
        + " \n"[k % len(tour.grid) == len(tour.grid) - 1]
        for k, (r, c) in enumerate(tour.path)
    ),
    "table": lambda tour: (
        "Paso | Fila | Columna\n"
        + "".join(f"{k} | {r} | {c}\n" for k, (r, c) in enumerate(tour.path + 1, 1))
    ),
}


@cache
def tour_from(n, row, col):
    return knight.tour(n, start=(row, col))


def touring(style, start=lambda row, col: (row, col)):
    def program(n, row, col):
        tour = tour_from(int(n), *start(int(row) - 1, int(col) - 1))
        return "Size, row, column: " + (style(tour) if tour else "No tour\n")

    return program


@pytest.mark.parametrize("name", TOUR_STYLES)
def test_tours_in_any_style(name):
    assignment, style = task("knight", "tour", input=PINNED, sizes="3-6"), TOUR_STYLES[name]
    assert_right(marks(assignment, touring(style)))
    ignoring = marks(assignment, touring(style, lambda *_: (0, 0)))
    assert (mistakes(ignoring), ignoring.score < 3) == (["ignores-start"], True)


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda grid: np.where(grid == grid.size, 0, grid), "one-step-short"),
        (lambda grid: np.where(grid > 12, 0, grid), "stops-at-a-dead-end"),
        (lambda grid: np.roll(grid, 1, axis=0), "bad-jump"),
    ],
)
def test_a_tours_mistakes(spoil, expected):
    found = marks(
        task("knight", "tour", sizes=5, input=""), lambda: grid_of(spoil(tour_from(5, 0, 0).grid))
    )
    assert mistakes(found) == [expected]


def test_tours_that_all_start_alike():
    def program(n):
        path = tour_from(int(n), 0, 0).path.tolist()
        return "N: " + "".join(f"Step {k}: row {r}, column {c}\n" for k, (r, c) in enumerate(path))

    assert_right(marks(task("knight", "tour", sizes="5-7"), program))


JUMPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
MOVES_STYLES = {
    "pairs": lambda source, cells: f"From {source}: {cells}",
    "from 0": lambda source, cells: str([[r - 1, c - 1] for r, c in cells]),
    "bare": lambda source, cells: "".join(f" -> {r} {c}\n" for r, c in cells),
    "worded": lambda source, cells: "".join(f"Columna {c}, fila {r}\n" for r, c in cells),
    "names": lambda source, cells: (
        f"{len(cells)} moves: " + ", ".join(f"{chr(96 + c)}{9 - r}" for r, c in cells)
    ),
}


def reaching(style, jumps=JUMPS, inside=lambda at: 1 <= at <= 8):
    def program(row, col):
        cells = [(int(row) + down, int(col) + right) for down, right in jumps]
        return style((int(row), int(col)), [one for one in cells if all(map(inside, one))]) + "\n"

    return program


@pytest.mark.parametrize("name", MOVES_STYLES)
def test_moves_in_any_style_and_their_mistakes(name):
    assignment, style = task("knight", "moves", input="{from.row} {from.col}"), MOVES_STYLES[name]
    assert_right(marks(assignment, reaching(style)))
    assert mistakes(marks(assignment, reaching(style, JUMPS[1:]))) == ["move-missing"]
    assert mistakes(marks(assignment, reaching(style, inside=lambda at: at >= 1))) == [
        "lists-off-board"
    ]


def test_moves_that_are_marked_on_a_board():
    def style(source, cells):
        signs = {source: "K", **dict.fromkeys(cells, "x")}
        return "\n".join(" ".join(signs.get((r, c), ".") for c in range(1, 9)) for r in range(1, 9))

    assert_right(marks(task("knight", "moves", input="{from.row} {from.col}"), reaching(style)))


@pytest.mark.parametrize(
    "style",
    [
        "To get from {0} to {1} takes {2} knight moves.",
        "Hacen falta {2} saltos\nCamino: {0} -> c3 -> {1}",
        "Nodes expanded : 17\nPath cost : {2}\nRun time : 0.113 ms",
        "The shortest path is {2} long.\n8 | . . 1\n7 | 0 . .",
        "Distancia({0}, {1}) = {2}",
    ],
)
def test_a_distance_among_other_numbers(style):
    def program(more):
        return lambda *ends: style.format(*ends, knight.path(*ends).moves + more) + "\n"

    assert_right(marks(task("knight", "distance"), program(0)))
    assert mistakes(marks(task("knight", "distance"), program(1))) == ["counts-the-start"]


def checking(yes, no, lines=("rows", "columns", "down", "up")):
    def program(n, *numbers):
        square = np.array(numbers, int).reshape(int(n), -1)
        sums = {"rows": square.sum(1), "columns": square.sum(0), "down": [square.trace()]}
        sums["up"] = [square[::-1].trace()]
        is_magic = len({total for name in lines for total in sums[name]}) == 1
        said = yes if is_magic else no
        return f"Order: {grid_of(square)}Checking whether it is magic or not...\n{said}\n"

    return program


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ("La matriz es un cuadrado magico", "La matriz NO es un cuadrado magico"),
        ("Magic square! Each line makes the same", "Not a magic square"),
        ("No hay repetidos y es mágico", "Fallan sumas, así que no se trata de un cuadrado mágico"),
        ("✓ Accepted", "✗ Rejected"),
    ],
)
def test_a_checks_yes_and_no(yes, no):
    assert_right(marks(task("magic", "check"), checking(yes, no)))
    assert marks(task("magic", "check"), checking(no, yes)).passed == 0


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (("rows", "columns", "down"), "skips.rising-diagonal"),
        (("rows", "columns"), "skips.diagonals"),
        (("rows", "down", "up"), "skips.columns"),
    ],
)
def test_a_checks_mistakes(lines, expected):
    assert mistakes(marks(task("magic", "check"), checking("Yes", "No", lines))) == [expected]


@pytest.mark.parametrize(("puzzle", "name"), [("magic", "check"), ("knight", "check")])
def test_a_tossed_coin_earns_little(puzzle, name):
    rng = Random(0)
    scores = [
        marks(task(puzzle, name), lambda *_: rng.choice(["Yes", "No"])).score for _ in range(9)
    ]
    assert np.mean(scores) < 3.5


def test_a_yes_to_all_but_staying_put_earns_nothing():
    found = marks(
        task("knight", "move", input="{from} {to}"), lambda a, b: "No" if a == b else "Yes"
    )
    assert found.score == 0


@pytest.mark.parametrize(
    "style",
    [
        lambda square: (
            "".join(f"{grid_of([row], '{:5}')[:-1]} | {sum(row)}\n" for row in square)
            + grid_of([square.sum(0)], "{:5}")
        ),
        lambda square: grid_of(square, "{}", " + ").replace("\n", f" = {square.trace()}\n"),
        lambda square: (
            grid_of(square, "[{:3}]")
            + "".join(
                f"{name}: {grid_of([square.sum(0)], '{:5}')}"
                for name in ("Rows", "Columns", "Again")
            )
        ),
    ],
    ids=["margins", "additions", "sums below"],
)
def test_odd_squares_among_their_sums(style):
    assert_right(
        marks(task("magic", "odd"), lambda n: "Order: " + style(magic.make(int(n)).square))
    )
    one_only = marks(
        task("magic", "odd"), lambda n: f"Order {n}:\n" + grid_of(magic.make(3).square)
    )
    assert (mistakes(one_only), one_only.score) == (["same-answer"], 0)
