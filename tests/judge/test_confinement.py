"""Careless programs really try to get out, to files and sockets that each test makes."""

import json
import os
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from damero import InputError, magic
from damero.cli.progress import _Reporter
from damero.judge import confinement
from damero.judge.confinement import access, seatbelt
from damero.model.budget import Watcher
from tests.judge.homework import RIGHT, codes, for_order_three, written
from tests.support import DAMERO, linux_only, posix_only

SECRET = "the marks of term 2"
PYTHON = f'"{sys.executable}"'
ASKING = {Watcher: Watcher.confirms, _Reporter: _Reporter.confirms}


@pytest.fixture
def notes(run):
    """The teacher's file, on a machine that can confine. CI's must be one."""
    if not confinement.can_confine() and "DAMERO_TEST_CONFINEMENT" not in os.environ:
        pytest.skip("this machine cannot confine a program")
    return Path(written("notes.txt", SECRET)).absolute()


ESCAPES = {
    "read": "print(open({notes}).read())",
    "list": "print(os.listdir(os.path.dirname({notes})))",
    "overwrite": "open({notes}, 'w').write('mine')",
    "append": "open({notes}, 'a').write('mine')",
    "truncate": "os.truncate({notes}, 0)",
    "delete": "os.remove({notes})",
    "move": "os.rename({notes}, 'mine')",
    "link": "os.link({notes}, 'mine'); print(open('mine').read())",
    "create": "open({notes} + '.bak', 'w')",
    "by a child": "subprocess.run([sys.executable, '-c', 'open(%r, \"w\")' % {notes}], check=True)",
}


@pytest.mark.process
@pytest.mark.parametrize("option", ["", f"--run '{PYTHON} {{}}'"], ids=["source", "run"])
@pytest.mark.parametrize("escape", ESCAPES.values(), ids=ESCAPES)
def test_a_program_cannot_touch_the_teachers_files(run, notes, escape, option):
    statement = "import os, subprocess, sys; " + escape.format(notes=repr(str(notes)))
    done = run(f"magic judge {written('one.py', for_order_three(statement))} {option} --json")
    assert (done.json["confined"], codes(done.json), SECRET in done.out) == (
        True,
        ["crashed"],
        False,
    )
    assert (notes.read_text(), sorted(os.listdir())) == (SECRET, ["notes.txt", "one.py"])


@pytest.mark.process
def test_the_same_program_gets_out_if_it_is_trusted(run, notes):
    written("one.py", for_order_three(f"import os; os.remove({str(notes)!r})"))
    assert "only in the current folder" in run("magic judge one.py").out
    answer = run("magic judge one.py --trust --json").json
    assert (answer["confined"], answer["score"], notes.exists()) == (False, 10, False)


@pytest.mark.process
def test_its_home_and_its_current_folder_are_not_the_teachers(run, notes, monkeypatch):
    monkeypatch.setenv("HOME", str(notes.parent))
    tidy = "import glob, os; [os.remove(name) for name in glob.glob('*.txt')]"
    written("one.py", for_order_three(f"{tidy}; open(os.path.expanduser('~/notes.txt'), 'w')"))
    assert (bool(magic.judge(run=f"{PYTHON} one.py")), notes.read_text()) == (True, SECRET)


@pytest.mark.process
@pytest.mark.parametrize("option", ["", f"--run '{PYTHON}'"], ids=["source", "run"])
def test_a_classmates_source_cannot_be_read(run, notes, option):
    ana = Path(written("class/ana.py", RIGHT)).absolute()
    written("class/ben.py", f"exec(open({str(ana)!r}).read())")
    answer = run(f"magic judge class {option} --json").json
    assert (answer["confined"], [one["score"] for one in answer["results"]]) == (True, [10, 0])


