import re
from graphlib import TopologicalSorter

from tests.support import ROOT


def test_the_engines_import_one_way():
    """A module's name in a string counts as an import, since `optional` loads by name."""
    needs = {}
    for file in (ROOT / "src" / "damero" / "engines").glob("*.py"):
        source = file.read_text(encoding="utf-8")
        needs[file.stem] = re.findall(r"damero\.engines\.(\w+)", source)
        for names in re.findall(r"from damero\.engines import (.+)", source):
            needs[file.stem] += names.split(", ")
    assert "compiler" in needs["optional"]
    TopologicalSorter(needs).prepare()  # raises on a cycle
