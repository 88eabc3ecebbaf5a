"""Bytes become text in UTF-8, UTF-16 or cp1252, and nothing is repaired."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damero.files.read.encoding import decoded
from tests.support import python

WORDS = st.sampled_from(["рад", "♛", "·", "ñandú", "女王", "Â", "─", "Größe", "8 1 6", "\n", " "])


@given(st.lists(WORDS).map(" ".join), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_valid_unicode_is_never_changed(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Solución: ñ", "· Q ·\n" * 500, "x" * 10**5 + "é"])
def test_cp1252(text):
    assert decoded(text.encode("cp1252")) == text


@pytest.mark.parametrize("page", ["cp437", "cp850", "cp852", "cp866"])
def test_a_board_that_powershell_garbled_is_refused_with_the_cause(run, page):
    printed = run("queens place 6").out
    Path("saved").write_bytes(printed.encode().decode(page).encode("utf-16"))
    done = run("queens check saved")
    assert (done.code, "PowerShell" in done.err) == (2, True)


def test_a_frame_in_the_consoles_own_code_page_is_refused_with_the_cause(run):
    Path("saved").write_bytes("┌───────┐\n│ 8 1 6 │\n│ 3 5 7 │\n│ 4 9 2 │".encode("cp437"))
    assert "Windows console" in run("magic check saved").err


@pytest.mark.process
@pytest.mark.parametrize("more", ["", "--lang es", "--lang es --json"])
@pytest.mark.parametrize(
    "line",
    ["queens place 6 --pin 1,2 --block 1,1", "knight tour 5", "magic make 4 --first -9"],
)
def test_what_windows_redirects_survives_powershell(run, line, more):
    printed = python(f"""
import sys
from damero.cli import main, streams
platform, sys.platform = sys.platform, "win32"
streams.prepare(as_json={"--json" in more})
sys.platform = platform
main.run({f"{line} {more}".split()!r})
""")
    Path("saved").write_bytes(printed.encode().decode("cp850").encode("utf-16"))
    assert run(f"{line.split()[0]} check saved").code == 0
    assert printed.isascii() or "--lang es" in more
