"""An assignment as a Kattis problem package, which DOMjudge imports.

A contest's judge has no damero, and sees one case at a time. So the statement prescribes the
output, and the package has a small validator of its own wherever right answers can differ.
"""

import json
import math
import uuid
from collections.abc import Sequence

from damero import locale
from damero.draw import document
from damero.judge import examples, model_source
from damero.judge.assignment import Assignment, most_output
from damero.judge.homework import statement
from damero.judge.homework.graders import zipped
from damero.judge.task import CaseResult

_MEGABYTE, _USUAL_OUTPUT_MEGABYTES = 2**20, 8
_INPUT_VALIDATOR = """import re
import sys

sys.exit(42 if re.fullmatch({pattern!r}, sys.stdin.read()) else 43)
"""
_OUTPUT_VALIDATOR = """import math
import sys

words = sys.stdin.buffer.read().decode(errors="replace").split()
with open(sys.argv[2], encoding="utf-8") as answer:
    expected = answer.read().split()
sys.stdin = open(sys.argv[1], encoding="utf-8")
# @read


{rule}

if expected == "@no-solution".split():
    is_accepted = " ".join(words).lower() == " ".join(expected).lower()
else:
    try:
        is_accepted = is_right(words)
    except (ValueError, IndexError):
        is_accepted = False
sys.exit(42 if is_accepted else 43)
"""


def package(
    assignment: Assignment, model: str, runs: Sequence[CaseResult], samples: Sequence[CaseResult]
) -> dict[str, bytes]:
    """The package as a folder, for `verifyproblem`, and as a ZIP file to upload."""
    question = list(statement.question(assignment, is_exact=True))
    texts = {
        "problem.yaml": _metadata(assignment, question[0].text),
        "domjudge-problem.ini": f"timelimit = {assignment.seconds:g}\n",
        f"problem_statement/problem.{locale.current()}.tex": document.in_tex(question),
        "input_validators/validate.py": _INPUT_VALIDATOR.format(pattern=_pattern(assignment)),
        "submissions/accepted/model.py": model,
        "submissions/wrong_answer/guess.py": "print(-2)\n",
    }
    if name := assignment.task.validator:
        rule = (examples.folder_of(assignment.puzzle) / f"{name}.validator.py.in").read_text(
            "utf-8"
        )
        validator = model_source.filled(_OUTPUT_VALIDATOR.format(rule=rule), assignment)
        texts["output_validators/validator/validate.py"] = validator
    by_input = {run.case.typed: run for run in runs}
    shown = {sample.case.typed for sample in samples}
    secret = [run for typed, run in by_input.items() if typed not in shown]
    # A package must have a secret case. With so few, a sample would give it away.
    for folder, some in (("sample", samples if secret else []), ("secret", secret or samples)):
        for number, run in enumerate(some, 1):
            texts[f"data/{folder}/{number:04}.in"] = run.case.typed and f"{run.case.typed}\n"
            texts[f"data/{folder}/{number:04}.ans"] = run.output
    files = {path: text.encode() for path, text in texts.items()}
    short_name = assignment.puzzle + assignment.task.name.replace("-", "")
    return {f"{short_name}.zip": zipped(files)} | {f"{short_name}/{k}": v for k, v in files.items()}


def _metadata(assignment: Assignment, title: str) -> str:
    """The package's `problem.yaml`. JSON's way of writing a text is YAML's too."""
    megabytes = math.ceil(max(map(most_output, assignment.cases)) / _MEGABYTE)
    lines = [
        f"name: {json.dumps(title, ensure_ascii=False)}",
        f"uuid: {uuid.uuid5(uuid.NAMESPACE_OID, assignment.puzzle + assignment.as_toml())}",
        f"validation: {'custom' if assignment.task.validator else 'default'}",
    ]
    if megabytes > _USUAL_OUTPUT_MEGABYTES:
        lines += ["limits:", f"  output: {megabytes}"]
    return "\n".join([*lines, ""])


def _pattern(assignment: Assignment) -> str:
    """The regular expression of any of the assignment's inputs."""
    row = r"[.*]+" if "grid" in assignment.task.optional else r"\d+(?: \d+)*"
    sizes = "|".join(map(str, assignment.setup.sizes))
    return "".join(
        f"(?:{row}\n)+" if "grid" in line[1::2] else model_source.pattern_of(line, sizes) + "\n"
        for line in assignment.setup.template.lines()
    )
