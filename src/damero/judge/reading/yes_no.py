"""Find whether a program said yes or no, in English or in Spanish. Either has three strengths.

| From the firmest | Such as |
|---|---|
| A value | `RESULT: 1`, `false`, `Valid: no` |
| A phrase | `No es posible`, `Legal move`, `There is no solution` |
| A hint | `The knight cannot go there`, `N must be at most 8` |
"""

import re
import unicodedata
from functools import cache

from damero.judge.task import YesNo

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
_CONJUNCTION = r"(?:and|but|so|y|pero|asi|luego|entonces)\b"
_BAD = (
    r"\b(?:invalid[oa]?|il+egal|impos+ible|incorrect[oa]?|infeasible|unsolvable)\b"
    r"|solu\w+ (?:\w+ )?(?:not|no) (?:\w+ )?(?:found|encontr)"
    r"|(?:cannot|can't|can not|do not|don't) (?:move|go|jump|reach|place|be placed|fit)"
    r"|\bno (?:se )?(?:puede\w* (?:mover|ir|saltar|llegar|colocar|ubicar)|cabe)"
    r"|(?<![\w.#])0 (?:\w+ )?(?:solu|found|ways|formas|maneras)|unreachable|inalcanzable"
    r"|\b(?:irresoluble|insoluble|inviable|carece de solu|no way\b)"
)
_HINT_OF_NO = re.compile(
    rf"{_NOT}|\b(?:unable|error|errone\w|wrong|fail|outside|out of|off|fuera|too|demasiad\w*"
    r"|must|debe|between|entre|at most|only|solo|maxim\w*|forbidden|prohibid\w*|sorry"
    r"|nothing|nada|reject\w*|rechaz\w*)|[✗✘❌]"
)
_HINT_OF_YES = re.compile(
    r"\b(?:yes|si|ok|can|puede\w*|found|encontrad\w*|success\w*|good|accept\w*|acept\w*|llega|reaches)\b|[✓✔✅]"
    r"|(?:^|\bis |\bes )(?:a|un) (?:\S+ )?(?:move|movimiento|salto)\b"
    r"|^(?:es|it is|it's|this is) (?:an?|una?) "
)
_DIGITS = re.compile(r"\d+")
_ACCENT = re.compile("[\u0300-\u036f]")


@cache
def _phrases(yes_words: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """The patterns of a phrase that says yes, and of one that says no."""
    good = f"{_GOOD}|{yes_words}" if yes_words else _GOOD
    denied = rf"(?:{_NOT})\W+(?:\w+\W+){{0,4}}?(?:{_GOOD})|{_BAD}"
    if yes_words:
        # Such a noun may be far from its "not", as in "no se trata de un cuadrado mágico".
        denied += rf"|(?:{_NOT})\W+(?:(?!{_CONJUNCTION})\w+\W+)*?(?:{yes_words})"
    return re.compile(rf"\b(?:{good})"), re.compile(denied)


def yes_or_no(text: str, yes_words: str = "") -> YesNo | None:
    """The yes or no in a text, or None if it has neither. `yes_words` are a task's own.

    A value decides if it comes last. Among phrases, or among hints, any no outweighs a yes.
    """
    lines, (affirmed, denied) = _statements(text), _phrases(yes_words)
    denials = [line for line in lines if _has_clause(denied, line)]
    for number, line in reversed(list(enumerate(lines, 1))):
        if value := _value(line, is_last=number == len(lines)):
            return value
        if line in denials or affirmed.search(line):
            return YesNo(not denials, denials=tuple(_DIGITS.sub("", one) for one in denials))
        if opening := _OPENING_VALUE.match(line):
            return YesNo(opening["yes"] is not None)
    if any(_HINT_OF_NO.search(line) for line in lines):
        return YesNo(False, is_clear=False)
    if any(_HINT_OF_YES.search(line) for line in lines):
        return YesNo(True, is_clear=False)
    return None


def states_a_result(text: str) -> bool:
    """Whether some line is such as `RESULT: 0`, which is no mere farewell."""
    lines = _statements(text)
    return any(_RESULT_LABEL.search(line) and _value(line, is_last=False) for line in lines)


def in_plain_letters(text: str) -> str:
    """The text in small letters, without accents."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", text.lower()))


def _statements(text: str) -> list[str]:
    """The lines in small plain letters, without questions, or legends such as `(1 = yes)`."""
    plain = in_plain_letters(_RUN_IN.sub(": ", text[-_LONGEST_LINE * _MOST_LINES :]))
    lines = []
    for line in [line for line in plain.splitlines() if line.strip()][-_MOST_LINES:]:
        line = line[-_LONGEST_LINE:]
        for spoilt, mended in _SPOILT_ACCENTS:
            line = spoilt.sub(mended, line)
        lines.append(_QUESTION.sub(_as_label, _LEGEND.sub("", line)).strip())
    return [line for line in lines if line.strip(": ")]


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