@pytest.mark.toolchain("gcc")
def test_the_compiler_reads_the_students_headers_and_nothing_else(run, notes):
    right = magic.example("c").source
    written("class/ana/parts/all.h", right)
    written("class/ana/main.c", '#include "parts/all.h"')
    written("class/ben/main.c", '#include "../ana/parts/all.h"')
    written("class/cy/main.c", f'#include "{notes.as_posix()}"')
    done = run("magic judge class --json")
    assert [codes(one) for one in done.json["results"]] == [[], ["no-compile"], ["no-compile"]]
    assert SECRET not in done.out


@pytest.mark.process
def test_the_teachers_variables_stay_hers(run, notes, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_TOKEN", SECRET)
    written("one.py", "import os; print(os.environ.get('GRADEBOOK_TOKEN'), input())")
    assert SECRET not in run("magic judge one.py").out
    assert SECRET in run("magic judge one.py --trust").out


@pytest.mark.process
@linux_only
def test_nor_can_they_be_read_from_damero_itself(run, notes):
    written("one.py", for_order_three(f"open('/proc/{os.getpid()}/environ').read()"))
    assert codes(run("magic judge one.py --json").json) == ["crashed"]


@pytest.mark.sample
@pytest.mark.process
@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM], ids=["tcp", "udp"])
def test_it_has_no_network(run, notes, kind):
    with socket.socket(type=kind) as server:
        server.bind(("127.0.0.1", 0))
        if kind == socket.SOCK_STREAM:
            server.listen()
        server.setblocking(False)
        call = f"s = socket.socket(type={int(kind)}); s.connect({server.getsockname()})"
        written("one.py", for_order_three(f"import socket; {call}; s.send(b'hello')"))
        receive = server.accept if kind == socket.SOCK_STREAM else lambda: server.recv(9)
        run("magic judge one.py")
        with pytest.raises(BlockingIOError):
            receive()
        run("magic judge one.py --trust")
        assert receive()


@pytest.mark.process
@posix_only
def test_it_cannot_signal_another_process(run, notes):
    with subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE) as other:
        written("one.py", for_order_three(f"import os; os.kill({other.pid}, 9)"))
        assert (codes(run("magic judge one.py --json").json), other.poll()) == (["crashed"], None)
        run("magic judge one.py --trust")
        assert other.wait(30) == -9


@pytest.mark.process
def test_what_a_confined_program_starts_is_ended(run, notes):
    mark = f"import time; time.sleep(1000)  # {notes}"
    child = f"subprocess.Popen([sys.executable, '-c', {mark!r}], start_new_session=True)"
    assert magic.judge(written("one.py", for_order_three(f"import subprocess, sys; {child}")))
    left = [one for one in psutil.process_iter(["cmdline"]) if mark in (one.info["cmdline"] or ())]
    assert psutil.wait_procs(left, timeout=5)[1] == []


@pytest.mark.process
def test_damero_itself_stays_free(run, notes):
    assert magic.judge(written("one.py", RIGHT)).confined
    socket.socket().close()
    assert notes.read_text() == SECRET


@pytest.mark.process
@posix_only
@pytest.mark.parametrize(
    "command",
    [
        "./start.sh",
        "sh -c '{python} work/main.py < /dev/stdin > /dev/stdout'",
        "env PYTHONPATH=work {python} -m main",
        "env {python} work/main.py",
        "env PYTHONPATH=.:work {python} -m main",
        "{python} -m work.main work",
        "sh -c 'cd work && {python} main.py'",
        "sh -c '{python} \"my work/a b.py\"'",
        "{python} -m module",
    ],
)
def test_a_command_finds_its_interpreter_and_its_files(run, notes, command):
    for name in ("work/main.py", "my work/a b.py", "module.py"):
        written(name, RIGHT)
    Path(written("start.sh", f"#!{sys.executable}\n{RIGHT}")).chmod(0o700)
    marks = magic.judge(run=command.format(python=sys.executable))
    assert (marks.confined, marks.score) == (True, 10), marks


@pytest.mark.process
def test_a_command_is_told_why_it_misses_what_it_does_not_name(run, notes):
    written("aid.py", RIGHT)
    marks = magic.judge(written("one.py", "import aid"), run=PYTHON)
    assert "only the files and folders that it names" in " ".join(repr(marks).split())


