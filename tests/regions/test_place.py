import pickle
from pathlib import Path
from random import Random

import numpy as np
import pytest
from dratify import check_proof, parse_dimacs

from damero import regions
from damero.model.argument import Branching, Split
from damero.model.board import Board
from damero.model.budget import Budget, OutOfTime
from damero.model.notes import Note
from damero.regions import inputs
from damero.regions.solvers import proof
from damero.regions.teaching import audit
from damero.regions.teaching.reasoner import RegionsReasoner
from damero.solving import arguing
from damero.solving.deduction import search
from tests.regions import oracles
from tests.support import cells, key_of

ONE = "ABBB/AACB/DCCC/DDDC"


def stripes(side):
    return [chr(ord("A") + row) * side for row in range(side)]


def positions(count):
    for seed in range(count):
        rng, grid = Random(seed), oracles.scattered(seed)
        every = list(np.ndindex(len(grid), len(grid)))
        pins, crosses = (rng.sample(every, rng.choice((0, 0, 1, 2))) for _ in range(2))
        yield grid, {"pins": pins, "crosses": crosses}


def test_the_communitys_puzzles_have_their_counts_and_levels():
    for puzzle in oracles.community():
        found = regions.place(puzzle["grid"])
        assert (found.unique, found.level) == (puzzle["count"] == 1, puzzle.get("level"))
        if puzzle["count"] < 1000:  # the benchmark counts the rest
            assert regions.count(puzzle["grid"]) == puzzle["count"]


def test_every_answer_against_brute_force():
    outcomes = set()
    for grid, marks in positions(250):
        every = oracles.solutions(grid, **marks)
        found = regions.place(grid, **marks)
        listed = [set(cells(one)) for one in regions.solutions(grid, **marks)]
        assert sorted(map(sorted, listed)) == sorted(map(sorted, every))
        assert (bool(found), regions.count(grid, **marks)) == (bool(every), len(every))
        if found:
            assert set(cells(found)) in every
            assert found.unique == (len(every) == 1)
            assert found.unique or set(cells(found)) != set(cells(found.other)) in every
        outcomes.add(found.unique if found else key_of(found.reason))
    assert outcomes >= {True, False, "no-open-cell", "crowded", "no-placement", "same-row"}


def test_regions_that_are_rows_give_hertzsprungs_numbers():
    counts = [regions.count(stripes(side)) for side in range(1, 11)]
    assert counts == [1, 0, 0, 2, 14, 90, 646, 5242, 47622, 479306]  # OEIS A002464


def test_the_checker_against_the_rule():
    for seed in range(150):
        rng, grid = Random(seed), oracles.scattered(seed)
        every = oracles.solutions(grid)
        queens = sorted(rng.choice(every)) if every else []
        for _ in range(rng.randrange(3)):
            queens.append((rng.randrange(len(grid)), rng.randrange(len(grid))))
            queens = queens[rng.randrange(2) :]
        verdict = regions.check(grid, queens)
        assert bool(verdict) == (set(queens) in every and len(queens) == len(grid))
        pairs = {fault.cells for fault in verdict.faults if len(fault.cells) == 2}
        assert pairs == {
            (a, b) for a in queens for b in queens if a < b and oracles.clash(grid, a, b)
        }


def test_an_impossible_is_blamed_argued_and_proved(tmp_path):
    file = tmp_path / "proof.drup"
    for grid, marks in positions(120):
        if oracles.solutions(grid, **marks):
            continue
        found = regions.place(grid, **marks, why=True, proof=file)
        core, crosses = set(found.core), marks["crosses"]
        assert not oracles.solutions(grid, core, crosses)
        assert all(oracles.solutions(grid, core - {pin}, crosses) for pin in core)
        assert len(found.steps) > 1
        checked = check_proof(parse_dimacs(str(regions.export(grid, **marks))), file.read_text())
        assert checked.ok
        assert checked.reached_empty


def test_a_hall_violator_is_proved_unless_it_is_too_large(run, monkeypatch):
    crosses = [f"--cross={row},{col}" for row in range(1, 6) for col in range(5, 11)]
    line = " ".join(["/".join(stripes(10)), *crosses])
    assert run(f"regions place {line} --proof p.drup --json").json["reason"]["code"] == "crowded"
    formula, lines = parse_dimacs(run(f"regions export {line}").out), Path("p.drup").read_text()
    assert check_proof(formula, lines).ok
    assert not check_proof(formula, "0\n").ok
    monkeypatch.setattr(proof, "_MOST_PIGEONHOLE_LEMMAS", 10)
    assert "no_proof" in run(f"regions place {line} --proof q.drup --json").json
    assert not Path("q.drup").exists()


