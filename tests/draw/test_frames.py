"""Whatever a step's sentence speaks of is on its frame, and both painters draw it."""

import pickle
from functools import cache
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageSequence
from pypdf import PdfReader

import damero
from damero import knight, magic, queens
from damero.draw import diagram, shapes, text
from damero.draw.scene import Scene, frames
from damero.files.write import to_picture
from damero.knight.teaching import textbook as knight_methods
from damero.magic import constructions as magic_methods
from damero.model.cell import Cell, Notation, as_cells, as_pairs
from damero.model.notes import worded
from damero.model.steps import QUEEN
from damero.queens.teaching import textbook as queens_methods
from damero.results import report_of
from damero.solving import lessons
from tests.support import key_of


def shown(result):
    """Each step with a frame that lasts."""
    report = report_of(result)
    assert report.steps  # or a test of every step would pass with none
    return [
        (step, frame._replace(written=dict(frame.written)))
        for step, frame in frames(report.scene, report.steps, report.trace)
    ]


def with_key(result, key):
    return [(step, frame) for step, frame in shown(result) if key_of(step.note).endswith(key)]


def square(method, order=None):
    covers = magic_methods.named(method).module.covers
    return magic.make(order or next(filter(covers, range(3, 10))), method=method, steps=True)


def printed(frame, **style):
    return "\n".join(text.paint(frame, text.Style(**style), roomy=True))


lesson = cache(lambda name: damero.lesson(name, seed=1))
MAGIC = [method.name for method in magic_methods.TABLE]
LABORATORY = {
    **{
        f"queens {name}": lambda name=name: queens.place(4, method=name, seed=1, steps=True)
        for name, *_ in queens_methods.TABLE
    },
    **{
        f"knight {name}": lambda name=name: knight.tour((3, 4), method=name, steps=True)
        for name, *_ in knight_methods.TABLE
    },
}
EVERY = {
    **{name: lambda name=name: square(name) for name in MAGIC},
    **LABORATORY,
    **{name: lambda name=name: lesson(name) for name in lessons.plans()},
    "move": lambda: knight.move("f1", "e1", steps=True),
    "path": lambda: knight.path("a1", "h8", steps=True),
    "tour": lambda: knight.tour(5, steps=True),
}


@pytest.mark.parametrize("name", EVERY)
def test_each_steps_cells_and_marks_are_drawn(name):
    for step, frame in shown(EVERY[name]()):
        top_left, _ = frame.board_corners()

        def moved(cell, by=top_left):
            return Cell(cell.row + by.row, cell.col + by.col)

        assert all(frame.has(moved(cell)) for cell in (*step.note.cells, *step.marks))
        assert set(map(moved, step.marks)) <= set(frame.marks)
        assert all(frame.written.get(moved(cell)) == held for cell, held in step.changes)

        faulty = set(frame.faults)
        marked, shaded = set(frame.marks) - faulty, set(as_cells(frame.shaded))
        board = printed(frame)
        assert board.count("[") + board.count("{") == len(marked)
        assert board.count("(") + board.count("{") == len(shaded - faulty)
        assert board.count("×") == len(frame.dotted)
        assert all(str(held) in board for held in frame.written.values())

        drawn = list(diagram.draw(frame, 0, 0))
        outlines = [shape for shape in drawn if isinstance(shape, shapes.Outline) and shape.closed]
        assert sum(shape.stroke == shapes.BLUE for shape in outlines) == len(marked)
        assert sum(shape.stroke == shapes.RED for shape in outlines) == len(faulty)
        assert sum(shape.fill == shapes.SHADE for shape in outlines) == len(shaded - faulty)
        labels = {shape.text for shape in drawn if isinstance(shape, shapes.Label)}
        numbers = [held for held in frame.written.values() if isinstance(held, int)]
        assert {*map(str, numbers), *frame.tags.values()} <= labels


