"""The exact solver, OR-Tools CP-SAT. Nothing else in damero imports it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias, cast

from damero.backends.optional import CP_SAT
from damero.backends.workers import PollingFlag, supervise
from damero.model.budget import Budget
from damero.model.cell import Array

Variable: TypeAlias = Any
_LATE_SECONDS = 0.1  # so that the budget has run out too when the solver gives up
_SEEDS = 2**31  # the solver's seed is an int32
_NO_RELAXATION, _FULL_RELAXATION = 0, 2  # values of its `linearization_level`


class SolveResult(NamedTuple):
    """The solver's result. If it is decided but has no values, the model is infeasible."""

    decided: bool
    values: list[int] | None = None


def is_available() -> bool:
    """Whether a `Model` can be made. Ask only when it is needed, since asking loads the solver."""
    return CP_SAT.load() is not None


class Model:
    """Variables and the constraints on them, which the solver can then solve or count."""

    def __init__(self, linear: bool = False) -> None:
        """With `linear` the solver also keeps a linear relaxation, which slows most searches."""
        self._relaxation = _FULL_RELAXATION if linear else _NO_RELAXATION
        self._sat = cast(Any, CP_SAT.load())
        self._model = self._sat.CpModel()

    def flag(self) -> Variable:
        """A new variable that is 0 or 1."""
        return self._model.new_bool_var("")

    def different(self, count: int, values: Sequence[int]) -> list[Variable]:
        """Make `count` new variables, which take different values from among these."""
        variables = self._among(count, values)
        self._model.add_all_different(variables)
        return variables

    def arrangement(self, values: Sequence[int]) -> list[Variable]:
        """New variables that take these values between them, each as often as it is listed."""
        times = Counter(values)
        if len(times) == len(values):
            return self.different(len(values), values)
        variables = self._among(len(values), values)
        holds = [[self.flag() for _ in times] for _ in variables]
        for variable, flags in zip(variables, holds, strict=True):
            self._model.add_exactly_one(flags)
            self._model.add(variable == self._sat.LinearExpr.weighted_sum(flags, list(times)))
        for index, wanted in enumerate(times.values()):
            self.add_up([flags[index] for flags in holds], wanted)
        return variables

    def _among(self, count: int, values: Sequence[int]) -> list[Variable]:
        domain = self._sat.Domain.from_values(values)
        return [self._model.new_int_var_from_domain(domain, "") for _ in range(count)]

    def at_most_one(self, flags: Iterable[Variable]) -> None:
        self._model.add_at_most_one(flags)

    def circuit(self, arcs: Sequence[tuple[int, int]]) -> list[Variable]:
        """Require one circuit through every node. Returns a flag for each arc: is it used?"""
        used = [self.flag() for _ in arcs]
        self._model.add_circuit([(*arc, flag) for arc, flag in zip(arcs, used, strict=True)])
        return used

    def add_up(self, variables: Sequence[Variable], total: int) -> None:
        self._model.add(self._sat.LinearExpr.sum(variables) == total)

    def solve(
        self, wanted: Sequence[Variable], budget: Budget, seed: int, effort: float = math.inf
    ) -> SolveResult:
        """Look for one solution, and give the values that the `wanted` variables have in it.

        The result is undecided once `effort` is spent. That is in the solver's own deterministic
        seconds, so a seed fixes the result.
        """
        solver = self._solver(seed)
        solver.parameters.max_deterministic_time = effort
        status = self._run(solver, budget)
        if status in (self._sat.OPTIMAL, self._sat.FEASIBLE):
            return SolveResult(decided=True, values=[solver.value(variable) for variable in wanted])
        return SolveResult(decided=status == self._sat.INFEASIBLE)

    def count(self, budget: Budget) -> int:
        """How many solutions the model has."""
        found = 0

        class SolutionCounter(self._sat.CpSolverSolutionCallback):  # type: ignore[name-defined,misc]
            def on_solution_callback(self) -> None:
                nonlocal found
                found += 1

        solver = self._solver(seed=0)
        solver.parameters.enumerate_all_solutions = True
        status = self._run(solver, budget, SolutionCounter())
        if status not in (self._sat.OPTIMAL, self._sat.INFEASIBLE):
            budget.check()
            raise AssertionError(f"the solver left a count unfinished: {status}")
        return found

    def _solver(self, seed: int) -> Any:
        solver = self._sat.CpSolver()
        solver.parameters.num_workers = 1  # more would race, and the seed would not fix the answer
        solver.parameters.linearization_level = self._relaxation
        solver.parameters.random_seed = seed % _SEEDS
        solver.parameters.catch_sigint_signal = False
        return solver

    def _run(self, solver: Any, budget: Budget, callback: Any = None) -> Any:
        """Solve on a worker thread, and return the solver's status."""
        budget.check()

        def search(stop: Array) -> Any:
            if isinstance(stop, PollingFlag):  # no other thread can stop it
                solver.parameters.max_time_in_seconds = budget.seconds_left() + _LATE_SECONDS
            return solver.solve(self._model, callback)

        status = supervise([search], budget.check, solver.stop_search, grace_seconds=math.inf)[0]
        assert status != self._sat.MODEL_INVALID, self._model.validate()
        return status
