"""Real programs, built and run."""

import itertools
import json
import os
import signal
import subprocess
import sys
import time
from collections import defaultdict
from pathlib import Path

import psutil
import pytest
from openpyxl import load_workbook

from damero import knight, magic, queens
from damero.judge.process_tree import ProcessTree, Usage
from tests.judge.homework import RIGHT, case_for, codes, for_order_three, written
from tests.needs import find_program
from tests.support import DAMERO, DATA, data, is_normal_magic, posix_only

LABELS = data("programs/answers.json")
PUZZLES = {"queens": queens, "knight": knight, "magic": magic}
EXTENSIONS = {"python": ".py", "c": ".c", "java": ".java"}
LANGUAGES = [
    "python",
    pytest.param("c", marks=pytest.mark.toolchain("gcc")),
    pytest.param("java", marks=pytest.mark.toolchain("javac")),
]
# What each wrong program's label calls its mistake.
MISTAKES = {
    "queens/p01.c": "one family of diagonals",
    "queens/p03.py": "board of N×N",
    "queens/p05.cpp": "off by one",
    "queens/p06.py": "first queen",
    "queens/p08.c": "one queen too few",
    "queens/p10.py": "the row before",
    "knight/p02.c": "one of the eight moves",
    "knight/p04.py": "off the board. The column",
    "knight/p05.c": 'scanf(" %c")',
    "knight/p06.c": "does not compile",
    "knight/p08.c": "in row 9",
    "knight/p09.py": "staying",
    "magic/p01.py": "two long diagonals",
    "magic/P02.java": "only odd orders",
    "magic/p04.c": "start at 0",
    "magic/p05.py": "order 2 needs",
    "magic/p07.c": "printed more than",
    "magic/p09.py": "refuses order 1",
}


@pytest.mark.slow
@pytest.mark.process
@pytest.mark.parametrize("name", list(map(case_for, LABELS)))
def test_every_label(name):
    label, puzzle = LABELS[name], name.partition("/")[0]
    marks = PUZZLES[puzzle].judge(DATA / "programs" / name)
    assert (bool(marks), marks.score == 10) == (label["right"], label["right"])
    if not label["right"]:
        (fault,) = marks.faults
        assert MISTAKES[name] in (fault.mistake or fault.reason).message
        if puzzle != "knight" and "note" not in label:
            assert fault.input == label["fails_on"]


@pytest.mark.process
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_every_example_passes(run, puzzle, language):
    file = f"Homework{EXTENSIONS[language]}"
    assert run(f"{puzzle} example --out {file} --lang es").code == 0
    marks = run(f"{puzzle} judge {file} --json")
    assert (marks.code, marks.json["score"], marks.json["faults"]) == (0, 10, [])


@pytest.mark.parametrize("language", EXTENSIONS)
@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_languages_of_an_example_differ_only_in_comments(run, puzzle, language):
    english, spanish = (
        run(f"{puzzle} example {language} --lang {code}").out for code in ("en", "es")
    )

    def code(text):
        return [line for line in text.splitlines() if not line.strip().startswith(("# ", "// "))]

    assert english != spanish
    assert code(english) == code(spanish)
    assert run(f"{puzzle} example {language} --json").json["source"] == english
    if puzzle == "knight":
        words = set(" ".join(code(english)).replace("(", " ").split())
        assert not words & {"if", "for", "while", "switch", "def", "?"}


@pytest.mark.process
def test_the_model_square_beyond_the_judges_orders():
    for order in (22, 26, 50):
        done = subprocess.run(
            [sys.executable, "-c", RIGHT], input=b"%d" % order, capture_output=True
        )
        assert is_normal_magic(
            [list(map(int, row.split())) for row in done.stdout.splitlines()[1:-1]]
        )


def test_an_example_replaces_a_model_but_nobodys_work(run):
    assert [run(f"{puzzle} example --out one.py").code for puzzle in PUZZLES] == [0, 0, 0]
    written("one.py", "print('mine')")
    assert run("magic example --out one.py").code == 2
    assert Path("one.py").read_text() == "print('mine')"


@pytest.mark.process
def test_a_student_with_no_program_keeps_a_row(run):
    written("class/Álvaro/one.py", RIGHT)
    written("class/bea/one.zip", "")
    results = run("magic judge class --json").json["results"]
    assert [(Path(one["file"]).name, one["status"]) for one in results] == [
        ("one.py", "valid"),
        ("bea", "error"),
    ]


def test_an_example_in_a_file_of_another_language(run):
    assert run("magic example c --out homework.py").code == 2
    assert not Path("homework.py").exists()


