"""NumPy's default integer has 32 bits in a browser, so no array of the puzzles may rely on it."""

import ast

import pytest

from tests.support import ROOT

SOURCE = ROOT / "src" / "damero"
# For each function that makes an array, the place of its dtype among the arguments.
MAKERS = {"array": 1, "empty": 1, "zeros": 1, "ones": 1, "full": 2, "indices": 1, "arange": 3}
DEFAULT_INTEGERS = ("int", "np.int_", "np.intp")


def unnamed(code):
    """The lines on which an array gets the platform's integer."""
    for call in ast.walk(ast.parse(code)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute):
            name = call.func.attr
            if name in MAKERS and ast.unparse(call.func.value) == "np":
                given = call.args[MAKERS[name] :]
            elif name == "astype":
                given = call.args
            elif name == "cumsum":
                given = []
            else:
                continue
            kinds = [*given, *(word.value for word in call.keywords if word.arg == "dtype")]
            if not kinds or ast.unparse(kinds[0]) in DEFAULT_INTEGERS:
                yield call.lineno


@pytest.mark.parametrize(
    "package", ["model", "backends", "solving", "queens", "knight", "magic", "regions"]
)
def test_every_array_names_its_dtype(package):
    files = sorted((SOURCE / package).rglob("*.py"))
    assert files
    assert [f"{file}:{line}" for file in files for line in unnamed(file.read_text("utf-8"))] == []


def test_the_search_for_unnamed_dtypes_finds_them():
    code = "np.arange(9)\nnp.zeros(3, int)\nnp.zeros(3, np.int64)\nx.cumsum()\nnp.full(2, -1)"
    assert list(unnamed(code)) == [1, 2, 4, 5]
