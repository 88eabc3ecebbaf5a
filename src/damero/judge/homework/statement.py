"""An assignment's statement, for students. Its sentences have the keys `statement.*`."""

from collections.abc import Iterator, Sequence

from damero.draw.document import Block, Kind
from damero.judge import feedback, model_source
from damero.judge.assignment import Assignment, in_words
from damero.judge.scores import group_points, plain
from damero.judge.task import CaseResult
from damero.locale import say
from damero.model.notes import Note, worded

TASK_FILE = "task.toml"
_SAMPLE_LINES, _SAMPLE_LETTERS = 24, 400


def blocks(assignment: Assignment, samples: Sequence[CaseResult], is_exact: bool) -> list[Block]:
    """The whole statement. An exact one prescribes the output, as a contest's does."""
    found = [*question(assignment, is_exact), Block(Kind.HEADING, say("statement.examples"))]
    for sample in samples:
        if sample.case.given.n not in assignment.setup.sizes:
            found.append(
                Block(Kind.PARAGRAPH, say("statement.sample.other", size=sample.case.given.n))
            )
        found += _sample(sample)
    return found if is_exact else [*found, *_marking(assignment)]


def question(assignment: Assignment, is_exact: bool) -> Iterator[Block]:
    """The title, the task, the input and the output."""
    setup, key = assignment.setup, f"{assignment.puzzle}.{assignment.task.name}"
    yield Block(Kind.TITLE, say(f"statement.{key}.title"))
    conditions = [name for name in assignment.task.optional if name in setup.template.subjects]
    if any(case.group == "off-board" for case in assignment.cases):
        conditions.append("off-board")
    if "require" in assignment.task.options:
        conditions.append(setup.require or "only-normal")
    sentences = [say(f"statement.{assignment.puzzle}.with-{name}") for name in conditions]
    yield Block(Kind.PARAGRAPH, " ".join([say(f"statement.{key}"), *sentences]))
    yield from _function(assignment) if setup.function else _input(assignment)
    yield Block(Kind.HEADING, say("statement.result" if setup.function else "statement.output"))
    form = "returns" if setup.function else "exact" if is_exact else "prints"
    cells = say(
        "statement.cells.names" if setup.template.has_part("file") else "statement.cells.numbers",
        base=setup.template.base,
    )
    words = {
        name.replace("-", "_"): say(f"example.{name}") for name in ("yes", "no", "no-solution")
    }
    yield Block(Kind.PARAGRAPH, say(f"statement.{key}.{form}", cells=cells, **words))
    if form != "returns":
        yield Block(Kind.PARAGRAPH, say("statement.exact" if is_exact else "statement.free"))


def _input(assignment: Assignment) -> Iterator[Block]:
    template = assignment.setup.template
    yield Block(Kind.HEADING, say("statement.input"))
    if not template.text:
        yield Block(Kind.PARAGRAPH, f"{say('statement.input.none')} {_fixed_size(assignment)}")
        return
    names = {field: _placeholder(field, assignment) for field in template.fields}
    lines = [
        "".join(names[one] if place % 2 else one for place, one in enumerate(line))
        for line in template.lines()
    ]
    yield Block(Kind.LABEL, say("statement.input.form"))
    yield Block(Kind.CODE, "\n".join(lines))
    yield from _fields(assignment, names)


def _function(assignment: Assignment) -> Iterator[Block]:
    template = assignment.setup.template
    names = {field: model_source.variable(field) for field in template.fields}
    yield Block(Kind.HEADING, say("statement.function"))
    yield Block(Kind.LABEL, say("statement.function.form"))
    yield Block(Kind.CODE, model_source.signature(assignment))
    yield from _fields(assignment, names)


def _placeholder(field: str, assignment: Assignment) -> str:
    subject, _, part = field.partition(".")
    name = say(f"statement.name.{part or ('cell' if subject in ('from', 'to') else subject)}")
    if "to" in assignment.setup.template.subjects and subject in ("from", "to"):
        return name + ("2" if subject == "to" else "1")
    return name


def _fields(assignment: Assignment, names: dict[str, str]) -> Iterator[Block]:
    """What each field of the template means."""
    template, sizes, function, *_ = assignment.setup
    items = []
    for field, name in names.items():
        subject, _, part = field.partition(".")
        if subject == "n":
            meaning = worded(Note("statement.field.n", sizes=in_words(sizes)))
        elif subject == "grid":
            form = "as-lists" if function else "as-lines"
            meaning = say(f"statement.{assignment.puzzle}.grid.{form}", base=template.base)
        else:
            cell = say(f"statement.{assignment.puzzle}.{subject}")
            meaning = say(f"statement.field.{part or 'cell'}", cell=cell, base=template.base)
        items.append(f"`{name}`: {meaning}")
    if items:
        yield Block(Kind.LIST, "\n".join(items))
    if "n" not in template.subjects:
        yield Block(Kind.PARAGRAPH, _fixed_size(assignment))


def _fixed_size(assignment: Assignment) -> str:
    return worded(Note("statement.size", sizes=in_words(assignment.setup.sizes)))


def _sample(result: CaseResult) -> Iterator[Block]:
    case, lines = result.case, result.output.rstrip().split("\n")
    if len(lines) > _SAMPLE_LINES:
        lines[_SAMPLE_LINES:] = ["..."]
    output = "\n".join(
        line.rstrip() if len(line) <= _SAMPLE_LETTERS else f"{line[:_SAMPLE_LETTERS]}..."
        for line in lines
    )
    if case.call:
        yield Block(Kind.CODE, f">>> {feedback.call_of(case)}\n{output}")
        return
    typed = [Block(Kind.LABEL, say("statement.sample.input")), Block(Kind.CODE, case.typed)]
    printed = [Block(Kind.LABEL, say("statement.sample.output")), Block(Kind.CODE, output)]
    if not output:
        printed = [Block(Kind.PARAGRAPH, say("statement.sample.silent"))]
    yield from [Block(Kind.COLUMNS, columns=[typed, printed])] if case.typed else printed


def _marking(assignment: Assignment) -> Iterator[Block]:
    yield Block(Kind.HEADING, say("statement.marking"))
    hand_in = say(
        "statement.hand-in.function" if assignment.setup.function else "statement.hand-in"
    )
    limit = say("statement.limit", count=len(assignment.cases), seconds=assignment.seconds)
    yield Block(Kind.PARAGRAPH, f"{hand_in} {limit}")
    groups = group_points(assignment)
    items = [
        say(
            "statement.group",
            name=say(f"group.{name}"),
            points=plain(round(worth, 2)),
            total=plain(assignment.points),
        )
        for name, worth in groups.items()
    ]
    yield Block(Kind.LIST, "\n".join(items))
    yield Block(Kind.PARAGRAPH, say("group-rule"))
    yield Block(Kind.LABEL, say("statement.self-check", file=TASK_FILE))
    words = [assignment.puzzle, "judge", say("statement.program"), "--task", TASK_FILE]
    yield Block(Kind.CODE, feedback.command(words))
