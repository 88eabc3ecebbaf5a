"""The user's side of a dialogue, on the keyboard or a pipe."""

import re
import sys

from damero.cli import output
from damero.model.budget import Budget
from damero.model.notes import InputError, quoted
from damero.results import Result, report_of

_LONGEST_LINE = 100_000


class Keyboard:
    """A `Console` that reads one answer for each prompt. Several answers may share a line."""

    def __init__(self, answer_pattern: str) -> None:
        self._pattern = re.compile(answer_pattern)
        self._waiting: list[str] = []

    def ask(self, prompt: str) -> str:
        print(prompt, flush=True)
        while not self._waiting:
            line = sys.stdin.buffer.readline(_LONGEST_LINE) if sys.stdin else b""
            if not line:
                raise InputError("no-answer", prompt=prompt)
            self._waiting = self._pattern.findall(line.decode("utf-8-sig", "replace"))
        return self._waiting.pop(0)

    def ask_last(self, prompt: str) -> str:
        answer = self.ask(prompt)
        if self._waiting:  # as in `1 000`, where the answer would be misunderstood
            raise InputError("extra-answer", prompt=prompt, given=quoted(self._waiting[0]))
        return answer

    def write(self, line: str) -> None:
        print(line)

    def show_steps(self, result: Result) -> None:
        output.show_steps(report_of(result), Budget())
