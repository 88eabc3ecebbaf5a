"""The blocks of a file that are plainly no answers: sizes, counts, remarks and a solver's log.

Each is told by how it compares with the *models*, the blocks that are surest to be answers.
"""

import re
from collections.abc import Callable
from itertools import zip_longest
from typing import TypeVar

from damero.files.read import signs, tables
from damero.files.read.blocks import Block, Layout
from damero.files.read.candidates import PAIR, Candidate, is_list, is_numbers, one_of_each_size
from damero.files.read.forms import Fit

T = TypeVar("T")
_SOLUTION = re.compile(r"(?:soluci[oó]n|solution|answer|respuesta)\W*(?:\d|$)", re.IGNORECASE)


def set_aside(every: list[Candidate[T]]) -> tuple[list[Candidate[T]], list[Candidate[T]]]:
    """The blocks that are answers or must be refused, and those that are something else."""
    models = _models(every)
    identities = {id(model) for model in models}
    models = one_of_each_size(models)
    kept, asides = [], []
    for one in every:
        if id(one) not in identities and _is_aside(one, models):
            asides.append(one)
        else:
            kept.append(one)
    return kept, asides


def without_first_blanks(
    kept: list[Candidate[T]], is_blank: Callable[[T], bool]
) -> tuple[list[Candidate[T]], list[Candidate[T]]]:
    """The answers, and the empty boards of a program that prints one before it sets to work.

    Such a file starts with one. In any other, or where it is called a solution, it is an answer.
    """

    def is_empty_board(one: Candidate[T]) -> bool:
        is_named = _SOLUTION.search(one.block.header.text)
        return one.fit is not None and is_blank(one.reading.value) and not is_named

    if not is_empty_board(kept[0]):
        return kept, []
    answers, blanks = [], []
    for one, following in zip_longest(kept, kept[1:]):
        if is_empty_board(one) and following is not None and not is_empty_board(following):
            blanks.append(one)
        else:
            answers.append(one)
    return answers, blanks


def _models(every: list[Candidate[T]]) -> list[Candidate[T]]:
    """The whole blocks that stand by themselves; else any whole ones; else the likeliest block."""
    wholes = [one for one in every if one.is_whole and not _is_table_of_figures(one.block)]
    plain = [one for one in wholes if not one.block.is_worded]
    readable = [one for one in every if one.fit is not None]
    return plain or wholes or [max(readable or every, key=_likelihood)]


def _likelihood(one: Candidate[T]) -> tuple[bool, bool, int]:
    return not _is_table_of_figures(one.block), not one.block.is_worded, one.size


def _is_aside(one: Candidate[T], models: list[Candidate[T]]) -> bool:
    if one.block.is_worded:
        return _is_remark(one, models)
    return is_trifle(one, models) or _is_log(one, models)


def _is_remark(one: Candidate[T], models: list[Candidate[T]]) -> bool:
    """Whether words and then entries are such as `Diagonal: 8 5 2`, not `Solution 2: 3 1 4 2`."""
    block = one.block
    is_in_their_form = is_list(block) and any(
        one.form == model.form and is_list(model.block) for model in models
    )
    if block.is_titled and (one.size > PAIR or is_in_their_form):
        return False
    is_like = one.is_like(models)
    if is_like and (one.fit is not Fit.PART or any(model.block.is_worded for model in models)):
        return one.size <= PAIR and one.fit is not Fit.WHOLE
    is_too_narrow = block.width <= PAIR and block.layout is not Layout.CELLS
    return not one.is_whole or is_too_narrow


def is_trifle(one: Candidate[T], models: list[Candidate[T]]) -> bool:
    """Whether a block is a number or two, as a size is; or a cell or two beside a whole board."""
    block = one.block.filled()
    if block.layout is Layout.CELLS:
        return one.size <= PAIR and not any(is_list(model.block) for model in models)
    is_short = block.height == 1 and block.width <= PAIR and is_numbers(block)
    is_unread = one.fit is None or one.fit is Fit.PART
    return is_short and is_unread and not any(_could_go_on(model.block, block) for model in models)


def _could_go_on(answer: Block, row: Block) -> bool:
    """Whether a short row might be one more row of an answer."""
    if answer.layout is Layout.CELLS:
        return row.width == PAIR
    if not is_numbers(answer):
        return False
    last = answer.filled().rows[-1].entries
    if len(last) == row.width == 1:  # a column of numbers, or strings of digits
        return abs(len(last[0]) - len(row.rows[0].entries[0])) <= 1
    return len(last) == row.width


def _is_log(one: Candidate[T], models: list[Candidate[T]]) -> bool:
    """Whether a block is a table such as `| pass | left |` heads, and has no answer's shape."""
    if tables.holds_figures(one.block):
        return True
    if not _is_headed_table(one.block):
        return False
    is_another_width = all(one.block.width != model.block.width for model in models)
    return is_another_width or (one.block.width <= PAIR and not one.is_like(models))


def _is_headed_table(block: Block) -> bool:
    """Whether this is a table of numbers with a word above each column."""
    names = [name for name in block.header.entries if name]
    if block.layout is Layout.CELLS:
        return False
    is_headed = len(names) == block.width > 1 and not signs.is_title(block.header.text)
    return is_headed and block.is_even and is_numbers(block)


def _is_table_of_figures(block: Block) -> bool:
    return tables.holds_figures(block) or (block.width <= PAIR and _is_headed_table(block))