def test_no_two_kinds_of_cell_look_alike_without_colour():
    cell = as_pairs([(0, 0)])
    plain = Scene(1, 2)
    kinds = [
        plain,
        plain._replace(marks=(Cell(0, 0),)),
        plain._replace(shaded=cell),
        plain._replace(shaded=cell, marks=(Cell(0, 0),)),
        plain._replace(dotted=cell),
        plain._replace(outside=cell),
        plain._replace(absent=cell),
    ]
    texts = {printed(scene, ascii=True) for scene in kinds}
    assert len(texts) == len(kinds)
    assert all(board.isascii() for board in texts)
    # A shape's first field is where it is.
    assert len({str([shape[0] for shape in diagram.draw(s, 0, 0)]) for s in kinds}) == len(kinds)


def test_a_step_keeps_its_overlay():
    step = square("symmetry").steps[2]
    assert (
        pickle.loads(pickle.dumps(step._replace(facts=()))).overlay.shaded
        == step.overlay.shaded
        != ()
    )


@pytest.mark.parametrize(
    ("method", "key", "is_shaded"),
    [
        ("symmetry", "forwards", False),
        ("symmetry", "backwards", True),
        ("diagonal", "exchange", False),
    ],
)
def test_shading_lasts_and_is_as_the_sentence_says(method, key, is_shaded):
    for step, frame in with_key(square(method), key):
        assert len(frame.shaded) == 8
        assert {cell in as_cells(frame.shaded) for cell in step.marks} == {is_shaded}


def test_the_terraces_hold_what_sticks_out(run):
    _, frame = shown(square("staircase", 5))[4]
    assert (frame.rows, frame.board_corners()) == (9, ((2, 2), (6, 6)))
    assert sorted(frame.written.values()) == list(range(1, 26))
    assert frame.written[0, 4] == 5
    steps = run("magic make 3 --method staircase --steps --json").json["steps"]
    assert steps[0]["outside"] == [{"cell": [2, 0], "value": 1}, {"cell": [0, 2], "value": 3}]


def test_frames_of_two_sizes_make_one_animation(run):
    run("magic make 3 --method staircase --steps --out steps.gif")
    with Image.open("steps.gif") as image:
        assert image.n_frames == 8


def test_a_blocks_number_outlasts_its_cells():
    for number, (step, frame) in enumerate(with_key(square("enlargement"), "add"), 1):
        assert frame.tags[min(step.marks)] == str(number)
        assert f"{number}:" in printed(frame)


@pytest.mark.parametrize("order", [6, 10])
def test_lux_speaks_of_an_x_only_if_there_is_one(order):
    step, frame = shown(square("lux", order))[0]
    assert ("X" in step.note.message) == ("X" in frame.written.values()) == (order > 6)


def test_a_slant_is_carried_on_at_once():
    steps = square("lozenge", 5).steps
    assert "1, 3, 5" in steps[1].note.message
    assert "slant of 1, 3, 5" in steps[2].note.message


@pytest.mark.parametrize("method", MAGIC)
def test_a_method_ends_with_its_sums(method):
    result = square(method)
    _, frame = shown(result)[-1]
    assert {total.flagged for total in frame.margins.every()} == {str(result.constant)}
    assert printed(frame).count(f"| {result.constant}") == frame.rows


@pytest.mark.parametrize("method", ["backtracking", "forward-checking", "fewest-first"])
def test_a_tree_search_dots_the_attacked_cells(method):
    for _, frame in shown(queens.place(4, method=method, steps=True)):
        attacked = {
            (row, col)
            for row, col in np.ndindex(4, 4)
            for queen in frame.written
            if row == queen.row or col == queen.col or abs(row - queen.row) == abs(col - queen.col)
        }
        assert set(as_cells(frame.dotted)) == attacked - set(frame.written)


def test_a_row_that_is_passed_over_is_not_called_free():
    result = queens.place(5, queens=3, blocks=[(1, col) for col in range(5)], steps=True)
    step, frame = with_key(result, "lowest")[-1]
    facts = [fact.message for fact in step.facts]
    assert facts[1:3] == ["Left empty, and shaded: row 2", "Still free: row 5"]
    assert set(frame.shaded[:, 0]) == {1}


@pytest.mark.parametrize("method", ["backtracking", "min-conflicts"])
def test_attacking_pins_are_shown_with_their_clash(method):
    pins = (Cell(0, 0), Cell(1, 1))
    ((_, frame),) = shown(queens.place(8, pins=pins, method=method, steps=True))
    assert (frame.written, frame.faults, frame.links) == (dict.fromkeys(pins, QUEEN), pins, [pins])


