"""A mark does not depend on the teacher's compiler. CI runs these with several of them."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from damero import knight, magic
from tests.judge.homework import case_for, codes, written
from tests.support import posix_only

VERDICT = "abs((a - c) * (b - d)) == 2 && c >= 'a' && c <= 'h' && d >= 1 && d <= 8"
READING = 'scanf(" %c %d %c %d", &a, &b, &c, &d);'


def program(top="#include <stdlib.h>", main="int main()", read=READING, then="", after=""):
    body = f'char a, c; int b, d;\n{read}\nprintf("RESULT: %d\\n", {VERDICT});\n{then}'
    return f"#include <stdio.h>\n{top}\n{main} {{\n{body}\n}}\n{after}\n"


WINDOWS = "#include <stdlib.h>\n#include <conio.h>\n#include <Windows.h>"
CURSOR = """
void gotoxy(int x, int y) {
    COORD at = {x, y};
    HANDLE console = GetStdHandle(STD_OUTPUT_HANDLE);
    SetConsoleCursorPosition(console, at);
}"""
SECURE = 'scanf_s(" %c%d", &a, 1, &b); char s[9]; scanf_s("%8s %d", s, sizeof s, &d); c = s[0];'
IN_BOTH = {
    "console": program(
        WINDOWS,
        read=f'clrscr(); textcolor(RED); system("cls"); getch(); Sleep(5000); {READING}',
        then='putch(32); cputs(" "); system("PAUSE"); while (!kbhit()); getch();',
    ),
    "keys": program(WINDOWS, read='a = getch(); b = getche() - 48; c = _getch(); scanf("%d", &d);'),
    "cast": program(WINDOWS, read='a = (char) getche(); scanf("%d %c %d", &b, &c, &d);'),
    "macros": program(
        WINDOWS + "\n#define WAIT Sleep(500)\n#define CLEAR clrscr()",
        read=f"WAIT; CLEAR; {READING}",
    ),
    "Visual Studio": program(
        '#include "stdafx.h"\n#include <Stdlib.h>',
        main="int _tmain(int argc, _TCHAR* argv[])",
        read='char s[9]; gets_s(s, 9); a = s[0]; scanf("%d %c %d", &b, &c, &d);',
    ),
    "main on a line of its own": program(main="void\nmain()"),
    "main after a remark": program(main="// principal\nmain()"),
    "own gotoxy": program(WINDOWS + CURSOR, read=f"gotoxy(1, 1); {READING}"),
    "scanf_s": program(read=SECURE),
    "void main": program(main="void main()", then="return;"),
    "bare main": program(main="main()"),
    "no return": program("#include <stdlib.h>\nint f() {}", read=f"f(); {READING}"),
    "tmpfile": program(read=f'fputs("x", tmpfile()); {READING}'),
    "OpenMP": program(
        "#include <stdlib.h>\n#include <omp.h>",
        read=f"""int sum = 0;
            #pragma omp parallel for reduction(+:sum)
            for (int i = 0; i < 9; i++) sum += omp_get_thread_num() >= 0;
            if (sum == 9) {READING}""",
    ),
}
SOURCES = {
    **{
        f"{name}{extension}": text for name, text in IN_BOTH.items() for extension in (".c", ".cpp")
    },
    "own bool.c": program("typedef enum {false, true} bool;"),
    "old prototype.c": program("void show();", then="show(1);", after="void show(int n) {}"),
    "no prototype.c": program(then="show(1);", after="void show(int n) {}"),
    "own index.c": program("#include <string.h>\n#include <math.h>\nint index, y1;"),
    "own size.cpp": program(
        "#include <iostream>\nusing namespace std;\nint size;", then="size = 1;"
    ),
    "sync.cpp": program(
        "#include <iostream>\nusing namespace std;",
        read="a = cin.get(); cin >> b; cin.sync(); c = cin.get(); cin >> d;",
    ),
    "inline.c": program("inline int one(void) { return 1; }", then="one();"),
    "undeclared abs.c": program(top=""),
    "bool of C23.c": program(then="bool is_done = true;"),
    "register.cpp": program(then="register int n = 0; char m[] = {n};"),
    "C++20.cpp": program(then="auto same = []<class T>(T one) requires true { return one; };"),
}


@pytest.mark.parametrize("name", list(map(case_for, SOURCES)))
def test_homework_builds_and_runs(run, name):
    marks = knight.judge(written(name, SOURCES[name]))
    assert marks, marks


@pytest.mark.toolchain("gcc")
@pytest.mark.parametrize("top", ["", CURSOR])
def test_a_square_that_is_drawn_with_the_cursor(run, top):
    row = "for (int j = 0; j < 3; j++) { gotoxy(5 * j, i + 1); putchar(square[3 * i + j]); }"
    main = f'int main() {{ char *square = "816357492"; for (int i = 0; i < 3; i++) {row} }}'
    marks = magic.judge(written("one.c", f"{WINDOWS}\n{top}\n{main}"))
    assert "8 1 6\n3 5 7\n4 9 2" in marks.faults[0].output


@pytest.mark.toolchain("gcc")
def test_an_error_quotes_the_students_own_line(run):
    written("one.c", program(then="fflush(stdin) oops"))
    (fault,) = magic.judge("one.c").faults
    assert ("one.c:7:" in fault.output, "fflush(stdin) oops" in fault.output) == (True, True)


@pytest.mark.toolchain("gcc")
def test_words_are_not_taken_for_calls(run):
    written("one.c", program(read='puts("Sleep(1) getch(); time(0)"); return 0;'))
    assert "Sleep(1) getch(); time(0)" in magic.judge("one.c").faults[0].output


@pytest.mark.sample
@posix_only
@pytest.mark.parametrize(
    ("name", "stub"), [case_for("one.c", "gcc"), case_for("One.java", "javac")]
)
def test_a_stub_of_a_compiler_costs_nobody_a_mark(run, monkeypatch, name, stub):
    written(f"class/{name}", magic.example("java" if stub == "javac" else "c").source)
    Path(written(f"stubs/{stub}", "#!/bin/sh\necho No developer tools >&2; exit 1")).chmod(0o700)
    monkeypatch.setenv("PATH", str(Path("stubs").absolute()))
    (row,) = run("magic judge class --json").json["results"]
    assert (row["status"], "No developer tools" in row["reason"]["message"]) == ("error", True)


@pytest.mark.toolchain("gcc")
@posix_only
def test_a_stub_gives_way_to_a_compiler_that_works(run, monkeypatch):
    if not (shutil.which("clang") or shutil.which("cc")):
        pytest.skip("needs a second compiler")
    Path(written("stubs/gcc", "#!/bin/sh\nexit 1")).chmod(0o700)
    monkeypatch.setenv("PATH", f"{Path('stubs').absolute()}:{os.environ['PATH']}")
    assert magic.judge(written("one.c", magic.example("c").source))


MODEL = magic.example("java").source
HELPER = "class Aid {\n public static void main(String[] args) { System.out.println(0); }\n}\n"
INSTANCE = re.sub(r"public static void main\(String\[\] \w+\)", "void main()", MODEL)
COMPACT = re.sub(r"(?s)(?:public )?class Main \{(.*)\}", r"\1", INSTANCE).replace("static ", "")


def java_version():
    told = subprocess.run(["javac", "-version"], capture_output=True, text=True, check=True)
    return int(re.search(r"\d+", told.stdout + told.stderr)[0])


@pytest.mark.toolchain("javac")
@pytest.mark.parametrize(
    ("source", "version"),
    [
        (MODEL + HELPER, 1),
        (INSTANCE + "class Aid {}", 1),
        (INSTANCE + HELPER, 1),
        (COMPACT, 25),
        (re.sub("(public )?class Main", "public class Año", MODEL), 1),
    ],
    ids=["two mains", "instance", "instance and static", "no class", "accent"],
)
def test_the_right_class_is_run(run, source, version):
    if java_version() < version:
        pytest.skip(f"needs Java {version}")
    assert source != MODEL
    marks = magic.judge(written("magic-1.java", source))
    assert marks, marks


@pytest.mark.toolchain("javac")
def test_a_scanner_for_each_answer(run):
    one = "new java.util.Scanner(System.in)"
    reading = f"int a = {one}.next().charAt(0), b = {one}.nextInt(),"
    reading += f" c = {one}.next().charAt(0), d = {one}.nextInt();"
    main = f"public static void main(String[] s) {{ {reading} System.out.print(Math.{VERDICT}); }}"
    assert knight.judge(written("one.java", f"class One {{ {main} }}"))


@pytest.mark.toolchain("javac")
def test_an_exception_in_java_is_a_crash_with_the_students_own_trace(run):
    main = "public static void main(String[] s) { int n = 1 / s.length; }"
    answer = run("magic judge --json", written("One.java", f"class One {{ {main} }}")).json
    errors = answer["faults"][0]["errors"]
    assert (codes(answer), errors.strip().endswith("at One.main(One.java:1)")) == (
        ["crashed"],
        True,
    )
