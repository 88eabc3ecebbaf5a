"""Limits, and things that go wrong round a run: each gives a result or one sentence."""

import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from damero.backends import memory
from damero.files.write import to_table
from tests.support import DAMERO, posix_only, spawn


@pytest.mark.parametrize(
    "line",
    [
        "magic make 10000000",
        "magic complete 10000000",
        f"queens place {10**30}",
        "queens place 1000000000",
        "queens list 1000",
        "knight tour 100000",
        "knight count 3x100000",
        f"knight path 1,1 {10**17},1 --board {10**18}",
        "knight path 1,1 --board 1000000",
        "magic make 100 --steps",
        "magic make 3 --sum " + "9" * 5000,
        "magic make 2001 --out large.xlsx",
    ],
    ids=lambda line: line[:40],
)
def test_a_refusal_names_the_limit(run, line):
    done = run(line)
    assert (done.code, "limit of" in done.err) == (2, True)


@pytest.mark.parametrize(
    "line",
    ["magic make 20000", "magic complete 9000", "queens place 100000000", "knight tour 20000"],
)
def test_a_job_too_large_for_the_free_memory(run, monkeypatch, line):
    monkeypatch.setattr(memory, "available", lambda: 2**30)
    assert "MB is free" in run(line).err


def test_an_unwritable_path_is_found_before_the_work(run):
    assert "Cannot write" in run("queens count 30 --out nowhere/count.json").err


@pytest.mark.parametrize(("error", "code"), [(KeyboardInterrupt(), 130), (OSError(28, ""), 2)])
def test_a_failed_write_leaves_the_old_file(run, monkeypatch, error, code):
    def failing(*_):
        yield "1,2"
        raise error

    Path("square.csv").write_text("old")
    monkeypatch.setattr(to_table, "comma_separated", failing)
    assert run("magic make 3 --out square.csv").code == code
    assert [(file.name, file.read_text()) for file in Path().iterdir()] == [("square.csv", "old")]


def test_no_solution_leaves_the_old_file(run):
    Path("queens.csv").write_text("old")
    assert run("queens place 3 --out queens.csv").code == 1
    assert Path("queens.csv").read_text() == "old"


@pytest.mark.process
def test_a_closed_pipe_ends_a_list_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*DAMERO, "queens", "list", "16"], **pipes) as process:
        assert process.stdout.readline().startswith(b"(1,1)")
        process.stdout.close()
        assert (b"Traceback" in process.stderr.read(), process.wait()) == (False, 0)


@pytest.mark.process
@posix_only
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_under_standard_output():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*DAMERO, "magic", "make", "5"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"Cannot write the answer: the disk is full.\n")


@pytest.mark.parametrize("extension", ["txt", "csv", "json", "xlsx"])
def test_the_longest_numbers_that_are_made_can_be_checked(run, extension):
    nines = "9" * 1000
    assert run(f"magic make 3 --first {nines} --increment {nines} --out s.{extension}").code == 0
    assert run(f"magic check s.{extension}").code == 0


@pytest.mark.parametrize("kind", ["float16", "float32", "longdouble", "int8", "uint8", ">i2"])
def test_an_array_of_any_width_gives_no_warning(run, kind):
    np.save("square.npy", np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]], kind))
    np.save("queens.npy", np.array([[0, 1], [1, 3], [2, 0], [3, 2]], kind))
    np.save("tour.npy", np.array([[1, 4, 7, 10], [12, 9, 2, 5], [3, 6, 11, 8]], kind))
    for line in ("magic check square", "queens check queens", "knight check tour"):
        done = run(f"{line}.npy")
        assert (done.code, done.err) == (0, "")


@pytest.mark.parametrize("number", [0.5, np.inf])
def test_a_float16_that_is_not_whole(run, number):
    np.save("square.npy", np.array([[number]], "float16"))
    done = run("knight check square.npy")
    assert (done.code, done.err.count("\n")) == (2, 1)


@pytest.mark.process
@posix_only
@pytest.mark.parametrize(
    ("words", "offered"),
    [("qu", "queens"), ("magic make 5 --meth", "--method"), ("magic make 6 --method lu", "lux")],
)
def test_shell_completion(words, offered):
    shell = {"COMP_WORDS": f"damero {words}", "COMP_CWORD": str(len(words.split()))}
    assert spawn(_DAMERO_COMPLETE="bash_complete", **shell).stdout == f"plain,{offered}\n"


@pytest.mark.process
def test_a_closed_pipe_does_not_change_the_verdict():
    with subprocess.Popen([*DAMERO, "queens", "place", "3"], stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.wait() == 1