def test_the_models_are_the_solutions():
    solvers = pytest.importorskip("pysat.solvers")
    for grid, marks in positions(60):
        formula = regions.export(grid, **marks)
        _, *lines = [line.split() for line in str(formula).splitlines() if line[0] != "c"]
        assert len(lines) == formula.clauses
        with solvers.Glucose4(bootstrap_with=[list(map(int, line[:-1])) for line in lines]) as sat:
            found = [[divmod(v - 1, len(grid)) for v in m if v > 0] for m in sat.enum_models()]
        assert sorted(found) == sorted(map(sorted, oracles.solutions(grid, **marks)))


def test_the_audit_finds_a_gap():
    problem = inputs.problem(stripes(3))
    tree = arguing.argued(RegionsReasoner(problem), Budget()).tree
    numbers = problem.regions.numbers
    assert not audit.faults(numbers, Board(3), tree).total
    topic, cases = tree.split
    skipped = Branching.of(Split(topic, cases[1:]), tree.branches[1:])
    for spoiled in (skipped, Branching.of(Split(topic, ()), [])):
        assert audit.faults(numbers, Board(3), spoiled).total


@pytest.mark.parametrize("command", ["place", "list", "hint"])
def test_a_spoiled_solution_is_never_found(run, monkeypatch, command):
    diagonal = sum(1 << (5 * row) for row in range(4))
    monkeypatch.setattr(search, "solutions", lambda *_, **__: iter([diagonal]))
    assert run(f"regions {command} AAAA/BBBB/CCCC/DDDD").code == 4


def test_running_out_of_time_is_never_a_verdict(run, monkeypatch):
    line = "/".join(stripes(26))
    assert run(f"regions count {line} --timeout 0.05").code == 3
    listed = run(f"regions list {line} --timeout 0.05 --json").json
    assert (listed["status"], listed["complete"]) == ("unknown", False)

    def only_the_first(*args, every=search.solutions, **options):
        monkeypatch.setattr(search, "solutions", every)
        yield next(every(*args, **options))
        raise OutOfTime(Note("cancelled"))

    monkeypatch.setattr(search, "solutions", only_the_first)
    found = run("regions place AAAA/BBBB/CCCC/DDDD --json").json
    assert (found["status"], found["unique"], found["level"]) == ("found", None, None)


def test_a_puzzle_beyond_the_rules_is_expert():
    rows = "AAEADBFD/EGDEBCCG/HBDBBHFC/AFHFFBBG/CACEGFGF/AAFGFHAE/AGEGDFDG/AGGHEHEF"
    found = regions.place(rows, steps=True)
    assert found.level == oracles.Rules(rows.split("/")).level() == "expert"
    assert "deduction.searched" in [key_of(step.note) for step in found.steps]
    assert repr(pickle.loads(pickle.dumps(found))) == repr(found)


def test_two_solutions_are_marked_where_they_differ(run):
    answer = run("regions place AAAA/BBBB/CCCC/DDDD --json").json
    ours, theirs = (set(map(tuple, answer[name])) for name in ("queens", "other"))
    assert (answer["unique"], answer["level"]) == (False, None)
    assert set(map(tuple, answer["differences"])) == ours ^ theirs
    assert run("regions place AAAA/BBBB/CCCC/DDDD").out.count("[") == len(ours ^ theirs)


def test_batches(run):
    Path("puzzles").mkdir()
    texts = {"a.txt": ONE, "b.txt": "AAAA/BBBB/CCCC/DDDD", "c.txt": "AAA/BBB/CCC", "d.txt": "?!"}
    for name, text in texts.items():
        Path("puzzles", name).write_text(text.replace("/", "\n"))
    rows = run("regions place puzzles --json").json["results"]
    assert [(row["status"], row.get("unique"), row.get("level")) for row in rows] == [
        ("found", True, "easy"),
        ("found", False, None),
        ("impossible", None, None),
        ("error", None, None),
    ]
    assert "Level: easy." in run("regions place puzzles").out
    run("regions place puzzles --out levels.csv")
    assert Path("levels.csv").read_text("utf-8").splitlines()[1].endswith(",yes,easy")


def test_saved_answers_are_checked_beside_their_puzzle(run):
    Path("class").mkdir()
    Path("class/puzzle.txt").write_text(ONE)
    for kind in ("txt", "json", "csv", "npy", "xlsx"):
        assert run(f"regions place class/puzzle.txt --out class/answer.{kind}").code == 0
    Path("class/wrong.txt").write_text("1,2\n2,4\n3,1\n4,3\n")
    rows = run("regions check class/puzzle.txt class --json").json["results"]
    assert [row["status"] for row in rows] == ["valid"] * 5 + ["invalid"]
    assert run("regions list AAAAA/BBBBB/CCCCC/DDDDD/EEEEE --out all.txt").code == 0
    assert run("regions check AAAAA/BBBBB/CCCCC/DDDDD/EEEEE all.txt --json").json["answers"] == 14
    assert run(f"regions check {ONE} 3 1 4 2 --columns").code == 0
    assert run(f"regions check {ONE} c4 a3 d2").code == 1
