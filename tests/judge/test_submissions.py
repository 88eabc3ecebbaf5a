"""From folders and ZIP files to students, and from their marks to a table and to feedback."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

from damero import InputError, magic
from damero.judge.submissions import Gathering
from tests.judge.homework import case_for, written
from tests.support import posix_only

ODD = magic.example(task="odd").source
BUILD, MAIN = ODD.partition("n = int(input())")[::2]
MAIN = "n = int(input())" + MAIN
ANA, BEN = "Ana García_101_assignsubmission_file_", "Ben O_Neil_7_assignsubmission_file"


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def gathered(tmp_path, *names, function=None):
    """Each submission's student, and the files of each of its programs."""
    found = Gathering(tmp_path / "unpacked", function, has_command=False).handed_in(names)
    programs = [
        (*one.student, *(sorted(map(str, sources.files)) for sources in one.programs.values()))
        for one in found.submissions
    ]
    return programs if found.is_a_class else programs[0][2]


def laid_out(files):
    for name, text in files.items():
        written(f"in/{name}", text)
    return "in"


C_MAIN, JAVA_MAIN = "int main() { %s }", "class %s { public static void main(String[] a) { %s } }"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a.py": "import b\nb.go()", "b.py": "def go(): pass", "notes.txt": ""}, ["a.py", "b.py"]),
        (
            {
                "main.py": "from p.b import go\ngo()",
                "p/__init__.py": "",
                "p/b.py": "",
                "test_b.py": "import p.b\nrun()",
            },
            ["main.py", "p/__init__.py", "p/b.py"],
        ),
        ({"test_it.py": "import it\nit.go()", "it.py": "def go(): pass"}, ["it.py", "test_it.py"]),
        (
            {
                "m.c": '#include "b.h"\n' + C_MAIN % "go();",
                "b.c": "void go() {}",
                "B.h": "",
                "m.exe": "MZ",
            },
            ["B.h", "b.c", "m.c"],
        ),
        (
            {
                "src/Main.java": JAVA_MAIN % ("Main", "new Board();"),
                "src/Board.java": JAVA_MAIN % ("Board", ""),
            },
            ["src/Board.java", "src/Main.java"],
        ),
        ({"ana.py": "print(1)"}, [("ana", None, ["ana.py"])]),
        (
            {"a.py": "print(1)", "b.py": "def f(): pass"},
            [("a", None, ["a.py"]), ("b", None, ["b.py"])],
        ),
        (
            {"a.py": "import b\ngo()", "b.py": "go()", "c.py": "go()"},
            [("a", None, ["a.py"]), ("b", None, ["b.py"]), ("c", None, ["c.py"])],
        ),
        (
            {
                "ana/Main.java": JAVA_MAIN % ("Main", "new Q();"),
                "ana/Q.java": "class Q {}",
                "ben/Q.java": JAVA_MAIN % ("Q", ""),
            },
            [("ana", None, ["Main.java", "Q.java"]), ("ben", None, ["Q.java"])],
        ),
        (
            {
                "ana/m.c": '#include "q.h"\n' + C_MAIN % "go();",
                "ana/q.c": "int go() {}",
                "ana/old.c": "int go() {}",
                "ana/venv/x.py": "go()",
                "ben/a.pdf": "",
            },
            [("ana", None, ["m.c", "q.c"]), ("ben", None)],
        ),
        (
            {
                "monday/ana/m.py": "go()",
                "monday/ben/m.py": "go()",
                "friday/cy.py": "go()",
                "friday/di.py": "go()",
            },
            [
                ("friday", None, ["cy.py"]),
                ("friday", None, ["di.py"]),
                ("ana", None, ["m.py"]),
                ("ben", None, ["m.py"]),
            ],
        ),
        (
            {
                f"{ANA}main.py": "import b\ngo()",
                f"{ANA}b.py": "",
                f"{BEN}/1.py": "go()",
                f"{BEN}/2.py": "go()",
            },
            [("Ana García", "101", ["b.py", "main.py"]), ("Ben O_Neil", "7", ["1.py"], ["2.py"])],
        ),
    ],
)
def test_what_is_one_submission_in_a_folder_and_in_a_zip(run, tmp_path, files, expected):
    assert gathered(tmp_path, laid_out(files)) == expected
    Path("in.zip").write_bytes(zipped(files))
    assert gathered(tmp_path, "in.zip") == expected


def test_files_that_are_named_one_by_one(run, tmp_path):
    laid_out({"ana/main.py": "import b\ngo()", "ana/b.py": "", "ben/main.py": "go()"})
    assert gathered(tmp_path, "in/ana/main.py", "in/ana/b.py") == ["b.py", "main.py"]
    assert gathered(tmp_path, "in/ana/main.py") == ["main.py"]
    assert [one[0] for one in gathered(tmp_path, "in/*/main.py")] == ["ana", "ben"]


