"""Python programs, which `support/launch.py` runs on damero's own Python."""

import os
import re
import sys
from pathlib import Path, PurePosixPath

from damero.judge.languages.toolchain import (
    Outline,
    Recipe,
    Sources,
    Toolchain,
    as_utf8,
    plain_stem,
    put,
    source_of,
    words_of,
)

_CODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=]")
_IMPORT = re.compile(rb"(?:^|[;:])[ \t]*((?:from|import)[ \t][^\n(#;]*(?:\([^)]*)?)", re.MULTILINE)
_STATEMENT = re.compile(  # at the margin, and neither a definition nor a constant
    rb"__main__|^(?:(?:if|for|while|try|with)\b|[\w.]+\(|[^\s#].*\binput\()", re.MULTILINE
)
_FUNCTION = re.compile(rb"^(?:def (\w+)\(|[ \t]+def (\w+)\(self\b)([^)]*)", re.MULTILINE)
_IN_BRACKETS = re.compile(rb"\[[^\[\]]*\]")
# A fork server imports those of these that the program names. None of them keeps a case's state.
_PRELOADED = {
    *("collections", "copy", "dataclasses", "datetime", "functools", "heapq", "itertools", "json"),
    *("math", "numpy", "pprint", "queue", "random", "re", "string", "typing"),
}
_CHECK_SYNTAX = """
import sys
sys.tracebacklimit = 0
for name in sys.argv[1:]:
    compile(open(name, "rb").read(), name, "exec")
"""


def outline(name: PurePosixPath, source: bytes) -> Outline:
    """A module is known by its name, and a package's `__init__.py` by its folder's."""
    module = name.parent.name if name.stem == "__init__" else name.stem
    source = as_utf8(source)
    return Outline({os.fsencode(module)}, _imported(source), _STATEMENT.search(source) is not None)


def _imported(source: bytes) -> set[bytes]:
    return words_of(b" ".join(_IMPORT.findall(source)))


def functions_of(source: bytes) -> dict[str, range]:
    """The functions, and the methods of a `Solution`, with how many arguments each can take."""
    found = {}
    for function, method, listed in _FUNCTION.findall(source):
        while _IN_BRACKETS.search(listed):
            listed = _IN_BRACKETS.sub(b"", listed)
        parameters = [one for one in listed.split(b",") if one.strip()]
        needed = sum(b"=" not in one for one in parameters)
        if function or b"class Solution" in source:
            found[(function or method).decode()] = range(needed, len(parameters) + 1)
    return found


def recipe(sources: Sources, folder: Path, toolchain: Toolchain) -> Recipe:
    """Building only checks the syntax. Each case gets a copy, as it may keep a file beside it."""
    entry, texts = sources.entry, {name: _text_of(file) for name, file in sources.files.items()}
    if len(texts) == 1:
        entry = PurePosixPath(f"{plain_stem(entry)}.py")
        texts = {entry: texts[sources.entry]}
    else:  # the folder itself may be the package
        package = sources.folder if sources.folder.isidentifier() else "submission"
        entry = _inside(package, entry)
        texts = {_inside(package, name): text for name, text in texts.items()}
    put(texts, folder)
    toolchain.succeeds([sys.executable, "-I", "-m", "py_compile", "sitecustomize.py"])
    launcher = [sys.executable, str(toolchain.folder / "launch.py")]
    return Recipe(
        [[sys.executable, "-I", "-S", "-c", _CHECK_SYNTAX, *map(str, texts)]],
        lambda of_case: [*launcher, str(of_case), str(entry)],
        copies=texts,
        serving=["--serve", *_worth_preloading(texts)],
        functions=functions_of(texts[entry]),
    )


def _inside(package: str, name: PurePosixPath) -> PurePosixPath:
    """A module's path, in which no folder has a dot, as that of an archive does."""
    return PurePosixPath(
        package, *(part.replace(".", "_") for part in name.parent.parts), name.name
    )


def _text_of(file: Path) -> bytes:
    source = source_of(file)
    return source if _CODING.match(source) else as_utf8(source)


def _worth_preloading(texts: dict[PurePosixPath, bytes]) -> list[str]:
    """The modules that every case would import, unless one of the program's own could hide any."""
    own = {PurePosixPath(part).stem for name in texts for part in name.parts}
    if own & (sys.stdlib_module_names | _PRELOADED):
        return []
    whole = b"\n".join(texts.values())
    imported = _imported(whole) | ({b"typing"} if b"class Solution" in whole else set())
    return sorted(name for name in _PRELOADED if name.encode() in imported)
