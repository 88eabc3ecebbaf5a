"""The public API is a promise: names and arguments may be added, but never taken away."""

import inspect
import pickle

import numpy as np
import pytest

import damero
from damero import InputError, knight, magic, queens, regions
from damero.cli.main import root
from tests import surface
from tests.support import DATA

RELEASES = sorted((DATA / "surface").glob("*.txt"))


def lost():
    released = {fact for file in RELEASES for fact in file.read_text("utf-8").splitlines()}
    return sorted(released - set(surface.facts()))


def test_nothing_released_is_lost():
    assert lost() == []


def test_additions_are_allowed(monkeypatch):
    def ask(order=3, language=None, *, family=None): ...

    monkeypatch.setattr(magic, "ask", ask)
    monkeypatch.setattr(magic, "a_new_name", ask, raising=False)
    monkeypatch.setattr(magic, "__all__", [*magic.__all__, "a_new_name"])
    assert lost() == []


@pytest.mark.parametrize(
    ("ask", "fact"),
    [
        (lambda queens: None, "takes seed by name"),
        (lambda n, *, seed=None: None, "takes queens by name"),
        (lambda *, queens, seed=None: None, "takes queens in place 0"),
        (lambda queens, *, seed=0: None, "has the default seed=None"),
        (lambda queens, board, *, seed=None: None, "needs no more than (queens)"),
    ],
)
def test_a_changed_signature_is_caught(monkeypatch, ask, fact):
    monkeypatch.setattr(queens, "ask", ask)
    assert f"damero.queens.ask {fact}" in lost()


def test_a_removed_name_field_option_or_command_is_caught(monkeypatch):
    commands = root.get_command(None, "queens").commands
    kept = [option for option in commands["count"].params if option.name != "cluster"]
    monkeypatch.delattr(knight, "ask")
    monkeypatch.delattr(knight.Route, "moves")
    monkeypatch.setattr(commands["count"], "params", kept)
    monkeypatch.delitem(commands, "list")
    assert {
        "damero.knight.ask exists",
        "damero.knight.Route has moves",
        "`damero queens count` takes --cluster with a value",
        "`damero queens list` exists",
    } <= set(lost())


def test_three_answers():
    found, impossible = magic.make(3), magic.make(2)
    unknown = magic.puzzle(8, clues=5, timeout=0.01)
    assert (bool(found), bool(impossible)) == (True, False)
    assert (np.asarray(found).dtype, np.asarray(found, float).dtype) == (np.int64, float)
    with pytest.raises(InputError):
        np.asarray(magic.make(20), np.int8)
    with pytest.raises(TimeoutError):
        bool(unknown)
    for answer in (impossible, unknown):
        with pytest.raises(ValueError, match=answer.reason.message[:9]):
            np.asarray(answer)


def test_results_are_immutable():
    results = [queens.place(4), queens.place(3), queens.check(["a1"]), magic.sheet(count=1)]
    results += [queens.export(4), queens.compare(4, methods="backtracking"), damero.Board(4)]
    results += [regions.puzzle(5), damero.lesson("knight-warnsdorff")]
    for result in results:
        for name in [name for name in dir(result) if not name.startswith("_")]:
            with pytest.raises(AttributeError):
                setattr(result, name, None)
            with pytest.raises(AttributeError):
                delattr(result, name)
    two = regions.place(["AAAA", "BBBB", "CCCC", "DDDD"])
    for cells in (two.queens, two.other, pickle.loads(pickle.dumps(two)).queens):
        with pytest.raises(ValueError, match="read-only"):
            cells[0] = 0, 0


def test_a_list_that_has_been_read_is_not_saved_as_whole(tmp_path):
    listed = queens.solutions(8)
    next(listed)
    with pytest.raises(InputError, match="has been read"):
        damero.write(listed, tmp_path / "list.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("use", "make"),
    [
        (queens.check, lambda: queens.place(3)),
        (knight.check, lambda: knight.tour(4)),
        (magic.complete, lambda: magic.make(2)),
    ],
)
def test_an_impossible_answer_is_bad_input(use, make):
    with pytest.raises(InputError) as caught:
        use(make())
    assert pickle.loads(pickle.dumps(caught.value)).reason.code == make().reason.code


def test_results_and_errors_cross_processes():
    for result in (queens.count(4), queens.place(4), magic.make(2), knight.move("a1", "a2")):
        assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
    with pytest.raises(InputError) as caught:
        magic.make(0)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.process  # the judge may try to run a file that another call wrote
@pytest.mark.parametrize(
    "junk",
    [
        # Some arguments accept a number, and the call then does its whole job.
        *(pytest.param(number, marks=pytest.mark.slow) for number in (0, -1, 2.5, True)),
        pytest.param(np.int64(3), marks=pytest.mark.slow),
        np.array(3),
        "",
        "x",
        b"x",
        (),
        (1,),
        (1, 2, 3),
        {1: 2},
        [[]],
        [[1], [1, 2]],
        pytest.param([None], marks=pytest.mark.sample),
        pytest.param(object(), marks=pytest.mark.sample),
    ],
    ids=lambda junk: type(junk).__name__,
)
@pytest.mark.compile
def test_junk_gives_a_result_or_an_input_error(junk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    usual = {"board": 4, "order": 3, "grid": 3, "source": "a1", "destination": "b3", "queens": 2}
    usual |= {"cells": ["a1"], "tour": [[1]], "square": [[1]], "path": "absent", "name": "x"}
    usual |= {"date": "2000-01-01", "count": 1, "sizes": 4, "methods": "backtracking"}
    usual |= {"puzzle": "ABBB/AACB/DCCC/DDDC", "side": 5, "precision": 0.5}
    own = {damero.lesson: {"name": "knight-warnsdorff"}, knight.check: {"board": 1}}
    own |= {knight.tour: {"board": 3}, magic.birthday: {"order": 4}}
    own |= {module.estimate: {"timeout": 0.01} for module in (queens, knight, magic)}
    # Homework runs its model on every case, so it gets tasks that have just one.
    own |= {queens.homework: {"task": "count"}, knight.homework: {"task": "tour", "sizes": 5}}
    own |= {magic.homework: {"sizes": 3}}
    functions = [value for _, value in surface.public_names() if inspect.isfunction(value)]
    answers, refusals = [], []
    for function in set(functions) - {damero.serve, damero.site, damero.write, knight.ask}:
        names = set(inspect.signature(function).parameters) - {"cluster"}
        sound = {name: usual[name] for name in names & set(usual)} | own.get(function, {})
        for name in names:
            try:  # any other exception fails the test
                answers.append(repr(function(**sound | {name: junk})))
            except InputError as error:
                refusals.append(str(error))
    # If `usual` went out of date, every call would be refused before it met the junk.
    assert (len(answers) > 10, len(refusals) > 10) == (True, True)
    assert [text for text in refusals if not text.strip() or "\n" in text] == []
