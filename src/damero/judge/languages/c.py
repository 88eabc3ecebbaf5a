"""C and C++ programs, built alike by any GCC or Clang, though they were written on Windows.

A copy of the source is adapted, so that its console calls and random numbers go to `support`. Each
line keeps its place, so that a compiler's errors name the student's own lines.
"""

import codecs
import os
import re
import sys
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeAlias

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

_BUILT = "program.exe"  # Windows needs the extension, and no other system minds it
# Newer compilers refuse old habits that most courses still let pass, unless they are told to.
_LENIENT = ["-w", "-fpermissive", "-fcommon"]
# With these options, a variable with no value is 0, and a missing `return` is no crash.
_OPTIONAL = ["-ftrivial-auto-var-init=zero", "-fno-unreachable-traps", "-fno-strict-return"]
# GCC then collects its garbage early, and takes a fifth less memory.
_FRUGAL = ["--param=ggc-min-expand=5", "--param=ggc-min-heapsize=16384"]
HEADER_EXTENSIONS = (".h", ".hh", ".hpp", ".hxx", ".inc")
_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n\0]{1,200})"', re.MULTILINE)
_OPENMP = re.compile(rb"\bomp\b")
_BODY = re.compile(rb"\b(?!(?:if|for|while|switch|catch)\b)(\w++)\s*+\([^(){};]*+\)[\s\w]*+\{")
_MAINS = {b"main", b"_tmain"}
_SCANF_OF_A_LETTER = re.compile(rb'scanf(?:_s)? *\( *"%c')
_ADAPTED, _WRITTEN = "adapted", "written"  # the folders of the two copies


def outline(name: PurePosixPath, source: bytes) -> Outline:
    """A source is known by its functions, and by its name, which its header shares."""
    source = as_utf8(source)
    defined = set(_BODY.findall(code_of(source)))
    mentions = words_of(code_of(source)) | words_of(b" ".join(_INCLUDE.findall(source)))
    if defined & _MAINS:  # two of them could not be linked
        return Outline(set(), mentions - defined, is_entry=True)
    return Outline(defined | {os.fsencode(name.stem)}, mentions - defined, is_entry=False)


class Language(NamedTuple):
    """C or C++, with the compilers and the dialects to try."""

    extension: str
    compilers: tuple[str, ...]
    dialects: tuple[list[str], ...]  # what most courses teach, a smaller one, and a newer one

    def recipe(self, sources: Sources, folder: Path, toolchain: Toolchain) -> Recipe:
        """Copy the sources and their headers into a folder. The adapted copy is built first."""
        compiler = self._compiler(toolchain)
        files = _own_headers(sources.entry_file) if len(sources.files) == 1 else {}
        texts = {name: _text_of(file) for name, file in {**files, **sources.files}.items()}
        whole = b"\n".join(texts.values())
        texts |= _as_they_are_spelt(texts, whole)
        units = self._renamed_units(texts, sources.entry)
        texts = {units.get(name, name): text for name, text in texts.items()}
        adapted = {name: _adapted(text, whole, self is CPP) for name, text in texts.items()}
        put(texts, folder / _WRITTEN)
        put(adapted, folder / _ADAPTED)
        as_written = {f"{_ADAPTED}/": ""}
        for name, text in texts.items():
            as_written |= changed_lines(text, adapted[name])
        options = [compiler, *self._options(compiler, toolchain, bool(_OPENMP.search(whole)))]

        def build(dialect: list[str], copy: str) -> list[str]:
            included = sorted({f"-idirafter{copy / up}" for name in texts for up in name.parents})
            compiled = [str(copy / name) for name in units.values()]
            linked = [str(toolchain.folder / f"{self.extension}.o"), "-lm", "-o", _BUILT]
            return [*options, *dialect, *included, *compiled, *linked]

        usual, smaller, newer = self.dialects
        dialects = [usual, smaller, newer]
        if toolchain.is_short_of_memory and self is CPP:  # the usual library takes too much of it
            dialects = [smaller, usual, newer]
        return Recipe(
            [*(build(dialect, _ADAPTED) for dialect in dialects), build(usual, _WRITTEN)],
            lambda _: [str(folder / _BUILT)],
            [Path(compiler)],
            as_written=as_written,
            reads_past_the_end=True,
            reads_enter=_SCANF_OF_A_LETTER.search(whole) is not None,
        )

    def _renamed_units(
        self, texts: dict[PurePosixPath, bytes], entry: PurePosixPath
    ) -> dict[PurePosixPath, PurePosixPath]:
        """The sources to compile, each with a name that is safe. One that is included is not."""
        included = {
            PurePosixPath(os.fsdecode(name)).name
            for text in texts.values()
            for name in _INCLUDE.findall(text)
        }
        units = {entry: entry.with_name(plain_stem(entry) + self.extension)}
        for number, name in enumerate(texts):
            is_part = name.suffix.lower() in HEADER_EXTENSIONS or name.name in included
            if name != entry and not is_part:
                is_plain = plain_stem(name) == name.stem
                units[name] = name if is_plain else name.with_name(f"part{number}{self.extension}")
        return units

    def _compiler(self, toolchain: Toolchain) -> str:
        (toolchain.folder / f"trial{self.extension}").write_text("int main(void) { return 0; }\n")
        support = ["-x", "c", "-c", "damero.c", "-o", f"{self.extension}.o"]
        return toolchain.compiler("c", self.compilers, [support, self._test_build()])

    def _test_build(self, *options: str) -> list[str]:
        return [*self.dialects[0], *options, f"trial{self.extension}", "-o", _BUILT]

    def _options(self, compiler: str, toolchain: Toolchain, with_openmp: bool) -> list[str]:
        def has(*options: str) -> bool:
            return toolchain.succeeds([compiler, *self._test_build(*options)])

        options = [*_LENIENT, *(one for one in _OPTIONAL if has(one, "-fsyntax-only"))]
        if has("-Weverything", "-fsyntax-only"):  # it is Clang, where -w leaves some as errors
            options.append("-Wno-everything")
        elif toolchain.is_short_of_memory:
            options += _FRUGAL
        headers = ["console"] if sys.platform == "win32" else ["console", "not_windows"]
        if with_openmp and has("-fopenmp", "-include", "omp.h"):
            options.append("-fopenmp")
        elif with_openmp:
            headers.append("without_openmp")
        options += [f"-I{toolchain.folder / name}" for name in headers]
        return [*options, "-pthread", "-include", str(toolchain.folder / "damero.h")]


