"""A mark depends on the program alone: not on other cases, the machine's load, or luck."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from damero import knight, magic, queens
from damero.judge import runner
from tests.judge.homework import RIGHT, case_for, codes, for_order_three, written
from tests.support import DAMERO, linux_only, posix_only


@pytest.fixture(autouse=True)
def _in_an_empty_folder(run):
    pass


@pytest.mark.process
@pytest.mark.parametrize("command", [None, f'"{sys.executable}"'])
def test_each_case_has_an_empty_folder(command):
    scratch = "import os\nassert not os.listdir()\nopen('scratch', 'x')\n"
    assert magic.judge(written("one.py", scratch + RIGHT), run=command)


@pytest.mark.process
def test_a_scratch_file_beside_the_program_or_in_the_temporary_folder():
    scratch = "import tempfile\ntempfile.mkstemp()\nopen(__file__ + '.log', 'x')\n"
    assert magic.judge(written("one.py", scratch + RIGHT))


@pytest.mark.process
@linux_only
def test_a_program_that_has_to_share_its_core_keeps_its_time():
    core = {min(os.sched_getaffinity(0))}
    # It lets ten rivals go first, so its 0.3 s take over ten times as long on the clock.
    work = f"import os, time; os.sched_setaffinity(0, {core}); os.nice(5)"
    work += "; [0 for _ in iter(lambda: time.process_time() < 0.3, False)]"
    spin = f"import os; os.sched_setaffinity(0, {core})\nwhile True: pass"
    rivals = [
        subprocess.Popen([sys.executable, "-c", spin], start_new_session=True) for _ in "1234"
    ]
    try:
        assert magic.judge(written("one.py", for_order_three(work)), seconds=0.6)
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()


@pytest.mark.process
@posix_only
def test_waiting_is_not_counted_as_work():
    both = (
        "import time; time.sleep(0.7); [0 for _ in iter(lambda: time.process_time() < 0.7, False)]"
    )
    assert magic.judge(written("one.py", for_order_three(both)), seconds=1)


@pytest.mark.process
@posix_only
def test_a_program_that_naps_without_end_waits(run):
    written("one.py", for_order_three("while True: __import__('time').sleep(0.2)"))
    assert codes(run("magic judge one.py --seconds 0.5 --json").json) == ["waits"]


@pytest.mark.parametrize("first", [0, 32, 1001])
def test_any_64_cases_start_once_on_each_cell(first):
    draws = [list(map(int, runner.random_draws(n).split()[:2])) for n in range(first, first + 64)]
    for start in (
        lambda one, other: (one % 8, other % 8),
        lambda one, other: (one * 8 // 2**32, other * 8 // 2**32),
        lambda one, _: one % 64,
        lambda one, _: one * 64 // 2**32,
    ):
        assert len({start(*two) for two in draws}) == 64


# Each prints the same right answer, but gives up if its random start is one cell of the 64.
ANSWER = "1 5 8 6 3 7 2 4"
PYTHON = f"""import os, random, time
n = int(input())
{{}}
if n > 8 or (n == 8 and (x, y) == (2, 5)):
    print("No solution")
else:
    print(list(zip(range(1, n + 1), map(int, "{ANSWER}".split()))))
