import csv
import re
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest
from PIL import Image
from pypdf import PdfReader

from damero.locale import verbs_in
from damero.solving import work
from tests.cli.test_help import COMMANDS


def tree_in(file):
    text = Path(file).read_text("utf-8")
    graph = nx.DiGraph(re.findall(r"(n\d+) -> (n\d+)", text))
    labels = dict(re.findall(r'(n\d+) \[label="(.*?)"', text))
    graph.add_nodes_from(labels)  # a search that is stopped at once has a root and no edge
    path = nx.DiGraph(re.findall(r"(n\d+) -> (n\d+) \[", text))
    assert nx.is_arborescence(graph)
    return labels, [labels[node] for node in nx.topological_sort(path)]


def nodes_in(labels):
    return sum(int(label) if label.startswith("+") else 1 for label in labels)


def test_a_small_tree_is_whole(run):
    answer = run("queens place --tree tree.dot --json").json
    labels, path = tree_in("tree.dot")
    assert len(labels) == 1 + 113
    assert path[1:] == [f"{row},{col}" for row, col in answer["queens"]]
    assert any(label.endswith("×") for label in labels.values())


@pytest.mark.parametrize("kept", [50, 50_000])
@pytest.mark.parametrize(
    ("line", "uncounted"),
    [
        ("queens place 16", 1),
        ("queens place 90 --method fewest-first --timeout 0.3", 1),
        ("queens place 500 --method fewest-first --timeout 0.000001", 1),
        ("queens place 3", 1),
        ("knight tour 5", 2),
        ("knight tour 4", 17),
        ("knight tour 12 --method warnsdorff-backtracking", 2),
    ],
)
def test_folds_account_for_every_node(run, monkeypatch, kept, line, uncounted):
    """The root is no node, and nor is a knight's start."""
    monkeypatch.setattr(work, "_MOST_KEPT", kept)
    nodes = run(f"{line} --tree tree.dot --json").json["stats"]["nodes"]
    assert nodes_in(tree_in("tree.dot")[0].values()) == nodes + uncounted


def texts_in(file):
    return [shape.text for shape in ElementTree.parse(file).getroot() if shape.tag.endswith("text")]


def test_a_tree_in_each_picture(run):
    for extension in ("svg", "png", "pdf"):
        assert run(f"queens place 14 --tree tree.{extension}").code == 0
    boxes = [text for text in texts_in("tree.svg") if re.fullmatch(r"\+\d+|\d+,\d+", text or "")]
    assert nodes_in(boxes) == 1899 > len(boxes)
    assert "a dead end" in PdfReader("tree.pdf").pages[0].extract_text()
    with Image.open("tree.png") as picture:
        assert picture.width < 5000


@pytest.mark.slow
def test_a_comparison(run):
    line = "queens compare 8 30 --method backtracking --method min-conflicts --timeout 2"
    done = run(f"{line} --json --out table.csv")
    results = done.json["results"]
    assert (done.code, [one["status"] for one in results]) == (
        0,
        ["found", "found", "unknown", "found"],
    )
    assert (results[0]["stats"]["nodes"], results[2]["reason"]["code"]) == (113, "timeout")
    rows = list(csv.DictReader(Path("table.csv").read_text("utf-8-sig").splitlines()))
    assert (rows[0]["nodes"], rows[2]["status"]) == ("113", "out of time")
    run(f"{line} --out plot.svg")
    texts = texts_in("plot.svg")
    assert {"backtracking", "min-conflicts", "Evaluations, on a log scale"} <= set(texts)
    assert any(text.startswith("A hollow marker") for text in texts if text)


def test_a_batch_has_the_work_of_each_board(run):
    Path("three.txt").write_text("...\n" * 3)
    Path("four.txt").write_text("....\n" * 4)
    results = run("queens place . --method backtracking --json").json["results"]
    assert [one["stats"]["nodes"] for one in results] == [8, 5]


def test_sizes_to_compare(run):
    results = run("knight compare 3x4 5-6 5 --method warnsdorff --json").json["results"]
    assert [(one["size"], one["nodes"]) for one in results] == [("3x4", 11), (5, 24), (6, 35)]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("queens place --method tabu", "bad-choice"),
        ("queens place --method genetic --tree t.svg", "no-tree"),
        ("knight tour --method warnsdorff --tree t.svg", "no-tree"),
        ("queens place --tree t.txt", "bad-format"),
        ("queens place --tree t.svg --out t.svg", "out-in-use"),
        ("queens place 501 --method backtracking", "limit"),
        ("queens place 10001 --method annealing", "limit"),
        ("knight tour 501 --method warnsdorff", "limit"),
        ("queens compare 8 600", "limit"),
        ("queens compare 1-101", "limit"),
        ("queens compare eight", "bad-compared-size"),
        ("knight compare", "usage"),
    ],
)
def test_bad_input(run, line, code):
    done = run(f"{line} --json")
    assert (done.code, done.json["code"]) == (2, code)


@pytest.mark.parametrize("line", [line for line in COMMANDS if " " in line or line == "lesson"])
def test_spanish_verbs(run, line):
    *group, name = line.split()
    verbs = verbs_in("es", name)
    assert name == "baizi" or name not in verbs
    for verb in verbs:
        assert run(f"{' '.join(group)} {verb} --help").out.startswith(f"Usage: damero {line} ")
    assert verbs[0] in run(f"{' '.join(group)} --help --lang es").out
