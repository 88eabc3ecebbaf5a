"""Set a program's prompts aside. A prompt is whatever all of its outputs start with."""

import re
from collections.abc import Sequence

from damero.files.read import normalise
from damero.judge.processes import Execution
from damero.judge.reading.yes_no import states_a_result, yes_or_no
from damero.judge.task import Case, Output, YesNo

# Prompts end in a sign or a line, or else in a space. A "not" belongs to what follows it.
_PROMPTS = re.compile(r"(?s:.*[:?>=\n])?(?:(?!not?\b)\S*[ \t])*", re.IGNORECASE)
_LABEL = re.compile(r"^[^:]{0,60}:")
_FIGURE = re.compile(  # such as `Sum: 1`
    r"[^:]{0,60}(?:sum|total|consta|tim|tiempo|\bn\b|(?:orde[rn]|size|tamaño)(?= *:))[^:]{0,60}:"
    r"\s*\S+(?: [a-z]+)?\s*",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\W\d_]{3}")
_BETWEEN_ANSWERS = re.compile(r"\n *\n|\n[^\n]{0,80}?[^\W\d]{4}")
_DIGITS = re.compile(r"\d+")
_ENDS_IN_A_BIT = re.compile(r"(?<![\d.])[01]\W*$")
_ROUTINE_LINES = 400  # at the end of an output, which is where a yes or a no is read
_ASKING = re.compile(r"[:?>=]")
_FIRST_PROMPT = re.compile(r"[^:?>]*[:?>]|[^=]*=")
_FRAME = " \t.-_+=|[](){},:'\"#~·─│┌┐└┘"
_LONE_CELL = re.compile(r"[\[({] *(?:[01]|True|.Q.)\W|^\W*True\W*$|\ba1\b", re.MULTILINE)


def parse_outputs(runs: Sequence[tuple[Case, Execution]], yes_words: str = "") -> list[Output]:
    """Read all of one program's outputs together, since what they share is no answer."""
    cases = [case for case, _ in runs]
    wholes = [normalise.plain(execution.output) for _, execution in runs]
    is_constant = len(set(wholes)) == 1 or len({case.typed for case in cases}) == 1
    asks = any(case.typed and not case.call for case in cases)
    opening = ""
    if asks:
        opening = _first_prompt(_shared_start(wholes)) if is_constant else _opening(wholes)
    rests = [whole[len(opening) :] for whole in wholes]
    echoes = [_echo(case, rest) for case, rest in zip(cases, rests, strict=True)]
    if asks and not is_constant and all(echoes):
        rests = [rest[echo.end() :] for echo, rest in zip(echoes, rests, strict=True) if echo]
    shown = wholes if is_constant else rests
    routine = set() if is_constant else _routine(rests)
    texts = [(text, execution.errors) for text, (_, execution) in zip(shown, runs, strict=True)]
    known = {text: _verdict(*text, opening, routine, yes_words) for text in set(texts)}
    verdicts = [known[text] for text in texts]
    refusals = {
        verdict.denials[-1]
        for case, verdict in zip(cases, verdicts, strict=True)
        if verdict and verdict.denials and not case.is_possible
    }
    return [
        Output(case, whole, opening, rest, verdict, _has_refusal(verdict, refusals))
        for case, whole, rest, verdict in zip(cases, wholes, rests, verdicts, strict=True)
    ]


def with_shared_start(output: Output) -> Output:
    """The output with only its first prompt set aside. What all start with may be a first cell."""
    return output._replace(rest=output.whole.removeprefix(_first_prompt(output.opening)))


def with_its_label(output: Output) -> str:
    """The answer with the words just before it, which all share and so were taken for a prompt."""
    return re.split(r"[:?>\n]", output.opening)[-1] + output.rest


def _first_prompt(shared: str) -> str:
    """The least that can be a prompt, for outputs that may share a part of their answer too."""
    prompt = _FIRST_PROMPT.match(shared)
    return prompt[0] if prompt else ""


