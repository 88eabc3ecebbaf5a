from itertools import product
from random import Random

import pytest

from damero import regions
from damero.locale import speaking
from damero.model.steps import QUEEN
from damero.regions import definition
from tests.regions import oracles
from tests.support import cells, key_of

LEVELS = ("easy", "medium", "hard")


def made(side, level, seed):
    return ["".join(map(str, row)) for row in regions.puzzle(side, level=level, seed=seed).regions]


def simplest(rules, left, queens):
    """What kind of step is due, and the cells that such a step may rule out."""
    lone = [unit & left for unit in rules.units if len(unit & left - queens) == 1]
    if lone:
        return "queen", set().union(*lone)
    if out := rules.within(left, 1):
        return 1, out
    if out := rules.easy(left):
        return "blocker", out
    for size in range(2, rules.side):
        if out := rules.within(left, size):
            return size, out
    return "trial", rules.hard(left)


@pytest.mark.parametrize(("level", "side"), [*product(LEVELS, (5, 6, 7))])
def test_each_step_is_the_simplest_and_marks_its_cause(level, side):
    grid = made(side, level, seed=side)
    rules, found = oracles.Rules(grid), regions.place(grid, steps=True)
    left, queens, kinds = set(rules.cells), set(), set()
    for step in found.steps[1:-1]:
        kind, allowed = simplest(rules, left, queens)
        placed = {cell for cell, content in step.changes if content == QUEEN}
        out = {cell for cell, _ in step.changes} - placed
        cause = set(step.marks) - out
        assert out | placed <= set(step.marks) <= left
        if kind == "queen":
            assert placed <= allowed
            assert out == rules.rivals[min(placed)] & left
        else:
            assert not placed
            assert set() < out <= allowed
            assert bool(step.facts) == (kind == "trial")
        if kind == "blocker":
            assert cause in [unit & left for unit in rules.units]
            assert all(cause <= rules.rivals[cell] for cell in out)
        if isinstance(kind, int):
            spans = [sum(1 for unit in units if unit & cause) for units in rules.kinds]
            assert spans.count(kind) >= 2
        left, queens = left - out, queens | placed
        kinds.add(kind)
        with speaking("es"):
            assert all(note.message for note in (step.note, *step.facts))
    assert queens == left == set(cells(found))
    assert ("trial" in kinds) == (level == "hard")


def test_a_trials_sentences_lead_to_its_dead_end_by_themselves():
    trials = 0
    for seed in range(4):
        grid = made(7, "hard", seed)
        rules = oracles.Rules(grid)
        left = set(rules.cells)
        for step in regions.place(grid, steps=True).steps:
            keys = [key_of(fact) for fact in step.facts]
            if keys and set(keys) == {"supposed.last-cell", "supposed.shut"}:
                supposed = left - rules.rivals[step.changes[0][0]]
                for fact in step.facts[:-1]:
                    assert set(fact.cells) in [unit & supposed for unit in rules.units]
                    supposed -= rules.rivals[fact.cells[0]]
                assert rules.is_dead(supposed)
                trials += 1
            left -= {cell for cell, content in step.changes if content != QUEEN}
    assert trials > 3


def test_regions_are_named_by_their_colours(run):
    rows = [
        "🟩🟩🟩🟥🟥🟥",
        "🟦🟦🟦🟦🟥🟥",
        "🟨🟨🟥🟥🟥🟥",
        "🟨🟨🟪🟪🟧🟧",
        "🟨🟪🟪🟪🟧🟧",
        "🟨🟪🟪🟧🟧🟧",
    ]
    first = run("regions hint -", stdin="\n".join(rows)).out.splitlines()[0]
    assert first.startswith("The open cells of the green (A) region lie within row 1, so no other")


def test_any_position_ends_in_its_answer():
    endings = set()
    for seed in range(80):
        grid = oracles.scattered(seed)
        found = regions.place(grid, steps=True)
        placed = [cell for step in found.steps for cell, mark in step.changes if mark == QUEEN]
        assert not found or sorted(placed) == cells(found)
        endings |= {key_of(step.note) for step in found.steps}
    assert endings >= {"deduction.chosen", "deduction.done", "no-open-cell", "crowded"}


def test_following_the_hints_solves_it():
    grid = made(7, "hard", 1)
    marks = {"pins": [], "crosses": []}
    while changes := regions.hint(grid, **marks).steps[0].changes:
        for cell, content in changes:
            marks["pins" if content == QUEEN else "crosses"].append(cell)
    assert regions.check(grid, marks["pins"])


def test_a_hint_names_the_first_mistake():
    outcomes = set()
    for seed in range(200):
        rng, grid = Random(seed), oracles.scattered(seed, sides=(5,))
        pins, crosses = (
            rng.sample(list(product(range(5), repeat=2)), rng.randrange(most)) for most in (3, 8)
        )
        hint = regions.hint(grid, pins=pins, crosses=crosses)
        prefixes = [(pins[:count], []) for count in range(len(pins) + 1)]
        prefixes += [(pins, crosses[: count + 1]) for count in range(len(crosses))]
        dead = [marks for marks in prefixes if not oracles.solutions(grid, *marks)]
        if not dead:
            assert isinstance(hint, regions.Hint)
        elif dead[0] == ([], []):
            assert hint.status == "impossible"
        else:
            queens, crossed = dead[0]
            (fault,) = hint.faults
            assert fault.cells == ((crossed or queens)[-1],)
            assert fault.code == ("wrong-cross" if crossed else "wrong-queen")
        outcomes.add(hint.faults[0].code if hint.status == "invalid" else hint.status)
    assert outcomes == {"found", "impossible", "wrong-queen", "wrong-cross"}


def test_steps_that_time_cuts_short_are_kept(run, monkeypatch):
    monkeypatch.setattr(definition, "_STEPS_SHARE", 0)
    answer = run("regions place ABBB/AACB/DCCC/DDDC --steps --timeout 60 --json").json
    assert (answer["status"], len(answer["steps"])) == ("found", 2)
    assert "Time ran out" in answer["steps"][-1]["message"]


def test_a_hint_gives_nothing_else_away(run):
    answer = run("regions hint ABBB/AACB/DCCC/DDDC --json").json
    assert (set(answer), len(answer["steps"])) == ({"status", "board", "regions", "steps"}, 1)
