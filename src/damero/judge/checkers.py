"""The kinds of answer that a task can ask for: one solution, all, a number, or a yes or a no."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from damero.draw.scene import Scene
from damero.judge.mistakes import about_no_attempt, about_size
from damero.judge.reading.numbers import Nouns, number_in
from damero.judge.task import (
    Case,
    CaseResult,
    Checker,
    Failure,
    FailureKind,
    Mistake,
    Output,
    of_kind,
    possible,
    unreadable,
    with_fault,
)
from damero.judge.template import Template
from damero.model.budget import Budget
from damero.model.cell import Array, Notation
from damero.model.notes import Faults, Note
from damero.model.outcome import Refutation
from damero.results import NO_WORKING, Impossible, Result, report_of
from damero.solving.puzzle import Puzzle
from damero.solving.solve import solve

_KEPT_ANSWERS = 4096  # the tasks that are tried on a failing program share most of their problems
_ABOUT_HALF = 0.6


class Solutions(ABC):
    """How one puzzle's solutions are read from programs' outputs, and held to its rule."""

    puzzle: Puzzle[Any, Any]

    @abstractmethod
    def read(self, outputs: Sequence[Output], template: Template) -> list[list[Any]]:
        """For each output, its whole answers in order; or else the last that is not whole."""

    @abstractmethod
    def is_whole(self, problem: Any, answer: Any) -> bool:
        """Whether an answer has a solution's shape, and is no stage of the work."""

    @abstractmethod
    def failure(self, problem: Any, answer: Any) -> Failure | None:
        """The rule's faults, with the answer on its board."""

    @abstractmethod
    def expected(self, problem: Any) -> Note:
        """The forms in which an answer can be read."""

    def solution(self, problem: Any) -> Result:
        """One solution, or the reason for none."""
        return solution(self.puzzle, problem, problem.notation)


@lru_cache(_KEPT_ANSWERS)
def solution(puzzle: Puzzle[Any, Any], problem: Any, notation: Notation) -> Result:
    """A problem's answer. It is kept for each notation, which equal problems may differ in."""
    result: Result = solve(puzzle, problem, Budget(None, 1))
    return result


@lru_cache(_KEPT_ANSWERS)
def _count(puzzle: Puzzle[Any, Any], problem: Any) -> int:
    return puzzle.count(problem, Budget(None))


def _wrong_no(shown: Result) -> Failure:
    report = report_of(shown)
    note = Note("wrong-no.solution", subject=report.title)
    return Failure(FailureKind.WRONG_NO, [note], report.scene)


def _wrong_yes(reason: Note, wrong: Failure | None) -> Failure:
    """The failure of a yes where there is no solution, with the board that it printed if any."""
    if wrong is None:
        return Failure(FailureKind.WRONG_YES, [Note("wrong-yes"), reason])
    return wrong._replace(kind=FailureKind.WRONG_YES, notes=[Note("wrong-yes"), reason])


class OneSolution(Checker):
    """One solution, or a refusal where there is none. Earlier ones are stages of the work."""

    def __init__(self, solutions: Solutions) -> None:
        self._solutions = solutions

    def solved(self, case: Case) -> Case:
        right = self._solutions.solution(case.problem)
        return replace(case, right=right, is_possible=bool(right))

    def failures(self, outputs: Sequence[Output], template: Template) -> Iterator[Failure | None]:
        return map(self._failure, outputs, self._solutions.read(outputs, template))

    def _failure(self, output: Output, answers: list[Any]) -> Failure | None:
        case, solutions = output.case, self._solutions
        if isinstance(case.right, Impossible):
            if output.says_no and not any(solutions.is_whole(case.problem, a) for a in answers):
                return None
            if answers or output.said:
                wrong = solutions.failure(case.problem, answers[-1]) if answers else None
                return _wrong_yes(case.right.reason, wrong)
            return unreadable(output, Note("expected.no"))
        if output.refuses(has_answer=bool(answers)):
            return _wrong_no(case.right)
        if not answers:
            return unreadable(output, solutions.expected(case.problem))
        return solutions.failure(case.problem, answers[-1])

    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        yield from about_no_attempt(results)
        yield from about_size(results)
        yield Mistake("no-case-for-none", of_kind(results, FailureKind.WRONG_YES))


