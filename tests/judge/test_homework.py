"""The homework's folder, and each grader's files in a mock of that grader's layout."""

import io
import json
import os
import re
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import suppress
from pathlib import Path
from random import Random

import psutil
import pytest
from pypdf import PdfReader

import damero
from damero import magic, queens
from damero.judge.assignment import chosen, tasks_of
from tests.judge.homework import case_for, marks, written
from tests.needs import find_program
from tests.support import linux_only

pytestmark = pytest.mark.process
MEMORY = 128 * 2**20
HEADERS = ("algorithm", "cmath", "iomanip", "iostream", "string", "vector")
ONE = {
    language: queens.example(language, task="one").source for language in ("python", "c", "java")
}
IN_CPP = "".join(f"#include <{name}>\n" for name in HEADERS) + ONE["c"]
ON_THE_PATH = os.environ | {
    "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
}
TASKS = [(puzzle, name) for puzzle in ("queens", "knight", "magic") for name in tasks_of(puzzle)]
VARIANTS = [
    (
        "queens",
        {"task": "one", "input": r"{n} {n}\n({from.col}, {from.rank})\n{grid}", "sizes": "4-6"},
    ),
    ("queens", {"task": "all", "input": "{from}", "sizes": 6}),
    ("queens", {"task": "count", "input": "{grid}", "sizes": 6}),
    ("queens", {"task": "all", "input": "", "sizes": 5}),
    (
        "knight",
        {"task": "move", "input": "go\n{from.row},{from.col} {to}", "base": 0, "off_board": True},
    ),
    (
        "knight",
        {"task": "moves", "input": "{n}\n{from.row} {from.col}", "base": 0, "sizes": "3,12"},
    ),
    ("knight", {"task": "distance", "input": "{n} {from.file}{from.rank}-{to}", "sizes": "3,12"}),
    ("knight", {"task": "tour", "input": "{n}\n{from}", "sizes": "1-7,20", "all": False}),
    ("knight", {"task": "check", "input": "{grid}", "base": 0, "sizes": 6}),
    ("magic", {"task": "check", "require": "normal"}),
]
EVERY = [*((puzzle, {"task": name}) for puzzle, name in TASKS), *VARIANTS]
IDS = [f"{puzzle}-{options['task']}-{place}" for place, (puzzle, options) in enumerate(EVERY)]


@pytest.mark.slow
@pytest.mark.parametrize("function", [None, "build"])
@pytest.mark.parametrize(("puzzle", "options"), EVERY, ids=IDS)
def test_each_model_earns_full_marks_by_its_task_file(run, puzzle, options, function):
    module = getattr(damero, puzzle)
    with damero.locale.speaking("es" if function else "en"):
        damero.write(module.homework(function=function, **options), "set")
    found = module.judge("set/model.py", task="set/task.toml")
    assert (found.score, ("Correcto" if function else "Valid") in repr(found)) == (10, True), found
    assert "@" not in Path("set/model.py").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "line"),
    [
        case_for(f"Model.{extension}", line)
        for extension in ("c", "java")
        for line in ("queens --task one", "knight --task tour --sizes 3-9", "magic --task odd")
    ],
)
def test_the_models_in_c_and_java(run, name, line):
    puzzle, options = line.split(maxsplit=1)
    assert run(f"{puzzle} example {options} --out {name} --lang es").code == 0
    assert run(f"{puzzle} judge {name} {options}").code == 0


@pytest.mark.sample
def test_the_statement(run):
    typed = r"<b>*_[x] & `y`\n{n}"
    assert (
        run("magic homework --task odd --sizes 3-11:2 --out set --lang es --input", typed).code == 0
    )
    text, (page,) = (
        Path("set/statement.md").read_text("utf-8"),
        PdfReader("set/statement.pdf").pages,
    )
    for shown in ("Cuadrados mágicos de orden impar", "<b>*_[x] & `y`", "8 1 6", "hasta 11"):
        assert (shown in text, shown in page.extract_text()) == (True, True), shown


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        "knight homework --task tour",
        "queens homework",
        "queens homework --task count",
        "magic homework --task odd --sizes 5 --input ''",
    ],
)
def test_a_task_that_could_be_memorised_is_told_a_better_one(run, line):
    (warning,) = run(f"{line} --json").json["warnings"]
    assert run(warning["message"].partition(": damero ")[2] + " --json").json["warnings"] == []


