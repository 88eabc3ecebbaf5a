"""Read what a program printed: set its prompts aside, and find whether it said yes or no.

A prompt is whatever all of a program's outputs start with. A yes or a no may be in English or in
Spanish, and has three strengths.

| From the firmest | Such as |
|---|---|
| A value | `RESULT: 1`, `false`, `Valid: no` |
| A phrase | `No es posible`, `Legal move`, `There is no solution` |
| A hint | `The knight cannot go there`, `N must be at most 8` |
"""

import re
import unicodedata
from collections.abc import Sequence

from damero.files.read import normalise
from damero.judge.assignment import Case, Output, YesNo
from damero.judge.processes import Execution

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

_LONGEST_LINE, _MOST_LINES = 400, 200  # only the end of an output is read for a yes or a no
# What a wrong code page makes of an accent is taken off with the accent.
_SPOILT_ACCENTS = (
    (re.compile(r"v[^a-z]{1,2}lid"), "valid"),
    (re.compile(r"soluci[^a-z]{1,2}n"), "solucion"),
    (re.compile(r"\bs[¡?\ufffd](?=,| es|\s*$)"), "si"),
)
_RUN_IN = re.compile(r"(?<=[a-z])(?=[A-Z])")  # an answer, straight after its prompt
_LEGEND = re.compile(r"[(\[][^()\[\]\n]*(?:\b(?:or|o|if)\b|[=/:]|\b1\b.*\b0\b)[^()\[\]\n]*[)\]]")
_QUESTION = re.compile(r"(?:^|(?<=[.!:?]))[^.!:?]*\?")
_CLAUSE_END = re.compile(r"[,.;:!()]| - ")

_YES = r"yes|si|true|verdadero|cierto|ok"
_NO = r"no|false|falso|none|null|\[\]"
_VALUE = re.compile(rf"(?:^|[:=>]|\bis|\bes)\W*?\s*(?:(?P<yes>{_YES})|{_NO})\W*$")
_INITIAL = re.compile(r"(?:^|[:>] *)(?:(?P<yes>[ys])|n)$")
_OPENING_VALUE = re.compile(r"^\W*(?:(?P<yes>yes|si)|no)\s*[,.!:]")
_DIGIT = re.compile(r"(?:^|(?P<label>.*?)(?:[:=>]|(?P<space>\s)))\s*(?:(?P<yes>1)|0|-1)[.\s]*$")
_RESULT_LABEL = re.compile(r"result|output|salida|answer|respuesta|valid|legal|pos+ible|correct")
_INPUT_LABEL = re.compile(r"\b(?:row|fila|col\w*|rank|n|x|y|orde[rn]|sum\w*|constant\w*)\W*$")

# Words for a good outcome. A plural is left out: "valid moves" starts a list, and is no verdict.
_GOOD = (
    r"(?:valid[oa]?|legal|pos+ible|correct[oa]?|allowed|permitid[oa]|feasible|solvable)\b"
    r"(?! moves| movements)|solution|solucion|exist"
)
_NOT = r"\b(?:no|not|non|sin|ningun\w*|cannot)\b|n't\b"
_DENIED = re.compile(
    rf"(?:{_NOT})\W+(?:\w+\W+){{0,4}}?(?:{_GOOD})"
    r"|\b(?:invalid[oa]?|il+egal|impos+ible|incorrect[oa]?|infeasible|unsolvable)\b"
    r"|solu\w+ (?:\w+ )?(?:not|no) (?:\w+ )?(?:found|encontr)"
    r"|(?:cannot|can't|can not|do not|don't) (?:move|go|jump|reach|place|be placed|fit)"
    r"|\bno (?:se )?(?:puede\w* (?:mover|ir|saltar|llegar|colocar|ubicar)|cabe)"
)
_AFFIRMED = re.compile(rf"\b(?:{_GOOD})")
_HINT_OF_NO = re.compile(
    rf"{_NOT}|\b(?:unable|error|errone\w|wrong|fail|outside|out of|off|fuera|too|demasiad\w*"
    r"|must|debe|between|entre|at most|only|solo|maxim\w*|forbidden|prohibid\w*|sorry)"
)
_HINT_OF_YES = re.compile(
    r"\b(?:yes|si|ok|can|puede\w*|found|encontrad\w*|success\w*|good)\b"
    r"|(?:^|\bis |\bes )(?:a|un) (?:\S+ )?(?:move|movimiento|salto)\b"
)
_DIGITS = re.compile(r"\d+")