"""
C = f"""#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#ifdef __cplusplus
#include <chrono>
#include <random>
#endif
int main() {{
    int n, x, y, i;
    scanf("%d", &n);
    @
    if (n > 8 || (n == 8 && x == 2 && y == 5)) puts("No solution");
    else for (i = 0; i < n; i++) printf("(%d,%c) ", i + 1, "{ANSWER}"[2 * i]);
}}
"""
JAVA = f"""import java.util.*;
public class One {{
    public static void main(String[] args) {{
        int n = new Scanner(System.in).nextInt(), x, y;
        @
        if (n > 8 || (n == 8 && x == 2 && y == 5)) System.out.println("No solution");
        else for (int i = 0; i < n; i++)
            System.out.print("(" + (i + 1) + "," + "{ANSWER}".charAt(2 * i) + ") ");
    }}
}}
"""
UNIFORM = "std::uniform_int_distribution<int> d(0, 7); x = d(g); y = d(g);"
STARTS = [
    (".py", "x, y = random.randint(0, 7), random.choice(range(8))"),
    (".py", "random.seed(time.time()); x, y = divmod(random.Random().randrange(64), 8)"),
    (".py", "random.seed(os.getpid()); x, y = int(random.random() * 8), int(random.random() * 8)"),
    (".c", "srand(time(NULL)); x = rand() % 8; y = rand() % 8;"),
    (".c", "srand(time(0)); rand(); x = rand() % 8; y = rand() % 8;"),
    (".cpp", "std::random_device device; srand(device()); x = rand() % 8; y = rand() % 8;"),
    (".cpp", f"std::random_device g; {UNIFORM}"),
    (".c", "srand(getpid()); x = rand() % 64; y = x % 8; x /= 8;"),
    (".c", "srand(clock()); x = rand() / (RAND_MAX + 1.0) * 8; y = rand() / (RAND_MAX + 1.0) * 8;"),
    (".cpp", f"std::random_device device; std::mt19937 g(device()); {UNIFORM}"),
    (
        ".cpp",
        f"std::mt19937 g(std::chrono::steady_clock::now().time_since_epoch().count());{UNIFORM}",
    ),
    (".java", "Random r = new Random(System.nanoTime()); x = r.nextInt(8); y = r.nextInt(8);"),
    (".java", "int damero; x = (int) (Math.random() * 8); y = (int) (Math.random() * 8);"),
]


def starting(extension, start):
    source = {".py": PYTHON.replace("{}", "@"), ".java": JAVA}.get(extension, C)
    return written(f"one{extension}", source.replace("@", start))


@pytest.mark.process
@pytest.mark.parametrize(("extension", "start"), [case_for(*start) for start in STARTS])
@pytest.mark.slow
def test_a_program_that_fails_from_one_start_fails_just_once(extension, start):
    marks = queens.judge(starting(extension, start))
    assert (marks.passed, marks.total) == (99, 100), marks


@pytest.mark.toolchain("g++")
@pytest.mark.parametrize("cell", ["0 && y == 0", "7 && y == 1", "3 && y == 3", "4 && y == 6"])
def test_whichever_start_that_is(cell):
    name = starting(".cpp", f"std::random_device device; std::mt19937 g(device()); {UNIFORM}")
    Path(name).write_text(Path(name).read_text().replace("2 && y == 5", cell))
    assert queens.judge(name).passed == 99


@pytest.mark.process
@posix_only
def test_a_command_that_sets_pythons_path_keeps_its_cases_numbers():
    written("source/one.py", Path(starting(*STARTS[0])).read_text())
    assert queens.judge(run=f"/usr/bin/env PYTHONPATH=source {sys.executable} -m one").passed == 99


@pytest.mark.process
@pytest.mark.parametrize(
    ("extension", "start"),
    [
        (".py", "x, y = 2, 5; print(time.time(), random.sample(range(99), 9), set('abcdef'))"),
        case_for(
            ".c",
            'x = 2; y = 5; srand(time(0)); printf("%ld %d\\n", time(0), rand() + rand() + rand());',
        ),
    ],
)
@pytest.mark.slow
def test_the_feedback_is_the_same_every_time(run, extension, start):
    name = starting(extension, start)
    first, second = (run(f"queens judge {name} --threads {n} --json").json for n in (1, 2))
    assert (first, first["faults"][0]["output"].startswith("17")) == (second, True)


@pytest.mark.process
def test_a_seed_of_the_programs_own_is_kept():
    own = "import random, time; random.seed(42); assert random.randrange(10**6) == 670487"
    assert magic.judge(written("one.py", for_order_three(own)))


KNIGHT = """#include <stdio.h>
#include <stdlib.h>
int main(void) {
    char a, c;
    int b, d;
    scanf("%c", &a); FLUSH;
    scanf("%d", &b); FLUSH;
    scanf("%c", &c); FLUSH;
    scanf("%d", &d);
    printf("RESULT: %d", abs((a - c) * (b - d)) == 2 && c >= 'a' && c <= 'h' && d >= 1 && d <= 8);
}
"""


@pytest.mark.toolchain("gcc")
@pytest.mark.parametrize(
    "flush", ["rewind(stdin)", "fflush(stdin)", "setbuf(stdin, NULL)", "while (getchar() != 10)"]
)
def test_the_rest_of_a_line_can_be_thrown_away(flush):
    assert knight.judge(written("one.c", KNIGHT.replace("FLUSH", flush)))


@pytest.mark.process
def test_input_comes_one_line_at_a_time_and_then_ends():
    lines = "import os\nlines = iter([os.read(0, 999).decode().strip() for _ in range(4)])\n"
    source = f"{lines}assert not os.read(0, 999)\ninput = lambda *_: next(lines)\n"
    assert knight.judge(written("one.py", source + knight.example().source))


@pytest.mark.process
@posix_only
@pytest.mark.parametrize("is_second_run", [False, True])
def test_ctrl_c_keeps_the_marks_that_are_done(run, is_second_run):
    written("class/ana.py", RIGHT)
    if is_second_run:
        run("magic judge class --out marks.json")
    written("class/ben.py", "import time; time.sleep(1000)")
    written("class/cy.py", RIGHT)
    line = "magic judge class --seconds 100 --trust --out marks.json"
    judge = psutil.Popen([*DAMERO, *line.split()], stdout=subprocess.PIPE, text=True)

    def is_at_ben():
        try:
            return any(
                "ben.py" in one.cmdline() and "-c" not in one.cmdline() for one in judge.children()
            )
        except (psutil.Error, IndexError):
            return False

    while judge.poll() is None and not is_at_ben():
        time.sleep(0.05)
    judge.send_signal(signal.SIGINT)
    told, _ = judge.communicate(timeout=60)
    *earlier, results = (
        json.loads(Path(name).read_text())["results"]
        for name in ("marks.json", "marks-part1.json")[: 1 + is_second_run]
    )
    assert all(len(rows) == 1 for rows in earlier)
    assert (judge.returncode, [one.get("score") for one in results]) == (130, [10, None, None])
    assert "2 programs have no mark yet, from class/ben.py on" in told