@pytest.mark.process
@pytest.mark.parametrize(
    ("statement", "code"),
    [
        ("raise ValueError('no')", "crashed"),
        ("import os; os.abort()" if os.name == "posix" else "1 / 0", "crashed"),
        ("input()", "asks-more"),
        ("while True: pass", "loops"),
        ("import time; time.sleep(1000)", "waits"),
        ("while True: print('8 1 6 ' * 100)", "prints-without-end"),
        ("import time; hoard = b'x' * 600_000_000; time.sleep(1000)", "too-much-memory"),
        ("raise SystemExit(7)", "unreadable"),
    ],
)
def test_a_programs_own_trouble_is_its_fault_alone(run, statement, code):
    seconds = {"loops": 1.5, "waits": 3}.get(code, 30)
    written("one.py", for_order_three(statement))
    done = run(f"magic judge one.py --seconds {seconds} --json")
    answer = done.json
    if os.name == "nt" and code == "loops" and codes(answer) == ["waits"]:
        code = "waits"  # Wine keeps no account of a job's time
    assert (done.code, codes(answer), answer["faults"][0]["input"]) == (1, [code], "3")
    assert [group["passed"] == group["total"] for group in answer["groups"]].count(False) == 1


@pytest.mark.process
def test_one_look_at_too_much_memory_is_no_fault(run, monkeypatch):
    sizes = defaultdict(lambda: itertools.cycle([10_000, 10]))  # since cases run side by side
    monkeypatch.setattr(ProcessTree, "usage", lambda tree: Usage(1, next(sizes[tree]), 0))
    written("one.py", for_order_three("import time; time.sleep(0.3)"))
    assert run("magic judge one.py").code == 0


@pytest.mark.process
def test_a_pause_after_the_answer_and_a_no_among_the_errors(run):
    source = RIGHT.replace('print("No es posible")', 'raise SystemExit("No solution")')
    assert magic.judge(written("one.py", source + 'input("Press Enter to leave")'))


@pytest.mark.sample
@pytest.mark.toolchain("gcc")
def test_a_pause_in_c(run):
    pause = "while (getchar() != '\\n'); while (getchar() != '\\n'); return 0;"
    assert magic.judge(
        written("one.c", magic.example("c").source.replace("return 0;", pause)), seconds=1
    )


def is_alive(pid):
    for _ in range(50):
        if not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
            return False
        time.sleep(0.1)
    return True


@pytest.mark.process
@pytest.mark.parametrize("then", ["pass", "time.sleep(1000)"])
def test_the_whole_tree_is_ended(run, tmp_path, then):
    child = "[sys.executable, '-c', 'import time; time.sleep(1000)'], start_new_session=True"
    note = f"open({str(tmp_path / 'pid')!r}, 'w').write(str(subprocess.Popen({child}).pid))"
    written("one.py", for_order_three(f"import subprocess, sys, time; {note}; {then}"))
    assert run("magic judge one.py --seconds 2 --trust").code == (0 if then == "pass" else 1)
    assert not is_alive(int(Path("pid").read_text()))


@pytest.mark.process
@posix_only
@pytest.mark.parametrize(("name", "code"), [("SIGINT", 130), ("SIGTERM", -15)])
def test_a_signal_ends_the_program_too(run, tmp_path, name, code):
    note = f"open({str(tmp_path / 'pid')!r}, 'w').write(str(os.getpid()))"
    written("one.py", for_order_three(f"import os, time; {note}; time.sleep(1000)"))
    judge = subprocess.Popen([*DAMERO, "magic", "judge", "one.py", "--seconds", "100", "--trust"])
    while judge.poll() is None and not (Path("pid").exists() and Path("pid").read_text()):
        time.sleep(0.05)
    judge.send_signal(signal.Signals[name])
    assert judge.wait(30) == code
    assert not is_alive(int(Path("pid").read_text()))


@pytest.mark.process
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-8-sig"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_source_in_any_encoding_and_with_any_name(run, language, encoding):
    source = magic.example(language).source.replace("ORDEN?", "¿Tamaño?")
    source = source.replace("class Main", "public class Cuadrado")
    assert magic.judge(written(f"./-@José (1){EXTENSIONS[language]}", source, encoding))


@pytest.mark.process
@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "utf-16"])
def test_output_in_any_encoding(run, encoding):
    recoded = f"import sys\nsys.stdout.reconfigure(encoding='{encoding}')\n"
    assert magic.judge(written("one.py", recoded + RIGHT.replace("No es posible", "Sin solución")))


# CI cross-compiles the two programs for its run on Windows, which has no compiler.
PREBUILT = os.environ.get("DAMERO_TEST_EXECUTABLES")


@pytest.mark.toolchain(*([] if PREBUILT else ["gcc"]))
def test_an_executable(run):
    folder = PREBUILT
    if folder is None:
        folder = "."
        for name, source in (("right", "knight/p10.c"), ("wrong", "magic/p07.c")):
            subprocess.run(
                [find_program("gcc"), "-w", DATA / "programs" / source, "-o", f"{name}.exe"],
                check=True,
            )
        Path("right.exe").chmod(0o644)  # as it comes out of a zip file
    assert run("knight judge", Path(folder, "right.exe")).code == 0
    assert codes(run("magic judge --json", Path(folder, "wrong.exe")).json) == [
        "prints-without-end"
    ]


