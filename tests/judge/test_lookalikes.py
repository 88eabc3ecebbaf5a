"""A program is never blamed for the wrong thing, and one for another task is told which."""

import shlex

import pytest

from damero import knight, magic, queens
from tests.judge.homework import case_for, written
from tests.support import DATA, data

pytestmark = [pytest.mark.process, pytest.mark.slow]
LABELS = data("tasks/answers.json")
PUZZLES = {"queens": queens, "knight": knight, "magic": magic}
# What the feedback calls each wrong program's mistake.
MISTAKES = {
    "queens/T02.java": "one family of diagonals",
    "queens/t06.py": "stops at the first solution",
    "queens/t09.c": "middle column",
    "queens/t12.c": "more than once",
    "queens/t14.py": "its search moves her",
    "queens/t16.py": "free the column and both diagonals",
    "knight/t02.c": "three cells in a straight line",
    "knight/t05.py": "wrong sign",
    "knight/t06.cpp": "counts the starting cell",
    "knight/T09.java": "gives up at a dead end",
    "knight/t11.cpp": "ignores the starting cell",
    "knight/t15.c": "does not check the jumps",
    "knight/t16.c": "one step early",
    "magic/T02.java": "second diagonal",
    "magic/t04.cpp": "where the method starts",
    "magic/t07.py": "same answer",
}
# These two do the task that their mistakes leave.
OTHERS = {"queens/t06.py": ["--task", "one"], "knight/t11.cpp": ["--task", "tour"]}


def judged(run, name, *options):
    return run(f"{name.partition('/')[0]} judge --json", DATA / "tasks" / name, *options).json


@pytest.mark.parametrize(
    "name",
    [
        case_for(
            name,
        )
        if name != "queens/t15"
        else pytest.param(name, marks=pytest.mark.toolchain("javac"))
        for name in LABELS
    ],
)
def test_every_label(run, name):
    label = LABELS[name]
    answer = judged(run, name, *label["args"])
    assert (answer["task"], answer["score"] == 10) == (label["args"][1], label["right"])
    assert answer["looks_like"] == OTHERS.get(name)
    if not label["right"]:
        (fault,) = answer["faults"]
        assert MISTAKES[name] in fault["mistake"]["message"]


@pytest.mark.parametrize(
    "name",
    [
        *map(case_for, ("queens/t03.py", "queens/t05.c", "queens/t08.py", "queens/t13.cpp")),
        *map(case_for, ("knight/t07.py", "knight/t10.c", "knight/t12.py", "magic/t05.py")),
    ],
)
def test_a_right_program_with_no_options_is_told_its_own(run, name):
    answer = judged(run, name)
    assert (answer["status"], answer["looks_like"]) == ("invalid", LABELS[name]["args"])
    blamed = {fault["mistake"]["message"] for fault in answer["faults"] if fault["mistake"]}
    assert all("board of N×N" in message for message in blamed)


def test_the_command_comes_first_and_once_for_a_class(run):
    for name in ("ana", "ben", "cy"):
        written(f"my class/{name}.py", knight.example(task="move", input="{from} {to}").source)
    told = run("knight judge 'my class' --points 5").out
    assert (told.startswith("It looks as if 3 of the 3"), told.count("--input")) == (True, 1)
    command = shlex.split(told.splitlines()[1].partition("damero ")[2])
    assert [one["score"] for one in run("", *command, "--json").json["results"]] == [5, 5, 5]
    assert "scanf" not in told


def test_the_other_base(run):
    options = {"task": "one", "sizes": "5,7", "input": "{n} {from.row} {from.col}"}
    marks = queens.judge(written("a.py", queens.example(**options).source), base=0, **options)
    assert (marks.looks_like[-2:], {fault.mistake for fault in marks.faults}) == (
        ["--input", options["input"]],
        {None},
    )


@pytest.mark.parametrize(
    ("statement", "options"),
    [("while n > 8: pass", {"task": "odd", "seconds": 1}), ("assert n != 20", {})],
    ids=["slow", "one order"],
)
def test_a_program_that_fails_at_some_sizes_does_no_other_task(run, statement, options):
    source = magic.example().source.replace("int(input())", f"int(input())\n{statement}")
    marks = magic.judge(written("a.py", source), sizes="3-20", **options)
    assert (bool(marks), marks.looks_like) == (False, None)


def test_a_python_program_gets_no_advice_on_other_languages(run):
    for source in ("print('No')", "[input() for _ in range(9)]"):
        told = run(f"knight judge {written('a.py', source)}").out
        assert not [word for word in ("scanf", "Java", "Scanner") if word in told]
        assert "It was marked for this" in told
