"""`damero prepare`, and what a terminal shows of a compile."""

import io
import json
import pkgutil
import sys
import time
from importlib import import_module
from unittest import mock

import pytest

import damero
from damero import knight, magic
from damero.backends import preparing
from damero.backends.kernels import Kernel, _type_of
from damero.backends.optional import announced
from damero.backends.policy import always_compiling
from damero.cli import progress
from damero.model.budget import watcher
from damero.model.notes import Note
from damero.registry import PUZZLES
from damero.solving.puzzle import warmup_jobs
from tests.kernels import test_plain_and_compiled as real
from tests.support import spawn


def every_kernel():
    found = pkgutil.walk_packages(damero.__path__, "damero.")
    modules = [module.name for module in found if module.name.split(".")[1] in PUZZLES]
    values = [value for name in modules for value in vars(import_module(name)).values()]
    return {real.name_of(value) for value in values if isinstance(value, Kernel)}


def compiled_by(jobs):
    """The name and the types of arguments of each compiled kernel that the jobs call."""
    called = set()
    compiled = Kernel.compiled

    def recorded(kernel, *arguments):
        called.add((real.name_of(kernel), _type_of(arguments)))
        return compiled(kernel, *arguments)

    with pytest.MonkeyPatch.context() as patch, always_compiling():
        patch.setattr(Kernel, "compiled", recorded)
        for job in jobs:
            job()
    return called


@pytest.fixture(scope="module")
def rehearsed():
    return compiled_by(job for puzzle in PUZZLES for job in warmup_jobs(puzzle))


@pytest.mark.compile
def test_it_reaches_every_kernel(rehearsed):
    assert {name for name, _ in rehearsed} == set(every_kernel())


def large_checks():
    for method in ("siamese", "lozenge", "lux", "diagonal"):
        order = {"lux": 2902, "diagonal": 2900}.get(method, 2901)
        magic.check(magic.make(order, method=method).square)
    knight.check(knight.tour((5, 220_000)).grid)


@pytest.mark.compile
def test_it_compiles_for_the_types_that_real_questions_have(rehearsed):
    called_directly = {real.tour_checks, real.square_checks, real.vector_join}
    questions = [*(set(real.QUESTIONS) - called_directly), large_checks]
    assert {name for name, _ in compiled_by(questions) - rehearsed} == set()


@pytest.mark.process
@pytest.mark.compile
def test_after_it_nothing_is_left_to_compile(tmp_path):
    first, second = (spawn("prepare", "--json", DAMERO_CACHE=str(tmp_path)) for _ in range(2))
    assert json.loads(first.stdout)["compiled"] == len(list(tmp_path.iterdir())) > 15
    assert (json.loads(second.stdout)["compiled"], "Compiling" in second.stderr) == (0, False)
    assert spawn("queens", "count", 15, DAMERO_CACHE=str(tmp_path)).stderr == ""


@pytest.mark.process
def test_without_numba_there_is_nothing_to_compile(tmp_path):
    done = spawn("preparar", "--json", NUMBA_DISABLE_JIT="1", DAMERO_CACHE=str(tmp_path))
    answer = json.loads(done.stdout)
    assert (done.returncode, answer["numba"], answer["compiled"]) == (0, None, 0)
    assert (answer["vector_path"], answer["cache"]) == ("plain", str(tmp_path))
    assert "Without Numba" in done.stderr


@pytest.mark.process
@pytest.mark.compile
def test_nothing_is_compiled_for_a_cache_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    done = spawn("prepare", DAMERO_CACHE=str(tmp_path / "file" / "cache"))
    assert (done.returncode, "Compiling" in done.stderr) == (2, False)
    assert done.stdout.startswith("Numba ")
    assert "set DAMERO_CACHE" in done.stdout.splitlines()[-1]


@pytest.mark.sample
@pytest.mark.compile
@pytest.mark.parametrize(("compiled", "words"), [(0, "already"), (3, "is compiled")])
def test_it_says_what_it_did(run, monkeypatch, compiled, words):
    monkeypatch.setattr(preparing, "compile_for", lambda _: compiled)
    assert words in run("prepare").out.splitlines()[-1]
    assert "código rápido" in run("preparar --lang es").out


@pytest.mark.compile
def test_a_program_can_prepare_too(monkeypatch):
    monkeypatch.setattr(preparing, "compile_for", lambda _: 3)
    done = damero.prepare()
    assert (done["compiled"], done["numba"]) == (3, import_module("numba").__version__)
    monkeypatch.setattr(preparing, "compile_for", mock.Mock(side_effect=preparing.CacheNotWritable))
    with pytest.raises(damero.InputError, match="DAMERO_CACHE"):
        damero.prepare()


class Screen(io.StringIO):
    def isatty(self):
        return True

    def wait_for(self, text):
        deadline = time.monotonic() + 30
        while text not in self.getvalue():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    def last_line(self):
        """What is left to see, when each carriage return has written over what came before."""
        line = ""
        for part in self.getvalue().split("\n")[-1].split("\r"):
            line = part + line[len(part) :]
        return line.strip()


def test_a_terminal_counts_the_seconds_and_is_then_wiped(monkeypatch):
    screen = Screen()
    monkeypatch.setattr(sys, "stderr", screen)
    with progress.watching():
        with announced(Note("compiling"), watcher()):
            screen.wait_for("Compiling: 1 s")
        assert screen.last_line() == ""
    assert "damero prepare" in screen.getvalue().split("\n")[0]


def test_the_seconds_are_wiped_though_an_interrupted_compile_goes_on(monkeypatch):
    screen = Screen()
    monkeypatch.setattr(sys, "stderr", screen)
    with progress.watching():
        compile_block = announced(Note("compiling"), watcher())
        compile_block.__enter__()
        screen.wait_for("Compiling: 0 s")
    time.sleep(0.3)
    assert screen.last_line() == ""
    compile_block.__exit__(None, None, None)


def test_a_pipe_gets_one_sentence_for_all_the_compiles(capsys):
    with progress.watching():
        for _ in range(2):
            with announced(Note("compiling"), watcher()):
                pass
    assert capsys.readouterr() == ("", Note("compiling").message + "\n")
