"""Tell a program's answers from its prompts, by what all of its outputs have in common."""

import re
from collections.abc import Sequence

from damero.files.read import normalise
from damero.judge.assignment import Case, Printed
from damero.judge.processes import Execution
from damero.judge.yes_or_no import Said, said, states_a_result

# Prompts end in a sign or a line, or else in a space. A "not" belongs to what follows it.
_PROMPTS = re.compile(r"(?s:.*[:?>=\n])?(?:(?!not?\b)\S*[ \t])*", re.IGNORECASE)


def each_printed(runs: Sequence[tuple[Case, Execution]]) -> list[Printed]:
    wholes = [normalise.plain(execution.output) for _, execution in runs]
    is_always_the_same = len(set(wholes)) == 1
    opening = _opening(wholes)
    rests = [whole[len(opening) :] for whole in wholes]
    echoes = [_echo(case, rest) for (case, _), rest in zip(runs, rests, strict=True)]
    if not is_always_the_same and all(echoes):
        rests = [rest[echo.end() :] for echo, rest in zip(echoes, rests, strict=True) if echo]
    ending = _shared_start([rest[::-1] for rest in rests])[::-1]
    farewell = ending.partition("\n")[2]
    if states_a_result(farewell):
        farewell = ""

    verdicts = [
        _verdict(whole if is_always_the_same else rest, farewell, execution.errors)
        for (_, execution), whole, rest in zip(runs, wholes, rests, strict=True)
    ]
    cases = [case for case, _ in runs]
    refusals = {
        verdict.denials[-1]
        for case, verdict in zip(cases, verdicts, strict=True)
        if verdict and verdict.denials and not case.is_possible
    }
    return [
        Printed(case, whole, opening, rest, verdict, _has_refusal(verdict, refusals))
        for case, whole, rest, verdict in zip(cases, wholes, rests, verdicts, strict=True)
    ]


def _has_refusal(verdict: Said | None, refusals: set[str]) -> bool:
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
    answers = r"\s+".join(map(re.escape, case.answers))
    return re.match(rf"\s*{answers}[ \t]*(?:\n|$)", text)


def _verdict(text: str, farewell: str, errors: str) -> Said | None:
    verdicts = [one for one in (said(text.removesuffix(farewell)), said(text)) if one]
    if verdicts:
        return max(verdicts, key=lambda verdict: verdict.is_clear)
    # A no may go to the stream of errors, as `sys.exit("No solution")` sends it.
    complaint = said(errors)
    return complaint if complaint and complaint.denials else None
