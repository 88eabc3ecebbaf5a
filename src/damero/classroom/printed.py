"""Tell a program's answers from its prompts, by what all of its outputs have in common."""

import re
from collections.abc import Sequence

from damero.classroom.assignment import Case, Printed
from damero.classroom.processes import Execution
from damero.classroom.yes_or_no import Said, said
from damero.reading import undress

# Prompts end in a sign or a line, or else in a space. A "not" belongs to what follows it.
_PROMPTS = re.compile(r"(?s:.*[:?>=\n])?(?:(?!not?\b)\S*[ \t])*", re.IGNORECASE)


def each_printed(runs: Sequence[tuple[Case, Execution]]) -> list[Printed]:
    wholes = [undress.plain(execution.output) for _, execution in runs]
    is_always_the_same = len(set(wholes)) == 1
    prompts = _PROMPTS.match(_shared_start(wholes))
    opening = prompts[0] if prompts else ""
    rests = [whole[len(opening) :] for whole in wholes]
    echoes = [_echo(case, rest) for (case, _), rest in zip(runs, rests, strict=True)]
    if not is_always_the_same and all(echoes):
        rests = [rest[echo.end() :] for echo, rest in zip(echoes, rests, strict=True) if echo]
    ending = _shared_start([rest[::-1] for rest in rests])[::-1]
    farewell = ending.partition("\n")[2]

    every = []
    for (case, execution), whole, rest in zip(runs, wholes, rests, strict=True):
        verdict = _verdict(whole if is_always_the_same else rest, farewell, execution.errors)
        every.append(Printed(case, whole, opening, rest, verdict))
    return every


def _shared_start(texts: list[str]) -> str:
    first, last = min(texts, default=""), max(texts, default="")
    pairs = enumerate(zip(first, last, strict=False))
    return first[: next((place for place, (one, other) in pairs if one != other), len(first))]


def _echo(case: Case, text: str) -> re.Match[str] | None:
    """The input at the start of a text, if it has its lines to itself."""
    answers = r"\s+".join(map(re.escape, case.answers))
    return re.match(rf"\s*{answers}[ \t]*(?:\n|$)", text)


def _verdict(text: str, farewell: str, errors: str) -> Said | None:
    verdict = said(text)
    if farewell and not (verdict and verdict.is_clear):
        verdict = said(text.removesuffix(farewell)) or verdict
    if verdict:
        return verdict
    # A no may go to the stream of errors, as `sys.exit("No solution")` sends it.
    complaint = said(errors)
    return complaint if complaint and complaint.is_worded else None
