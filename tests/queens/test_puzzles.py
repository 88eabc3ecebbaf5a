"""Queens to finish, against brute force and the levels' rules word for word."""

from itertools import product

import pytest

from damero import InputError, queens
from damero.model.steps import CROSS, QUEEN, replay
from tests.regions import oracles
from tests.support import cells, peaceful

LEVELS = ("easy", "medium", "hard")


def completions(board):
    pinned, blocked = dict(cells(board.pins)), set(cells(board.blocked))
    partial = [()]
    for row in range(board.rows):
        choices = [(row, col) for col in range(board.cols) if pinned.get(row, col) == col]
        allowed = [cell for cell in choices if cell not in blocked]
        grown = ((*some, cell) for some in partial for cell in allowed)
        partial = [some for some in grown if peaceful({*some, *pinned.items()})]
    return [list(some) for some in partial]


def level_of(board):
    """The regions' rules, where each row is its own region and the queens attack as in chess."""
    rows = [[row] * board.cols for row in range(board.rows)]
    rules = oracles.Rules(rows, lambda _, one, other: one != other and not peaceful([one, other]))
    attacked = set().union(*(rules.rivals[pin] for pin in cells(board.pins)))
    return rules.level(rules.cells - attacked - set(cells(board.blocked)))


@pytest.mark.parametrize("side", [4, 5, 6, 7, 8, 11])
def test_each_exercise_has_one_completion_and_its_level(side):
    exercises = queens.sheet(side, seed=side).exercises
    assert {one.level for one in exercises} == set(LEVELS if side > 5 else LEVELS[:1])
    assert len({one.board for one in exercises}) == 6
    for one in exercises:
        assert completions(one.board) == [cells(one.queens)]
        assert 1 <= len(one.pins) <= side / 2
        assert side > 8 or level_of(one.board) == one.level


@pytest.mark.parametrize("level", LEVELS)
def test_steps_and_hints_finish_a_puzzle_with_no_guess(level):
    puzzle = queens.puzzle(8, level=level, steps=True, seed=1)
    marks = replay(puzzle.steps, {})
    assert sorted(cell for cell in marks if marks[cell] == QUEEN) == cells(puzzle.queens)
    assert not [step for step in puzzle.steps if "search" in step.note.message]
    own = {QUEEN: [], CROSS: []}
    for step in puzzle.steps[1:]:
        (hinted,) = queens.hint(puzzle.board, pins=own[QUEEN], crosses=own[CROSS]).steps
        assert hinted.note.message == step.note.message
        for cell, mark in step.changes:
            own[mark].append(cell)


def test_a_hint_names_the_first_wrong_mark():
    puzzle = queens.puzzle(8, level="hard", seed=2)
    right = [cell for cell in cells(puzzle.queens) if cell not in cells(puzzle.pins)]
    for cell in sorted(set(product(range(8), repeat=2)) - set(cells(puzzle.queens))):
        (fault,) = queens.hint(puzzle.board, pins=[right[0], cell, right[1]]).faults
        assert (fault.code, fault.cells) == ("wrong-queen", (cell,))
    (fault,) = queens.hint(puzzle.board, crosses=[right[2]]).faults
    assert (fault.code, fault.cells) == ("wrong-cross", (right[2],))
    assert (
        queens.hint(3).status
        == queens.hint(8, blocks=[(0, col) for col in range(8)]).status
        == "impossible"
    )


@pytest.mark.parametrize("kind", ["txt", "csv", "xlsx", "json"])
def test_a_saved_puzzle_keeps_its_pins_and_its_blocked_cells(run, kind):
    line = "queens puzzle 9 --level medium --seed 1"
    made = run(f"{line} --json").json
    assert run(f"{line} --out p.{kind} --key key.{kind}").code == 0
    placed = run(f"queens place p.{kind} --json").json
    assert (placed["board"], sorted(placed["queens"])) == (made["board"], made["queens"])
    assert (made["board"]["blocked"], made["board"]["pins"]) == (made["blocked"], made["pins"])
    assert run(f"queens check key.{kind} --board p.{kind}").code == 0


@pytest.mark.parametrize(
    "call",
    [
        lambda: queens.puzzle(3),
        lambda: queens.puzzle(17),
        lambda: queens.puzzle(4, level="hard"),
        lambda: queens.sheet(4, count=50),
        lambda: queens.hint((4, 5)),
        lambda: queens.hint(31),
    ],
)
def test_what_cannot_be_made_is_refused(call):
    with pytest.raises(InputError):
        call()