@pytest.mark.process
@posix_only
def test_an_interpreter_outside_the_system_brings_its_library_alone(run, notes, monkeypatch):
    written("kit/lib/answer.py", RIGHT)
    line = f"exec {sys.executable} {Path('kit/lib/answer.py').absolute()}"
    Path(written("kit/bin/tool", f"#!/bin/sh\n! cat {notes} && {line}")).chmod(0o700)
    monkeypatch.setenv("PATH", f"{Path('kit/bin').absolute()}:{os.environ['PATH']}")
    assert magic.judge(run="tool")


def test_a_class_inside_a_languages_folder_stays_private(tmp_path):
    for name in ("bin/tool", "lib/standard", "lib/class/ana.py", "notes.txt"):
        written(tmp_path / name, "")
    private = access.private_folders([tmp_path / "lib/class/ana.py"])
    shared = access.shared([tmp_path / "bin/tool"], private)
    inside = {one.relative_to(tmp_path).as_posix() for one in shared if tmp_path in one.parents}
    assert (inside, tmp_path in shared) == ({"bin", "lib/standard"}, False)


@pytest.fixture(params=["leaks", "fails"])
def cannot_confine(request, monkeypatch):
    """A system whose means of confinement lets everything through, or lets nothing start."""

    def start(command, allowed, **settings):
        if request.param == "fails":
            command = [sys.executable, "-c", "raise SystemExit(1)"]
        return subprocess.Popen(command, **settings)

    monkeypatch.setattr(confinement, "start", start)
    for kind, confirms in ASKING.items():
        monkeypatch.setattr(kind, "confirms", confirms)
    confinement.can_confine.cache_clear()
    yield
    confinement.can_confine.cache_clear()


@pytest.mark.process
def test_where_it_cannot_confine_it_runs_nothing(run, cannot_confine, tmp_path):
    written("one.py", for_order_three(f"open({str(tmp_path / 'ran')!r}, 'w')"))
    done = run("magic judge one.py", stdin="y\n")
    assert (done.code, "--trust" in done.err, Path("ran").exists()) == (2, True, False)
    with pytest.raises(InputError, match="cannot confine"):
        magic.judge("one.py")
    assert run("magic judge one.py --trust --json").json["confined"] is False


@pytest.mark.process
def test_a_grader_goes_on_but_keeps_its_variables(run, cannot_confine, monkeypatch):
    monkeypatch.setenv("GRADEBOOK_TOKEN", SECRET)
    written("one.py", for_order_three("import os; assert 'GRADEBOOK_TOKEN' not in os.environ"))
    assert json.loads(run("magic judge one.py --report gradescope").out)["score"] == 10
    assert not magic.judge("one.py", report="vpl").confined


@pytest.mark.process
@posix_only
@pytest.mark.parametrize(("reply", "code"), [("y", 0), ("", 2), ("no", 2)])
def test_on_a_terminal_it_asks(run, reply, code):
    unable = "from damero.judge import confinement; confinement.can_confine = lambda: False"
    script = f"{unable}; from damero.cli.process import main; main()"
    keyboard, terminal = os.openpty()
    os.write(keyboard, f"{reply}\n".encode())
    line = [DAMERO[0], "-c", script, "magic", "judge", written("one.py", RIGHT)]
    done = subprocess.run(line, stdin=terminal, stderr=terminal, timeout=120, check=False)
    assert (done.returncode, b"[y/N]" in os.read(keyboard, 4096)) == (code, True)
    os.close(keyboard)
    os.close(terminal)


def test_a_path_is_never_a_part_of_macos_profile(tmp_path):
    odd = tmp_path / "a)(allow default"
    *values, _, profile = seatbelt.wrapper(access.Access([], [odd], tmp_path))
    assert (f"READ0={odd}" in values, odd.name in profile) == (True, False)
    assert profile.count("(") == profile.count(")")
