"""Fill in a program of a puzzle's `examples` folder for one assignment.

| In the file | Becomes |
|---|---|
| A comment `@KEY`, or a text `"@WORD"` | The sentence `example.KEY`, in the user's language |
| `@base` | The number from which the input counts |
| `# @if [not] NAME`, `# @else`, `# @end` | One of the two blocks, by `_conditions` |
| `# @read` | Code that reads the template into `n`, `grid`, and `row` and `column` from 0 |
| `# @print` | Nothing; or for a function, `return answer` in place of all the rest |
"""

import re
import unicodedata
from collections.abc import Iterator
from textwrap import indent, wrap

from damero.judge.assignment import Assignment
from damero.judge.template import Template
from damero.model.notes import Note

_BLOCK = re.compile(
    r"^# @if (?P<not>not )?(?P<name>\w+)\n(?P<then>.*?)(?:^# @else\n(?P<otherwise>.*?))?^# @end\n",
    re.MULTILINE | re.DOTALL,
)
_COMMENT = re.compile(r"^(?P<start> *(?:#|//) )@(?P<key>[\w.-]+)$", re.MULTILINE)
_TEXT = re.compile(r'(?<=")@(?P<key>[\w-]+)')
_READ, _PRINT = "# @read\n", "# @print\n"
_WIDTH = 88
_VARIABLES = {"": "cell", "file": "letter", "rank": "rank", "row": "row", "col": "column"}
_NUMBER = r"0|-?[1-9]\d*"
_PATTERNS = {"": r"\S\d+", "file": r"\S"}  # any other field is a number


def filled(
    text: str, assignment: Assignment, is_dialogue: bool = False, in_ascii: bool = False
) -> str:
    """The program. A dialogue has the prompts of `ask`, and only the default input."""
    setup, holding = assignment.setup, _conditions(assignment, is_dialogue)
    text = _BLOCK.sub(
        lambda block: (
            block["then" if (block["name"] in holding) != bool(block["not"]) else "otherwise"] or ""
        ),
        text,
    )
    before, reads, after = text.partition(_READ)
    work, _, printing = after.partition(_PRINT)
    if reads and setup.function:
        if f"def {setup.function}(" in before:  # the teacher's name is that of a helper
            call = rf"\b{setup.function}\("
            before, work = (re.sub(call, f"_{setup.function}(", part) for part in (before, work))
        text = before + _as_a_function(assignment, work)
    elif reads:
        text = f"{before}{reading(assignment)}{work}{printing}"
    text = _COMMENT.sub(_worded, text.replace("@base", str(setup.template.base)))
    text = _TEXT.sub(lambda word: Note(f"example.{word['key']}").message, text)
    if in_ascii:
        return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
    return text


def _conditions(assignment: Assignment, is_dialogue: bool) -> set[str]:
    setup = assignment.setup
    holds = {
        "dialogue": is_dialogue,
        "function": setup.function is not None,
        "conditions": not setup.template.subjects.isdisjoint(assignment.task.optional),
        "names": setup.template.has_part("file"),
        "normal": setup.require is not None,
    }
    return setup.template.subjects | {name for name, is_so in holds.items() if is_so}


def _worded(comment: re.Match[str]) -> str:
    start = comment["start"]
    sentence = Note(f"example.{comment['key']}").message
    return "\n".join(wrap(sentence, _WIDTH, initial_indent=start, subsequent_indent=start))


def variable(field: str) -> str:
    """The name of the variable that a field is read into."""
    subject, _, part = field.partition(".")
    if subject in ("n", "grid"):
        return subject
    return f"to_{_VARIABLES[part]}" if subject == "to" else _VARIABLES[part]


def signature(assignment: Assignment) -> str:
    """The first line of the function to write. A size may be given again, as for the columns."""
    names = list(map(variable, assignment.setup.template.fields))
    unique = [f"{one}{k + 1}" if one in names[:k] else one for k, one in enumerate(names)]
    return f"def {assignment.setup.function}({', '.join(unique)}):"


def _as_a_function(assignment: Assignment, work: str) -> str:
    template, (size, *_), *_ = assignment.setup
    lines = list(_from_zero(template))
    if "n" not in template.subjects:
        lines.insert(0, "n = len(grid)" if "grid" in template.subjects else f"n = {size}")
    body = "".join(f"{line}\n" for line in lines) + work + "return answer\n"
    return f"{signature(assignment)}\n{indent(body, '    ')}"


def reading(assignment: Assignment) -> str:
    """The Python that reads a case from the keyboard."""
    template, (size, *_), *_ = assignment.setup
    lines = [] if "n" in template.subjects else [f"n = {size}"]
    has_signs = "grid" in assignment.task.optional
    for line in template.lines():
        lines += _reading_a_line(line, has_signs)
    if any("re." in line for line in lines):
        lines[:0] = ["import re", ""]
    return "".join(f"{line}\n" for line in (*lines, *_from_zero(template)))


def pattern_of(line: list[str], sizes: str = _NUMBER) -> str:
    """The regular expression of a template's line, with a group for each field."""
    patterns = {**_PATTERNS, "n": sizes}
    return "".join(
        f"({patterns.get(_part(one), _NUMBER)})"
        if place % 2
        else re.escape(one).replace("\\ ", " ")
        for place, one in enumerate(line)
    )


def _part(field: str) -> str:
    return "n" if field == "n" else field.partition(".")[2]


def _reading_a_line(line: list[str], has_signs: bool) -> list[str]:
    texts, fields = line[::2], line[1::2]
    if fields == ["grid"]:
        row = "input().strip()" if has_signs else "list(map(int, input().split()))"
        return [f"grid = [{row} for _ in range(n)]"]
    if not fields:
        return ["input()"]
    names = ", ".join(map(variable, fields))
    numbers = [variable(field) for field in fields if _part(field) not in _PATTERNS]
    is_spaced = not texts[0] and not texts[-1] and all(text.isspace() for text in texts[1:-1])
    if is_spaced and len(fields) == 1:
        return [f"{names} = int(input())" if numbers else f"{names} = input().strip()"]
    if is_spaced and len(numbers) == len(fields):
        return [f"{names} = map(int, input().split())"]
    match = f"re.match({pattern_of(line)!r}, input())"
    read = (
        "input().split()"
        if is_spaced
        else f"{match}.groups()"
        if len(fields) > 1
        else f"{match}[1]"
    )
    return [f"{names} = {read}", *(f"{number} = int({number})" for number in numbers)]


def _from_zero(template: Template) -> Iterator[str]:
    """The Python that turns each cell's fields into a row and a column, from 0 at the top left."""
    for field in template.fields:
        subject, name = field.partition(".")[0], variable(field)
        row, column = (variable(f"{subject}.{part}") for part in ("row", "col"))
        if field in ("from", "to"):
            yield f'{row}, {column} = n - int({name}[1:]), ord({name}[0]) - ord("a")'
        elif field.endswith(".file"):
            yield f'{column} = ord({name}) - ord("a")'
        elif field.endswith(".rank"):
            yield f"{row} = n - {name}"
        elif "." in field and template.base:
            yield f"{name} -= 1"
