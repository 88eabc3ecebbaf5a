"""A time limit holds for every kind of work. No test here measures how long anything takes."""

import threading

import pytest

from damero import knight, magic
from damero.cli import progress
from damero.files.write import to_json
from damero.knight.solvers import construct as tours
from damero.magic.constructions import diagonal
from damero.model import budget
from damero.queens.solvers import construct as placements


@pytest.mark.parametrize(
    ("line", "module", "name"),
    [
        ("magic make 8", diagonal, "build"),
        ("queens place 8", placements, "staircases"),
        ("knight tour 8", tours, "links"),
    ],
)
def test_a_construction_that_cannot_be_stopped_is_not_waited_for(
    run, monkeypatch, line, module, name
):
    honest, answered = getattr(module, name), threading.Event()
    monkeypatch.setattr(module, name, lambda *given: answered.wait(100) and honest(*given))
    done = run(f"{line} --timeout 0.01 --json")
    answered.set()
    assert (done.code, done.json["reason"]["code"]) == (3, "timeout")


def test_the_default_limit_lets_a_construction_finish():
    assert magic.make(1000, first=2, timeout=budget.DefaultSeconds(1e-9))
    assert knight.tour(20, timeout=budget.DefaultSeconds(1e-9))


def test_the_search_for_steps(run):
    assert run("queens place 14 --steps --timeout 0.001 --json").json["status"] == "unknown"


def test_steps_are_drawn_only_while_there_is_time(run, monkeypatch):
    now = [0.0]
    show = progress.terminal.show

    def slowly(lines):
        now[0] += 1
        show(lines)

    monkeypatch.setattr(budget, "perf_counter", lambda: now[0])
    monkeypatch.setattr(progress.terminal, "show", slowly)
    done = run("queens place 6 --steps --timeout 2.5")
    assert (done.code, " 3. " in done.out, " 4. " in done.out) == (0, True, False)
    assert ("Found" in done.out, "after 3 of the" in done.err) == (True, True)


def test_steps_in_json_say_how_many_are_left_out(run, monkeypatch):
    every = run("queens place 6 --steps --json").json["steps"]
    assert run("queens place 6 --steps --json --timeout 100").json["steps"] == every
    now, encode = [0.0], to_json.Encoded.of

    def slowly(*given):
        now[0] += 1
        return encode(*given)

    monkeypatch.setattr(budget, "perf_counter", lambda: now[0])
    monkeypatch.setattr(to_json.Encoded, "of", slowly)
    answer = run("queens place 6 --steps --json --timeout 2.5").json
    assert (answer["steps"], answer["steps_left_out"]) == (every[:2], len(every) - 2)


def test_setting_up_does_not_count_in_the_estimate(monkeypatch, capsys):
    now = [0.0]
    monkeypatch.setattr(budget, "perf_counter", lambda: now[0])
    with progress.watching():
        for now[0], done in ((0, 0), (9, 0), (10, 1), (14, 41)):
            budget.watcher().progress(done, 1041)
    assert capsys.readouterr().err == "About 100 s left.\n"