class Dialogue(OneSolution):
    """One solution, for the homework of an `ask` dialogue, which has only its own mistakes."""

    has_telling_answers = False  # it is the default, and so gets the programs of every other task

    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        return iter(())


class EverySolution(Checker):
    """Every solution, once each. Where there is none, silence will do."""

    asks_for_all = True

    def __init__(self, solutions: Solutions) -> None:
        self._solutions = solutions

    def solved(self, case: Case) -> Case:
        count = _count(self._solutions.puzzle, case.problem)
        return replace(case, right=count, solutions=count, is_possible=count > 0)

    def failures(self, outputs: Sequence[Output], template: Template) -> Iterator[Failure | None]:
        read = self._solutions.read(outputs, template)
        cases = [output.case for output in outputs]
        is_mute = any(case.is_possible for case in cases) and not any(read)
        for output, answers in zip(outputs, read, strict=True):
            if output.case.is_possible:
                yield self._failure(output, answers)
            elif is_mute and not output.says_no:  # its silence is no answer
                yield unreadable(output, self._solutions.expected(output.case.problem))
            else:
                yield self._where_none(output, answers)

    def _where_none(self, output: Output, answers: list[Any]) -> Failure | None:
        problem, solutions = output.case.problem, self._solutions
        if output.says_no or not any(solutions.is_whole(problem, one) for one in answers):
            return None
        right = solutions.solution(problem)
        assert isinstance(right, Impossible)
        return _wrong_yes(right.reason, solutions.failure(problem, answers[0]))

    def _failure(self, output: Output, answers: list[Any]) -> Failure | None:
        case, solutions = output.case, self._solutions
        if not answers and output.refuses(has_answer=False):
            return _wrong_no(solutions.solution(case.problem))
        if not answers:
            return unreadable(output, solutions.expected(case.problem))
        every = _every_solution(solutions.puzzle, case.problem)
        if len(answers) > 1 and all(np.array_equal(answers[0], one) for one in answers):
            return Failure(FailureKind.WRONG_ANSWER, [Note("repeated-answer.each")], None, 0)
        places: dict[Hashable, int] = {}
        for place, answer in enumerate(answers, 1):
            identity = solutions.puzzle.identity(case.problem, answer)
            if identity not in every and (failure := solutions.failure(case.problem, answer)):
                return failure
            if identity in places:
                note = Note("repeated-answer", number=place, first=places[identity])
                return self._of_list(case, note, every[identity], len(answers))
            places[identity] = place
        missing = next((one for identity, one in every.items() if identity not in places), None)
        if missing is None:
            return None
        note = solutions.puzzle.in_words(case.problem, missing)
        return self._of_list(case, note, missing, len(answers))

    def _of_list(self, case: Case, note: Note, shown: Array, listed: int) -> Failure:
        notes = [note, Note("lists", listed=listed, count=case.right)]
        puzzle, problem = self._solutions.puzzle, case.problem
        listed_one = puzzle.listed(problem, shown)
        found = puzzle.found(problem, puzzle.question(problem), listed_one, NO_WORKING)
        return Failure(FailureKind.WRONG_ANSWER, notes, report_of(found).scene, listed)

    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        yield from about_no_attempt(results)
        short = with_fault(results, "missing-answer")
        if all(result.answer == 1 for result in short):
            yield Mistake("stops-at-first", short, is_another_task=True)
        elif all(result.answer <= _ABOUT_HALF * result.case.solutions for result in short):
            yield Mistake("lists-half", short, is_certain=True)
        else:
            yield Mistake("lists-too-few", short, is_certain=True)
        repeats = with_fault(results, "repeated-answer")
        is_one_list = len(repeats) > 1 and all(result.answer == 0 for result in repeats)
        yield Mistake("keeps-no-copy" if is_one_list else "lists-twice", repeats, is_certain=True)
        yield from about_size(results)


