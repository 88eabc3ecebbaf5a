"""The public API is a promise: names and arguments may be added here, but never taken away."""

import inspect
import pickle

import numpy as np
import pytest

import damero
from damero import InputError, knight, magic, queens

POSITION = "board * queens pins pin_file blocks diagonals"
LIMITS = "timeout threads"
PUBLIC = {
    damero: {
        "lesson": "name * seed",
        "read": "path * kind",
        "serve": "* port browser",
        "write": "result path",
        "": "Board Cell Found Impossible InputError Lesson Note Step Unknown Verdict"
        " knight magic queens",
    },
    queens: {
        "ask": "queens * seed",
        "check": "cells * board queens columns",
        "count": f"{POSITION} up_to_symmetry checkpoint cluster {LIMITS}",
        "place": f"{POSITION} random seed steps {LIMITS}",
        "solutions": f"{POSITION} limit up_to_symmetry {LIMITS}",
        "": "Placement",
    },
    knight: {
        "ask": "source_col source_row dest_col dest_row",
        "check": "tour * board closed",
        "count": f"board * closed {LIMITS}",
        "move": "source destination * board steps",
        "path": f"source destination * board steps {LIMITS}",
        "tour": f"board * closed start end random seed steps {LIMITS}",
        "": "Distances Route Tour",
    },
    magic: {
        "ask": "order",
        "baizi": f"* random seed {LIMITS}",
        "check": "square * require given",
        "complete": f"grid * pins seed {LIMITS}",
        "count": f"grid * pins up_to_symmetry {LIMITS}",
        "make": "order * method direction pandiagonal associative random first increment sum"
        f" seed steps {LIMITS}",
        "methods": "order",
        "puzzle": f"order * clues key seed {LIMITS}",
        "": "Method Puzzle Square",
    },
}


def arguments(function):
    parameters = inspect.signature(function).parameters.values()
    keywords = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY]
    positional = [p.name for p in parameters if p.name not in keywords]
    return " ".join([*positional, *["*"] * bool(keywords), *keywords])


@pytest.mark.parametrize("module", PUBLIC, ids=lambda module: module.__name__)
def test_names_and_arguments(module):
    functions = {name: listed for name, listed in PUBLIC[module].items() if name}
    assert set(module.__all__) == {*functions, *PUBLIC[module][""].split()}
    assert {name: arguments(getattr(module, name)) for name in functions} == functions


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


def test_results_and_errors_cross_processes():
    for result in (queens.count(4), queens.place(4), magic.make(2), knight.move("a1", "a2")):
        assert repr(pickle.loads(pickle.dumps(result))) == repr(result)
    with pytest.raises(InputError) as caught:
        magic.make(0)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.parametrize(
    "junk",
    [
        0,
        -1,
        2.5,
        True,
        "",
        "x",
        b"x",
        (),
        (1,),
        (1, 2, 3),
        {1: 2},
        [[]],
        [[1], [1, 2]],
        [None],
        object(),
    ],
    ids=lambda junk: type(junk).__name__,
)
def test_junk_gives_a_result_or_an_input_error(junk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    usual = {"board": 4, "order": 3, "grid": 3, "source": "a1", "destination": "b3", "queens": 2}
    usual |= {"cells": ["a1"], "tour": [[1]], "square": [[1]], "path": "absent", "name": "x"}
    functions = [getattr(m, name) for m in PUBLIC for name in PUBLIC[m] if name]
    told = []
    for function in set(functions) - {damero.serve, damero.write, knight.ask}:
        names = set(inspect.signature(function).parameters) - {"cluster"}
        for name in names:
            try:
                told.append(
                    repr(function(**{k: usual[k] for k in names & set(usual)} | {name: junk}))
                )
            except InputError as error:
                told.append(str(error))
    assert all(told)
