"""Everything that a program can rely on, as one sentence a fact.

A later release may add facts, but never lose one. To record a release:

    python -m tests.surface > tests/data/surface/VERSION.txt
"""

import inspect

import click

import damero
from damero import knight, magic, queens
from damero.cli.main import root
from damero.registry import PUZZLES

MODULES = (damero, *(getattr(damero, puzzle) for puzzle in PUZZLES))
# Programs make these themselves. The other classes only come back as results.
CONSTRUCTED = ("Board", "Cell", "InputError", "Method", "Note", "Step")
PROTOCOLS = ("__array__", "__bool__", "__contains__", "__iter__", "_repr_svg_")
BUILT_IN_BASES = (ValueError, tuple)


def facts():
    return sorted({*of_names(), *of_results(), *of_command(root, "damero")})


def public_names():
    for module in MODULES:
        for name in module.__all__:
            if hasattr(module, name):
                yield f"{module.__name__}.{name}", getattr(module, name)


def of_names():
    classes = {name: value for name, value in public_names() if inspect.isclass(value)}
    bases = classes | {base.__name__: base for base in BUILT_IN_BASES}
    for name, value in public_names():
        yield f"{name} exists"
        if inspect.isfunction(value) or name.rpartition(".")[2] in CONSTRUCTED:
            yield from of_parameters(name, value)
        if name in classes:
            for base_name, base in bases.items():
                if base is not value and issubclass(value, base):
                    yield f"{name} is a kind of {base_name}"


def of_parameters(name, function):
    required = []
    for place, parameter in enumerate(inspect.signature(function).parameters.values()):
        if parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"{name} takes {parameter.name} in place {place}"
        if parameter.kind in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
            yield f"{name} takes {parameter.name} by name"
        if parameter.default is not parameter.empty:
            yield f"{name} has the default {parameter.name}={parameter.default!r}"
        elif parameter.kind not in (parameter.VAR_KEYWORD, parameter.VAR_POSITIONAL):
            required.append(parameter.name)
    # A parameter that has become optional is no loss, so each longer call is a fact too.
    names = list(inspect.signature(function).parameters)
    for count in range(len(names) + 1):
        if set(required) <= set(names[:count]) and count <= len(required) + 2:
            yield f"{name} needs no more than ({', '.join(names[:count])})"


def of_results():
    samples = {
        "damero.Board": damero.Board(4),
        "damero.Cell": damero.Cell(0, 0),
        "damero.Impossible": magic.make(2),
        "damero.InputError": damero.InputError("not-cells"),
        "damero.Lesson": damero.lesson("magic-two-diagonals"),
        "damero.Note": magic.make(2).reason,
        "damero.Step": magic.make(3, steps=True).steps[0],
        "damero.Unknown": magic.puzzle(8, clues=5, timeout=1e-9),
        "damero.Verdict": magic.check([[1]]),
        "damero.knight.Distances": knight.path("a1"),
        "damero.knight.Route": knight.path("a1", "b3"),
        "damero.knight.Tour": knight.tour(1),
        "damero.magic.Method": magic.methods()[0],
        "damero.magic.Puzzle": magic.puzzle(3, seed=1),
        "damero.magic.Square": magic.make(3),
        "damero.queens.Placement": queens.place(4),
    }
    classes = dict(public_names())
    built_in = {member for base in BUILT_IN_BASES for member in dir(base)}
    for name, sample in samples.items():
        if isinstance(sample, classes.get(name, ())):
            for member in set(dir(sample)) - built_in:
                if not member.startswith("_") or member in PROTOCOLS:
                    yield f"{name} has {member}"


def of_command(command, line):
    yield f"`{line}` exists"
    arguments = [p for p in command.params if isinstance(p, click.Argument)]
    for place, argument in enumerate(arguments):
        yield f"`{line}` takes an argument in place {place}"
        if argument.nargs == -1:
            yield f"`{line}` takes many arguments in place {place}"
    needed = sum(parameter.required for parameter in command.params)
    for count in range(needed, 3):
        yield f"`{line}` needs no more than {count} arguments"
    for option in command.params:
        if isinstance(option, click.Option):
            for spelling in option.opts:
                yield f"`{line}` takes {spelling}" + ("" if option.is_flag else " with a value")
                if option.multiple:
                    yield f"`{line}` takes {spelling} many times"
        for choice in getattr(option, "choices", ()):
            yield f"`{line}` offers {choice} for {option.opts[0]}"
    if isinstance(command, click.Group):
        for alias in command.aliases:
            yield f"`{line} {alias}` is `{line} {command.get_command(None, alias).name}`"
        for name in command.list_commands(None):
            yield from of_command(command.get_command(None, name), f"{line} {name}")


if __name__ == "__main__":
    print(*facts(), sep="\n")
