import numpy as np
import pytest

import damero
from damero import knight
from damero.model.steps import replay
from damero.solving import lessons
from tests.support import cells


def test_a_tour_and_a_route_replay_to_their_results():
    tour, route = knight.tour(6, steps=True), knight.path("a1", "h8", steps=True)
    assert replay(tour.steps, {}) == dict(np.ndenumerate(tour.grid))
    assert replay(route.steps, {}) == {cell: n for n, cell in enumerate(cells(route))}


def test_a_move_tells_each_partial_expression():
    values = [step.note.message.split()[-1] for step in knight.move("f1", "e3", steps=True).steps]
    assert values[1:] == ["true.", "false.", "false.", "false.", "true.", "true.", "legal."]


def test_queens_show_the_counter_and_the_free_lines(run):
    told = run("queens ask --seed 1 --steps", stdin="8\n").out
    assert "Queens placed: 0 of 8" in told
    assert "row−column: -7, -6," in told
    assert "Dead end" in told
    assert "Step back" in told


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "line",
    [
        "queens place 5 --pin 1,1",
        "queens place 3",
        "knight move a1 a2",
        "knight path a1",
        "knight tour 4",
        "knight tour 3x4",
        "magic make 4 --pandiagonal",
        "magic make 3 --first 5",
        *(f"lesson {name} --seed 1" for name in list(lessons.plans())),
    ],
)
def test_steps_as_text_and_as_json(run, line, language):
    steps = run(f"{line} --steps --json --lang {language}").json["steps"]
    assert f" {len(steps)}. " in run(f"{line} --steps --lang {language}").out


@pytest.mark.slow
def test_the_greedy_shortcut_fails_from_every_start():
    starts = set()
    for seed in range(600):
        lesson = damero.lesson("queens-greedy", seed=seed)
        assert lesson.faults
        starts.add(lesson.steps[1].marks)
        if len(starts) == 64:
            break
    assert len(starts) == 64


def test_two_diagonals_break_every_row_and_column_of_order_eight():
    faults = damero.lesson("magic-two-diagonals").faults
    assert (len(faults), faults[0].message) == (16, "Row 1 adds up to 372, not 260 (+112).")


def test_warnsdorff_gets_stuck_where_there_is_a_tour():
    lesson = damero.lesson("knight-warnsdorff")
    assert {fault.code for fault in lesson.faults} == {"missing-cell"}
    ending = replay(lesson.steps, {})
    assert knight.check(sorted(ending, key=ending.get))