@pytest.mark.slow
def test_a_sample_gives_away_no_only_answer_and_a_slow_model_is_told():
    assert "92" not in queens.homework(task="count", sizes=8, input="").statement.split("## Ex")[1]
    (warning,) = queens.homework(task="one", sizes="4-8,40", seconds=0.5).warnings
    assert warning.code == "model-too-slow"


@pytest.mark.slow
def test_an_edited_file_is_not_replaced(run):
    line = "magic homework --task odd --for kattis --out set"
    assert [run(line).code, run(line).code] == [0, 0]
    written("set/statement.md", "My own words")
    assert (run(line).code, Path("set/statement.md").read_text()) == (2, "My own words")
    assert run(f"{line} --sizes 3-7:2 --force").code == 0
    assert len(list(Path("set").rglob("*.in"))) == 3
    assert run(f"magic homework --out {written('file', 'text')}").code == 2


@linux_only
@pytest.mark.parametrize("is_right", [True, False])
def test_gradescope(run, tmp_path, is_right):
    run("queens homework --task one --points 7 --lang es --for gradescope --out set")
    root = tmp_path / "autograder"
    zipfile.ZipFile("set/gradescope/autograder.zip").extractall(root / "source")
    written("autograder/submission/parts.py", ONE["python"] if is_right else "print('No')")
    written("autograder/submission/main.py", "import parts\nprint()")
    written("autograder/submission/damero/__main__.py", "")  # it must not take damero's place
    (root / "results").mkdir()
    script = (root / "source/run_autograder").read_text().replace("/autograder", str(root))
    assert subprocess.run(["bash", "-c", script], cwd=root, env=ON_THE_PATH).returncode == 0
    results = json.loads((root / "results/results.json").read_text())
    assert (results["score"], "Nota" in results["output"]) == (7 if is_right else 0, True)
    assert subprocess.run(["bash", "-n", root / "source/setup.sh"]).returncode == 0
    assert "numpy" in (root / "source/requirements.txt").read_text()


def by_vpl(*names):
    """The last line of the report, and the most memory that the job's processes had together."""
    variables = "".join(f"export VPL_SUBFILE{k}='{name}'\n" for k, name in enumerate(names))
    written("vpl_environment.sh", f"{variables}export VPL_SUBFILES='a b' VPL_MAXMEMORY={MEMORY}")
    script = queens.homework(task="one", graders="vpl").files["vpl/vpl_evaluate.sh"]
    subprocess.run(["bash", "-c", script], check=True)
    with open("report", "w") as report:
        job, most = psutil.Popen("./vpl_execution", stdout=report, env=ON_THE_PATH), 0
    while job.poll() is None:
        with suppress(psutil.Error):
            processes = [job, *job.children(recursive=True)]
            most = max(most, sum(one.memory_info().rss for one in processes))
        time.sleep(0.02)
    return Path("report").read_text().splitlines()[-1], most


@linux_only
@pytest.mark.parametrize(
    ("name", "source"),
    [("my one.py", ONE["python"]), case_for("one.cpp", IN_CPP), case_for("Main.java", ONE["java"])],
    ids=["python", "c++", "java"],
)
def test_a_right_program_fits_vpl(run, name, source):
    grade, most = by_vpl(written(name, source))
    assert (grade, most < MEMORY) == ("Grade :=>> 10", True), most


@linux_only
def test_vpl_takes_several_files(run):
    names = written("parts.py", ONE["python"]), written("main.py", "import parts\nprint()")
    assert by_vpl(*names)[0] == "Grade :=>> 10"


@linux_only
@pytest.mark.parametrize("names", [["one.py"], []])
def test_a_program_that_would_not_fit_vpl_or_none_gets_a_report(run, names):
    written("one.py", "import time; hoard = b'x' * 200_000_000; time.sleep(2); print('No')")
    assert by_vpl(*names)[0] == "Grade :=>> 0"
    assert ("of memory" if names else "Cannot read") in Path("report").read_text()


def exit_code_of(source, arguments, typed, monkeypatch):
    """What a validator exits with, run in this process."""
    monkeypatch.setattr(sys, "argv", ["validate.py", *map(str, arguments)])
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
    with pytest.raises(SystemExit) as exited:
        exec(source, {})
    sys.stdin.close()
    return exited.value.code


