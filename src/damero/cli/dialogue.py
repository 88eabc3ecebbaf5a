"""Questions and answers on the keyboard or a pipe."""

import re
import sys

from damero.core.notes import InputError, quoted

_LONGEST_LINE = 100_000


class Dialogue:
    """Reads one answer for each prompt. Several answers may share a line."""

    def __init__(self, answer: str = r"[^\s]+") -> None:
        self._pattern = re.compile(answer)
        self._waiting: list[str] = []

    def ask(self, prompt: str) -> str:
        print(prompt, flush=True)
        while not self._waiting:
            line = sys.stdin.buffer.readline(_LONGEST_LINE) if sys.stdin else b""
            if not line:
                raise InputError("no-answer", prompt=prompt)
            self._waiting = self._pattern.findall(line.decode("utf-8-sig", "replace"))
        return self._waiting.pop(0)

    def last(self, prompt: str) -> str:
        """The final answer. More after it, as in `1 000`, means that it was misunderstood."""
        answer = self.ask(prompt)
        if self._waiting:
            raise InputError("extra-answer", prompt=prompt, given=quoted(self._waiting[0]))
        return answer
