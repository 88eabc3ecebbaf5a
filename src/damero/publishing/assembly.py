"""Every file of the site: the page as the server has it, with another host behind it."""

import hashlib
import json
from html import escape
from pathlib import Path

from damero import locale
from damero.draw import typeface
from damero.model import limits
from damero.publishing import archives
from damero.publishing.archives import Contents
from damero.publishing.runtime import CHARSET_NORMALIZER, NUMPY, PYODIDE, STDLIB, Runtime
from damero.web import actions, handler
from damero.web.setup import setup

_WEB = Path(handler.__file__).parent
_LICENCES = Path(__file__).with_name("licences")
_HOSTED_WORDS = "hosted."
# An action may make several searches. One that takes longer than this has its Python ended.
_MOST_SECONDS = 2 * limits.PAGE_SECONDS.most + 5
_VERSION_DIGITS = 16
_APP_LINKS = """  <link rel="manifest" href="manifest.json">
  <link rel="apple-touch-icon" href="icon-192.png">"""
# Pyodide's files by their names in the site. Not every host knows that `.mjs` is JavaScript.
_PYODIDE_FILES = {
    "python/pyodide.js": "pyodide.mjs",
    "python/pyodide.asm.js": "pyodide.asm.mjs",
    "python/pyodide.asm.wasm": "pyodide.asm.wasm",
    "python/pyodide-lock.json": "pyodide-lock.json",
    "python/stdlib.zip": STDLIB,
}
# What `hosted/python.js` fetches.
_RUNTIME_FILES = {
    "interpreter": "python/pyodide.asm.wasm",
    "lock": "python/pyodide-lock.json",
    "stdlib": "python/stdlib.zip",
    "library": "python/library.zip",
}


def contents(runtime: Runtime) -> Contents:
    """The whole site."""
    site = archives.of_folder(_WEB / "static") | archives.of_folder(_WEB / "hosted")
    site |= {name: runtime.pyodide[original] for name, original in _PYODIDE_FILES.items()}
    site[_RUNTIME_FILES["library"]] = archives.zipped(runtime.library)
    for spoken in locale.languages():
        with locale.speaking(spoken):
            site[f"setup-{spoken}.json"] = handler.as_json(setup()).content
    site["built.js"] = _facts_for_scripts(site)
    site["index.html"] = _as_an_app(site["index.html"], site.pop("guard.js"))
    site["offline.js"] = _list_to_keep(site) + site["offline.js"]
    return site | _licences(runtime)


def _words() -> dict[str, dict[str, str]]:
    """What the host's scripts say, by language."""
    return {
        spoken: {
            key.removeprefix(_HOSTED_WORDS): sentence
            for key, sentence in locale.catalogue(spoken).items()
            if key.startswith(_HOSTED_WORDS)
        }
        for spoken in locale.languages()
    }


def _facts_for_scripts(site: Contents) -> bytes:
    facts = {
        "fallback": locale.ENGLISH,
        "words": _words(),
        "instant": actions.INSTANT,
        "mostSeconds": _MOST_SECONDS,
        "runtime": {
            part: {"name": name, "size": len(site[name])} for part, name in _RUNTIME_FILES.items()
        },
    }
    return f"export const built = {json.dumps(facts, indent=2)};\n".encode()


def _as_an_app(page: bytes, guard: bytes) -> bytes:
    """The page with what makes it installable, and with the script that says why it cannot run.

    That script is written into the page and comes first, so that it sees every other file fail.
    """
    words = escape(json.dumps(_words()))
    script = f'<script id="guard" data-words="{words}">\n{guard.decode()}</script>'
    return page.replace(b"</title>", f"</title>\n{script}\n{_APP_LINKS}".encode(), 1)


def _list_to_keep(site: Contents) -> bytes:
    """The first lines of the service worker, which change whenever any file does."""
    digest = hashlib.sha256()
    for name, content in sorted(site.items()):
        digest.update(name.encode() + content)
    version = digest.hexdigest()[:_VERSION_DIGITS]
    names = sorted(set(site) - {"offline.js"})
    return f'const VERSION = "{version}";\nconst FILES = {json.dumps(names)};\n\n'.encode()


def _licences(runtime: Runtime) -> Contents:
    texts = archives.of_folder(_LICENCES)
    summary = texts["README.txt"].decode()
    texts["README.txt"] = summary.format(
        pyodide=PYODIDE.name,
        numpy=NUMPY.name,
        charset_normalizer=CHARSET_NORMALIZER.name,
    ).encode()
    texts["font.txt"] = typeface.FILE.with_name("LICENSE").read_bytes()
    for package in ("numpy", "charset_normalizer"):
        texts[f"{package}.txt"] = b"\n\n".join(
            f"==== {name} ====\n\n".encode() + text
            for name, text in sorted(runtime.library.items())
            if name.startswith(package) and ".dist-info/licenses/" in name
        )
    return {f"licences/{name}": text for name, text in texts.items()}