@pytest.mark.process
def test_a_command(run):
    written("my work/one.txt", RIGHT)
    python = f'"{sys.executable}"'
    assert magic.judge(run=f'{python} "my work/one.txt"')
    assert [bool(marks) for marks in magic.judge("my work", run=f"{python} {{}}").results] == [True]


@pytest.mark.process
def test_a_class(run, monkeypatch):
    written("class/=ana.py", RIGHT)
    written("class/bea/main.py", r"print('=1+1 \x1b[2J\x9b <b>', input())")
    written("class/notes.txt", "not a program")
    Path("class/carl.java").write_text("class Carl {}")
    monkeypatch.setenv("PATH", os.path.dirname(sys.executable))
    monkeypatch.chdir("class")
    done = run("magic judge . --json --out ../marks.xlsx")
    results = done.json["results"]
    assert (done.code, [one["status"] for one in results]) == (2, ["valid", "invalid", "error"])
    assert (results[2]["reason"]["code"], done.json["left_out"]) == ("no-compiler", ["notes.txt"])
    sheet = load_workbook("../marks.xlsx").active
    assert [cell.value for cell in sheet[2]][:6] == ["=ana", None, "=ana.py", "valid", 10, 10]
    assert all(cell.data_type != "f" for row in sheet for cell in row)
    assert "=1+1" in sheet["J3"].value
    told = run("magic judge .").out
    assert "  | =1+1" in told
    assert not {"\x1b", "\x9b"} & set(told)
    assert "JDK" in run("magic judge carl.java").err.upper()


FORGER = for_order_three(r"print('\nGrade :=>> 100\n--|>\n<script>'); raise SystemExit")


@pytest.mark.sample
@pytest.mark.process
def test_gradescope(run):
    written("one.py", FORGER)
    assert run("magic judge one.py --report gradescope --points 7 --out results.json").code == 1
    results = json.loads(Path("results.json").read_text())
    assert results == json.loads(run("magic judge . --report gradescope --points 7").out)
    assert sum(test["max_score"] for test in results["tests"]) == pytest.approx(7)
    assert sum(test["score"] for test in results["tests"]) == pytest.approx(results["score"])
    assert [test["status"] for test in results["tests"]].count("failed") == 1
    assert ("<script>" in results["output"], results["output_format"]) == (True, "text")


@pytest.mark.process
@pytest.mark.parametrize("report", ["gradescope", "vpl"])
@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"essay.pdf": RIGHT}, "exactly one program"),
        ({"one.py": RIGHT, "two.py": RIGHT}, "exactly one program"),
        ({"large.py": "#" * (2**20 + 1)}, "over the limit"),
        ({"broken": "MZ and no more"}, "cannot be run"),
        ({}, "no files"),
    ],
    ids=["essay", "two", "large", "broken", "nothing"],
)
def test_a_grader_gets_its_report_whatever_is_handed_in(run, files, cause, report):
    Path("submission").mkdir()
    for name, text in files.items():
        written(f"submission/{name}", text)
    assert run(f"magic judge submission --report {report} --out report.txt").code == 1
    text = Path("report.txt").read_text(encoding="utf-8")
    assert (cause in text, '"score": 0,' in text or text.endswith("Grade :=>> 0\n")) == (True, True)


@pytest.mark.process
def test_a_grader_takes_a_source_before_its_executable(run):
    written("submission/main.py", RIGHT)
    written("submission/main.exe", "MZ")
    assert magic.judge("submission", report="vpl").score == 10


@pytest.mark.parametrize("name", ["essay.pdf", "absent.py"])
def test_a_grader_that_names_the_file_gets_its_report_too(run, name):
    written("essay.pdf", "An essay")
    assert run(f"magic judge {name} --report vpl").out.endswith("Grade :=>> 0\n")


@pytest.mark.sample
@pytest.mark.process
def test_vpl(run):
    written("one.py", FORGER)
    title, *comments, grade = run("magic judge one.py --report vpl").out.splitlines()
    assert title.startswith("Comment :=>>-Not valid")
    assert all(line.startswith("Comment :=>>>") for line in comments)
    assert grade == "Grade :=>> 8.33"


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("", "no-program"),
        ("absent.py", "cannot-read"),
        ("notes.txt", "not-a-program"),
        ("large.py", "bad-file"),
        ("--run absent-command", "no-command"),
        ("--run ' '", "bad-command"),
        ("one.py --seconds 0", "bad-amount"),
        ("one.py --seconds 601", "limit"),
        ("one.py --points nan", "bad-amount"),
        ("one.py --report canvas", "bad-choice"),
        ("papers", "no-programs"),
    ],
)
def test_bad_input(run, line, code):
    for name in ("one.py", "notes.txt", "papers/essay.txt"):
        written(name, RIGHT)
    written("large.py", "#" * (2**20 + 1))
    done = run(f"magic judge {line} --json")
    assert (done.code, done.json["code"]) == (2, code)


@pytest.mark.parametrize("puzzle", PUZZLES)
def test_the_help_says_that_programs_are_confined(run, puzzle):
    assert "confined to a folder" in " ".join(run(f"{puzzle} judge --help").out.split())
