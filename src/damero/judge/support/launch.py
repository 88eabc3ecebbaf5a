"""Run a student's Python program, or call one of its functions and print what that returns.

    python launch.py FOLDER ENTRY [--serve MODULE...]

`DAMERO_CALL` has the function's name and its arguments. With `--serve`, this imports the modules,
and then forks a child for each case that `judge/forking.py` asks for on standard input.
"""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False  # `typing` is slow to import
if TYPE_CHECKING:
    from typing import Any

NO_FUNCTION = 86  # the exit code of a program that lacks the function
_REQUEST_BYTES, _DESCRIPTOR_BYTES = 2**17, 4
# LeetCode gives a `class Solution` these without its asking.
_LEETCODE = """
import bisect, collections, functools, heapq, itertools, math
from collections import Counter, defaultdict, deque
from functools import cache, lru_cache
from heapq import heappop, heappush
from itertools import combinations, permutations, product
from math import inf
from typing import Dict, List, Optional, Set, Tuple
"""


def _serve(modules: list[str]) -> None:
    """Fork for each request. This returns only in a child, which is then set up for its case."""
    if sys.platform == "win32":
        raise NotImplementedError
    import _socket
    import atexit
    import gc
    import marshal

    atexit.register(_Ending.leave)
    for name in modules:
        __import__(name)
    compile("", "", "exec")  # the first call sets the compiler up
    gc.freeze()  # or each child's collector would touch, and so copy, every page
    judge = _socket.socket(fileno=os.dup(0))
    while True:
        request, passed, _, _ = judge.recvmsg(_REQUEST_BYTES, _socket.CMSG_LEN(_DESCRIPTOR_BYTES))
        if not request:
            sys.exit()
        stdin = int.from_bytes(passed[0][2], sys.byteorder)
        child = os.fork()
        if child == 0:
            break
        os.close(stdin)
        judge.send(b"%d" % child)
        judge.send(b"%d" % os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))
    os.setsid()
    judge.close()
    os.dup2(stdin, 0)
    os.close(stdin)
    folder, variables = marshal.loads(request)
    os.chdir(folder)
    os.environ.update(variables)
    sys.modules["sitecustomize"].start_case()


def _prepared(folder: str, entry: str, name: str) -> tuple[Any, Any]:
    """The program's module and its code. It may import from its folder, and from those above."""
    *packages, _ = parts = entry.split("/")
    file = os.path.join(folder, *parts)
    sys.argv[:] = [file]
    sys.path[:1] = [os.path.join(folder, *packages[:k]) for k in range(len(packages), -1, -1)]
    module = type(sys)(name)
    module.__file__, module.__package__ = file, ".".join(packages) or None
    sys.modules[name] = module
    with open(file, "rb") as source:
        return module, compile(source.read(), file, "exec", dont_inherit=True)


def _call(module: Any, code: Any, name: str, arguments: list[Any]) -> None:
    """Print what the function returns, and nothing that the program prints."""
    answer = os.dup(1)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    if "Solution" in code.co_names:
        exec(_LEETCODE, vars(module))
    try:  # noqa: SIM105
        exec(code, vars(module))
    except (EOFError, SystemExit):  # the student's own trial, below the function, wants a keyboard
        pass
    function = getattr(module, name, None)
    if hasattr(getattr(module, "Solution", None), name):
        function = getattr(module.Solution(), name)
    if not callable(function):
        sys.exit(NO_FUNCTION)
    with open(answer, "w", encoding="utf-8") as output:
        print(_written(_plain(function(*arguments))), file=output)


def _plain(value: Any) -> Any:
    """The value in lists, tuples, numbers and texts, whatever containers it came in."""
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, dict):
        if all(isinstance(key, int) for key in value):  # a column for each row, or a cell a step
            items = [(key, _plain(value[key])) for key in sorted(value)]
            return [item if isinstance(item[1], int) else item[1] for item in items]
        if all(isinstance(step, int) for step in value.values()):  # a step for each cell
            return _plain(sorted(value, key=value.__getitem__))
        return value
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    if isinstance(value, (set, frozenset)):
        return sorted(map(_plain, value), key=repr)
    if hasattr(value, "__iter__") and not isinstance(value, (str, bytes)):
        return list(map(_plain, value))
    return value


def _written(value: Any) -> str:
    """The value as `print` shows it. A mixed tuple, such as `(True, board)`, gets a line a part."""
    if isinstance(value, tuple) and len(set(map(type, value))) > 1:
        return "\n\n".join(map(str, value))
    if isinstance(value, list) and any(_is_drawing(item) for item in value):
        return "\n\n".join(map(str, value))
    return str(value)


def _is_drawing(value: Any) -> bool:
    return not isinstance(value, (list, tuple)) and "\n" in str(value)


class _Ending:
    """How a fork ends: without taking Python apart, which would copy every page of its memory."""

    module: Any = None
    code = 1

    @classmethod
    def leave(cls) -> None:
        """Flush and exit. As the first handler to be registered, this is the last to run."""
        import gc

        if cls.module is not None:
            vars(cls.module).clear()  # which closes, and so flushes, the program's files
        gc.collect()
        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "flush") and not getattr(stream, "closed", False):
                stream.flush()
        os._exit(cls.code)


def _show_error(error: Exception) -> None:
    """Print a traceback as the student's own machine would, with none of this file's frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)


def _run(folder: str, entry: str) -> None:
    call = os.environ.get("DAMERO_CALL")
    _Ending.module, code = _prepared(folder, entry, "homework" if call else "__main__")
    try:
        if call:
            _call(_Ending.module, code, *eval(call))  # the judge wrote this literal
        else:
            exec(code, vars(_Ending.module))
        _Ending.code = 0
    except SystemExit as leaving:
        _Ending.code = leaving.code if isinstance(leaving.code, int) else int(bool(leaving.code))
        raise
    except Exception as error:
        _show_error(error)
        sys.exit(1)


if __name__ == "__main__":
    _itself = sys.modules["__main__"]  # kept, since the program's module takes its place
    _folder, _entry, *_options = sys.argv[1:]
    if _options:
        _serve(_options[1:])
    _run(_folder, _entry)