# Strict C17 and C++14 leave a student more names, such as `index` and `size`.
C = Language(
    ".c",
    ("gcc", "clang", "cc"),
    (["-std=gnu17", "-fgnu89-inline"], ["-std=c17"], ["-std=gnu2x", "-include", "stdbool.h"]),
)
CPP = Language(
    ".cpp", ("g++", "clang++", "c++"), (["-std=gnu++17"], ["-std=gnu++14"], ["-std=gnu++2a"])
)


def _as_they_are_spelt(
    texts: dict[PurePosixPath, bytes], whole: bytes
) -> dict[PurePosixPath, bytes]:
    """Copies of the headers that are included in another case than theirs, as Windows allows."""
    spelt = {PurePosixPath(os.fsdecode(name)).name for name in _INCLUDE.findall(whole)}
    return {
        path.with_name(name): text
        for path, text in texts.items()
        for name in spelt
        if name.lower() == path.name.lower() and path.with_name(name) not in texts
    }


def _own_headers(file: Path) -> dict[PurePosixPath, Path]:
    """The headers that a lone source includes from its folder. A source could be a classmate's."""
    folder, wanted = file.absolute().parent.resolve(), [(Path(), file)]
    headers: dict[PurePosixPath, Path] = {}
    while wanted:
        place, including = wanted.pop()
        for name in _INCLUDE.findall(_text_of(including)):
            header = Path(os.path.realpath(folder / place / name.decode(errors="replace")))
            is_own = header.is_relative_to(folder) and header.suffix.lower() in HEADER_EXTENSIONS
            if is_own and os.path.isfile(header) and header not in headers.values():
                headers[PurePosixPath(header.relative_to(folder).as_posix())] = header
                wanted.append((header.relative_to(folder).parent, header))
    return headers


def _text_of(file: Path) -> bytes:
    """A source's bytes, recoded only if it has a byte order mark, and with plain line ends."""
    source = source_of(file)
    if source.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        source = as_utf8(source)
    return source.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


_Change: TypeAlias = tuple[bytes, bytes]  # a pattern and its replacement

