WORDS = {
    "nothing": "none",
    "compiling": (
        "Compiling the fast code for this job, which happens only once; "
        '"damero prepare" compiles it for every job.'
    ),
    "uncached": (
        "Compiling the fast code; set DAMERO_CACHE to a writable folder to keep it for next time."
    ),
    "timeout": "No answer within {seconds:g} s, which proves nothing; --timeout allows more.",
    "cancelled": "Cancelled before there was an answer.",
    "off-board": "{cell} is not on the {board} board.",
    "off-board.typed": "{given} is not on the {board} board.",
    "on-blocked-cell": "{cell} is blocked.",
    "not-cells": "Cells must be pairs of whole numbers, such as [(0, 1), (1, 3)].",
    "bad-size": 'A board\'s side must be a whole number from 1 up, not "{given}".',
    "bad-board": '"{given}" is neither a size, such as 8 or 5x8, nor a file.',
    "bad-cell": (
        '"{given}" is not a cell: write ROW,COL, such as 3,5, or a chess name, such as e4.'
    ),
    "bad-cell.or-file": '"{given}" is neither a cell, such as 3,5 or e4, nor a file.',
    "bad-number": '{what} must be a whole number from {least} up, not "{given}".',
    "bad-number.any": '{what} must be a whole number, not "{given}".',
    "bad-timeout": 'The time limit must be a number of seconds above 0, not "{given}".',
    "what.seed": "The seed",
    "what.threads": "The number of threads",
    "limit": "{given} is over the limit of {limit}.",
    "limit.side": "{most} cells a side",
    "limit.cells": "{most} cells in a square or a tour",
    "limit.digits": "{most} digits in a number",
    "limit.threads": "{most} threads",
    "headline.found": "Found: {subject}.",
    "headline.impossible": "Impossible: {subject}.",
    "headline.unknown": "Undecided: {subject}.",
    "headline.valid": "Valid: {subject}.",
    "headline.invalid": "Not valid: {subject}.",
    "headline.counted": "{count:# way/# ways}: {subject}.",
    "seed": "Seed: {seed}",
    "more-faults": "These are the first {shown} faults of {total}.",
    "properties": "Properties: {names}.",
    "column.code": "code",
    "column.fault": "fault",
    "too-big-to-print": "The board is too big to print here; --out FILE saves all of it.",
    "did-you-mean": "did you mean {name}?",
    "choices": "the choices are {names}.",
    "conflict": "{one} and {other} cannot go together; leave one out.",
    "subject.up-to-symmetry": "{subject}, up to symmetry",
    "limit.steps-side": "{most} cells a side for explained steps",
    "limit.blocked": "{most} blocked cells",
    "torn-checkpoint": "{file} was damaged, so the count carries on from its spare copy.",
    "torn-checkpoint.lost": (
        "{file} was damaged and has no spare copy, so the count starts again."
    ),
    "other-checkpoint": (
        "{file} is the checkpoint of another problem; name a new file for this one."
    ),
    "other-checkpoint.version": "{file} comes from a newer damero; upgrade, or name a new file.",
    "not-a-checkpoint": "{file} exists and is not a checkpoint; name a new file.",
    "cluster.missing": ('--cluster needs Dask: in damero\'s folder, run pip install ".[cluster]".'),
    "cluster.unreachable": (
        'No Dask scheduler answers at "{address}"; give one such as tcp://127.0.0.1:8786, or local.'
    ),
    "cluster.lost": (
        'The Dask scheduler at "{address}" has gone; with --checkpoint, the same command '
        "carries on."
    ),
    "cluster.failing": (
        "The workers keep failing ({cause}); each needs this same release of damero."
    ),
    "no-workers": "The cluster has no workers yet; waiting for one.",
    "memory": (
        "This needs about {needed} MB of memory and only {free} MB is free; try a smaller size."
    ),
    "limit.sheet-rows": "{most} rows in a spreadsheet; use .csv or .npy",
    "limit.sheet-columns": "{most} columns in a spreadsheet; use .csv or .npy",
    "limit.sheet-cells": "{most} cells in a spreadsheet; use .csv or .npy",
    "limit.page-side": "{most} cells a side on the page",
    "limit.page-cells": "{most} cells in a list on the page",
    "limit.page-seconds": "{most} seconds for a search on the page",
    "limit.page-body": "The request is over the limit of {most} bytes.",
    "shading": "The higher the number, the darker the shade.",
    "limit.text-bytes": "{most} bytes for text that is not laid out as --out writes it",
    "limit.stream-bytes": "{most} bytes from a pipe; name a file instead",
    "limit.sheet-bytes": "{most} bytes in an unpacked spreadsheet",
    "limit.saved-digits": "{most} digits in a number of a grid",
    "internal": "damero failed unexpectedly ({cause}), which says nothing about the answer.",
    "internal.package": (
        'This needs a package that is missing; "python -m pip install {name}" gets it.'
    ),
    "internal.start": (
        'damero cannot start ({cause}); in its folder, "python -m pip install ." may mend that.'
    ),
    "internal.no-room": (
        "damero cannot start in the memory that this process is allowed; raise that limit."
    ),
    "property.semi-magic": "semi-magic",
    "subject.pins": "{subject}, {count} pinned",
    "subject.blocked": "{subject}, {count:# cell/# cells} blocked",
    "what.limit": "The limit",
    "listed.so-far": "The list stops after {count:# solution/# solutions}.",
    "listed.all.placements": "{count:# placement/# placements} in all: {subject}.",
    "listed.first.placements": "{count:# placement/# placements}, and the list goes on: {subject}.",
    "in-answer": "Answer {answer}: {sentence}",
    "likewise": "The like holds for {count:# more answer/# more answers}.",
    "repeated-answer": "Answer {number} repeats answer {first}.",
    "repeated-answer.all": "In all, {count} answers repeat an earlier one.",
    "condition.all": "with every solution once",
    "missing-answer": "This solution is missing: {solution}.",
    "limit.answers": "{most} answers in a list to check",
    "checked-list": "Each of the {count} answers was checked, and has no fault.",
    "checked-list.wrong": (
        "Of the {count} answers, {wrong:# is/# are} not valid; answer {shown} is shown."
    ),
    "listed.all.squares": "{count:# square/# squares} in all: {subject}.",
    "listed.first.squares": "{count:# square/# squares}, and the list goes on: {subject}.",
    "bad-number.exact": '{what} must be a number such as 7, -2, 0.5 or 3/4, not "{given}".',
    "bad-number.thousand": (
        '"{given}" may be a decimal or may mean thousands; add a 0 to a decimal, or leave the '
        "separator out of thousands."
    ),
    "subject.with": "{subject}, {conditions}",
    "and": "{some} and {last}",
    "limit.picture-pixels": "{most} pixels in a picture",
}
