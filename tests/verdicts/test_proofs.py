"""Formulas and proofs, held to outside tools: PySAT's solvers, and the checker dratify."""

import os
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from dratify import check_proof, parse_dimacs
from hypothesis import given

import damero
from damero import Board, queens
from tests.queens.test_textbook import positions
from tests.support import all_placements, csplib, data, scaled_examples


def is_proved(formula, proof):
    checked = check_proof(parse_dimacs(str(formula)), proof)
    return checked.ok and checked.reached_empty


@scaled_examples(150)
@given(positions())
def test_the_models_are_the_placements(position):
    solvers = pytest.importorskip("pysat.solvers")
    board, wanted = position
    for count in (wanted, board.rows + 2):
        formula = queens.export(board, queens=count)
        header, *lines = [line.split() for line in str(formula).splitlines() if line[0] != "c"]
        assert header == ["p", "cnf", str(formula.variables), str(len(lines))]
        with solvers.Glucose4(
            bootstrap_with=[list(map(int, line[:-1])) for line in lines]
        ) as solver:
            models = list(solver.enum_models())
        area = board.rows * board.cols
        found = [
            frozenset(divmod(v - 1, board.cols) for v in model if 0 < v <= area) for model in models
        ]
        assert sorted(found, key=sorted) == sorted(all_placements(board, count), key=sorted)


@scaled_examples(300)
@given(positions())
def test_the_proof_of_any_small_position(tmp_path_factory, position):
    board, _ = position
    file = tmp_path_factory.mktemp("proof") / "proof.drup"
    answer = queens.place(board, proof=file)
    assert file.exists() != bool(answer)
    assert answer or is_proved(queens.export(board), file.read_text())


def test_a_spoiled_proof_fails(run):
    position = "--pin 1,1 --pin 2,3"
    assert run(f"queens export {position} --out position.cnf").code == 0
    assert run(f"queens place {position} --proof proof.drup").code == 1
    formula, lines = Path("position.cnf").read_text(), Path("proof.drup").read_text().splitlines()
    assert formula == run(f"queens export {position}").out
    assert is_proved(formula, "\n".join(lines))
    assert not is_proved(formula, "\n".join(lines[-1:]))
    assert not is_proved(formula, "\n".join(lines[len(lines) // 2 :]))
    assert not is_proved(run("queens export --pin 1,1").out, "\n".join(lines))


IMPOSSIBLE = [case for case in data("queens/answers.json") if case["status"] == "impossible"]
QUICK_TO_CHECK = 200_000  # bytes of proof; CI has the checker's compiled form check the rest


@pytest.mark.compile
@pytest.mark.parametrize("case", IMPOSSIBLE, ids=lambda case: case["file"])
def test_csplib(case, tmp_path):
    position = {"board": csplib("queens") / case["file"], "diagonals": case.get("d")}
    file = tmp_path / "proof.drup"
    assert not queens.place(**position, proof=file)
    if file.stat().st_size > QUICK_TO_CHECK:
        if not os.environ.get("DAMERO_CHECK_LONG_PROOFS"):
            pytest.skip("a long proof")
        import_module("cdclkit")  # which registers that form
    assert is_proved(queens.export(**position), file.read_text())


@pytest.mark.compile
@pytest.mark.parametrize(
    ("board", "options", "why"),
    [
        (8, {"queens": 9}, "a count"),
        (Board(40, blocked=list(np.ndindex(21, 21))), {}, "a count"),
        (Board(3, blocked=[(0, 1), (1, 0), (1, 2), (2, 1)]), {"queens": 2}, "every row"),
        (Board(2000, blocked=[(0, col) for col in range(2000)]), {}, "too large"),
    ],
)
def test_where_there_is_no_proof_it_says_why(tmp_path, board, options, why):
    answer = queens.place(board, proof=tmp_path / "proof.drup", **options)
    assert (answer.status, why in repr(answer), list(tmp_path.iterdir())) == (
        "impossible",
        True,
        [],
    )


@pytest.mark.parametrize("reads", ["own.txt", "3 --pin-file own.txt"])
def test_a_proof_never_replaces_what_the_command_reads(run, reads):
    Path("own.txt").write_text("Q . .\n. . .\n. . .\n")
    done = run(f"queens place {reads} --proof own.txt")
    assert (done.code, "--proof would replace" in done.err) == (2, True)
    assert Path("own.txt").read_text().startswith("Q")


def test_bad_input(run):
    for line in ("export 1001", "export 400", "export --out x.png", "place --proof x.py"):
        assert run(f"queens {line}").code == 2
    with pytest.raises(damero.InputError):
        damero.write(queens.export(4), "formula.svg")
