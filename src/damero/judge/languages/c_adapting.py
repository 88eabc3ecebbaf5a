"""A C or C++ source as any compiler takes it, with its console and its chance in `support`.

Every line keeps its place, so that a compiler's errors name the student's own lines.
"""

import re
from typing import TypeAlias

from damero.judge.languages.sources import code_of, replaced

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
_HEADER = re.compile(rb"(?<=#include) *<\w+\.[hH]>")  # whose case Windows ignores
_ENGINE = rb"(?:mt19937(?:_64)?|default_random_engine|minstd_rand0?)\b"
_VARYING_SRAND = re.compile(rb"\bsrand *\((?! *[A-Z_\d]+ *\))")
_SOURCE_OF_CHANCE = re.compile(rb"\b(?:random_device|chrono)\b|\b(?:time|clock|getpid) *\(")
_MAIN = re.compile(rb"^[ \t]*(?:(?:int|void)\s+)?main *\(", re.MULTILINE)
_VOID_FUNCTION = re.compile(rb"^(void +(\w+) *\([^(){};\n]*\))\s*\{", re.MULTILINE)


def adapted(source: bytes, whole: bytes, is_cpp: bool) -> bytes:
    """One file of a program, all of whose text is `whole`."""
    code = code_of(whole)
    changes = [*_CALLS, *_of_functions(code), *_of_chance(code)]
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


def _of_chance(code: bytes) -> list[_Change]:
    """A generator with no seed or a constant one is the same on every run, and is left alone."""
    changes = []
    if _VARYING_SRAND.search(code):
        changes.append((_STD + rb"rand(?= *\( *\))", rb"damero_rand"))
    if re.search(_ENGINE, code) and _SOURCE_OF_CHANCE.search(code):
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
