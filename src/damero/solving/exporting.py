"""A problem as a formula for other people's solvers, and a proof of it for their checkers."""

from collections.abc import Iterable
from pathlib import Path
from textwrap import wrap
from unicodedata import normalize

from damero.backends.atomic import replacing
from damero.files import write
from damero.files.report import Report, Status, Verbatim
from damero.model.budget import Budget, OutOfTime
from damero.model.immutable import Immutable
from damero.model.notes import Note, printable, worded
from damero.model.outcome import Outcome, Refutation
from damero.results import Reported
from damero.solving.cnf import NoProof
from damero.solving.puzzle import F, P, Puzzle

_COMMENT_WIDTH = 96


class Dimacs(Reported, Immutable):
    """A problem as a formula. It prints as its text, and `damero.write` saves that as `.cnf`.

    Attributes:
        status: `"shown"`.
        variables: How many variables it has.
        clauses: How many clauses it has.
    """

    status = Status.SHOWN.value

    def __init__(self, puzzle: Puzzle[P, F], problem: P) -> None:
        question = puzzle.question(problem)._replace(read_as=problem.read_as)
        cnf, notes = puzzle.formula(problem)
        self._question = question
        self._cnf = cnf
        self._notes = [Note("cnf.title", subject=question.subject), *notes]
        self.variables = cnf.variables
        self.clauses = cnf.clause_count

    def _chunks(self) -> Iterable[str]:
        sentences = [_in_ascii(worded(note)) for note in self._notes]
        return self._cnf.chunks([line for one in sentences for line in wrap(one, _COMMENT_WIDTH)])

    def __str__(self) -> str:
        return "".join(self._chunks())

    def _report(self) -> Report:
        return Report(
            Status.SHOWN,
            details=[Verbatim(chunk.removesuffix("\n") for chunk in self._chunks())],
            board=self._question.board,
            fields={
                **self._question.fields,
                "variables": self.variables,
                "clauses": self.clauses,
                "read_as": self._question.read_as,
            },
            bulk=lambda: {"dimacs": str(self)},
        )

    def _save(self, path: Path) -> bool:
        write.format_of(path, write.FORMULA_FORMATS)
        with replacing(path) as file:
            file.writelines(chunk.encode() for chunk in self._chunks())
        return True


def _in_ascii(text: str) -> str:
    """The text without accents or signs, which some solvers refuse even in a comment."""
    plain = text.replace("×", "x").replace("−", "-")
    return normalize("NFD", plain).encode("ascii", "ignore").decode()


def prove(
    puzzle: Puzzle[P, F], problem: P, outcome: Outcome | OutOfTime, file: Path, budget: Budget
) -> dict[str, Note]:
    """Write the proof of a refutation, and return the remark that says so, or why there is none."""
    name = printable(str(file))
    if not isinstance(outcome, Refutation):
        why = "no-proof.undecided" if isinstance(outcome, OutOfTime) else "no-proof.not-impossible"
        budget.watcher.warn(Note("no-proof", file=name, why=Note(why)))
        return {}
    try:
        with replacing(file) as draft:
            draft.writelines(puzzle.proof(problem, outcome, budget))
    except NoProof as error:
        return {"no_proof": Note("no-proof", file=name, why=error.args[0])}
    except OutOfTime:
        return {"no_proof": Note("no-proof", file=name, why=Note("no-proof.time"))}
    return {"proof": Note("proof-saved", file=name)}
