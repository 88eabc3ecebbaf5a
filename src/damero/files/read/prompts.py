r"""Take off a program's prompts, what was typed to them, and the commands of a session.

| Before                 | After     |
|------------------------|-----------|
| `Enter N: 4\n. Q . .`  | `. Q . .` |
| `Enter N:\n4\n. Q . .` | `. Q . .` |
| `Enter N: . Q . .`     | `. Q . .` |

The last is what a program prints when its input comes from a pipe, and so is not echoed.
"""

import re

_ASKS = r"\b(?:enter|input|type|introdu[cz]|ingres|escrib|tecle|digit[ae]\b|indique)"
_REQUEST = rf"(?=[^\n:?]*?{_ASKS})[^\n:?]*+:"
_QUESTION = r"[^\n:?]*+(?<=[^\W\d_]{2})\?|N\?"
_PROMPT = re.compile(
    rf"^(?:{_REQUEST}|{_QUESTION})(?P<rest>.*+)(?P<number_below>\n\s*+\d++ *+$)?",
    re.MULTILINE | re.IGNORECASE,
)
# What was typed to a shell, Python, R, MATLAB or Prolog. `> Q . .` is a quotation instead.
_COMMAND = re.compile(
    r"^(?:>{1,3}|\$|In \[\d+\]:|(?:\| )?\?-)(?: +(?:\./)?(?:[a-zA-Z]{2}.*|[a-z]\w*+$)| *$)",
    re.MULTILINE,
)
_TYPED_NUMBERS = re.compile(r"\s*+\d{1,3}+(?P<second>[ ,x]++\d++)?\s*+")
_TYPED_CELL = re.compile(r"\(\d+, ?\d+\)|[a-z]\d+")
_TYPED_REPLY = re.compile(r"\s*+(?:[(\[]\w+/\w+[)\]]:?)?\s*+[yns]\s*+", re.IGNORECASE)  # (y/n) y
_LOOK_AHEAD = 200  # characters, which hold the start of the next line


def without_prompts(text: str) -> str:
    return _COMMAND.sub("", _PROMPT.sub(_after_the_prompt, text))


def _after_the_prompt(prompt: re.Match[str]) -> str:
    """What is left of a prompt's line and the next, without the prompt and what was typed to it."""
    rest, below = prompt["rest"], prompt["number_below"] or ""
    start = prompt.end("rest") if rest.strip() else prompt.end()
    following = prompt.string[start : start + _LOOK_AHEAD].strip().partition("\n")[0]
    typed = _TYPED_NUMBERS.fullmatch(rest if rest.strip() else below)
    if typed is None:
        is_start_again = rest.strip() == following and _TYPED_CELL.fullmatch(following)
        return below if is_start_again or _TYPED_REPLY.fullmatch(rest) else rest + below
    if _is_first_of_a_list(typed, following):
        return rest + below
    return below if rest.strip() else "\n" * below.count("\n")


def _is_first_of_a_list(typed: re.Match[str], following: str) -> bool:
    """Whether numbers that might have been typed are rather the output's own."""
    if not following or following.startswith("SUMA"):  # as a square of order 1 is
        return True
    alike = _TYPED_NUMBERS.fullmatch(following)
    if alike is None or following == typed[0].strip():
        return False
    if typed["second"] or alike["second"]:
        return bool(typed["second"] and alike["second"])
    return len(following) <= 2  # a longer number is a string of digits
