"""C and C++ programs, built alike by any GCC or Clang, though they were written on Windows.

A copy of the source is adapted, so that its console calls and random numbers go to `support`. Each
line keeps its place, so that a compiler's errors name the student's own lines.
"""

import codecs
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple, TypeAlias

from damero.judge.languages.toolchain import (
    Recipe,
    Toolchain,
    as_utf8,
    changed_lines,
    code_of,
    plain_stem,
    replaced,
    source_of,
)

_BUILT = "program.exe"  # Windows needs the extension, and no other system minds it
# Newer compilers refuse old habits that most courses still let pass, unless they are told to.
_LENIENT = ["-w", "-fpermissive", "-fcommon"]
# With these options, a variable with no value is 0, and a missing `return` is no crash.
_OPTIONAL = ["-ftrivial-auto-var-init=zero", "-fno-unreachable-traps", "-fno-strict-return"]
# GCC then collects its garbage early, and takes a fifth less memory.
_FRUGAL = ["--param=ggc-min-expand=5", "--param=ggc-min-heapsize=16384"]
_HEADER_EXTENSIONS = (".h", ".hh", ".hpp", ".hxx", ".inc")
_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n\0]{1,200})"', re.MULTILINE)
_OPENMP = re.compile(rb"\bomp\b")


class Language(NamedTuple):
    """C or C++, with the compilers and the dialects to try."""

    extension: str
    compilers: tuple[str, ...]
    dialects: tuple[list[str], ...]  # what most courses teach, a smaller one, and a newer one

    def recipe(self, file: Path, folder: Path, toolchain: Toolchain) -> Recipe:
        """Copy a source and its headers into a folder. The adapted copy is built first."""
        compiler = self._compiler(toolchain)
        name = plain_stem(file) + self.extension
        headers = _with_own_headers(file)
        source = headers.pop(Path(file.name))
        whole = b"\n".join([*headers.values(), source])
        for path, header in headers.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(_adapted(header, whole, self is CPP))
        (folder / name).write_bytes(source)
        adapted = _adapted(source, whole, self is CPP)
        (folder / f"adapted-{name}").write_bytes(adapted)
        as_written = {**changed_lines(source, adapted), f"adapted-{name}": name}

        options = [compiler, *self._options(compiler, toolchain, bool(_OPENMP.search(whole)))]
        linked = [str(toolchain.folder / f"{self.extension}.o"), "-lm", "-o", _BUILT]
        usual, smaller, newer = self.dialects
        dialects = [usual, smaller, newer]
        if toolchain.is_short_of_memory and self is CPP:  # the usual library takes too much of it
            dialects = [smaller, usual, newer]
        builds = [[*options, *dialect, f"adapted-{name}", *linked] for dialect in dialects]
        builds.append([*options, *usual, name, *linked])
        return Recipe(
            builds, lambda _: [str(folder / _BUILT)], [Path(compiler)], as_written=as_written
        )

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


def _with_own_headers(file: Path) -> dict[Path, bytes]:
    """The source, and the headers in or below its folder that it includes, by their paths there.

    Another source is no header, since it may be a classmate's.
    """
    folder, sources, wanted = file.absolute().parent.resolve(), {}, [Path(file.name)]
    while wanted:
        path = wanted.pop()
        sources[path] = _text_of(file.parent / path)
        for name in _INCLUDE.findall(sources[path]):
            header = Path(os.path.realpath(folder / path.parent / name.decode(errors="replace")))
            is_own = header.is_relative_to(folder) and header.suffix.lower() in _HEADER_EXTENSIONS
            if is_own and os.path.isfile(header) and header.relative_to(folder) not in sources:
                wanted.append(header.relative_to(folder))
    return sources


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