@lru_cache(_KEPT_ANSWERS // 16)
def _every_solution(puzzle: Puzzle[Any, Any], problem: Any) -> dict[Hashable, Array]:
    """A problem's solutions by their identities. The rule has passed each."""
    batches = puzzle.checked_solutions(problem, Budget(None))
    items = [item for batch in batches if not isinstance(batch, Refutation) for item in batch]
    return {puzzle.identity(problem, puzzle.listed(problem, one).value): one for one in items}


class Count(Checker):
    """The number of solutions. A program may list them too."""

    _NOUNS = Nouns(
        r"solu[ct]|ways?\b|formas?\b|maneras?\b|answers|respuestas|tours|recorridos",
        r"arrangement|placement|configura[ct]|colocacion|disposicion|pos+ibili|combina[ct]"
        r"|boards|tableros",
    )

    def __init__(self, puzzle: Puzzle[Any, Any]) -> None:
        self._puzzle = puzzle

    def solved(self, case: Case) -> Case:
        count = _count(self._puzzle, case.problem)
        return replace(case, right=count, solutions=count, is_possible=count > 0)

    def failures(self, outputs: Sequence[Output], template: Template) -> Iterator[Failure | None]:
        for output in outputs:
            case, number = output.case, number_in(output, self._NOUNS, if_none=0)
            if number is None:
                yield unreadable(output, Note("expected.count"))
            elif number == case.right:
                yield None
            else:
                question = self._puzzle.question_of_all(case.problem)
                note = Note("wrong-count", given=number, count=case.right, subject=question.subject)
                scene = question.scene if case.given.source or case.given.grid else None
                yield Failure(FailureKind.WRONG_ANSWER, [note], scene, number)

    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        yield from about_no_attempt(results)
        yield from about_size(results)
        wrong = of_kind(results, FailureKind.WRONG_ANSWER)
        if all(result.answer == min(result.case.right, 1) for result in possible(wrong)):
            yield Mistake("stops-at-first", possible(wrong))
        elif all(abs(result.answer - result.case.right) == 1 for result in wrong):
            yield Mistake("counts-one-off", wrong)
        elif all(result.answer == 2 * result.case.right for result in wrong):
            yield Mistake("counts-twice", wrong)


class YesOrNo(Checker):
    """Whether what is typed keeps the rule. `examined` gives its faults, and its picture."""

    has_telling_answers = False  # any nonsense gives some pattern of noes

    def __init__(
        self,
        examined: Callable[[Case], Faults],
        explained: Callable[[Case], tuple[Sequence[Note], Scene]],
        yes_words: str = "",
    ) -> None:
        self._examined, self._explained, self.yes_words = examined, explained, yes_words

    def solved(self, case: Case) -> Case:
        faults = self._examined(case)
        return replace(case, right=faults, is_possible=not faults.total)

    def failures(self, outputs: Sequence[Output], template: Template) -> Iterator[Failure | None]:
        for output in outputs:
            case, said = output.case, output.said
            if said is None:
                yield unreadable(output, Note("expected.yes-or-no"))
            elif said.is_yes == case.is_possible:
                yield None
            else:
                kind = FailureKind.WRONG_YES if said.is_yes else FailureKind.WRONG_NO
                yield Failure(kind, *self._explained(case), answer=said)

    def mistakes(self, results: Sequence[CaseResult]) -> Iterator[Mistake]:
        refusals = of_kind(results, FailureKind.WRONG_NO)
        claims = of_kind(results, FailureKind.WRONG_YES)
        if len(refusals) == len(possible(results)):
            yield Mistake("no-to-all", refusals, is_no_attempt=True)
        if len(claims) == len(results) - len(possible(results)):
            yield Mistake("yes-to-all", claims, is_no_attempt=True)