def parse_outputs(runs: Sequence[tuple[Case, Execution]]) -> list[Output]:
    """Read all of one program's outputs together, since what they share is no answer."""
    wholes = [normalise.plain(execution.output) for _, execution in runs]
    is_constant = len(set(wholes)) == 1
    opening = _opening(wholes)
    rests = [whole[len(opening) :] for whole in wholes]
    echoes = [_echo(case, rest) for (case, _), rest in zip(runs, rests, strict=True)]
    if not is_constant and all(echoes):
        rests = [rest[echo.end() :] for echo, rest in zip(echoes, rests, strict=True) if echo]
    ending = _shared_start([rest[::-1] for rest in rests])[::-1]
    farewell = ending.partition("\n")[2]
    if _states_a_result(farewell):
        farewell = ""

    verdicts = [
        _verdict(whole if is_constant else rest, farewell, execution.errors)
        for (_, execution), whole, rest in zip(runs, wholes, rests, strict=True)
    ]
    cases = [case for case, _ in runs]
    refusals = {
        verdict.denials[-1]
        for case, verdict in zip(cases, verdicts, strict=True)
        if verdict and verdict.denials and not case.is_possible
    }
    return [
        Output(case, whole, opening, rest, verdict, _has_refusal(verdict, refusals))
        for case, whole, rest, verdict in zip(cases, wholes, rests, verdicts, strict=True)
    ]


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


def _has_refusal(verdict: YesNo | None, refusals: set[str]) -> bool:
    return verdict is not None and not refusals.isdisjoint(verdict.denials)


def _opening(outputs: list[str]) -> str:
    shared = _shared_start(outputs)
    following = [output[len(shared) : len(shared) + 1] for output in outputs]
    # A prompt with no space after it runs into the answer, as in `RowValid`.
    if shared[-1:].islower() and all(sign.isupper() or sign.isdigit() for sign in following):
        return shared
    prompts = _PROMPTS.match(shared)
    return prompts[0] if prompts else ""


def _shared_start(texts: list[str]) -> str:
    first, last = min(texts, default=""), max(texts, default="")
    pairs = enumerate(zip(first, last, strict=False))
    return first[: next((place for place, (one, other) in pairs if one != other), len(first))]


def _echo(case: Case, text: str) -> re.Match[str] | None:
    """The input at the start of a text, if it has its lines to itself."""
    answers = r"\s+".join(map(re.escape, case.inputs))
    return re.match(rf"\s*{answers}[ \t]*(?:\n|$)", text)


def _verdict(text: str, farewell: str, errors: str) -> YesNo | None:
    verdicts = [one for one in (yes_or_no(text.removesuffix(farewell)), yes_or_no(text)) if one]
    if verdicts:
        return max(verdicts, key=lambda verdict: verdict.is_clear)
    # A no may go to the stream of errors, as `sys.exit("No solution")` sends it.
    complaint = yes_or_no(errors)
    return complaint if complaint and complaint.denials else None


def yes_or_no(text: str) -> YesNo | None:
    """The yes or no in a text, or None if it has neither.

    A value decides if it comes last. Among phrases, or among hints, any no outweighs a yes.
    """
    lines = _statements(text)
    denials = [line for line in lines if _has_clause(_DENIED, line)]
    for number, line in reversed(list(enumerate(lines, 1))):
        if value := _value(line, is_last=number == len(lines)):
            return value
        if line in denials or _AFFIRMED.search(line):
            return YesNo(not denials, denials=tuple(_DIGITS.sub("", one) for one in denials))
        if opening := _OPENING_VALUE.match(line):
            return YesNo(opening["yes"] is not None)
    if any(_HINT_OF_NO.search(line) for line in lines):
        return YesNo(False, is_clear=False)
    if any(_HINT_OF_YES.search(line) for line in lines):
        return YesNo(True, is_clear=False)
    return None


def _states_a_result(text: str) -> bool:
    """Whether some line is such as `RESULT: 0`, which is no mere farewell."""
    lines = _statements(text)
    return any(_RESULT_LABEL.search(line) and _value(line, is_last=False) for line in lines)


def _statements(text: str) -> list[str]:
    """The lines in small plain letters, without questions, or legends such as `(1 = yes)`."""
    letters = unicodedata.normalize("NFD", _RUN_IN.sub(": ", text).lower().replace("’", "'"))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    lines = []
    for line in plain.splitlines():
        line = line[-_LONGEST_LINE:]
        for spoilt, mended in _SPOILT_ACCENTS:
            line = spoilt.sub(mended, line)
        lines.append(_QUESTION.sub(_as_label, _LEGEND.sub("", line)).strip())
    return [line for line in lines if line.strip(": ")][-_MOST_LINES:]


def _as_label(question: re.Match[str]) -> str:
    """What replaces a question. One for a row or a column shows that a 1 after it is an echo."""
    return "row:" if _INPUT_LABEL.search(question[0]) else ":"


def _has_clause(pattern: re.Pattern[str], line: str) -> bool:
    return any(pattern.search(clause) for clause in _CLAUSE_END.split(line))


def _value(line: str, is_last: bool) -> YesNo | None:
    """A line's value, if it has one. A digit counts only last, or after a word like `RESULT`."""
    if word := _VALUE.search(line) or _INITIAL.search(line):
        return YesNo(word["yes"] is not None)
    digit = _DIGIT.match(line)
    if digit is None or _INPUT_LABEL.search(digit["label"] or ""):
        return None
    if (is_last and not digit["space"]) or _RESULT_LABEL.search(digit["label"] or ""):
        return YesNo(digit["yes"] is not None)
    return None
