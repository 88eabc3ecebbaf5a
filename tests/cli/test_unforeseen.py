"""A failure of damero or of the machine gives one sentence, and never a verdict's exit code."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from damero.magic import properties
from damero.queens.solvers import construct
from tests.support import DAMERO, linux_only, posix_only, python, spawn


def raising(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize(
    "error",
    [
        RuntimeError("two\nlines \x1b[2J"),
        OSError("no shared object"),
        BrokenPipeError(32, "not standard output"),
        RecursionError(),
        SystemExit(1),
    ],
    ids=lambda error: type(error).__name__,
)
def test_one_sentence_and_exit_code_four(run, monkeypatch, error, language):
    monkeypatch.setattr(construct, "staircases", raising(error))
    done = run(f"queens place --lang {language}")
    assert (done.code, done.out, done.err.count("\n")) == (4, "", 1)
    assert type(error).__name__ in done.err
    assert done.err.strip().isprintable()
    answer = run("queens place --json").json
    assert (answer["status"], answer["code"]) == ("error", "internal")


def test_the_traceback_can_be_asked_for(run, monkeypatch):
    monkeypatch.setattr(construct, "staircases", raising(RuntimeError()))
    monkeypatch.setenv("DAMERO_DEBUG", "1")
    assert "Traceback" in run("queens place").err


def test_a_failure_of_the_work_is_not_called_a_failed_write(run, monkeypatch):
    monkeypatch.setattr("damero.files.write.to_list.dump", raising(OSError("no shared object")))
    done = run("queens list 6 --out list.csv")
    assert (done.code, "write" in done.err) == (4, False)


def test_a_batch_keeps_the_other_answers(run, monkeypatch):
    honest = properties.of
    monkeypatch.setattr(
        properties, "of", lambda s, *rest: honest(s, *rest) if s[1:].size else 1 / 0
    )
    Path("a.csv").write_text("1")
    Path("b.csv").write_text("1,2\n3,4")
    done = run("magic check a.csv b.csv --json")
    assert [row["status"] for row in done.json["results"]] == ["error", "invalid"]
    assert (done.code, done.json["status"], done.json["code"]) == (4, "error", "internal")


def at_the_import_of(module, action, *args):
    code = f"""
import os, signal, sys

class Trap:
    def find_spec(self, name, path=None, target=None):
        if name == {module!r}:
            sys.meta_path.remove(self)
            {action}

sys.meta_path.insert(0, Trap())
from damero.cli.process import main
main()
"""
    return spawn(*args, program=[sys.executable, "-c", code])


@pytest.mark.process
def test_numpy_does_not_load():
    done = at_the_import_of("numpy", "raise ImportError('DLL')", "queens", "place", "--json")
    assert (done.returncode, json.loads(done.stdout)["code"], done.stderr) == (4, "internal", "")


@pytest.mark.process
@pytest.mark.parametrize("module", ["damero.locale", "click", "numpy", "datetime", "damero.queens"])
def test_ctrl_c_during_start_up(module):
    done = at_the_import_of(module, "signal.raise_signal(signal.SIGINT)", "queens", "place")
    assert (done.returncode, done.stdout) == (130, "")
    assert done.stderr in ("", "Interrupted.\n")


@pytest.mark.process
def test_nothing_is_imported_before_the_guard_stands():
    code = """
import os, sys
before = set(sys.modules)
import damero.cli.process
print(sorted(set(sys.modules) - before))
"""
    own = ["damero", "damero.cli", "damero.cli.exits", "damero.cli.process", "damero.registry"]
    assert python(code) == str(own)


def limited(option, amount, line):
    shell = f'ulimit {option} {amount} && exec "$@"'
    return spawn(*line.split(), program=["bash", "-c", shell, "bash", *DAMERO])


@pytest.mark.process
@linux_only
@pytest.mark.parametrize("megabytes", [40, 80, 128, 250, 400, 520, 700, 976])
def test_a_count_under_ulimit(megabytes, tmp_path):
    in_pieces = f"--checkpoint {tmp_path}/count.json"  # which is what makes it want Numba
    done = limited("-v", 1024 * megabytes, f"queens count 11 --threads 8 {in_pieces}")
    if done.returncode:
        assert (done.returncode in (2, 4), megabytes < 250) == (True, True)
        assert (done.stderr.count("\n"), "memory" in done.stderr) == (1, True)
    else:
        assert done.stdout.startswith("2680 ways")


@pytest.mark.process
@linux_only
@pytest.mark.parametrize("option", ["-v", "-d"])
def test_the_memory_check_sees_ulimit(option):
    done = limited(option, 1_000_000, "magic make 20000")
    assert (done.returncode, "MB is free" in done.stderr) == (2, True)


@pytest.mark.process
@posix_only
@pytest.mark.parametrize("extension", ["xlsx", "png", "npy", "csv"])
def test_a_full_disk_in_the_library(tmp_path, extension):
    """Here no guard of the command line hides what a library leaks as it cleans up."""
    code = f"""
import gc, resource, damero, openpyxl, PIL.Image
square = damero.magic.make(50)
for room in (0, 1000, 5000):
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, 5000))
    try:
        damero.write(square, {str(tmp_path / f"square.{extension}")!r})
    except damero.InputError as error:
        print("is full" in str(error))
    gc.collect()
"""
    done = subprocess.run([sys.executable, "-B", "-c", code], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("True\n" * 3, "")
    assert not list(tmp_path.iterdir())