@posix_only
def test_a_link_brings_in_no_file_of_the_teachers(run, tmp_path):
    laid_out({"ana/main.py": "import model\ngo()", "ben/main.py": "go()"})
    Path("in/ana/model.py").symlink_to(Path(written("model.py", ODD)).absolute())
    assert gathered(tmp_path, "in")[0] == ("ana", None, ["main.py"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK and no more", "not a ZIP"),
        (zipped({"a.py": ODD})[:-30], "not a ZIP"),
        (zipped({"a.py": ODD}).replace(b"\x08\x00", b"\x0c\x00"), "compression"),
        (zipped({"../../out.py": ""}), "outside"),
        (zipped({"/tmp/out.py": ""}), "outside"),
        (zipped({"C:\\out.py": ""}), "outside"),
        (zipped({f"{k}.py": "" for k in range(20_001)}), "limit of 20000 files"),
    ],
    ids=["junk", "cut", "bzip2", "up", "root", "drive", "many"],
)
def test_a_bad_zip_is_refused_and_a_students_own_costs_only_her_row(run, tmp_path, content, cause):
    Path("bad.zip").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        gathered(tmp_path, "bad.zip")
    Path("class.zip").write_bytes(zipped({f"{ANA}/bad.zip": content, f"{BEN}/a.py": ""}))
    assert gathered(tmp_path, "class.zip") == [("Ana García", "101"), ("Ben O_Neil", "7", ["a.py"])]
    assert not list(tmp_path.rglob("out.py"))


def test_little_is_unpacked_of_a_huge_file(run, tmp_path):
    huge = bytes(2**25)
    Path("class.zip").write_bytes(zipped({f"{ANA}/film.mp4": huge, f"{BEN}/a.py": huge}))
    assert len(gathered(tmp_path, "class.zip")) == 2
    assert sum(file.stat().st_size for file in (tmp_path / "unpacked").rglob("*.*")) < 2**22


@pytest.mark.process
@pytest.mark.sample
def test_moodles_zip_to_a_table_and_to_feedback(run):
    own = zipped(
        {
            "p/main.py": f"from .parts import build\nopen('note.txt').read()\n{MAIN}",
            "p/parts.py": BUILD,
            "p/note.txt": "",
        }
    )
    files = {
        f"{ANA}/p.zip": own,
        f"{BEN}/1.py": "print(1)",
        f"{BEN}/2.py": ODD.replace("n // 2", "0"),
    }
    Path("class.zip").write_bytes(
        zipped({**files, "=Cy_9_assignsubmission_onlinetext_/text.html": ""})
    )
    line = "magic judge class.zip --task odd --sizes 3,5 --out marks.csv --feedback notes --json"
    results = run(line).json["results"]
    assert [(one["student"], one["id"], one["status"]) for one in results] == [
        ("=Cy", "9", "error"),
        ("Ana García", "101", "valid"),
        ("Ben O_Neil", "7", "invalid"),
    ]
    rows = list(csv.DictReader(Path("marks.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["student"], row["id"], row["score"]) for row in rows][1] == (
        "Ana García",
        "101",
        "10",
    )
    assert not rows[0]["student"].startswith("=")
    note = Path("notes", f"{ANA}feedback.txt")
    assert ("Score: 10 out of 10" in note.read_text("utf-8"), len(list(note.parent.iterdir()))) == (
        True,
        3,
    )
    assert run(line).json["results"] == results
    note.write_text(f"{note.read_text('utf-8')}Well done!", "utf-8")
    assert (run(line).json["code"], "Well done!" in note.read_text("utf-8")) == ("protected", True)


def in_parts(language):
    source = magic.example(language, task="odd").source
    if language == "c":
        parts = {
            "main.c": '#include "Odd.h"\nint main(void) { return odd(); }',
            "inc/odd.h": "int odd(void);",
        }
        return parts | {"src/odd.c": source.replace("int main(void)", "int odd(void)")}
    whole = source.replace("class Main", "public class Odd").replace("main(String[] args)", "go()")
    return {
        "Main.java": "import app.Odd;" + JAVA_MAIN % ("Main", "Odd.go();"),
        "app/Odd.java": f"package app;\n{whole}",
    }


@pytest.mark.parametrize(
    ("entry", "language"), [case_for("main.c", "c"), case_for("Main.java", "java")]
)
def test_a_program_of_several_sources(run, entry, language):
    answer = run(f"magic judge {laid_out(in_parts(language))} --task odd --sizes 3,5 --json").json
    assert (answer["file"], answer["score"]) == ("in", 10)
    assert run(f"magic judge in/{entry} --task odd --sizes 3").code == 1


@pytest.mark.process
def test_a_source_that_is_named_without_its_module_is_told_so(run):
    laid_out({"main.py": f"from parts import build\n{MAIN}", "parts.py": BUILD})
    assert "it uses parts.py" in run("magic judge in/main.py --task odd --sizes 3").out