def tail(text: str, letters: int) -> str:
    """At most the last `letters` of an output, cut between answers. The rest is a trace."""
    if len(text) <= letters:
        return text
    end = text[-letters:]
    start = _BETWEEN_ANSWERS.search(end, 0, letters // 2)
    return end[start.start() :] if start else end.partition("\n")[2]


def bare_lines(text: str) -> list[str]:
    """The lines that have no words but for a label, as in `Row 1: [1]`, and without that.

    The common reader takes such short lines for remarks, but here they can be a small answer.
    """
    lines = [_LABEL.sub("", line) for line in text.splitlines() if not _FIGURE.fullmatch(line)]
    return [line for line in lines if line.strip() and not _WORD.search(line)]


def has_lone_cell(output: Output, outputs: Sequence[Output]) -> bool:
    """Whether an output fills a board of one cell, which any sign does, even a lone `1` or `0`."""
    refusals = [one.rest for one in outputs if not one.case.is_possible]
    if output.has_refusal or output.rest in refusals:
        return False
    has_a_sign = any(line.strip(_FRAME) for line in bare_lines(output.rest))
    return has_a_sign or _LONE_CELL.search(output.rest) is not None


def _has_refusal(verdict: YesNo | None, refusals: set[str]) -> bool:
    return verdict is not None and not refusals.isdisjoint(verdict.denials)


def _opening(outputs: list[str]) -> str:
    shared = _shared_start(outputs)
    following = [output[len(shared) : len(shared) + 1] for output in outputs]
    # A prompt with no space after it runs into the answer, as in `RowValid`.
    if shared[-1:].islower() and all(sign.isupper() or sign.isdigit() for sign in following):
        return shared
    prompts = _PROMPTS.match(shared)
    return _before_a_board(prompts[0] if prompts else "")


def _before_a_board(opening: str) -> str:
    """The opening less the signs and numbers at its end, since all answers may start alike."""
    lines = opening.split("\n")
    while lines and not _WORD.search(lines[-1]) and not _ASKING.search(lines[-1]):
        lines.pop()
    kept = "\n".join(lines)
    asked = max((sign.end() for sign in _ASKING.finditer(kept)), default=len(kept))
    if not _WORD.search(kept, asked):
        kept = kept[:asked]
    return kept if opening[len(kept) :].strip() else opening


def _shared_start(texts: list[str]) -> str:
    first, last = min(texts, default=""), max(texts, default="")
    pairs = enumerate(zip(first, last, strict=False))
    return first[: next((place for place, (one, other) in pairs if one != other), len(first))]


def _echo(case: Case, text: str) -> re.Match[str] | None:
    """The input at the start of a text, if it has its lines to itself."""
    answers = r"\s+".join(map(re.escape, case.typed.split()))
    return re.match(rf"\s*{answers}[ \t]*(?:\n|$)", text)


def _routine(rests: list[str]) -> set[str]:
    """The lines that every output has, such as a farewell or a timing, less their numbers."""
    each = [set(map(_pattern_of, rest.split("\n")[-_ROUTINE_LINES:])) for rest in rests]
    return set.intersection(*each) if each else set()


def _pattern_of(line: str) -> str:
    may_answer = not _WORD.search(line) or _ENDS_IN_A_BIT.search(line)
    return line if may_answer else _DIGITS.sub("0", line)


def _verdict(
    text: str, errors: str, opening: str, routine: set[str], yes_words: str
) -> YesNo | None:
    lines = text.split("\n")[-_ROUTINE_LINES:]
    own = [line for line in lines if _pattern_of(line) not in routine or states_a_result(line)]
    for part in dict.fromkeys(["\n".join(own), text]):
        if said := yes_or_no(part, yes_words):
            return said
    # A no may go to the stream of errors, as `sys.exit("No solution")` sends it. And if a program
    # always says no, the start of that sentence has been taken for a prompt.
    for elsewhere in (errors, re.split(r"[:?\n]", opening)[-1] + text):
        if (complaint := yes_or_no(elsewhere, yes_words)) and complaint.denials:
            return complaint
    return None