_STD = rb"(?<![\w.>])(?:std::|::)?"
_CALLS = [
    (_STD + rb"(?:fflush|rewind) *\( *stdin *\)", rb"damero_drop_line()"),
    (_STD + rb"(?:setbuf|fseek) *\( *stdin *,[\w ,]*\)", rb"damero_drop_line()"),
    (_STD + rb"(?:cin\.sync|_?flushall) *\( *\)", rb"damero_drop_line()"),
    (_STD + rb'system *\( *"(?i:pause|cls|clear|color|title|chcp|mode)\b[^"\n]*" *\)', rb"0"),
    (_STD + rb"time *\( *(?:NULL|0|nullptr) *\)", rb"((time_t) damero_time())"),
    (_STD + rb"time *\( *&(?P<target>\w+) *\)", rb"(\g<target> = damero_time())"),
    (_STD + rb"tmpfile *\( *\)", rb'({ remove("tmpfile"); fopen("tmpfile", "w+b"); })'),
    (rb"(?<=[;{}\n])[ \t]*_?getche? *\( *\)(?= *;)", rb"0"),  # a pause, which takes no answer
    # What Visual Studio puts in a new project
    (rb'#include *["<](?:stdafx|pch|tchar)\.h[">]', rb"#include <stdio.h>"),
    (rb"\b_tmain\b", rb"main"),
    (rb"\b_TCHAR\b", rb"char"),
]
# Functions that are replaced unless the program defines them itself
_FUNCTIONS = {
    rb"_?getche?": rb"damero_getch",
    rb"_?kbhit": rb"!damero_ignore",
    rb"gets|gets_s": rb"damero_gets",
    rb"scanf_s": rb"damero_scanf_s",
    rb"cprintf|printf_s": rb"printf",
    rb"_?putch": rb"putchar",
    rb"_?cputs": rb"damero_cputs",
    rb"gotoxy": rb"damero_goto",
    rb"SetConsoleCursorPosition": rb"damero_place_cursor",
    rb"GetTickCount": rb"damero_ticks",
    rb"clrscr|textcolor|textbackground|delay": rb"damero_ignore",
    rb"Sleep|Beep|GetStdHandle|SetConsole(?!CursorPosition)\w+": rb"damero_ignore",
}
_DEFINITION = re.compile(rb"\b(?!return\b|else\b|do\b)\w++[ \t*&]++(\w++) *\(")
_NAME_OF_A_MACRO = re.compile(rb"#[ \t]*define[ \t]+\w++(?!\()")
_HEADER = re.compile(rb"(?<=#include) *<\w+\.[hH]>")  # Windows ignores a header's case
_ENGINE = rb"(?:mt19937(?:_64)?|default_random_engine|minstd_rand0?)\b"
_VARYING_SRAND = re.compile(rb"\bsrand *\((?! *[A-Z_\d]+ *\))")
_SOURCE_OF_ENTROPY = re.compile(rb"\b(?:random_device|chrono)\b|\b(?:time|clock|getpid) *\(")
_MAIN = re.compile(rb"^[ \t]*(?:(?:int|void)\s+)?main *\(", re.MULTILINE)
_VOID_FUNCTION = re.compile(rb"^(void +(\w+) *\([^(){};\n]*\))\s*\{", re.MULTILINE)


def _adapted(source: bytes, whole: bytes, is_cpp: bool) -> bytes:
    """One file of a program, rewritten for any compiler. `whole` is the text of all its files."""
    code = code_of(whole)
    changes = [*_CALLS, *_of_functions(code), *_of_randomness(code)]
    if is_cpp:
        changes += _of_cpp(code)
    else:
        source = _with_prototypes(source)
    for pattern, replacement in changes:
        source = replaced(source, pattern, replacement)
    return _HEADER.sub(lambda name: name[0].lower(), source)


def _of_functions(code: bytes) -> list[_Change]:
    defined = set(_DEFINITION.findall(_NAME_OF_A_MACRO.sub(b"", code)))
    return [
        (rb"\b%b(?= *\()" % name, replacement)
        for names, replacement in _FUNCTIONS.items()
        for name in set(re.findall(rb"\b(%b) *\(" % names, code)) - defined
    ]


def _of_randomness(code: bytes) -> list[_Change]:
    """The changes that replace random generators, except those with a constant seed or none."""
    changes = []
    if _VARYING_SRAND.search(code):
        changes.append((_STD + rb"rand(?= *\( *\))", rb"damero_rand"))
    if re.search(_ENGINE, code) and _SOURCE_OF_ENTROPY.search(code):
        changes.append((_STD + _ENGINE, rb"damero_engine"))
    # With no other generator, the program draws from the device itself.
    device = b"damero_device" if changes else b"damero_engine"
    return [*changes, (_STD + rb"random_device\b", device)]


def _of_cpp(code: bytes) -> list[_Change]:
    changes = [(rb"\bvoid(?=\s+main *\()", rb"int")]
    if not re.search(rb"\w\s+_?t?main *\(", re.sub(rb"#.*", b"", code)):
        changes.append((rb"\bmain(?= *\()", rb"int main"))
    return changes


def _with_prototypes(source: bytes) -> bytes:
    """Declare the void functions that follow `main`, which Clang would take to return an int."""
    main = _MAIN.search(source)
    if main is None:
        return source
    before, after = source[: main.start()], source[main.start() :]
    known = set(re.findall(rb"\w+", code_of(before)))
    later = _VOID_FUNCTION.findall(code_of(after))
    heads = [head + b"; " for head, name in later if name not in known and name != b"main"]
    return b"".join([before, *heads, after])
