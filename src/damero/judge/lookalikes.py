"""Find the task that a failing program really does, so that the feedback never blames it wrongly.

Each of the usual assignments is tried on a few inputs. One that passes those is then run whole,
since a few inputs would also pass a program that is just wrong.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from damero.backends.workers import supervise
from damero.judge.assignment import Assignment
from damero.judge.grading import grade, input_of, may_have_answered, results_of
from damero.judge.processes import Execution, Termination
from damero.judge.runner import KILL_SECONDS, Program
from damero.judge.scores import group_scores
from damero.judge.task import (
    UNANSWERED,
    Case,
    CaseResult,
    FailureKind,
    Mistake,
    failed,
    possible,
)
from damero.judge.usual import Usual
from damero.model.cell import Array

_EXCEPTION = re.compile(r"\b\w+(?:Error|Exception)\b")
_PROBE_SECONDS = 1.0
_MOST_STOPS = 4  # each probe that has to be stopped costs its whole time
_MOST_WHOLE_RUNS = 4
_MOST_FUNCTIONS = 6
_LEAST_SHARE = 0.75  # of its solvable cases, for a task to fit a program that has mistakes too
_MOST_IN_VAIN = 3  # searches for a class's programs that fail alike, after which they are cut short
_AT_A_TIME = 8


class Lookalike(NamedTuple):
    """An assignment that fits a program, and how the program does in it."""

    assignment: Assignment
    passed: int
    score: float

    @property
    def is_right(self) -> bool:
        return self.passed == len(self.assignment.cases)


class Lookalikes:
    """The search, for the programs of one class. What fitted one of them is tried first."""

    def __init__(self, assignment: Assignment) -> None:
        self._own, self._usual = assignment, Usual(assignment)
        self._fitted: list[Assignment] = []
        self._in_vain: Counter[frozenset[object]] = Counter()  # whole searches, by the symptoms

    def of(
        self, program: Program, results: Sequence[CaseResult], mistakes: Sequence[Mistake]
    ) -> Lookalike | None:
        """The assignment that fits a program better than the one that it failed, if any does."""
        passed = [result.case for result in possible(results) if not result.failure]
        has_listed = self._own.task.checker.asks_for_all and any(c.solutions > 1 for c in passed)
        if not failed(results) or has_listed or any(mistake.is_certain for mistake in mistakes):
            return None
        template = self._own.setup.template
        candidates = [
            one
            for one in self._candidates(program, results, mistakes)
            if not _asks_the_same(one, self._own)
            and (one.setup.template != template or _covers(one, passed))
        ]
        probes = _Probes(program, self._own, results)
        best = _best(program, probes.passed(candidates), _score(self._own, results, mistakes))
        self._in_vain[_symptoms(results, mistakes)] += best is None
        if best is None or any(best.assignment is one for one in self._fitted):
            return best
        if program.recipe.reads_past_the_end:  # then it may read more than fits it, and get zeros
            fuller = [one for one in candidates if _extends(one, best.assignment)]
            best = _best(program, probes.passed(fuller), best.score, if_equal=True) or best
        self._fitted.append(best.assignment)
        return best

    def _candidates(
        self, program: Program, results: Sequence[CaseResult], mistakes: Sequence[Mistake]
    ) -> list[Assignment]:
        if self._reads_its_input(results, mistakes):
            # Another way to type the same question would only hide its mistake.
            return self._usual.with_the_same_input
        if self._in_vain[_symptoms(results, mistakes)] >= _MOST_IN_VAIN:
            return [*self._fitted, *self._usual.with_the_same_input]
        own, defined = self._own.setup.function, program.recipe.functions
        functions = [own]
        is_constant = len({result.output for result in results}) == 1
        kinds = (*UNANSWERED, FailureKind.BAD_SUBMISSION)
        if is_constant or (own and all(one.kind in kinds for one in possible(results))):
            functions += [name for name in [*islice(defined, _MOST_FUNCTIONS), None] if name != own]
        usual = [
            one
            for name in functions
            for one in self._usual.calling(name, defined.get(name or "", range(0)))
        ]
        # A trial at the foot of a file of functions would pass for a program that reads nothing.
        usual.sort(key=lambda one: not one.setup.template.text)
        return [*(one for one in self._fitted if one.setup.function in functions), *usual]

    def _reads_its_input(self, results: Sequence[CaseResult], mistakes: Sequence[Mistake]) -> bool:
        """Whether a program passes most solvable cases, or fails them by a known mistake."""
        if any(mistake.is_no_attempt or mistake.is_another_task for mistake in mistakes):
            return False
        explained = {id(result) for mistake in mistakes for result in mistake.results}
        if not self._own.task.checker.has_telling_answers:
            explained = set()
        by_case = {
            one.case: not one.failure
            or (one.kind is FailureKind.WRONG_ANSWER and id(one) in explained)
            for one in possible(results)
        }
        return 2 * sum(by_case.values()) > len(by_case)


def _symptoms(results: Sequence[CaseResult], mistakes: Sequence[Mistake]) -> frozenset[object]:
    """How a program fails: its mistakes, its kinds of failure, and the names of its exceptions."""
    errors = {name for result in results for name in _EXCEPTION.findall(result.errors)}
    return frozenset([*(one.name for one in mistakes), *(one.kind for one in results), *errors])


def _best(
    program: Program, fitting: Iterator[Assignment], to_beat: float, if_equal: bool = False
) -> Lookalike | None:
    """The first assignment that a program passes whole, or else that in which it does best."""
    best = None
    for assignment in islice(fitting, _MOST_WHOLE_RUNS):
        results = results_of(program, assignment)
        passed = sum(not result.failure for result in results)
        found = Lookalike(
            assignment, passed, _score(assignment, results, assignment.mistakes(results))
        )
        # A yes to nearly everything passes the solvable cases too.
        counted = possible(results) if assignment.task.checker.has_telling_answers else results
        passes = [not result.failure for result in counted]
        is_better = found.score > to_beat or (if_equal and found.is_right)
        if is_better and sum(passes) >= _LEAST_SHARE * len(passes):
            best, to_beat = found, found.score
        if found.is_right:
            break
    return best


def _score(
    assignment: Assignment, results: Sequence[CaseResult], mistakes: Sequence[Mistake]
) -> float:
    return sum(group.score for group in group_scores(assignment, results, mistakes))


def _asks_the_same(one: Assignment, other: Assignment) -> bool:
    """Whether two assignments differ only in sizes that the program is told."""
    is_alike = one.task is other.task and one.setup.template == other.setup.template
    return (
        is_alike
        and one.setup.function == other.setup.function
        and "n" in one.setup.template.subjects
    )


def _covers(assignment: Assignment, cases: Sequence[Case]) -> bool:
    """Whether a task can be set at these sizes. A program that builds order 4 does not do `odd`."""
    return all(case.given.n in assignment.task.bounds for case in cases)


def _extends(one: Assignment, other: Assignment) -> bool:
    """Whether it is the same task, with more in its input."""
    return one.task is other.task and one.setup.template.subjects > other.setup.template.subjects


class _Probes:
    """A program's runs on a few cases of each assignment. No input is run twice."""

    def __init__(self, program: Program, own: Assignment, results: Sequence[CaseResult]) -> None:
        self._program, self._own = program, own
        self._first_failed = next(place for place, one in enumerate(results) if one.failure)
        self._runs: dict[str, Execution] = {}
        self._unread: set[tuple[object, ...]] = set()  # the shapes of input that it cannot read
        self._failed: set[tuple[object, ...]] = set()
        self._stops = 0

    def passed(self, candidates: Sequence[Assignment]) -> Iterator[Assignment]:
        """The assignments whose few cases the program passes, in their order."""
        budget = self._program.runner.budget
        start, step = 0, 1  # in a class, the first is likely to fit
        while start < len(candidates) and self._stops < _MOST_STOPS:
            some = candidates[start : start + step]
            trials = [partial(self._passes, one, self._few_cases(one)) for one in some]
            passes = supervise(
                trials, budget.check, threads=budget.threads, grace_seconds=KILL_SECONDS
            )
            yield from (one for one, has_passed in zip(some, passes, strict=True) if has_passed)
            start, step = start + step, _AT_A_TIME

    def _passes(self, assignment: Assignment, cases: list[Case], stop: Array) -> bool:
        template, sizes, function, *_ = assignment.setup
        setting = template.base, sizes, function
        shape = re.sub(r"row|col|rank|from|to", "", template.text), *setting
        # A program that can read an input at all takes a space and Enter alike.
        question = assignment.task.name, *template.text.split(), *setting
        if question in self._failed:
            return False
        runs: list[tuple[Case, Execution]] = []
        for case in cases:
            run = None if shape in self._unread else self._run(case, assignment.seconds, stop)
            if run is None or not may_have_answered(run):
                self._unread.add(shape)
                return False
            runs.append((case, run))
            # It takes two outputs to tell the prompts.
            if len(runs) >= min(2, len(cases)) and failed(grade(assignment, runs)):
                if all(run.termination is Termination.FINISHED for _, run in runs):
                    self._failed.add(question)
                return False
        return True

    def _run(self, case: Case, seconds: float, stop: Array) -> Execution:
        """A program that reads nothing has one case, which may be long, and gets all its time."""
        given = input_of(case, 0, min(seconds, _PROBE_SECONDS) if case.typed else seconds, "")
        key = given.call or given.typed
        if key not in self._runs:
            self._runs[key] = self._program.run(given, stop)
            self._stops += self._runs[key].termination.was_stopped
        return self._runs[key]

    def _few_cases(self, assignment: Assignment) -> list[Case]:
        """Two cases with a solution, one with none, and of its own task the first that failed."""
        cases = [case for case in dict.fromkeys(assignment.cases) if not case.may_refuse]
        solvable = [case for case in cases if case.is_possible]
        others = [case for case in cases if not case.is_possible]
        few = [solvable[len(solvable) * quarters // 4] for quarters in (1, 3) if solvable]
        few[1:1] = others[len(others) // 2 :][:1]
        has_its_template = assignment.setup.template.text == self._own.setup.template.text
        if assignment.task is self._own.task and has_its_template:
            few[1:1] = assignment.cases[self._first_failed :][:1]
        return list(dict.fromkeys(few))
