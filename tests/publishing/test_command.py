"""`damero site` with mock clients, which give tiny packages or fail."""

import hashlib
import io
import json
import subprocess
import tarfile
from pathlib import Path

import pytest

from damero import InputError
from damero.publishing import archives, assembly, runtime, site


def tiny_pyodide():
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as opened:
        for name in assembly._PYODIDE_FILES.values():
            opened.addfile(tarfile.TarInfo(f"package/{name}"), io.BytesIO())
    return archive.getvalue()


TINY = {
    "PYODIDE": tiny_pyodide(),
    "NUMPY": archives.zipped({"numpy/__init__.py": b""}),
    "CHARSET_NORMALIZER": archives.zipped({"charset_normalizer/__init__.py": b""}),
}


@pytest.fixture
def fetches(monkeypatch, tmp_path):
    """The packages that the mock clients were asked for. There is no Node.js."""
    asked, files = [], {}
    for name, content in TINY.items():
        package = getattr(runtime, name)._replace(sha256=hashlib.sha256(content).hexdigest())
        monkeypatch.setattr(runtime, name, package)
        files[package.name] = package.file, content

    def client(line, cwd=None, **_):
        if line[-1] not in files:
            raise FileNotFoundError("node")
        asked.append(line[-1])
        file, content = files[line[-1]]
        Path(cwd, file).write_bytes(content)

    monkeypatch.setenv("DAMERO_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr("shutil.which", lambda name: name)
    monkeypatch.setattr("subprocess.run", client)
    return asked


def test_it_fetches_once_and_does_without_node(run, fetches):
    done = run("publicar web --lang es")
    assert (done.code, "El sitio está en" in done.out, "Node.js" in done.err) == (0, True, True)
    assert json.loads(Path("web/setup-en.json").read_bytes())["lang"] == "en"
    assert b'<script id="guard"' in Path("web/index.html").read_bytes()
    assert b"python.js" in Path("web/host.js").read_bytes()
    assert "damero/web/in_browser.py" in runtime.fetched().library
    assert fetches == [getattr(runtime, name).name for name in TINY]
    Path("cache/site", runtime.NUMPY.file).write_bytes(b"damaged")
    assert (runtime.archive(runtime.NUMPY), len(fetches)) == (TINY["NUMPY"], len(TINY) + 1)


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (subprocess.CalledProcessError(1, "npm", "", "npm error code ENOTFOUND\nlog"), "ENOTFOUND"),
        (subprocess.TimeoutExpired("npm", 600), "in 600 s"),
        (PermissionError(13, ""), "npm could not fetch pyodide@"),
    ],
)
def test_a_client_that_fails(run, fetches, monkeypatch, error, said):
    def client(*_, **__):
        raise error

    monkeypatch.setattr("subprocess.run", client)
    done = run("site web")
    assert (done.code, said in done.err, Path("web").exists()) == (2, True, False)


def test_another_package_or_no_client(run, fetches, monkeypatch):
    monkeypatch.setattr(runtime, "PYODIDE", runtime.PYODIDE._replace(sha256="0"))
    assert "not the expected one" in run("site web").err
    monkeypatch.setattr("shutil.which", lambda name: None)
    assert "install Node.js" in run("site web").err


def test_a_folder_that_cannot_take_it_is_refused_before_any_fetch(run, fetches):
    Path("index.html").write_text("mine")
    assert "would replace index.html" in run("site .").err
    assert "a folder is needed" in run("site index.html").err
    assert (run("site ''").code, run("site").code, fetches) == (2, 2, [])


def test_only_damero_s_own_files_are_replaced_or_removed(tmp_path):
    def held():
        files = archives.of_folder(tmp_path)
        return {name: file for name, file in files.items() if name != site.MANIFEST}

    (tmp_path / "CNAME").write_bytes(b"mine")
    site.write(tmp_path, {"a.js": b"1", "old/b.js": b"1", "edited.css": b"1"})
    (tmp_path / "edited.css").write_bytes(b"mine")
    before = held()
    for name in ("CNAME", "edited.css", "old"):
        with pytest.raises(InputError, match=name):
            site.write(tmp_path, {"a.js": b"2", name: b"2"})
        assert held() == before
    site.write(tmp_path, {"a.js": b"2"})
    assert held() == {"CNAME": b"mine", "edited.css": b"mine", "a.js": b"2"}


def test_a_manifest_reaches_no_file_outside_its_folder(tmp_path):
    folder, outside = tmp_path / "web", tmp_path / "notes.txt"
    folder.mkdir()
    outside.write_bytes(b"")
    listed = {"files": {"../notes.txt": hashlib.sha256(b"").hexdigest()}}
    (folder / site.MANIFEST).write_text(json.dumps(listed))
    site.write(folder, {})
    assert outside.exists()
    (folder / site.MANIFEST).write_text("[]")
    with pytest.raises(InputError, match=site.MANIFEST):
        site.write(folder, {})
