"""A sum that is written beside a square is part of the answer, and no other number is."""

from pathlib import Path

import pytest

SQUARE = "8 1 6\n3 5 7\n4 9 2"
CLAIMS = [
    "8 1 6 = 15\n3 5 7 = {}\n4 9 2 = 15",
    "8 1 6 -> {}\n3 5 7 -> 15\n4 9 2 -> 15",
    "8 1 6  sum={}\n3 5 7  sum=15\n4 9 2  sum=15",
    "[8, 1, 6] 15\n[3, 5, 7] 15\n[4, 9, 2] {}",
    "8,1,6,15\n3,5,7,15\n4,9,2,{}\n15,15,15,",
    "8,1,6,15\n3,5,7,15\n4,9,2,15\n15,{},15,",
    ",A,B,C,Sum\n1,8,1,6,15\n2,3,5,7,{}\n3,4,9,2,15\nSum,15,15,15,45",
    ",A,B,C,Sum\n1,8,1,6,15\n2,3,5,7,15\n3,4,9,2,15\nSum,{},15,15,45",
    "Fila 1: 8 1 6 = 15\nFila 2: 3 5 7 = 15\nFila 3: 4 9 2 = {}",
    "The magic constant is {}\n" + SQUARE,
    *(
        f"{SQUARE}\n{words}"
        for words in (
            "Sum: {}",
            "SUMA: {}",
            "Sum of each row or column {}:",
            "Magic number: {}",
            "magicSum -> {}",
            "Magic constant:\n{}",
            "The magic constant is {} for n = 3",
            "Sum = n(n^2+1)/2 = {}",
            "Suma de las diagonales: 15 y {}",
            "**Sum:** {}",
            "Sum is {} for all lines",
            "Sum of each row or column {}",
            "Magic constant = {} (n=3)",
            "Constante mágica: {}.",
            "Rows: 15 {} 15",
            "Diagonal: {}",
            "Check: 8 + 1 + 6 = {}",
        )
    ),
]


@pytest.mark.parametrize("text", CLAIMS)
def test_a_written_sum_must_be_right(run, text):
    assert run("magic check -", stdin=text.format(15)).code == 0
    faults = run("magic check - --json", stdin=text.format(14)).json["faults"]
    assert [fault["code"] for fault in faults] == ["written-sum"]


@pytest.mark.parametrize(
    "words",
    [
        "Sum of the corners: 20",
        "Sum for 3: 15",
        "Total: 45",
        "Sum of 1..9 = 45",
        "Total: 0.003",
        "Total time: 3",
        "Total: 1",
        "Sum = 3 * (9 + 1) / 2",
        "Rows: 3",
    ],
)
def test_other_numbers_are_no_claim(run, words):
    assert run("magic check -", stdin=f"{SQUARE}\n{words}").code == 0


@pytest.mark.parametrize("layout", ["{square}\nSum: {sum}\n\n", "Sum: {sum}\n{square}\n\n"])
def test_each_square_of_several_has_its_own_sum(run, layout):
    squares = [SQUARE, "9 2 7\n4 6 8\n5 10 3"]

    def faults(*sums):
        text = "".join(layout.format(square=a, sum=b) for a, b in zip(squares, sums, strict=True))
        return [one["answer"] for one in run("magic check - --json", stdin=text).json["faults"]]

    assert (faults(15, 18), faults(15, 15), faults(18, 18)) == ([], [2], [1])


@pytest.mark.parametrize(("stated", "faults"), [(15, []), (18, ["other-sum"])])
def test_the_sum_that_a_worksheet_states_must_be_met(run, stated, faults):
    Path("sheet.txt").write_text(f"8 . .\n. . .\n. . .\nSum: {stated}")
    answer = run("magic check - --given sheet.txt --json", stdin=SQUARE).json
    assert [fault["code"] for fault in answer["faults"]] == faults
