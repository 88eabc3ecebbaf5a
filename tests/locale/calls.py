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
KEYS = list(catalogue("en"))
# The families whose prefix is added far from where the rest of the key is written.
IMPLIED = re.compile(r"^(file|page|hosted|magic-step)\.")


@cache
def sources():
    files = sorted(ROOT.glob("src/**/*.py"))
    return {f.relative_to(ROOT).as_posix(): ast.parse(f.read_text("utf-8")) for f in files}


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
    patterns = [re.compile(re.escape(prefix) + pattern) for pattern in patterns_in(node)]
    return {key for pattern in patterns for key in filter(pattern.fullmatch, KEYS)}


def unused(keys):
    """The keys that no string in the source or the scripts spells out, or can be built into."""
    nodes = [node for tree in sources().values() for node in ast.walk(tree)]
    scripts = "".join(f.read_text("utf-8") for f in ROOT.glob("src/damero/web/*/*.js"))
    scripts += (ROOT / "src/damero/web/static/index.html").read_text("utf-8")
    strings = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    strings |= set(re.findall(r"""["'`]([\w.-]+)(?=["'`])""", scripts))
    # A pattern such as f"limit.{name}" counts for the keys whose every word is in the source.
    patterns = {patterns_in(node)[0] for node in nodes if isinstance(node, ast.JoinedStr)}
    patterns |= {f"{re.escape(start)}.+" for start in re.findall(r"`([\w-]+-)\$", scripts)}
    patterns |= {
        re.escape(stem) + r"\..+" for stem in strings - set(keys) if "." in stem or "-" in stem
    }
    is_specific = re.compile(r"\w\w+\\[.-].*|\.\+\\\.\w+").fullmatch
    built = re.compile("|".join(p for p in patterns if is_specific(p) and p != r"page\..+"))
    names = {getattr(node, field, "") for node in nodes for field in ("id", "attr", "name", "arg")}
    words = set(re.findall("[a-z0-9]+", " ".join(map(str, strings | names)).lower()))

    def is_used(key):
        spellings = {key, IMPLIED.sub("", key)}
        if spellings & strings:
            return True
        is_built = any(map(built.fullmatch, spellings))
        return is_built and words.issuperset(re.findall("[a-z0-9]+", key.lower()))

    # A twin, or the phrase of a second count, is used if its sentence exists and is used.
    sentences = {key: re.sub(r"^on-(page|site)\.|:.*", "", key) for key in keys}
    return [key for key, main in sentences.items() if main not in keys or not is_used(main)]


@cache
def calls():
    return list(_calls())


def _calls():
    """Each call's place, the call, the prefix of its key, and the values that it gives."""
    for file, tree in sources().items():
        for call in ast.walk(tree):
            name = ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else ""
            if name in SPEAKERS and call.args and patterns_in(call.args[0]):
                prefix, given = SPEAKERS[name]
                given = given | {word.arg for word in call.keywords}
                if name in ("Note", "InputError") and call.args[1:]:
                    given |= {"cell", "other"}
                yield f"{file}:{call.lineno}", call, prefix, given