@pytest.mark.slow
@pytest.mark.parametrize(("puzzle", "options"), EVERY, ids=IDS)
def test_kattiss_validators_agree_with_the_judge(run, monkeypatch, puzzle, options):
    """On the model's answers, turned upside down, with two words exchanged, and cut short."""
    damero.write(getattr(damero, puzzle).homework(graders="kattis", **options), "set")
    (package,), rng = Path("set/kattis").glob("*/"), Random(0)
    of_input = (package / "input_validators/validate.py").read_text("utf-8")
    inputs = {file.read_text("utf-8"): file for file in package.glob("data/*/*.in")}
    assignment = chosen(puzzle, options)
    assert {text.rstrip("\n") for text in inputs} == {case.typed for case in assignment.cases}
    assert {exit_code_of(of_input, [], text, monkeypatch) for text in inputs} == {42}
    assert exit_code_of(of_input, [], "1 junk\n", monkeypatch) == 43
    if not assignment.task.validator:
        return

    def exchanged(text):
        parts = re.split(r"(\S+)", text)
        one, other = (rng.randrange(1, max(2, len(parts)), 2) for _ in "ab")
        if len(parts) > 5:
            parts[one], parts[other] = parts[other], parts[one]
        return "".join(parts)

    def cut(text):
        return "".join(text.strip().splitlines(keepends=True)[:-1]) or "0 0 0 x"

    of_output = (package / "output_validators/validator/validate.py").read_text("utf-8")
    codes = set()
    for text, file in inputs.items():
        answer = file.with_suffix(".ans").read_text("utf-8")
        assert exit_code_of(of_output, [file, file.with_suffix(".ans")], answer, monkeypatch) == 42
        case = next(one for one in assignment.cases if one.typed == text.rstrip("\n"))
        if case.is_possible and 3 < case.given.n < 13:
            alone = chosen(puzzle, options)
            vars(alone)["cases"] = [case]
            for changed in (
                answer[::-1] if "Q" in answer else "\n".join(answer.splitlines()[::-1]),
                exchanged(answer),
                cut(answer),
            ):
                code = exit_code_of(
                    of_output, [file, file.with_suffix(".ans")], changed, monkeypatch
                )
                assert code == 43 or marks(alone, lambda *_, text=changed: text), changed
                codes.add(code)
    assert 43 in codes


@pytest.mark.toolchain("verifyproblem")
@pytest.mark.parametrize("place", [2, 7, 11])
def test_verifyproblem(run, place):
    puzzle, options = EVERY[place]
    with damero.locale.speaking("es" if place % 2 else "en"):
        damero.write(getattr(damero, puzzle).homework(graders="kattis", **options), "set")
    (package,) = Path("set/kattis").glob("*/")
    parts = ["config", "validators", "data", "submissions"]
    if shutil.which("tidy") and shutil.which("lualatex"):  # which it needs to set the statement
        parts.append("statement")
    command = [find_program("verifyproblem"), package, "--parts", *parts]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, "0 errors, 1 warning" in done.stdout) == (0, True), done.stdout
    assert sorted(zipfile.ZipFile(package.with_suffix(".zip")).namelist()) == sorted(
        file.relative_to(package).as_posix() for file in package.rglob("*") if file.is_file()
    )


def test_a_model_replaces_only_a_model(run):
    assert [run(f"magic example --task {task} --out a.py").code for task in ("odd", "check")] == [
        0,
        0,
    ]
    assert Path("a.py").read_text("utf-8") == magic.example(task="check").source


@pytest.mark.toolchain("pdflatex")
def test_the_kattis_statement_is_tex_whatever_the_template_says(run):
    assert (
        run(
            "magic homework --task odd --for kattis --lang es --out set --input", "#$%&_~^ {n}"
        ).code
        == 0
    )
    (statement,) = Path("set").rglob("*.tex")
    start = r"\documentclass{article}\newcommand\problemname[1]{#1}\begin{document}"
    written("all.tex", start + statement.read_text("utf-8") + r"\end{document}")
    done = subprocess.run(["pdflatex", "-halt-on-error", "all.tex"], capture_output=True)
    assert (done.returncode, "#$%&" in PdfReader("all.pdf").pages[0].extract_text()) == (0, True)