def test_a_lone_reason_is_shown_on_the_questions_board():
    ((_, frame),) = shown(knight.path("a1", "b2", board=3, steps=True))
    assert set(frame.marks) == {(2, 0), (1, 1)}
    ((_, frame),) = shown(knight.tour(5, played="a1 b3 c1", closed=True, steps=True))
    assert (sorted(frame.written.values()), len(frame.line)) == ([1, 2, 3], 3)


@pytest.mark.parametrize("name", LABORATORY)
def test_the_counters_run_up_to_the_stats(name):
    result = LABORATORY[name]()
    counters = [
        [int(word) for word in step.facts[-1].message.split() if word.isdigit()]
        for step in result.steps
    ]
    assert counters == sorted(counters)
    assert not any(counters[0])
    assert counters[-1] == list(result.stats.values())


@pytest.mark.parametrize("name", lessons.plans())
def test_a_lesson_opens_with_its_mistake(name):
    assert lesson(name).steps[0].note.message.startswith("The mistake: ")


def test_the_lesson_says_when_the_knight_is_stuck():
    ((step, frame),) = with_key(lesson("knight-warnsdorff"), "stuck")
    assert "stuck" in step.note.message
    assert set(frame.marks) <= set(frame.written)


@pytest.mark.parametrize("method", [None, "warnsdorff-backtracking"])
def test_a_closed_tour_is_drawn_closed(method):
    tour = knight.tour(damero.Board(3, blocked=[(1, 1)]), closed=True, method=method, steps=True)
    (_, before), (step, last) = shown(tour)[-2:]
    closed = [*tour.path.tolist(), tour.path[0].tolist()]
    assert last.line.tolist() == report_of(tour).scene.line.tolist() == closed
    assert len(before.line) == 7
    assert "closed" in step.note.message


def test_an_open_tour_is_drawn_open():
    assert len(report_of(knight.tour(5)).scene.line) == 25


def test_a_move_is_explained_for_its_own_cells():
    told = shown(knight.move("f1", "e1", steps=True))
    assert all((7, 4) in frame.marks for _, frame in told)
    assert "from f1 to e1 is not legal" in worded(told[-1][0].note, Notation(8))
    onto_a_hole = knight.move("f1", "e3", board=damero.Board(8, blocked=[(5, 4)]), steps=True)
    assert "not legal" in onto_a_hole.steps[-1].note.message


def test_lines_are_named_in_the_notation_of_the_board():
    chess = Notation(4)
    step = queens.place(4, steps=True).steps[1]  # a queen on a4
    assert [worded(fact, chess).partition(": ")[2] for fact in step.facts[1:5]] == [
        "rows 3, 2, 1",
        "columns b, c, d",
        "2, 3, 4, 6, 7, 8",
        "-3, -2, -1, 0, 1, 2",
    ]
    for step, _ in with_key(lesson("queens-greedy"), "greedy-next"):
        assert f"In row {8 - step.marks[0].row}," in worded(step.note, Notation(8))


def test_an_animations_step_stays_as_long_as_its_sentence_takes_to_read(run):
    steps = run("knight move f1 e1 --steps --json").json["steps"]
    run("knight move f1 e1 --steps --out move.gif")
    with Image.open("move.gif") as animation:
        times = [frame.info["duration"] for frame in ImageSequence.Iterator(animation)]
    assert all(time > 40 * len(step["message"]) for time, step in zip(times, steps, strict=True))


def test_slides_stop_when_the_time_is_up_and_end_with_the_answer(run, monkeypatch):
    line = "knight tour 6 --steps --out slides.pdf --timeout 500"
    assert run(line).code == 0
    every = PdfReader("slides.pdf").pages
    last = every[-1].extract_text()
    monkeypatch.setattr(to_picture, "time", SimpleNamespace(monotonic=count(step=100).__next__))
    done = run(line)
    cut = PdfReader("slides.pdf").pages
    assert 1 < len(cut) <= 6 < len(every)
    assert cut[-1].extract_text() == last
    assert str(len(every) - len(cut)) in done.err
