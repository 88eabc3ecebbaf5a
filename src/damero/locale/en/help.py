WORDS = {
    "heading.usage": "Usage",
    "heading.commands": "Commands",
    "heading.options": "Options",
    "heading.examples": "Examples",
    "metavar.command": "COMMAND",
    "metavar.options": "OPTIONS",
    "metavar.number": "N",
    "metavar.seconds": "SECONDS",
    "metavar.file": "FILE",
    "metavar.board": "BOARD",
    "metavar.cell": "CELL",
    "option.help": "Show this help.",
    "option.version": "Show the version.",
    "option.lang": "The language; by default DAMERO_LANG, or else the system's.",
    "option.json": "Answer with one JSON object.",
    "option.out": "Save the result; the extension picks the format.",
    "option.force": "Replace a file that would otherwise be protected.",
    "option.seed": "The same seed gives the same answer.",
    "option.timeout": "Give up undecided after this long (searches: 60; counts, lists: no limit).",
    "option.threads": "How many threads to use; by default, every core.",
    "option.board": "A size, such as 12 or 5x8, or a board file.",
    "help.damero": (
        "Queens, the knight, magic squares and coloured regions.\nA cell is ROW,COL counted from"
        " 1 at the top left, or a chess name such as e4. A board is a size, such as 12 or 5x8, "
        "or a file.\nExit codes: 0 found or valid, 1 impossible or invalid, 2 bad input, 3 "
        "undecided in time, 4 a failure of damero or of the machine, 130 interrupted."
    ),
    "metavar.name": "NAME",
    "option.random": "Draw the answer at random.",
    "option.up-to-symmetry": "Take answers that are turns or reflections of each other as one.",
    "option.limit": "Stop after so many.",
    "option.steps": (
        "Explain the work step by step; with --out, x.gif is an animation and x.pdf slides."
    ),
    "option.port": "The port; by default 8064, or else any free one.",
    "option.no-browser": "Do not open the browser.",
    "help.lesson": "See a classic mistake beside the right method.\nThe lessons are {names}.",
    "help.serve": "Play and watch in the browser, on this computer only.",
    "option.base": (
        "Where cells and steps are counted from, if the file does not show it: {names}."
    ),
    "metavar.text": "TEXT",
    "option.key": "Save the answer key; the extension picks the format.",
    "option.level": "How hard: {names}.",
    "option.count": "How many exercises; by default 6.",
    "option.title": "The title at the top of the page.",
    "option.columns": "The numbers are one column for each row, from the top.",
    "metavar.cell-or-file": "CELL_OR_FILE",
}
