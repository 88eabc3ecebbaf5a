"""C and C++ programs, built alike by any GCC or Clang, though they were written on Windows."""

import codecs
import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from damero.judge.languages import c_adapting
from damero.judge.languages.sources import as_utf8, changed_lines, plain_stem, source_of
from damero.judge.languages.toolchain import Recipe, Toolchain

_BUILT = "program.exe"  # Windows needs the extension, and no other system minds it
# Newer compilers refuse old habits that most courses still let pass, unless they are told to.
_LENIENT = ["-w", "-fpermissive", "-fcommon"]
# Where a compiler has them: a variable with no value is 0, and a missing `return` is no crash.
_OPTIONAL = ["-ftrivial-auto-var-init=zero", "-fno-unreachable-traps", "-fno-strict-return"]
# GCC then collects its garbage early, and takes a fifth less memory.
_FRUGAL = ["--param=ggc-min-expand=5", "--param=ggc-min-heapsize=16384"]
_HEADER_EXTENSIONS = (".h", ".hh", ".hpp", ".hxx", ".inc")
_INCLUDE = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*"([^"\n\0]{1,200})"', re.MULTILINE)
_OPENMP = re.compile(rb"\bomp\b")


class Language(NamedTuple):
    extension: str
    compilers: tuple[str, ...]
    dialects: tuple[list[str], ...]  # what most courses teach, a smaller one, and a newer one

    def recipe(self, file: Path, folder: Path, toolchain: Toolchain) -> Recipe:
        compiler = self._compiler(toolchain)
        name = plain_stem(file) + self.extension
        headers = _with_own_headers(file)
        source = headers.pop(Path(file.name))
        whole = b"\n".join([*headers.values(), source])
        for path, header in headers.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(c_adapting.adapted(header, whole, self is CPP))
        (folder / name).write_bytes(source)
        adapted = c_adapting.adapted(source, whole, self is CPP)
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
        return toolchain.compiler("c", self.compilers, [support, self._trial()])

    def _trial(self, *options: str) -> list[str]:
        return [*self.dialects[0], *options, f"trial{self.extension}", "-o", _BUILT]

    def _options(self, compiler: str, toolchain: Toolchain, with_openmp: bool) -> list[str]:
        def has(*options: str) -> bool:
            return toolchain.succeeds([compiler, *self._trial(*options)])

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
    """A compiler takes any bytes but those of UTF-16, and a byte order mark only at the start."""
    source = source_of(file)
    if source.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        source = as_utf8(source)
    return source.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
