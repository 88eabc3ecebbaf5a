"""A position as clauses in the DIMACS format, which every SAT solver reads."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

Clause = Sequence[int]  # a variable's number from 1, or its negative for "not"


class Cnf(NamedTuple):
    variables: int
    clauses: Sequence[Clause]
    rivals: Sequence[Sequence[int]]  # at most one of each is true: a clause for each two of them

    @property
    def clause_count(self) -> int:
        return len(self.clauses) + sum(len(group) * (len(group) - 1) // 2 for group in self.rivals)

    def chunks(self, comments: Sequence[str]) -> Iterator[str]:
        """The text, in pieces that each end a line."""
        yield "".join(f"c {comment}\n" for comment in comments)
        yield f"p cnf {self.variables} {self.clause_count}\n"
        for clause in self.clauses:
            yield " ".join(map(str, [*clause, 0])) + "\n"
        for group in self.rivals:
            endings = [f" -{variable} 0\n" for variable in group]
            for place, variable in enumerate(group[:-1], 1):
                yield f"-{variable}" + f"-{variable}".join(endings[place:])


def exactly(
    groups: Sequence[Sequence[int]], count: int, variables: int
) -> tuple[list[Clause], int]:
    """Clauses by which just so many of the groups have a true variable; and the variables now.

    Each new variable is defined by the earlier ones, so they add no models. For each group in turn
    there is one for "it has a true one", and one for each "so far, at least j groups have".
    """
    clauses: list[Clause] = []
    never = variables = variables + 1
    clauses.append([-never])
    at_least = [-never, *[never] * (count + 1)]  # by j, for the groups so far
    for group in groups:
        has_one = variables = variables + 1
        clauses += [[-has_one, *group], *([has_one, -variable] for variable in group)]
        before, at_least = at_least, at_least[:1]
        for j in range(1, count + 2):
            now = variables = variables + 1
            at_least.append(now)
            clauses += [[now, -before[j]], [now, -before[j - 1], -has_one]]
            clauses += [[-now, before[j], before[j - 1]], [-now, before[j], has_one]]
    return [*clauses, [at_least[count]], [-at_least[count + 1]]], variables


class NoProof(Exception):
    """There is no proof to write. The argument is a `Note` that says why."""
