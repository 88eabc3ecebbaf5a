"""The places in the source that ask for a sentence, read without running them."""

import ast
import re
from functools import cache

from damero.locale import catalogue
from tests.support import ROOT

# For each function that takes a key first: what it puts before the key, and the values it adds.
SPEAKERS = {
    "Note": ("", {"cells"}),
    "InputError": ("", {"cells"}),
    "FileError": ("", {"cells"}),
    "OptionError": ("", {"cells"}),
    "ContentError": ("file.", set()),
    "failure": ("", {"cause"}),
    "say": ("", set()),
    "at": ("", {"cells", "cell"}),
    "error": ("file.", set()),
    "write_step": ("magic-step.", {"cells", "cell", "other"}),
    "block_step": ("magic-step.", {"cells", "cell", "other"}),
    "shade_step": ("magic-step.", set()),
}


def patterns_in(node):
    if isinstance(node, ast.Constant):
        return [re.escape(node.value)]
    if isinstance(node, ast.IfExp):
        return patterns_in(node.body) + patterns_in(node.orelse)
    if isinstance(node, ast.JoinedStr):
        parts = [re.escape(p.value) if isinstance(p, ast.Constant) else ".+" for p in node.values]
        return ["".join(parts)]
    return []


def keys_in(node, prefix=""):
    """The catalogue's keys that an expression can stand for, as far as its text shows."""
    patterns = [re.escape(prefix) + pattern for pattern in patterns_in(node)]
    return {key for key in catalogue("en") if any(re.fullmatch(p, key) for p in patterns)}


@cache
def calls():
    return list(_calls())


def _calls():
    """Each call's place, the call, the prefix of its key, and the values that it gives."""
    for file in sorted(ROOT.glob("src/**/*.py")):
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            name = ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else ""
            if name in SPEAKERS and call.args and patterns_in(call.args[0]):
                prefix, given = SPEAKERS[name]
                given = given | {word.arg for word in call.keywords}
                if name in ("Note", "InputError") and call.args[1:]:
                    given |= {"cell", "other"}
                yield f"{file.relative_to(ROOT).as_posix()}:{call.lineno}", call, prefix, given
