WORDS = {
    "cannot-read": "Cannot read {file}: {cause}.",
    "cannot-write": "Cannot write {file}: {cause}.",
    "cause.missing": "there is no such file or folder",
    "cause.folder": "it is a folder",
    "cause.denied": "permission is denied, or another program has it open",
    "cause.full": "the disk is full",
    "cause.name": "that name is not allowed",
    "cause.other": "the system reports {name}",
    "bad-format": "The extension of {file} must be one of {formats}.",
    "nothing-to-write": "There is no solution to save, so {file} was not written.",
    "too-wide-for-npy": "These numbers do not fit the 64 bits of .npy; use .txt, .csv or .json.",
    "not-an-array": "This result is not an array of numbers; use .txt, .csv or .json.",
    "saved": "Saved in {file}.",
    "the-grid": "The grid",
    "bad-file": "{file}: {problem}.",
    "bad-file.line": "{file}, line {line}: {problem}.",
    "file.empty": "it is empty",
    "file.damaged": "it is damaged, or not text, CSV, JSON, xlsx or .npy",
    "file.garbled": (
        '"{garbled}" is a "{sign}" that a Windows console has garbled, as the > of PowerShell 5.1 '
        "does; save the answer again in UTF-8, or with --out"
    ),
    "file.no-grid": "it holds no grid of numbers",
    "file.no-board": "it holds no board: one line a row, with . free, # blocked and Q a queen",
    "file.no-cells": (
        "it holds no cells: a row and a column on each line, or a board with Q for a queen"
    ),
    "file.ragged": "row {row} has {length:# number/# numbers}, but the other rows have {others}",
    "file.ragged-board": "{length:# cell/# cells}, but the other rows have {others}",
    "file.not-a-number": ('cell ({row},{col}) holds "{given}", which is not an exact whole number'),
    "file.not-a-symbol": '"{given}" is not . (free), # (blocked) or Q (a queen)',
    "file.not-square": "{rows:# row/# rows} of {cols:# number/# numbers} cannot make a square",
    "not-a-result": (
        'Only a result of damero, a Board or rows of numbers can be written, not "{given}".'
    ),
    "bad-file.because": "{file}: {why}",
    "file.bad-param": '"{name}" is not as CSPLib\'s queens files have it',
    "file.bad-json": "the JSON is broken here",
    "file.nested": "its brackets are nested beyond the limit of {most} levels",
    "file.unclosed": "a bracket is never closed",
    "file.stray": '"{given}" does not belong with the rest; remove it, or put it right',
    "file.several-sheets": "several sheets hold data; save the one that you mean by itself",
    "file.no-sheet": "it is damaged, empty, or not an xlsx workbook",
    "file.extent": (
        "it is not clear which empty cells belong to the square; write a dot in each that does"
    ),
    "file.empty-cell": "cell ({row},{col}) is empty",
    "file.thousand": (
        '"{given}" in cell ({row},{col}) may be a decimal or may mean thousands; add a 0 to a '
        "decimal, or leave the separator out of thousands"
    ),
    "file.maybe-columns": (
        "these are not pairs of row and column; if they are one column for each row, add --columns"
    ),
    "file.x-for-queens": "it has no queens, since {given} is a blocked cell; write Q for a queen",
    "file.counted-from": "{given} is not a row or a column, since they count from {first} here",
    "bad-choice.kind": 'There is no kind of file "{given}"; {advice}',
    "bad-path": '"{given}" is not the name of a file.',
    "too-wide": "These numbers do not fit {kind}; ask for a wider type.",
    "no-temporary-folder": (
        "Saving .xlsx needs a temporary folder, but every one is full or cannot be written; "
        "make room, or use .csv."
    ),
    "file.not-a-step": (
        "{given} is not a step; write 0 in a cell that is never visited, and # on a hole"
    ),
    "what.diagonals": "The number of diagonals",
    "no-diagonals": "--diagonals needs a CSPLib file of excluded diagonals as the board.",
    "too-many-diagonals": "{file} has only {most:# diagonal/# diagonals}.",
    "not-whole-for-npy": "A .npy file holds only whole numbers exactly; use .txt, .csv or .json.",
    "gaps-in-npy": (
        "A .npy file cannot tell this grid's 0 from its empty cells; use .txt, .csv or .json."
    ),
    "plain.board": "A board of {rows}×{cols}",
    "plain.grid": "A grid of {rows}×{cols}",
    "lost-letters": (
        'This format has only Latin letters, so the title lacks "{letters}"; .svg, .xlsx and '
        ".txt have them all."
    ),
    "gallery-too-long": (
        "A gallery holds at most {most} of these boards, and there are more; add --limit {most}, "
        "or use .txt."
    ),
    "limit.gallery": "{most} boards in a gallery",
    "limit.gallery-cells": "{most} cells in a gallery",
    "limit.title": "{most} letters in a title",
    "limit.exercises": "{most} exercises on a sheet",
    "paper.name": "Name:",
    "paper.date": "Date:",
    "paper.key": "{title}: answers",
    "paper.working": "Working",
    "paper.cells": "A cell is named by its row and its column: (1,2) is in row 1, column 2.",
    "paper.heading": "Exercise {number} · {level}",
    "level.easy": "easy",
    "level.medium": "medium",
    "level.hard": "hard",
    "bad-choice.level": 'There is no level "{given}"; {advice}',
    "decimal-mark": ".",
    "several-pages": "This picture has its {count} pages side by side; to print them, use .pdf.",
    "saved-key": "The answers are saved in {file}.",
    "file.thousand.any": (
        '"{given}" may be a decimal or may mean thousands; add a 0 to a decimal, or leave the '
        "separator out of thousands"
    ),
    "what.count": "The number of exercises",
    "condition.level": "at the level {level}",
}
