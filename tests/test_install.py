"""The README's line asks for an engine on just those platforms that have a wheel of it."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.support import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# The versions of Python 3 for which Numba has a wheel, and then OR-Tools.
PLATFORMS = [
    ("linux", "x86_64", range(11, 16), range(11, 15)),
    ("linux", "aarch64", range(11, 16), range(11, 15)),
    ("linux", "armv7l", (), ()),
    ("win32", "AMD64", range(11, 16), range(11, 15)),
    ("win32", "ARM64", range(12, 15), ()),
    ("darwin", "arm64", range(11, 16), range(11, 15)),
    ("darwin", "x86_64", range(11, 14), range(11, 15)),
    ("emscripten", "wasm32", (), ()),
]


def asked_for(name, system, machine, minor):
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": f"3.{minor}"}
    every = map(Requirement, PROJECT["dependencies"])
    return [r for r in every if r.name == name and r.marker.evaluate(platform)]


@pytest.mark.parametrize(("system", "machine", "numba", "ortools"), PLATFORMS)
def test_engines(system, machine, numba, ortools):
    for minor in range(11, 17):
        assert len(asked_for("numba", system, machine, minor)) == (minor in numba)
        assert len(asked_for("ortools", system, machine, minor)) == (minor in ortools)


def test_an_intel_mac_gets_the_last_numba_that_was_built_for_it():
    versions = asked_for("numba", "darwin", "x86_64", 13)[0].specifier
    assert ("0.62.1" in versions, "0.63.0" in versions) == (True, False)


def test_every_other_platform_takes_any_later_numba():
    for system, machine, *_ in PLATFORMS:
        if (system, machine) != ("darwin", "x86_64"):
            assert all("99.0" in r.specifier for r in asked_for("numba", system, machine, 13))
