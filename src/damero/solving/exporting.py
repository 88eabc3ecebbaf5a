"""A position as a formula for other people's solvers, and a proof of it for their checkers."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from textwrap import wrap
from unicodedata import normalize

from damero.backends.atomic import replacing
from damero.files import write
from damero.files.report import Report, Status, Verbatim
from damero.model.budget import Budget, OutOfTime
from damero.model.notes import Note, printable, worded
from damero.results import Impossible, Question, Reported, Result, Unknown, with_remark
from damero.solving.cnf import Cnf

_COMMENT_WIDTH = 96


class Dimacs(Reported):
    """A position as a formula. It prints as its text, and `damero.write` saves that as `.cnf`.

    Attributes:
        status: `"shown"`.
        variables: How many variables it has.
        clauses: How many clauses it has.
    """

    status = Status.SHOWN.value

    def __init__(self, question: Question, cnf: Cnf, notes: Sequence[Note]) -> None:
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
    """Some solvers take no other letters, even in a comment."""
    plain = text.replace("×", "x").replace("−", "-")
    return normalize("NFD", plain).encode("ascii", "ignore").decode()


class NoProof(Exception):
    """Its argument is a `Note` that says why there is none to write."""


def prove(result: Result, file: Path, chunks: Iterable[bytes], budget: Budget) -> None:
    """Write the proof of an impossible answer, or have the answer say why there is none."""
    name = printable(str(file))
    if not isinstance(result, Impossible):
        why = "no-proof.undecided" if isinstance(result, Unknown) else "no-proof.not-impossible"
        budget.watcher.warn(Note("no-proof", file=name, why=Note(why)))
        return
    try:
        with replacing(file) as draft:
            draft.writelines(chunks)
    except NoProof as error:
        with_remark(result, "no_proof", Note("no-proof", file=name, why=error.args[0]))
    except OutOfTime:
        with_remark(result, "no_proof", Note("no-proof", file=name, why=Note("no-proof.time")))
    else:
        with_remark(result, "proof", Note("proof-saved", file=name))
