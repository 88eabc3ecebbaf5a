"""A pytest plugin for the markers that say what a test needs, which pyproject.toml explains.

The markers decide which tests the quick run takes, and which a machine must skip.
"""

import shutil
import subprocess
import warnings
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import pytest

from damero.backends import policy, processes
from damero.backends.kernels import Kernel

COSTLY = {"compile", "process", "browser", "toolchain", "slow"}
# A test that uses one of these fixtures gets the marker by itself.
FIXTURE_NEEDS = {
    "browser": pytest.mark.browser("chromium"),
    "site_folder": pytest.mark.toolchain("npm"),
    "url": pytest.mark.process,
    "with_rooks": pytest.mark.process,
}
# The programs that `toolchain` and `browser` may name, each with those that would do instead.
PROGRAMS = {
    "verifyproblem": [],
    "gcc": ["clang"],
    "g++": ["clang++"],
    "javac": [],
    "msgfmt": [],
    "pdflatex": [],
    "pdftotext": [],
    "npm": [],
    "chromium": ["google-chrome"],
    "firefox": ["firefox-esr"],
    "geckodriver": [],
    "WebKitWebDriver": [],
}


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run every test, with all its examples")


def markers_of(item):
    return {marker.name for marker in item.iter_markers()}


@pytest.hookimpl(tryfirst=True)  # before -m reads the markers
def pytest_collection_modifyitems(config, items):
    for item in items:
        for fixture in FIXTURE_NEEDS.keys() & item.fixturenames:
            item.add_marker(FIXTURE_NEEDS[fixture])
        if markers_of(item) & {"browser", "toolchain"}:
            item.add_marker("process")
        if missing := list(_missing_for(item)):
            item.add_marker(pytest.mark.skip(reason=f"needs {' and '.join(missing)}"))
    asked = config.option
    if not (asked.all or asked.file_or_dir or asked.markexpr or asked.keyword or asked.lf):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)


def _is_quick(item):
    markers = markers_of(item)
    return "sample" in markers or not markers & COSTLY


def _missing_for(item):
    for marker in item.iter_markers():
        if marker.name == "compile" and not find_spec("numba"):
            yield "Numba"
        elif marker.name in ("browser", "toolchain"):
            yield from (name for name in marker.args if not find_program(name))


@cache
def find_program(name):
    """The path of one of `PROGRAMS` or of a stand-in for it, or None."""
    return next(filter(None, map(shutil.which, [name, *PROGRAMS[name]])), None)


@pytest.fixture(autouse=True)
def _warn_of_undeclared_needs(request, monkeypatch):
    """Notice the kernels that this process runs compiled, and the programs that it starts."""
    declared, used = markers_of(request.node), set()
    run_compiled, start = Kernel.compiled, subprocess.Popen.__init__

    def noted_kernel(*args):
        used.add("compile")
        return run_compiled(*args)

    def noted_start(process, args, *more, **settings):
        used.add("process")
        if any(Path(args[0]).stem in [name, *others] for name, others in PROGRAMS.items()):
            used.add("toolchain")
        return start(process, args, *more, **settings)

    if "compile" not in declared:
        monkeypatch.setattr(Kernel, "compiled", noted_kernel)
        # Otherwise a busy machine would have a small search start again compiled.
        monkeypatch.setattr(policy, "PLAIN_SECONDS", 10**6)
    if "process" not in declared:  # or it would hand a small sheet to other processes
        monkeypatch.setattr(processes, "_WORTHWHILE_SECONDS", 10**6)
    if not declared & {"toolchain", "browser"}:
        monkeypatch.setattr(subprocess.Popen, "__init__", noted_start)
    yield
    for name in sorted(used - declared):
        warnings.warn(f"Undeclared need: mark {request.node.nodeid} with `{name}`", stacklevel=1)
