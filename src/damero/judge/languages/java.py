"""Java programs, whose random numbers and clock come from `support/damero_judge/Seeded.java`."""

import os
import re
import shutil
from functools import cache
from pathlib import Path, PurePosixPath

from damero.judge.languages.toolchain import (
    Outline,
    Recipe,
    Sources,
    Toolchain,
    as_utf8,
    changed_lines,
    code_of,
    plain_stem,
    put,
    replaced,
    source_of,
    words_of,
)

# A quick start in little memory, files in its own folder, and UTF-8 whatever the system speaks.
_OPTIONS = (
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Xms4m",
    "-Xmx256m",
    "-Djava.io.tmpdir=.",
    "-Duser.home=.",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
)
_COMPILING = [*(f"-J{option}" for option in _OPTIONS), "-encoding", "UTF-8", "-nowarn", "-d", "."]
_CLASS = re.compile(
    rb"[{}]|(?P<public>\bpublic\s+(?:(?:final|abstract)\s+)?)?\b(?:class|interface|enum|record)\s+"
    rb"(?P<name>[\w$\x80-\xff]{1,200})"
)
_MAIN = re.compile(rb"\bvoid\s+main\s*\(")
_SEEDED = [
    (rb"\bnew +(?:java\.util\.)?Random *\((?! *\d+L? *\))", rb"new damero_judge.Seeded("),
    (rb"\bMath\.random(?= *\()", rb"damero_judge.Seeded.SHARED.nextDouble"),
    (rb"(?:\b[a-z.]+\.)?\bThreadLocalRandom\.current\(\)(?=\.)", rb"damero_judge.Seeded.SHARED"),
    (rb"(?:\bjava\.util\.)?\bCollections\.shuffle\b", rb"damero_judge.Seeded.shuffle"),
    (rb"\bSystem\.(?P<clock>nanoTime|currentTimeMillis)\b", rb"damero_judge.Seeded.\g<clock>"),
]


def outline(name: PurePosixPath, source: bytes) -> Outline:
    """A source is known by its classes. A classmate's in small letters could be any variable."""
    code = code_of(as_utf8(source))
    is_entry = _MAIN.search(code) is not None
    declared = {found["name"] for found in _CLASS.finditer(code) if found["name"]}
    offered = {one for one in declared if not is_entry or one[:1].isupper()}
    return Outline(offered, words_of(code) - declared, is_entry)


def recipe(sources: Sources, folder: Path, toolchain: Toolchain) -> Recipe:
    """Copy the sources into a folder. If their adapted copies fail, build them as written."""
    support = ["damero_judge/Launcher.java", "damero_judge/Seeded.java"]
    compiler = toolchain.compiler("java", ["javac"], [[*_COMPILING, *support]])
    # The `java` on the path may be older than the compiler.
    java = shutil.which("java", path=Path(compiler).resolve().parent) or shutil.which("java")
    adapted: dict[PurePosixPath, bytes] = {}
    written: dict[PurePosixPath, bytes] = {}
    as_written: dict[str, str] = {}
    likely: list[str] = []
    for number, (name, file) in enumerate(sources.files.items()):
        source = as_utf8(source_of(file))
        declared, public = _classes_of(source)
        # A public class must have its file's name, and a file with no class gives it one.
        stem = public or re.sub(r"\W|^(?=\d)", "_", plain_stem(name))
        if name == sources.entry:
            likely = [stem, *declared]
        changed = _adapted(source)
        written[PurePosixPath(f"written-{number}/{stem}.java")] = source
        adapted[PurePosixPath(f"adapted-{number}/{stem}.java")] = changed
        as_written |= changed_lines(source, changed) | {f"adapted-{number}{os.sep}": ""}
    put(adapted | written, folder)
    classes = ["-cp", os.pathsep.join(map(str, (folder, toolchain.folder)))]

    @cache
    def command() -> list[str]:
        candidates = _main_candidates(folder, likely)
        return [java or "java", *_OPTIONS, *classes, "damero_judge.Launcher", *candidates]

    is_unchanged = list(adapted.values()) == list(written.values())
    versions = [adapted] if is_unchanged else [adapted, written]
    builds = [[compiler, *_COMPILING, *classes, *map(str, version)] for version in versions]
    tools = [Path(compiler), Path(java or compiler)]
    return Recipe(builds, lambda _: command(), tools, as_written=as_written)


def _adapted(source: bytes) -> bytes:
    for pattern, replacement in _SEEDED:
        source = replaced(source, pattern, replacement)
    return source


def _classes_of(source: bytes) -> tuple[list[str], str | None]:
    """The names of the outer classes in their order, and that of the public one."""
    names, public, depth = [], None, 0
    for found in _CLASS.finditer(code_of(source)):
        if found["name"] is None:
            depth += 1 if found[0] == b"{" else -1
        elif depth == 0:
            names.append(found["name"].decode(errors="replace"))
            public = public or (names[-1] if found["public"] else None)
    return names, public


def _main_candidates(folder: Path, likely: list[str]) -> list[str]:
    """The full names of the compiled classes. The `likely` ones come first, in that order."""
    compiled = sorted(folder.rglob("*.class"))
    compiled.sort(key=lambda one: likely.index(one.stem) if one.stem in likely else len(likely))
    return [".".join(one.relative_to(folder).with_suffix("").parts) for one in compiled]
