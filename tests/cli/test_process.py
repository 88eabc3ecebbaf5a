import os
import signal
import subprocess

import pytest

from tests.support import DAMERO, posix_only, python, spawn


@pytest.mark.sample
@pytest.mark.process
@pytest.mark.parametrize(
    "line",
    ["queens place 12", "queens count 8", "knight move f1 e3", "magic make 10", "magic baizi"],
)
def test_small_questions_load_nothing_heavy(line):
    code = f"""
import sys
from damero.cli.main import run
run({line!r}.split())
heavy = {{"numba", "ortools", "rich", "PIL", "openpyxl", "reportlab", "fractions"}}
heavy.add("damero.files.read.source")
print(sorted(heavy & set(sys.modules)))
"""
    assert python(code).endswith("[]")


@pytest.mark.process
def test_piped_output_is_utf8():
    done = spawn("magic", "make", "3", "--lang", "es", PYTHONIOENCODING="cp1252")
    assert "mágico" in done.stdout
    assert ("♛" in spawn("queens", "place").stdout) == (os.name != "nt")


@pytest.mark.process
@posix_only
def test_the_systems_language_words_help_and_errors():
    spanish = {"DAMERO_LANG": "", "LC_ALL": "es_ES.UTF-8", "LANGUAGE": ""}
    assert spawn("--help", **spanish).stdout.startswith("Uso:")
    assert "opción" in spawn("--nada", **spanish).stderr


@pytest.mark.process
@posix_only
def test_ctrl_c_stops_a_count():
    with subprocess.Popen([*DAMERO, "queens", "count", "22"], stderr=subprocess.PIPE) as process:
        try:
            assert any(b"left" in line for line in process.stderr)  # the count is under way
            process.send_signal(signal.SIGINT)
            assert process.wait(20) == 130
        finally:
            process.kill()  # or a failure here would wait for the whole count
