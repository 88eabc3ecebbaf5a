"""The solvers' oracle tests, on the Python and NumPy of the site: 32 bits, and no threads."""

import re
import subprocess
from importlib.util import find_spec
from pathlib import Path

import pytest

from damero.publishing import archives, runtime
from tests.support import ROOT
from tests.web.hosting import needs_site

PURE_PACKAGES = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments", "networkx")


@pytest.mark.toolchain("npm")
@needs_site
def test_the_oracles_agree_under_pyodide():
    browsers = runtime.fetched()
    for package in PURE_PACKAGES:
        files = archives.of_folder(Path(find_spec(package).origin).parent)
        browsers.library.update({f"{package}/{name}": file for name, file in files.items()})
    browsers.library["py.py"] = Path(find_spec("py").origin).read_bytes()
    script = Path(__file__).with_name("under_pyodide.py")
    try:
        printed = runtime.run_in_node(browsers, script, ROOT, seconds=600)
    except subprocess.CalledProcessError as error:
        pytest.fail(error.stdout + error.stderr, pytrace=False)
    print(printed)
    assert int(re.search(r"(\d+) passed", printed)[1]) > 300
