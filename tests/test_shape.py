"""The rules of `docs/architecture.md` that import-linter cannot hold."""

import ast
import inspect
import re
from graphlib import CycleError, TopologicalSorter

import pytest

from damero.cli.building import examples_of
from damero.registry import PUZZLES
from tests import surface
from tests.support import ROOT, python

SOURCE = ROOT / "src" / "damero"
TREES = {
    ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__"): (
        ast.parse(file.read_text(encoding="utf-8"))
    )
    for file in SOURCE.rglob("*.py")
}
MORE_LINES = {
    "queens": ["reinas place 5 --pin a1 --block b2 --steps", "queens check a1 b2"],
    "knight": ["knight tour 5 --steps", "knight path a1 h8", "knight move a1 a2"],
    "magic": ["magic make 5 --method lozenge --steps", "magic complete 3 --pin 2,2=1"],
    "regions": ["regions place ABBB/AACB/DCCC/DDDC --steps", "regions hint AAA/BBB/CCC"],
}


@pytest.mark.process
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_one_puzzle_loads_nothing_of_the_others(puzzle, tmp_path):
    code = f"""
import sys
from damero.cli.main import run
for line in {[examples_of(puzzle)[0], *MORE_LINES.get(puzzle, [])]!r}:
    for more in (["--lang", "es"], ["--help"], ["--force", "--out", {str(tmp_path / "a.svg")!r}]):
        assert run(line.split() + more) in (0, 1)
print(*sys.modules)
"""
    loaded = [name for name in python(code).splitlines()[-1].split() if name.startswith("damero")]
    assert {other for other in PUZZLES for name in loaded if other in name} == {puzzle}


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                member = f"{node.module}.{alias.name}"
                yield member if member in TREES else node.module


def cycle_among(graph):
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_modules_import_each_other():
    # The entry point and the package's own names load the rest late, as they must.
    graph = {name: set(imports_of(tree)) for name, tree in TREES.items()}
    del graph["damero"], graph["damero.cli.process"]
    assert cycle_among(graph) is None
    graph["damero.model.cell"].add("damero.model.board")
    assert "damero.model.board" in cycle_among(graph)


def test_no_rule_or_audit_shares_code_with_a_solver():
    judges = [name for name in TREES if name.endswith((".rules", ".audit"))]
    assert len(judges) == 2 * len(PUZZLES)
    for name in [*judges, "damero.magic.measures", "damero.magic.geometry"]:
        imported = set(imports_of(TREES[name]))
        own = {module.rpartition(".")[2] for module in imported if puzzles_in(module)}
        assert own <= {"rules", "measures", "geometry", "problem"}, name
        assert not [module for module in imported if module.startswith("damero.solving")], name


def test_no_module_shadows_a_public_name():
    public = {name for name, _ in surface.public_names()} - {f"damero.{one}" for one in PUZZLES}
    assert "damero.magic.make" in public
    assert not public & set(TREES)


def test_no_sentence_steers_anything():
    """A note's code is for programs. Only the judge tells the usual mistakes by a rule's faults."""
    for name, tree in TREES.items():
        compared = [node for node in ast.walk(tree) if isinstance(node, ast.Compare)]
        by_code = [
            node for node in compared if re.match(r".*\.code (==|!=|in) [\"'(_]", ast.unparse(node))
        ]
        if not re.search(r"\.tasks\b|\.(mistakes|processes)$", name):
            assert [ast.unparse(node) for node in by_code] == [], name


def puzzles_in(module):
    return set(module.split(".")) & set(PUZZLES)


def test_the_pages_scripts_and_styles_name_no_puzzle():
    for file in (SOURCE / "web" / "static").iterdir():
        text = file.read_text(encoding="utf-8").lower()
        assert not re.findall("|".join([*PUZZLES, "queen", "♛", "♞"]), text), file.name


def is_a_truth(node):
    is_negation = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
    is_bool = isinstance(node, ast.Call) and ast.unparse(node.func) == "bool"
    return is_negation or is_bool or isinstance(node, ast.Compare | ast.BoolOp)


def test_no_list_or_text_is_multiplied_by_a_truth():
    for name, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
                is_literal = isinstance(node.left, ast.List | ast.Tuple | ast.Constant)
                assert not (is_literal and is_a_truth(node.right)), f"{name}:{node.lineno}"


def test_each_public_function_explains_its_parameters_and_its_result():
    functions = {name: value for name, value in surface.public_names() if inspect.isfunction(value)}
    assert len(functions) >= 23
    for name, function in functions.items():
        explained = re.search(r"(Args:\n.*?)?\n\nReturns:", inspect.getdoc(function), re.DOTALL)
        assert explained, name
        listed = re.findall(r"^    (\w+): ", explained[1] or "", re.MULTILINE)
        assert listed == list(inspect.signature(function).parameters), name
